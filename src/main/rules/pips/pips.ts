import type { EventType } from '@shared/messages'
import { refusal, refuse, refuseIf, type Refusal } from '@shared/refusal'
import type { Character } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import type { Move } from '@shared/schema/steps'
import { findCharacter } from '../names'
import { ref, rulesFor, type Table } from '../table'
import { findTrait, isRetired, levelOf, sectionOf, type Trait } from '../traits'

type Identified = { id: string }

export function pipsOf(character: Character, { id }: Identified): number {
  return character.pips[id] ?? 0
}

export function setPips(character: Character, { id }: Identified, pips: number): void {
  if (pips > 0) character.pips[id] = pips
  else delete character.pips[id]
}

/** A skill is ready when its pips equal its next level. */
export function pipsToReady(character: Character, skill: Identified): number {
  return levelOf(character, skill) + 1
}

export function isReady(character: Character, skill: Identified): boolean {
  return pipsOf(character, skill) >= pipsToReady(character, skill)
}

export function readySkills(character: Character): string[] {
  return Object.keys(character.pips).filter((id) => isReady(character, { id }))
}

export function whyNoPip(ruleset: Ruleset, character: Character, trait: Trait): Refusal | null {
  const facts = { name: character.name, subject: trait.name }
  if (isReady(character, trait)) return refusal('already-ready', facts)
  if (trait.skill?.neverMarked) return refusal('never-marked', facts)
  return isRetired(ruleset, trait.skill) ? refusal('skill-retired', facts) : null
}

export function addPip(table: Table, move: Move<'mark'>): void {
  const character = findCharacter(table, move.character)
  const trait = findTrait(table.ruleset, character, move)
  refuseIf(whyNoPip(table.ruleset, character, trait))
  earnPip(table, character, trait)
}

export function removePip(table: Table, move: Move<'unmark'>): void {
  const character = findCharacter(table, move.character)
  const trait = findTrait(table.ruleset, character, move)
  if (pipsOf(character, trait) === 0) refuse('not-marked', { name: character.name, subject: trait.name })
  setPips(character, trait, pipsOf(character, trait) - 1)
  table.record({ type: 'unmarked', character: ref(character), subject: ref(trait) })
}

/** Any skill can be used in any phase, so a use that earns nothing is still recorded, with the reason. */
export function use(table: Table, move: Move<'use'>): void {
  rulesFor(table.ruleset, 'levelling')
  const character = findCharacter(table, move.character)
  const trait = findTrait(table.ruleset, character, move)
  const type = whyNothingLearnt(table, character, trait, move)
  if (type) table.record({ type, character: ref(character), subject: ref(trait) })
  else earnPip(table, character, trait)
}

function whyNothingLearnt(table: Table, character: Character, trait: Trait, move: Move<'use'>): EventType | null {
  const { success, attack = true, defended = true, fleeing = false, prepared = false } = move
  const phase = sectionOf(table.ruleset, trait.skill)?.phase
  if (!success) return 'no-pip-failed'
  if (phase !== table.party.phase) return phase === 'combat' ? 'no-pip-outside-combat' : 'no-pip-outside-adventure'
  if (trait.skill?.defence) {
    if (!prepared) return 'no-pip-unprepared'
  } else if (phase === 'combat') {
    if (!attack) return 'no-pip-no-attack'
    if (fleeing) return 'no-pip-fleeing'
    if (!defended) return 'no-pip-undefended'
  }
  if (isReady(character, trait)) return 'no-pip-ready'
  return whyNoPip(table.ruleset, character, trait) && 'no-pip-closed'
}

function earnPip(table: Table, character: Character, trait: Trait): void {
  setPips(character, trait, pipsOf(character, trait) + 1)
  const type = isReady(character, trait) ? 'pip-ready' : 'pip'
  table.record({ type, character: ref(character), subject: ref(trait) })
}
