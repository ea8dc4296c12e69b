// Moves the journal into a chain of rows with ids. Format 2 kept no order of undos, so the fewest that fit are added.
import type { Database, Statement } from 'better-sqlite3'
import { hash } from 'node:crypto'
import type { OldRow, Sides } from '../replay'

const ROWS_PER_DELETION = 500

// Opening a file compares its schema with this text.
const TABLES = `
CREATE TABLE journal (
  place INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  parent TEXT,
  number INTEGER,
  status TEXT CHECK (status IN ('done', 'undone', 'dropped')),
  kind TEXT NOT NULL,
  target TEXT,
  original TEXT,
  merge TEXT,
  game INTEGER,
  at TEXT NOT NULL,
  day TEXT,
  author TEXT,
  mentions TEXT,
  events TEXT,
  step TEXT,
  changes TEXT
) STRICT;

CREATE TABLE large_values (
  hash TEXT PRIMARY KEY,
  base TEXT,
  zstd BLOB NOT NULL
) STRICT;

CREATE TABLE accounted_for (
  id TEXT NOT NULL,
  by_row TEXT NOT NULL,
  PRIMARY KEY (id, by_row)
) STRICT, WITHOUT ROWID;
`

const INDEXES = `
CREATE UNIQUE INDEX journal_ids ON journal (id);
CREATE UNIQUE INDEX journal_numbers ON journal (number);
CREATE INDEX journal_originals ON journal (original) WHERE original NOT NULL;
CREATE INDEX journal_undone ON journal (place) WHERE status = 'undone';
CREATE INDEX journal_game_ends ON journal (place) WHERE kind = 'end-game';
CREATE INDEX journal_take_backs ON journal (place) WHERE kind = 'take-back';
`

export function idFrom(...parts: unknown[]): string {
  return hash('sha256', parts.join('\n')).slice(0, 16)
}

export class Chain {
  readonly #addEntry: Statement
  readonly #addUndo: Statement
  #lastEntry: string
  #tip: { id: string; at: string } | undefined
  /** The entries that are in force at this point of the chain, and that will not be at its end. */
  readonly #toUndo: { id: string; status: OldRow['status']; after: unknown }[] = []

  constructor(private readonly db: Database) {
    db.exec('ALTER TABLE journal RENAME TO old_journal')
    db.exec(TABLES)
    // The old table held each status to the same check, which is most of the cost of adding a row.
    db.pragma('ignore_check_constraints = ON')
    this.#lastEntry = db.prepare<[], string>('SELECT id FROM campaign').pluck().get() ?? ''
    this.#addEntry = db.prepare(
      'INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?, NULL, NULL, NULL, ?, ?, ?, ?, ?, ?, ?, ?)',
    )
    this.#addUndo = db.prepare("INSERT INTO journal (id, parent, kind, target, at) VALUES (?, ?, 'undo', ?, ?)")
  }

  /** No undo and no migration rewrites what the id is made of, so two copies agree on the entries that they share. */
  nextId({ number, at, events }: OldRow): string {
    return (this.#lastEntry = idFrom(this.#lastEntry, number, at, events))
  }

  /** First undoes the dropped entries that this one was not built on. */
  add(id: string, row: OldRow, sides: Sides<unknown> | undefined): void {
    const { number, status, kind, game, at, day = null, author = null, mentions, events, step, changes } = row
    for (let last = this.#toUndo.at(-1); last?.status === 'dropped'; last = this.#toUndo.at(-1)) {
      if (status === 'dropped' && sides && last.after === sides.before) break
      this.#undo(idFrom(last.id, id))
    }
    const parent = this.#tip?.id ?? null
    this.#addEntry.run(id, parent, number, status, kind, game, at, day, author, mentions, events, step, changes)
    this.#tip = { id, at }
    if (status !== 'done') this.#toUndo.push({ id, status, after: sides?.after })
    // The old rows go as they are moved, so that the file need not hold the journal twice.
    if (number % ROWS_PER_DELETION === 0) this.db.prepare('DELETE FROM old_journal WHERE number <= ?').run(number)
  }

  /**
   * A copy that ends on an undo ends on the id that format 2 gave it. Every later copy has that id among its reversals,
   * and so is known to be ahead.
   */
  finish(): void {
    const { db } = this
    const reversal = db.prepare<[], string>('SELECT id FROM reversals ORDER BY number DESC').pluck().get()
    for (let last = this.#toUndo.at(-1); last; last = this.#toUndo.at(-1)) {
      this.#undo(this.#toUndo.length === 1 && reversal ? reversal : idFrom(last.id, reversal))
    }
    db.exec("INSERT OR IGNORE INTO accounted_for SELECT id, 'migration' FROM reversals")
    db.exec('DROP TABLE old_journal; DROP TABLE reversals')
    db.exec(INDEXES)
    db.pragma('ignore_check_constraints = OFF')
  }

  #undo(id: string): void {
    const at = this.#tip?.at ?? ''
    this.#addUndo.run(id, this.#tip?.id, this.#toUndo.pop()?.id, at)
    this.#tip = { id, at }
  }
}
