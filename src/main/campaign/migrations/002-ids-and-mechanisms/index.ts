// Steps go by id, a mechanism keeps its state under `progress`, and an entry has an author and a day.
// This folder holds its own idea of both formats, so that later changes to the rules do not change what it does.
import type { Database } from 'better-sqlite3'
import { unlessDamaged } from '../damage'
import type { Campaign } from './format-1'
import { rewriteJournal, rowUpgrade, type RowUpgrade } from './journal'
import { upgradePrints } from './prints'
import { upgradeSheets } from './sheets'
import { upgradeCampaign } from './state'

export function idsAndMechanisms(db: Database, progress: (done: number) => void): void {
  db.exec('ALTER TABLE journal ADD COLUMN author TEXT')
  db.exec('ALTER TABLE journal ADD COLUMN day TEXT')
  rewriteJournal(db, allButTheJournal(db), progress)
  progress(1)
}

/** Returns what is still to be done to each entry. */
export function allButTheJournal(db: Database): RowUpgrade {
  db.exec('ALTER TABLE prints ADD COLUMN file_name TEXT')
  db.exec('CREATE TABLE print_last (gzipped BLOB NOT NULL) STRICT')
  db.exec('CREATE TABLE reversals (number INTEGER PRIMARY KEY, id TEXT NOT NULL) STRICT')
  db.exec('CREATE TABLE draft (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT')
  db.exec('CREATE TABLE checkpoints (entry INTEGER PRIMARY KEY, game INTEGER NOT NULL, gzipped BLOB NOT NULL) STRICT')
  db.exec(`CREATE TABLE proposals (
  id INTEGER PRIMARY KEY,
  character TEXT NOT NULL,
  step TEXT NOT NULL,
  events TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('waiting', 'accepted', 'declined', 'withdrawn')),
  game INTEGER NOT NULL,
  note TEXT NOT NULL,
  entry INTEGER
) STRICT`)
  db.exec(`CREATE TABLE receipts (
  number INTEGER PRIMARY KEY,
  character TEXT NOT NULL,
  request TEXT NOT NULL,
  json TEXT NOT NULL
) STRICT`)
  // Prints are compared with the sheets of format 1, so they go first.
  upgradePrints(db)
  upgradeSheets(db)
  return rowUpgrade(upgradeOrigin(db))
}

/** Returns the origin as it was, if it can be read. */
function upgradeOrigin(db: Database): Campaign | undefined {
  const json = db.prepare<[], string>('SELECT json FROM origin').pluck().get()
  const origin = unlessDamaged((): Campaign => JSON.parse(json ?? ''))
  const upgraded = origin && unlessDamaged(() => upgradeCampaign(origin))
  if (!upgraded) return undefined
  db.prepare('UPDATE origin SET json = ?').run(JSON.stringify(upgraded))
  return origin
}
