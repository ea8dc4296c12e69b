import { applyChanges, changesFit, type Change } from '@shared/changes'
import type { Database } from 'better-sqlite3'
import { unlessDamaged } from './damage'

const ROWS_PER_PAGE = 200

/** An entry of format 1 or 2. */
export interface OldRow {
  number: number
  status: 'done' | 'undone' | 'dropped'
  kind: string
  game: number
  at: string
  day?: string | null
  author?: string | null
  mentions: string
  events: string
  step: string
  changes: string
}

/** Reads in pages, because a connection cannot write while it iterates, and a long journal need not fit in memory. */
export function* oldRows(db: Database, table: string, progress: (done: number) => void): Generator<OldRow> {
  const numbers = db.prepare<[], number>(`SELECT number FROM ${table} ORDER BY number`).pluck().all()
  const page = db.prepare<unknown[], OldRow>(`SELECT * FROM ${table} WHERE number >= ? ORDER BY number LIMIT ?`)
  for (let done = 0; done < numbers.length; done += ROWS_PER_PAGE) {
    progress(done / numbers.length)
    yield* page.all(numbers[done], ROWS_PER_PAGE)
  }
}

/** What a row holds. Its step is missing if it is no JSON. */
export interface OldEntry {
  step: object | undefined
  changes(): Change[]
  /** The campaign that the entry left, if an earlier migration has just worked it out. */
  after?: object
}

export type EntryReader = (row: OldRow) => OldEntry

export function entryAsStored({ step, changes }: OldRow): OldEntry {
  return { step: unlessDamaged(() => JSON.parse(step)), changes: () => JSON.parse(changes) }
}

/** The campaign as an entry found it, and as it left it. */
export interface Sides<Campaign> {
  before: Campaign
  after: Campaign
}

/** Follows the journal of format 1 or 2 from its first entry. It throws at changes that do not fit. */
export class Replay<Campaign> {
  /** As the last done or undone entry left it. */
  #current: Campaign
  /** That state, and then as the dropped entries since left it, each built on the one before. */
  #line: Campaign[]

  constructor(origin: Campaign) {
    this.#current = origin
    this.#line = [origin]
  }

  /** Done and undone entries make one line. */
  follow(entry: OldEntry, isDropped: boolean): Sides<Campaign> {
    if (isDropped) return this.#followDropped(entry.changes())
    const before = this.#current
    this.#current = (entry.after as Campaign | undefined) ?? appliedTo(before, entry.changes())
    this.#line = [this.#current]
    return { before, after: this.#current }
  }

  /** The journal does not say how many undos came before an entry, so this takes the latest state that fits. */
  #followDropped(changes: Change[]): Sides<Campaign> {
    const place = this.#line.findLastIndex((state) => changesFit(state, changes, 'before'))
    if (place >= 0) this.#line.length = place + 1
    // After a wrong choice none may fit. The changes still say what they found, which is all that a diff needs.
    const before = this.#line[place] ?? applyChanges(this.#line.at(-1) ?? this.#current, changes, 'before')
    const after = applyChanges(before, changes)
    this.#line.push(after)
    return { before, after }
  }
}

function appliedTo<Campaign>(before: Campaign, changes: Change[]): Campaign {
  if (!changesFit(before, changes, 'before')) throw new RangeError('The changes do not fit')
  return applyChanges(before, changes)
}
