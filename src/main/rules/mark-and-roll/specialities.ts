import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import type { Character, Speciality, SpecialityRequest } from '@shared/schema/campaign'
import type { Move } from '@shared/schema/steps'
import { findAnyone, findCharacter, named } from '../names'
import { ref, type Table } from '../table'
import { findTrait, levelOf, parentSkill, setLevel, specialityTrait, under, type Trait } from '../traits'
import { clearMark, markIfAllowed } from './marks'

export function request(table: Table, move: Move<'request-speciality'>): void {
  const character = findCharacter(table, move.character)
  const speciality = { id: table.newId(), name: move.speciality, skill: parentSkill(table.ruleset, move.skill) }
  refuseHeld(character, speciality)
  const { game } = table.party
  character.requests.push({ ...speciality, reason: move.reason ?? '', game, status: 'waiting', note: '' })

  const trait = specialityTrait(table.ruleset, speciality)
  table.record({ type: 'requested', character: ref(character), subject: ref(trait), note: move.reason })
  if (trait.skill && levelOf(character, trait.skill) === 0) {
    table.warn({ phrase: 'warnings.skillAtZero', facts: { name: character.name, skill: trait.skill.name } })
  }
}

/** Granted at level 0, for no XP, and marked so that it can be rolled at once. */
export function approve(table: Table, move: Move<'approve-speciality'>): void {
  const character = findCharacter(table, move.character)
  const asked = rule(table, character, move, 'approved')
  asked.name = move.as ?? asked.name
  const trait = grant(table, character, { id: asked.id, name: asked.name, skill: asked.skill })
  table.record({ type: 'approved', character: ref(character), subject: ref(trait), note: move.note })
  markIfAllowed(table, character, trait)
}

export function decline(table: Table, move: Move<'decline-speciality'>): void {
  const character = findCharacter(table, move.character)
  const trait = specialityTrait(table.ruleset, rule(table, character, move, 'declined'))
  table.record({ type: 'declined', character: ref(character), subject: ref(trait), note: move.note })
}

function rule(
  { ruleset }: Table,
  character: Character,
  move: Move<'approve-speciality' | 'decline-speciality'>,
  status: SpecialityRequest['status'],
): SpecialityRequest {
  const asked = named(under(parentSkill(ruleset, move.skill), waitingRequests(character)), move.speciality)
  if (!asked) refuse('no-such-request', { name: character.name, subject: move.speciality })
  return Object.assign(asked, { status, note: move.note ?? '' })
}

export function grant({ ruleset }: Table, character: Character, speciality: Speciality): Trait {
  if (character.specialities.length >= LIMITS.listLength) refuse('too-many', { most: LIMITS.listLength })
  refuseHeld(character, speciality)
  character.specialities.push(speciality)
  return specialityTrait(ruleset, speciality)
}

export function rename(table: Table, move: Move<'rename-speciality'>): void {
  const character = findAnyone(table, move.character)
  const trait = findTrait(table.ruleset, character, move)
  const speciality = trait.speciality as Speciality
  refuseHeld(character, { ...speciality, name: move.name })
  const facts = { from: speciality.name, to: move.name }
  table.record({ type: 'renamed', character: ref(character), subject: ref(trait), facts })
  speciality.name = move.name
}

export function remove(table: Table, move: Move<'remove-speciality'>): void {
  const character = findAnyone(table, move.character)
  const trait = findTrait(table.ruleset, character, move)
  if (character.training?.trait === trait.id) refuse('already-training', { name: character.name })
  table.record({ type: 'speciality-removed', character: ref(character), subject: ref(trait), note: move.reason })
  setLevel(character, trait, 0)
  clearMark(character, trait.id)
  character.rolls = character.rolls.filter((roll) => roll.trait !== trait.id)
  character.specialities = character.specialities.filter(({ id }) => id !== trait.id)
}

export function waitingRequests(character: Character): SpecialityRequest[] {
  return character.requests.filter(({ status }) => status === 'waiting')
}

/** Nobody holds, or waits for, one name twice under one skill. */
function refuseHeld(character: Character, { id, name, skill }: Speciality): void {
  const others = [...character.specialities, ...waitingRequests(character)].filter((other) => other.id !== id)
  const twin = named(under(skill, others), name)
  if (twin) refuse('duplicate-speciality', { name: character.name, subject: twin.name })
}
