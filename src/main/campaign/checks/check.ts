import { changesBetween } from '@shared/changes'
import type { Progress } from '@shared/progress'
import { attempt } from '@shared/refusal'
import type { Database } from 'better-sqlite3'
import { onFile } from '../../system/files'
import { closing, openDatabase, snapshotOf } from '../database'
import { Journal, type Entry } from '../journal'
import { versionOf } from '../migrations'
import { checkDatabase, play } from './replay'
import { Sheets } from '../sheets'

/** Checks every page of the file, and that its journal adds up to its sheets. Returns the number of entries in force. */
export function checkFile(path: string, progress?: Progress): number {
  return closing(snapshotOf(path), (db) => checkDatabase(db, path, progress))
}

/**
 * Checks that the journal adds up to the sheets, without replaying the entries that a sound copy holds byte for byte.
 * If that shows nothing, the copy may be at fault, so the full check decides.
 */
export function checkAgainst(db: Database, path: string, soundPath: string | undefined): void {
  const addsUp = (other: string): boolean => closing(openDatabase(other), (sound) => followsFrom(db, path, sound))
  const quick = attempt(() => soundPath !== undefined && onFile(path, () => addsUp(soundPath)))
  if (!quick.ok || !quick.value) checkDatabase(db, path)
}

function followsFrom(db: Database, path: string, sound: Database): boolean {
  if (versionOf(sound) !== versionOf(db)) return false
  const journal = new Journal(db, path)
  const first = firstDifference(db, sound.name)
  // From so far back, the full check is quicker.
  if (first < journal.nextNumber() / 2) return false

  const soundJournal = new Journal(sound, sound.name)
  let shared = new Sheets(sound, sound.name).read()
  for (const entry of entriesFrom(soundJournal, first)) shared = soundJournal.across(shared, entry, 'before')
  const { campaign } = play(journal, shared, entriesFrom(journal, first).reverse())
  return changesBetween(campaign, new Sheets(db, path).read()).length === 0
}

/** The number of the first entry that the two files do not share, or 0 if they do not even start alike. */
function firstDifference(db: Database, otherPath: string): number {
  const numberFrom = (sql: string): number | undefined => db.prepare<[], number>(sql).pluck().get()
  const columns = db.prepare<[], string>("SELECT name FROM pragma_table_info('journal')").pluck().all()
  const differs = columns.map((column) => `ours.${column} IS NOT theirs.${column}`).join(' OR ')
  db.prepare('ATTACH ? AS other').run(otherPath)
  try {
    if (!numberFrom('SELECT (SELECT json FROM main.origin) = (SELECT json FROM other.origin)')) return 0
    const changed = `SELECT ours.number FROM main.journal ours LEFT JOIN other.journal theirs USING (number)
      WHERE ${differs} ORDER BY ours.number`
    const missing = 'SELECT number FROM other.journal WHERE number NOT IN (SELECT number FROM main.journal) ORDER BY 1'
    return Math.min(numberFrom(changed) ?? Infinity, numberFrom(missing) ?? Infinity)
  } finally {
    db.exec('DETACH other')
  }
}

/** The entries in force from `first` on, newest first. */
function entriesFrom(journal: Journal, first: number): Entry[] {
  const entries: Entry[] = []
  for (const entry of journal.newestFirst({ inForce: true })) {
    if (entry.number < first) break
    entries.push(entry)
  }
  return entries
}
