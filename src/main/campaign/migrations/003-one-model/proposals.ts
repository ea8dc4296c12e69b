// A speciality request becomes a proposal, and a player's proposal gains an id and what was true when it was made.
import { isEqual } from '@shared/changes'
import type { Database } from 'better-sqlite3'
import { createHash } from 'node:crypto'
import { unlessDamaged } from '../damage'
import type { NewCampaign, NewSheet, OldSheet, StoredEvent } from './shapes'

interface Row {
  id: number
  character: string
  step: string
  events: string
  status: string
  game: number
  note: string
  entry: number | null
  entryKind: string | null
  entryEvents: string | null
}

/** An answer that the journal does not show being given is dated to its request's game. */
export function asProposals(
  { id: character, requests }: OldSheet,
  before: NewSheet | undefined,
  now: number | undefined,
): NewSheet['proposals'] {
  function answeredIn(id: string): number | undefined {
    const known = before?.proposals?.find((each) => each.id === id)
    return known && (known.answeredIn ?? now)
  }
  return requests.map(({ id, name, skill, reason, game, status, note }) => ({
    id,
    step: { do: 'request-speciality', character, skill, speciality: name, reason },
    made: { game },
    status: status === 'approved' ? 'accepted' : status,
    note,
    ...(status !== 'waiting' && { answeredIn: answeredIn(id) ?? game }),
  }))
}

export function rebuildProposals(db: Database, today: NewCampaign | undefined): void {
  const select = `SELECT p.*, j.kind AS entryKind, j.events AS entryEvents
    FROM proposals p LEFT JOIN journal j ON j.number = p.entry`
  const rows = db.prepare<[], Row>(select).all()
  db.exec('DROP TABLE proposals')
  db.exec(`CREATE TABLE proposals (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  character TEXT NOT NULL,
  step TEXT NOT NULL,
  made TEXT NOT NULL,
  events TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('waiting', 'accepted', 'declined', 'withdrawn')),
  game INTEGER NOT NULL,
  note TEXT NOT NULL,
  outcome TEXT,
  accepted_by INTEGER,
  declined_by INTEGER
) STRICT`)
  const insert = db.prepare('INSERT INTO proposals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)')
  for (const row of rows) {
    const { id: number, character, step, events, status, game, note, entry } = row
    const id = createHash('sha256').update(`${number} ${character} ${step}`).digest('hex').slice(0, 32)
    const made = { game, ...unlessDamaged(() => today && phaseOf(row, today)) }
    const outcome = unlessDamaged(() => rulingOn(row))
    const entries = row.entryKind === 'batch' ? [entry, null] : [null, entry]
    const answer = [status, game, note, outcome ? JSON.stringify(outcome) : null, ...entries]
    insert.run(number, id, character, step, JSON.stringify(made), events, ...answer)
  }
}

/** The phase of a use was not kept, but what the use would have done tells whether it was the skill's own. */
function phaseOf(row: Row, { ruleset, party }: NewCampaign): { phase: string } | undefined {
  const step: { do: string; skill: string } = JSON.parse(row.step)
  if (step.do !== 'use') return undefined
  const { section } = ruleset.skills.find(({ id }) => id === step.skill) ?? {}
  const own = ruleset.sections.find(({ id }) => id === section)?.phase ?? 'adventure'
  const wasOutside = (JSON.parse(row.events) as StoredEvent[]).some(({ type }) => type.startsWith('no-pip-outside'))
  const other = [party.progress.phase, 'adventure', 'combat'].find((phase) => phase && phase !== own)
  return { phase: wasOutside && other ? other : own }
}

/** The events of the entry that ruled on a speciality. Any other proposal's row already tells what it did. */
function rulingOn({ character, events, entryEvents }: Row): StoredEvent[] | undefined {
  const [asked]: StoredEvent[] = JSON.parse(events)
  if (asked?.type !== 'requested' || !entryEvents) return undefined
  const own = (JSON.parse(entryEvents) as StoredEvent[]).filter((event) => event.character?.id === character)
  const isAsked = ({ type, subject }: StoredEvent): boolean =>
    type === 'requested' && isEqual(subject?.name, asked.subject?.name)
  const speciality = own.find(isAsked)?.subject?.id
  return speciality ? own.filter(({ subject }) => subject?.id === speciality) : undefined
}
