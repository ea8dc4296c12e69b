import { LIMITS } from '@shared/limits'
import { evaluate } from '../../rules/formulas/evaluate'
import { FormulaFault, type Mention } from '../../rules/formulas/parse'

/**
 * A skill's base in a Foundry actor, such as `25`, `@EDU` or `Math.floor(@DEX/2)`. One that is no formula, or names
 * anything but a characteristic, gives undefined.
 */
export function evaluateBase(
  formula: string,
  characteristic: (name: string) => number | undefined,
): number | undefined {
  const valueOf = (mention: Mention): number => {
    const value = 'name' in mention ? characteristic(mention.name) : undefined
    if (value === undefined) throw new FormulaFault('formula-unknown')
    return value
  }
  if (formula.length > LIMITS.formulaLength) return undefined
  try {
    const base = evaluate(formula.toLowerCase().replace(/@|math\.|%\s*$/g, '') || '0', valueOf)
    return typeof base === 'number' ? Math.max(0, base) : undefined
  } catch (fault) {
    if (fault instanceof FormulaFault) return undefined
    throw fault
  }
}
