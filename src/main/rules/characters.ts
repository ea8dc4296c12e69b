import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import { DETAILS, type Character, type Detail } from '@shared/schema/campaign'
import type { Move } from '@shared/schema/steps'
import { freshValidation } from './games'
import { everyone, findAnyone, findCharacter, named } from './names'
import { writeFigures } from './sheet'
import { ref, type Table } from './table'

export function addCharacter(table: Table, move: Move<'add-character'>): void {
  const others = everyone(table)
  if (others.length >= LIMITS.characters) refuse('too-many', { most: LIMITS.characters })
  refuseTakenName(others, move.character)
  const character = blankCharacter(table.newId(), move.character, (others.at(-1)?.rank ?? 0) + 1)
  table.characters[character.id] = character
  writeDetails(character, move)
  writeFigures(table, character, move)
  table.record({ type: 'joined', character: ref(character), xp: move.xp || undefined })
}

export function blankCharacter(id: string, name: string, rank: number): Character {
  return {
    id,
    name,
    rank,
    retired: false,
    details: {},
    attributes: {},
    pools: {},
    levels: {},
    specialities: [],
    requests: [],
    deeds: [],
    xp: { kept: 0, fresh: 0 },
    purse: 0,
    training: null,
    perks: [],
    abilitiesDue: 0,
    ...freshValidation(),
    marked: [],
    bestOrder: false,
    level: 1,
    pips: {},
    rest: null,
  }
}

export function describe(table: Table, move: Move<'describe'>): void {
  const character = findAnyone(table, move.character)
  for (const detail of writeDetails(character, move)) {
    table.record({ type: 'described', character: ref(character), facts: { detail } })
  }
}

/** Returns the details that changed. */
function writeDetails({ details }: Character, given: Character['details']): Detail[] {
  const changed = DETAILS.filter((detail) => given[detail] !== undefined && given[detail] !== (details[detail] ?? ''))
  for (const detail of changed) {
    if (given[detail]) details[detail] = given[detail]
    else delete details[detail]
  }
  return changed
}

export function setPortrait(table: Table, move: Move<'portrait'>): void {
  const character = findAnyone(table, move.character)
  const { [character.id]: previous, ...others } = table.portraits
  table.portraits = move.picture ? { ...others, [character.id]: move.picture } : others
  table.record({ type: 'described', character: ref(character), facts: { detail: 'portrait' } })
}

export function rename(table: Table, move: Move<'rename-character'>): void {
  const character = findAnyone(table, move.character)
  const others = everyone(table).filter((other) => other !== character)
  refuseTakenName(others, move.name)
  table.record({ type: 'renamed', character: ref(character), facts: { from: character.name, to: move.name } })
  character.name = move.name
}

export function retire(table: Table, move: Move<'retire'>): void {
  const character = findCharacter(table, move.character)
  character.retired = true
  table.record({ type: 'retired', character: ref(character) })
}

export function bringBack(table: Table, move: Move<'bring-back'>): void {
  const character = findAnyone(table, move.character)
  if (!character.retired) refuse('not-retired', { name: character.name })
  character.retired = false
  table.record({ type: 'brought-back', character: ref(character) })
}

function refuseTakenName(others: Character[], name: string): void {
  const twin = named(others, name)
  if (twin) refuse('duplicate-character', { name: twin.name })
}
