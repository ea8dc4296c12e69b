import { changesBetween } from '@shared/changes'
import { refuse } from '@shared/refusal'
import type { Campaign } from '../rules/schema/campaign'
import type { Database } from 'better-sqlite3'
import { randomUUID } from 'node:crypto'
import * as z from 'zod'
import { onFile } from '../system/files'
import { backUp, stampOf } from './backups'
import { checkIntegrity, closing, openDatabase, snapshotOf } from './database'
import { Journal } from './journal'
import { migrate } from './migrations'
import { Sheets, validated } from './sheets'
import { readStored } from './stored'

/** Checks every page of the file, and that its journal adds up to its sheets. Returns the number of entries in force. */
export function checkFile(path: string): number {
  return closing(snapshotOf(path), (db) => checkDatabase(db, path))
}

export function checkDatabase(db: Database, path: string): number {
  checkIntegrity(db, path)
  stampOf(db, path)
  const { campaign, entries } = replay(db, path)
  const [difference] = changesBetween(campaign, new Sheets(db, path).read())
  if (!difference) return entries
  const [part, id = '', ...rest] = difference.path
  const owner = part === 'characters' && campaign.characters[id]?.name
  return refuse('sheets-wrong', { path, place: (owner ? [owner, ...rest] : difference.path).join(' › ') })
}

/** The journal is the truth, so where only the sheets are wrong they can be written again. */
export function rebuildSheets(path: string): void {
  closing(openDatabase(path), (db) => {
    checkIntegrity(db, path)
    backUp(db, path, 'restore')
    const rebuild = db.transaction(() => {
      migrate(db)
      new Sheets(db, path).replace(replay(db, path).campaign)
      db.prepare('UPDATE campaign SET revision = ?').run(randomUUID())
    })
    onFile(path, () => rebuild.immediate())
  })
}

const part = z.record(z.string(), z.unknown())
const originSchema = z.object({ ruleset: part, party: part, characters: part, portraits: part })

/** Needs no rules: each entry says what it found, and what it left. */
function replay(db: Database, path: string): { campaign: Campaign; entries: number } {
  const origin = db.prepare<[], string>('SELECT json FROM origin').pluck().get()
  let campaign = readStored(originSchema, origin ?? '', path) as unknown as Campaign
  const journal = new Journal(db, path)
  let [entries, last] = [0, 0]
  for (const entry of journal.oldestFirst()) {
    // Reading a column checks it.
    void [entry.events, entry.step]
    campaign = journal.across(campaign, entry, 'after')
    entries += 1
    last = entry.number
  }
  return { campaign: validated(campaign, () => journal.brokenAt(last)), entries }
}
