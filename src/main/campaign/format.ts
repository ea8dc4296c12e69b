// What makes a database a campaign: our mark, a known version, and exactly that version's tables.
import { refuse } from '@shared/refusal'
import Sqlite, { type Database } from 'better-sqlite3'
import { hash } from 'node:crypto'
import { existsSync, realpathSync, statSync } from 'node:fs'
import { onFile } from '../system/files'
import { migrate, MIGRATIONS, SCHEMA_DIGESTS, versionOf } from './migrations'
import { closing, sizeOf } from './sqlite'

/** "QMST" */
const APPLICATION_ID = 0x514d5354

/** Gives an empty database our mark and today's tables. */
export function initialise(db: Database): void {
  db.pragma(`application_id = ${APPLICATION_ID}`)
  migrate(db)
}

/** A copy in memory, in today's format. */
export function inMemory(db: Database, path: string, onProgress?: (done: number) => void): Database {
  return onFile(path, () => {
    const bytes = db.transaction(() => db.serialize())()
    // These two bytes of the header say WAL if a database tool has been at the file, and memory has no such mode.
    const copy = new Sqlite(bytes.fill(1, 18, 20))
    migrate(copy, { onProgress })
    return copy
  })
}

/** Connects to a file that is known to have no leftover journal. Any other file goes through `openDatabase`. */
export function connectTo(path: string, lockTimeout: number): Database {
  return onFile(path, () => {
    refuseForeign(path, lockTimeout)
    const db = new Sqlite(path, { fileMustExist: true, timeout: lockTimeout })
    try {
      // The rollback journal, not WAL, so that the one file is the whole campaign and works in a network folder.
      db.exec(
        'PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON',
      )
      db.transaction(checkFormat)(db, path)
      return db
    } catch (error) {
      db.close()
      throw error
    }
  })
}

/** Looks through a read-only connection, because merely closing a writable one can change someone else's database. */
function refuseForeign(path: string, timeout: number): void {
  const log = `${realpathSync(path)}-wal`
  const hadLog = existsSync(log)
  try {
    closing(new Sqlite(path, { readonly: true, timeout }), (db) => checkMark(db, path))
  } finally {
    // Looking at a database in WAL mode makes an empty log, which only a writable connection clears away.
    if (!hadLog && existsSync(log)) closing(new Sqlite(path, { timeout }), versionOf)
  }
}

function checkMark(db: Database, path: string): void {
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) refuse('file-foreign', { path })
}

function checkFormat(db: Database, path: string): void {
  checkMark(db, path)
  const version = versionOf(db)
  if (version > MIGRATIONS.length) refuse('file-too-new', { path, version })
  if (version < 1 || statSync(path).size < sizeOf(db)) refuse('file-damaged', { path })
  if (schemaDigestOf(db) !== SCHEMA_DIGESTS[version - 1]) refuse('file-altered', { path })
}

export function schemaDigestOf(db: Database): string {
  // ANALYZE adds tables of statistics, which do no harm.
  const statistics = "type = 'table' AND name IN ('sqlite_stat1', 'sqlite_stat4')"
  const objects = db.prepare(
    `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND NOT (${statistics}) ORDER BY name`,
  )
  return hash('sha256', objects.pluck().all().join(';'))
}
