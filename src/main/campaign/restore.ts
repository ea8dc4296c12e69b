import { attempt, refuse, Refused } from '@shared/refusal'
import type { Database } from 'better-sqlite3'
import { existsSync, realpathSync } from 'node:fs'
import { onFile } from '../system/files'
import { backUp, backupsAt, backupsOf, stampOf, type Backup } from './backups'
import { checkDatabase } from './check'
import { checkIntegrity, closing, copyDatabase, openDatabase, setAside, snapshotOf } from './database'
import { migrate } from './migrations'

/** A campaign's backups, even when the file itself is gone or unreadable. */
export function backupsFor(path: string): Backup[] {
  const stamp = attempt(() => closing(openDatabase(path), (db) => stampOf(db, path)))
  return stamp.ok ? backupsOf(stamp.value.id, path) : backupsAt(path)
}

/**
 * The latest that differs from the file, and is not of another copy if that can be helped.
 * A file that fails its check differs from them all.
 */
export function previousBackup(path: string): Backup | undefined {
  const sound = attempt(() =>
    closing(snapshotOf(path), (db) => {
      checkDatabase(db, path)
      return stampOf(db, path).revision
    }),
  )
  const all = backupsFor(path)
  const own = all.filter(({ elsewhere }) => !elsewhere)
  const backups = own.length > 0 ? own : all
  return backups.find(({ revision }) => !(sound.ok && sound.value.startsWith(revision))) ?? backups[0]
}

/** Puts a backup in a campaign's place, and returns where what it replaced is kept. */
export function restore(path: string, backupPath: string): string | undefined {
  return closing(snapshotOf(backupPath), (backup) => {
    checkDatabase(backup, backupPath)
    const outcome = attempt(() => closing(openDatabase(path), (db) => overwrite(db, path, backup)))
    if (outcome.ok) return outcome.value
    const { code, facts } = outcome.refusal
    if (!PAST_SAVING.includes(code) || facts.path !== path) throw new Refused(outcome.refusal)
    const target = existsSync(path) ? realpathSync(path) : path
    let kept: string | undefined
    copyDatabase(backup, target, () => (kept = setAside(target)))
    return kept
  })
}

const PAST_SAVING = ['file-missing', 'file-empty', 'file-damaged', 'file-foreign', 'file-altered']

/** In one transaction rather than by renaming, so that other programs' locks hold and a kill leaves one or the other. */
function overwrite(db: Database, path: string, backup: Database): string {
  const { id, revision } = stampOf(db, path)
  if (id !== stampOf(backup, path).id) refuse('other-campaign', { path })
  checkIntegrity(db, path)
  const kept = backUp(db, path, 'restore').path
  const tables = backup.prepare<[], string>(
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
  )
  const replaceRows = db.transaction(() => {
    if (stampOf(db, path).revision !== revision) refuse('file-busy', { path })
    migrate(db)
    for (const table of tables.pluck().all()) {
      const rows = backup.prepare<[], unknown[]>(`SELECT * FROM ${table}`).raw()
      const slots = rows.columns().map(() => '?')
      const insert = db.prepare(`INSERT INTO ${table} VALUES (${slots.join()})`)
      db.exec(`DELETE FROM ${table}`)
      for (const row of rows.iterate()) insert.run(row)
    }
  })
  onFile(path, () => replaceRows.immediate())
  return kept
}
