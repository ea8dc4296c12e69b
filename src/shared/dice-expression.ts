import { LIMITS } from './limits'

export interface DiceExpression {
  count: number
  sides: number
  plus: number
}

/** Reads `3`, `d6`, `2d6` or `1d4-1`. */
export function parseDice(text: string): DiceExpression | undefined {
  const compact = text.replaceAll(' ', '').replace('−', '-')
  if (/^\d{1,2}$/.test(compact)) return { count: 0, sides: 1, plus: Number(compact) }
  const match = /^(\d*)d(\d+)([+-]\d{1,2})?$/i.exec(compact)
  if (!match) return undefined
  const [count, sides, plus] = [Number(match[1] || 1), Number(match[2]), Number(match[3] ?? 0)]
  const fits = count >= 1 && count <= LIMITS.diceInExpression && sides >= 2 && sides <= LIMITS.dieSides
  return fits ? { count, sides, plus } : undefined
}
