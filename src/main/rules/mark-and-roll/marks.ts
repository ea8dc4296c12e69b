import { asPhrase, refusal, refuse, refuseIf, type Refusal } from '@shared/refusal'
import type { Character } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import type { Aim, Move } from '@shared/schema/steps'
import { findAttribute, findCharacter } from '../names'
import { ref, rulesFor, sum, type Table } from '../table'
import { findTrait, isRetired, levelOf, skillTrait, traitById, type Trait } from '../traits'

export function mayMarkAtLevel({ validation }: Ruleset, character: Character, trait: Trait): boolean {
  return Boolean(validation?.markAtZero || trait.speciality) || levelOf(character, trait) > 0
}

/** The one gate for every way to a mark: by hand, by an action, with a new speciality, or by import. */
export function whyNotMark(ruleset: Ruleset, character: Character, trait: Trait): Refusal | null {
  const facts = { name: character.name, subject: trait.name }
  if (character.marked.includes(trait.id)) return refusal('already-marked', facts)
  if (isRetired(ruleset, trait.skill)) return refusal('skill-retired', facts)
  if (trait.skill?.neverMarked) return refusal('never-marked', facts)
  if (!mayMarkAtLevel(ruleset, character, trait)) return refusal('skill-at-zero', facts)
  if (character.rolls.some((roll) => roll.trait === trait.id)) return refusal('already-rolled', facts)
  return character.stopped ? refusal('validation-stopped', facts) : null
}

export function mark(table: Table, move: Move<'mark'>): void {
  const character = findCharacter(table, move.character)
  const trait = findTrait(table.ruleset, character, move)
  refuseIf(whyNotMark(table.ruleset, character, trait))
  markIfAllowed(table, character, trait)
}

/** For a mark that comes with something else, which stands either way. */
export function markIfAllowed(table: Table, character: Character, trait: Trait): void {
  const obstacle = whyNotMark(table.ruleset, character, trait)
  if (obstacle) return table.warn(asPhrase(obstacle))
  character.marked.push(trait.id)
  table.record({ type: 'marked', character: ref(character), subject: ref(trait) })
}

export function unmark(table: Table, move: Move<'unmark'>): void {
  const character = findCharacter(table, move.character)
  const trait = findMarked(table, character, move)
  clearMark(character, trait.id)
  table.record({ type: 'unmarked', character: ref(character), subject: ref(trait) })
}

export function findMarked({ ruleset }: Table, character: Character, aim: Aim): Trait {
  const trait = findTrait(ruleset, character, aim)
  if (character.marked.includes(trait.id)) return trait
  return refuse('not-marked', { name: character.name, subject: trait.name })
}

export function clearMark(character: Character, trait: string): void {
  character.marked = character.marked.filter((id) => id !== trait)
  character.skipped = character.skipped.filter((id) => id !== trait)
  character.flat = character.flat.filter((id) => id !== trait)
}

export function loseMarks(table: Table, character: Character): void {
  for (const id of character.marked) {
    const subject = ref(traitById(table.ruleset, character, id))
    table.record({ type: 'mark-lost', character: ref(character), subject })
  }
  character.marked = []
  character.skipped = []
  character.flat = []
}

/** A success marks the skill when the bare die is within its level, and then marks the speciality used too. */
export function action(table: Table, move: Move<'action'>): void {
  const { ruleset } = table
  const rules = rulesFor(ruleset, 'action')
  const character = findCharacter(table, move.character)
  const trait = findTrait(ruleset, character, move)
  const attribute = findAttribute(ruleset, move.attribute)
  const level = levelOf(character, trait.skill)
  const score = character.attributes[attribute.id] ?? attribute.min
  const target = sum([score, level, levelOf(character, trait.speciality), move.modifier ?? 0])

  const die = table.roll(rules.die)
  const type = die > target ? 'action-failed' : die > level ? 'action-succeeded' : 'action-taught'
  table.record({ type, character: ref(character), subject: ref(trait), facts: { die, target, level } })
  if (type !== 'action-taught') return
  if (trait.skill) markIfAllowed(table, character, skillTrait(trait.skill))
  if (trait.speciality) markIfAllowed(table, character, trait)
}
