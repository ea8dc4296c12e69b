import { refuse, refuseIf } from '@shared/refusal'
import type { Character } from '@shared/schema/campaign'
import type { Aim, Move } from '@shared/schema/steps'
import { findCharacter, namedOrPresent } from '../names'
import { ref, rulesFor, type Table } from '../table'
import { aimAt, findTrait, type Trait } from '../traits'
import { xpOf } from './experience'
import { rollForGain, warnIfUnset } from './gains'
import { clearMark, loseMarks, whyNotMark } from './marks'
import { nextTry } from './order'
import { tryFor, whyNotTry, type Try } from './tries'

export function validate(table: Table, move: Move<'validate'>): void {
  rulesFor(table.ruleset, 'validation')
  const character = findCharacter(table, move.character)
  const trait = findTrait(table.ruleset, character, move)
  if (!character.marked.includes(trait.id)) refuseUnmarked(table, character, trait)
  const terms = tryFor(table.ruleset, character, trait, move.flat)
  refuseIf(whyNotTry(character, terms, xpOf(character)))
  rollMark(table, character, terms)
}

/** Says what became of the mark, where that is known. */
function refuseUnmarked({ ruleset }: Table, character: Character, trait: Trait): never {
  const obstacle = whyNotMark(ruleset, character, trait)
  if (obstacle?.code === 'already-rolled' || obstacle?.code === 'validation-stopped') refuseIf(obstacle)
  return refuse('not-marked', { name: character.name, subject: trait.name })
}

/** Follows each player's order, passing over what is skipped or cannot be tried. */
export function validateAll(table: Table, move: Move<'validate-all'>): void {
  const { ruleset } = table
  rulesFor(ruleset, 'validation')
  if (move.character === undefined) table.record({ type: 'party-validated' })
  if (move.tries) return move.tries.forEach((aim) => validate(table, { do: 'validate', ...aim }))

  const tries: (Aim & { character: string })[] = []
  for (const character of namedOrPresent(table, move.character)) {
    for (let terms; (terms = nextTry(ruleset, character));) {
      tries.push({ character: character.name, ...aimAt(terms.trait) })
      rollMark(table, character, terms)
    }
  }
  if (tries.length === 0) refuse('nothing-to-roll')
  // A mark that comes back when an earlier roll is taken back must not take these dice.
  table.pin({ tries })
}

function rollMark(table: Table, character: Character, terms: Try): void {
  warnIfUnset(table, character, table.ruleset.validation?.test?.bonus?.attribute)
  clearMark(character, terms.trait.id)
  character.rolls.push(rollForGain(table, character, terms))
  if (table.ruleset.experience && xpOf(character) === 0) halt(table, character, 'out-of-xp')
}

export function stop(table: Table, move: Move<'stop'>): void {
  rulesFor(table.ruleset, 'validation')
  const character = findCharacter(table, move.character)
  if (character.stopped) refuse('validation-stopped', { name: character.name })
  halt(table, character, 'by-choice')
}

function halt(table: Table, character: Character, how: NonNullable<Character['stopped']>): void {
  character.stopped = how
  table.record({ type: `stopped-${how}`, character: ref(character) })
  loseMarks(table, character)
}

/** No mark comes back. */
export function reopen(table: Table, move: Move<'reopen'>): void {
  rulesFor(table.ruleset, 'validation')
  const character = findCharacter(table, move.character)
  if (!character.stopped) refuse('not-stopped', { name: character.name })
  character.stopped = null
  table.record({ type: 'reopened', character: ref(character) })
}

export function nameAbility(table: Table, { character: name, ability }: Move<'name-ability'>): void {
  rulesFor(table.ruleset, 'validation')
  const character = findCharacter(table, name)
  if (character.abilitiesDue === 0) refuse('no-ability-due', { name: character.name })
  character.abilitiesDue -= 1
  character.perks.push(ability)
  table.record({ type: 'perk-taken', character: ref(character), facts: { perk: ability } })
}
