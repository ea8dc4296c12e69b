import { eventPhrase, type GameEvent } from '@shared/events'
import type { MessageKey } from '@shared/messages'
import { entryViewer, renamer, type Chronicle } from '../../campaign/history'
import type { Entry } from '../../campaign/journal'
import type { Voice } from '../../system/voice'
import type { Cell } from '../spreadsheets/grid'

const COLUMNS: MessageKey[] = [
  'exchange.entry',
  'exchange.game',
  'exchange.time',
  'exchange.character',
  'exchange.subject',
  'exchange.event',
  'figures.xp',
]

/** Every event from the first, with those that were undone. */
export function historyTable(chronicle: Chronicle, voice: Voice): Cell[][] {
  const view = entryViewer(chronicle)
  const entries = [...chronicle.journal.newestFirst({})].reverse().map(view)
  const rows = entries.flatMap((entry) =>
    entry.events.map((event) => [...cellsOf(entry, event, voice), voice.t(`exchange.status-${entry.status}`)]),
  )
  return [[...COLUMNS, 'exchange.status' as const].map((key) => voice.t(key)), ...rows]
}

/** Every XP gained or spent, with that character's balance after it. */
export function ledgerTable({ campaign, journal }: Chronicle, voice: Voice): Cell[][] {
  const rename = renamer(campaign)
  const balances = new Map<string, number>()
  const rows: Cell[][] = []
  for (const entry of journal.oldestFirst()) {
    for (const event of entry.events) {
      if (!event.xp || !event.character) continue
      const balance = (balances.get(event.character.id) ?? 0) + event.xp
      balances.set(event.character.id, balance)
      rows.push([...cellsOf(entry, rename(event), voice), balance])
    }
  }
  return [[...COLUMNS, 'exchange.balance' as const].map((key) => voice.t(key)), ...rows]
}

function cellsOf(
  { number, game, at }: Pick<Entry, 'number' | 'game' | 'at'>,
  event: GameEvent,
  { say }: Voice,
): Cell[] {
  const names = [event.character, event.subject].map((ref) => (ref ? say(ref.name) : null))
  return [number, game, at.slice(0, 19).replace('T', ' '), ...names, say(eventPhrase(event)), event.xp ?? null]
}
