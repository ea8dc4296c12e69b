import { LIMITS } from '@shared/limits'
import { asNumber, type Result } from './operations'
import { parseFormula, type Formula, type Mention } from './parse'

const MOST_REMEMBERED = 5000
const parsed = new Map<string, Formula>()

/** Throws a `FormulaFault` for a text that is no formula. */
export function formulaOf(text: string): Formula {
  const formula = parsed.get(text) ?? parseFormula(text)
  if (parsed.size === MOST_REMEMBERED) parsed.clear()
  parsed.set(text, formula)
  return formula
}

/** A number comes out whole, rounded down, and within the limit of an amount. */
export function evaluate(text: string, valueOf: (mention: Mention, isMaximum?: boolean) => Result): Result {
  const resultOf = (formula: Formula): Result => {
    if ('value' in formula) return formula.value
    if ('mention' in formula) return valueOf(formula.mention, formula.isMaximum)
    return formula.operation.apply(formula.operands.map(resultOf))
  }
  const result = resultOf(formulaOf(text))
  if (typeof result === 'string') return result.slice(0, LIMITS.nameLength).toWellFormed()
  // Adding 0 turns -0 into 0.
  return within(Math.floor(asNumber(result)), -LIMITS.amount, LIMITS.amount) + 0
}

export function within(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max))
}
