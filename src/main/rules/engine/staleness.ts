import { isEqual } from '@shared/changes'
import { attempt } from '@shared/refusal'
import type { Campaign } from '../model/campaign'
import { decideAgain, isSameOutcome, type Decision } from './decide'
import { definitionOf } from './moves'
import { movesOf } from './steps'

/**
 * Whether a step that was made on an older view does something else than its author saw. It is decided again on that
 * view, with the same dice, so only a change to what the step reads or writes can make it stale.
 */
export function isStale(seen: Campaign, decision: Decision, entry: number): boolean {
  const effects = movesOf(decision.step).map((move) => definitionOf(move).effect)
  if (effects.every((effect) => effect === 'adds')) return false
  const expected = attempt(() => decideAgain(seen, decision.step, entry))
  if (!expected.ok || !isSameOutcome(expected.value.events, decision.events)) return true
  return effects.includes('overwrites') && !isEqual(expected.value.changes, decision.changes)
}
