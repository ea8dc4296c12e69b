// What a player chooses before rolling.
import { refuse } from '@shared/refusal'
import type { Character } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import type { Move } from '@shared/schema/steps'
import { findCharacter } from '../names'
import { bestOrder } from '../odds/best-order'
import { betsOf } from '../odds/bets'
import { ref, rulesFor, type Table } from '../table'
import { traitById } from '../traits'
import { xpOf } from './experience'
import { findMarked } from './marks'
import { tryFor, whyNotTry, type Try } from './tries'

/** Every mark as a try: in the player's order, or in the best one as things now stand. */
export function triesOf(ruleset: Ruleset, character: Character): Try[] {
  const first = character.bestOrder ? bestOrder(betsOf(ruleset, character)) : []
  const order = new Set([...first, ...character.marked])
  return [...order].map((id) => tryFor(ruleset, character, traitById(ruleset, character, id)))
}

export function nextTry(ruleset: Ruleset, character: Character, tries = triesOf(ruleset, character)): Try | undefined {
  const xp = xpOf(character)
  return tries.find((terms) => !character.skipped.includes(terms.trait.id) && !whyNotTry(character, terms, xp))
}

/** The tries named go first, and the others keep their order. */
export function setOrder(table: Table, move: Move<'order'>): void {
  rulesFor(table.ruleset, 'validation')
  const character = findCharacter(table, move.character)
  const first = (move.tries ?? []).map((aim) => findMarked(table, character, aim).id)
  character.marked = [...new Set([...first, ...character.marked])]
  character.bestOrder = move.best ?? false
  table.record({ type: move.best ? 'best-order' : 'own-order', character: ref(character) })
}

export function skip(table: Table, { skipped = true, ...move }: Move<'skip'>): void {
  rulesFor(table.ruleset, 'validation')
  const character = findCharacter(table, move.character)
  const trait = findMarked(table, character, move)
  character.skipped = character.skipped.filter((id) => id !== trait.id).concat(skipped ? trait.id : [])
  table.record({ type: skipped ? 'skipped' : 'unskipped', character: ref(character), subject: ref(trait) })
}

/** Chosen before rolling, so it holds whoever rolls. */
export function takeFlat(table: Table, { flat = true, ...move }: Move<'take-flat'>): void {
  if (rulesFor(table.ruleset, 'validation').flatGain === undefined) refuse('no-flat-gain')
  const character = findCharacter(table, move.character)
  const trait = findMarked(table, character, move)
  character.flat = character.flat.filter((id) => id !== trait.id).concat(flat ? trait.id : [])
  table.record({ type: flat ? 'flat-gain' : 'rolled-gain', character: ref(character), subject: ref(trait) })
}
