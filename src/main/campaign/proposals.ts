// Players' proposals, which are kept beside the journal and are no step of undo.
import { attempt, refuse } from '@shared/refusal'
import type { ProposalView } from '@shared/views'
import type { Database } from 'better-sqlite3'
import * as z from 'zod'
import { isRuleStep, parseStep, type Move } from '../rules/steps'
import { eventsSchema } from './entry'
import { prepared } from './sqlite'
import { parseStored } from './stored'

export type Proposal = Omit<ProposalView, 'obstacle'>
type Row = Omit<Proposal, 'step' | 'events'> & { step: string; events: string }

/** Of one character. The newest always stays, so no id is ever given twice. */
const MOST_KEPT = 200

/** One whose entry has been undone waits again. */
const STATUS = `iif(p.status != 'withdrawn' AND j.status != 'done', 'waiting', p.status)`
const FROM = 'FROM proposals p LEFT JOIN journal j ON j.number = p.entry'

export class Proposals {
  constructor(private readonly db: Database) {}

  /** Returns its id. */
  add({ character, step, events }: Pick<Proposal, 'character' | 'step' | 'events'>, game: number): number {
    const insert = prepared(this.db, "INSERT INTO proposals VALUES (NULL, ?, ?, ?, 'waiting', ?, '', NULL)")
    const { lastInsertRowid } = insert.run(character, JSON.stringify(step), JSON.stringify(events), game)
    const answered = `SELECT id ${FROM} WHERE character = ? AND ${STATUS} != 'waiting' ORDER BY id DESC`
    prepared(this.db, `DELETE FROM proposals WHERE id IN (${answered} LIMIT -1 OFFSET ${MOST_KEPT})`).run(character)
    return Number(lastInsertRowid)
  }

  /** @param entry the one that the answer made, if it made one */
  close(id: number, status: 'accepted' | 'declined' | 'withdrawn', game: number, note = '', entry?: number): void {
    const update = prepared(this.db, 'UPDATE proposals SET status = ?, game = ?, note = ?, entry = ? WHERE id = ?')
    update.run(status, game, note, entry ?? null, id)
  }

  /** Oldest first, of one character or of all. */
  waiting(character?: string): Proposal[] {
    return this.#select(`${STATUS} = 'waiting' AND character = coalesce(?, character)`, character ?? null)
  }

  waitingWithId(id: number, character?: string): Proposal {
    const condition = `${STATUS} = 'waiting' AND id = ? AND character = coalesce(?, character)`
    return this.#select(condition, id, character ?? null)[0] ?? refuse('no-such-proposal', { id: String(id) })
  }

  answeredIn(game: number, character: string): Proposal[] {
    return this.#select(`${STATUS} IN ('accepted', 'declined') AND p.game = ? AND character = ?`, game, character)
  }

  /** One that cannot be read is left out, since it is no reason to refuse the campaign. */
  #select(condition: string, ...values: unknown[]): Proposal[] {
    const columns = `id, character, p.step, p.events, ${STATUS} AS status, note`
    const rows = prepared<Row>(this.db, `SELECT ${columns} ${FROM} WHERE ${condition} ORDER BY id`).all(...values)
    return rows.flatMap((row) => {
      const [step, events] = [moveIn(row.step), parseStored(eventsSchema, row.events)]
      return step && events ? { ...row, step, events, note: row.status === 'waiting' ? '' : row.note } : []
    })
  }
}

function moveIn(json: string): Move | undefined {
  const parsed = attempt(() => parseStep(parseStored(z.unknown(), json)))
  const step = parsed.ok ? parsed.value : undefined
  return step && isRuleStep(step) && step.do !== 'batch' && !step.byName ? step : undefined
}
