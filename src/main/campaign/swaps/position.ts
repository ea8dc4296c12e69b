// How far a copy of a campaign has come. Entries and reversals are only ever added, so a copy that holds the last of
// each holds all that came before.
import type { Database } from 'better-sqlite3'
import { versionOf } from '../migrations'
import { prepared } from '../sqlite'

/** Two copies can give one number to different things, so a row is known by its content too. */
export interface Landmark {
  number: number
  identity: string
}

export interface Position {
  campaign: string
  entry?: Landmark
  /** The last undo or redo. */
  reversal?: Landmark
}

/** No migration changes these columns. */
const ENTRIES = 'SELECT number, at || kind || game AS identity FROM journal'
const REVERSALS = 'SELECT number, id AS identity FROM reversals'
const LAST = 'ORDER BY number DESC LIMIT 1'

export function positionOf(db: Database): Position {
  return {
    campaign: campaignOf(db),
    entry: prepared<Landmark>(db, `${ENTRIES} ${LAST}`).get(),
    reversal: hasReversals(db) ? prepared<Landmark>(db, `${REVERSALS} ${LAST}`).get() : undefined,
  }
}

export function entryAt(db: Database, number: number): Landmark | undefined {
  return prepared<Landmark>(db, `${ENTRIES} WHERE number = ?`).get(number)
}

/** Whether a copy has all the work of one that had come this far. */
export function holds(db: Database, { campaign, entry, reversal }: Position): boolean {
  if (campaignOf(db) !== campaign) return false
  if (entry && entryAt(db, entry.number)?.identity !== entry.identity) return false
  return !reversal || reversalAt(db, reversal.number)?.identity === reversal.identity
}

function reversalAt(db: Database, number: number): Landmark | undefined {
  return hasReversals(db) ? prepared<Landmark>(db, `${REVERSALS} WHERE number = ?`).get(number) : undefined
}

function campaignOf(db: Database): string {
  return prepared<string>(db, 'SELECT id FROM campaign').pluck().get() ?? ''
}

function hasReversals(db: Database): boolean {
  return versionOf(db) > 1
}
