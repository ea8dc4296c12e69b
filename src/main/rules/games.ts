import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import type { Character } from '@shared/schema/campaign'
import type { Move } from '@shared/schema/steps'
import { carryOver } from './mark-and-roll/experience'
import { loseMarks } from './mark-and-roll/marks'
import { everyone, findCharacter } from './names'
import { ref, type Table } from './table'

export function freshValidation(): Pick<Character, 'absent' | 'skipped' | 'flat' | 'rolls' | 'stopped'> {
  return { absent: false, skipped: [], flat: [], rolls: [], stopped: null }
}

export function attendance(table: Table, move: Move<'attendance'>): void {
  const character = findCharacter(table, move.character)
  character.absent = move.absent
  table.record({ type: move.absent ? 'absent' : 'present', character: ref(character) })
}

/** Whoever was not at the game keeps their marks and XP as they are. */
export function endGame(table: Table, move: Move<'end-game'>): void {
  const { party } = table
  if (party.game >= LIMITS.games) refuse('too-many', { most: LIMITS.games })
  table.record({ type: 'game-ended', facts: { game: party.game }, note: move.title })
  for (const character of move.absent ?? []) attendance(table, { do: 'attendance', character, absent: true })
  for (const character of everyone(table)) {
    if (!character.absent && !character.retired) {
      loseMarks(table, character)
      carryOver(table, character)
    }
    Object.assign(character, freshValidation())
  }
  writeTitle(table, party.game, move)
  party.game += 1
}

export function titleGame(table: Table, move: Move<'title-game'>): void {
  if (move.game > table.party.game) refuse('unknown-game', { game: move.game })
  writeTitle(table, move.game, move)
  table.record({ type: 'game-titled', facts: { game: move.game }, note: move.title ?? move.date })
}

function writeTitle({ party }: Table, game: number, { title, date }: { title?: string; date?: string }): void {
  if (title !== undefined) party.games[game] = { ...party.games[game], title }
  if (date !== undefined) party.games[game] = { ...party.games[game], date }
}

export function renameCampaign(table: Table, { name }: Move<'rename-campaign'>): void {
  table.record({ type: 'renamed', facts: { from: table.party.name, to: name } })
  table.party.name = name
}
