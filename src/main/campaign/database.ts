import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import Sqlite, { type Database } from 'better-sqlite3'
import { existsSync, renameSync, statSync } from 'node:fs'
import { buildFile, errorCode, isWritable, onFile, sizeWithin } from '../system/files'
import { migrate, MIGRATIONS, versionOf } from './migrations'

/** "QMST" */
const APPLICATION_ID = 0x514d5354

export function createDatabase(path: string, fill: (db: Database) => void): void {
  buildDatabase(path, (draft) =>
    closing(new Sqlite(draft), (db) => {
      db.pragma(`application_id = ${APPLICATION_ID}`)
      migrate(db)
      db.transaction(fill)(db)
    }),
  )
}

function buildDatabase(path: string, build: (draft: string) => void): void {
  buildFile(path, 'create', (draft) => {
    build(draft)
    if (!existsSync(path)) setAside(path)
  })
}

/** Frees a name, and returns where its file went. A rollback journal left behind would be played into the next file. */
export function setAside(path: string): string | undefined {
  const kept = `${path}.damaged-${Date.now()}`
  for (const suffix of ['-journal', '']) if (existsSync(path + suffix)) renameSync(path + suffix, kept + suffix)
  return existsSync(kept) ? kept : undefined
}

/**
 * Opens a campaign of any known format, having checked its header, size and schema. It writes nothing.
 * @param lockTimeout how many milliseconds to wait for another program's lock
 */
export function openDatabase(path: string, lockTimeout = 10_000): Database {
  if (sizeWithin(path, LIMITS.campaignBytes) === 0) refuse('file-empty', { path })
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
  try {
    closing(new Sqlite(path, { readonly: true, timeout }), (db) => checkMark(db, path))
  } catch (error) {
    // A write was cut short, and only a writable connection can roll it back.
    if (errorCode(error) !== 'SQLITE_READONLY_ROLLBACK') throw error
  }
}

function checkMark(db: Database, path: string): void {
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) refuse('file-foreign', { path })
}

function checkFormat(db: Database, path: string): void {
  checkMark(db, path)
  const version = versionOf(db)
  if (version > MIGRATIONS.length) refuse('file-too-new', { path, version })
  const bytes = db.prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size').pluck().get()
  if (version < 1 || statSync(path).size < Number(bytes)) refuse('file-damaged', { path })
  if (schemaOf(db) !== expectedSchema(version)) refuse('file-altered', { path })
}

function schemaOf(db: Database): string {
  // ANALYZE adds tables of statistics, which do no harm.
  const statistics = "type = 'table' AND name IN ('sqlite_stat1', 'sqlite_stat4')"
  const objects = db.prepare(
    `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND NOT (${statistics}) ORDER BY name`,
  )
  return objects.pluck().all().join(';')
}

const expectedSchemas: string[] = []

function expectedSchema(version: number): string {
  return (expectedSchemas[version] ??= closing(new Sqlite(':memory:'), (db) => {
    migrate(db, { migrations: MIGRATIONS.slice(0, version) })
    return schemaOf(db)
  }))
}

export function checkIntegrity(db: Database, path: string): void {
  if (onFile(path, () => db.pragma('integrity_check(1)', { simple: true })) !== 'ok') refuse('file-damaged', { path })
}

/**
 * Copies through SQLite, and checks the copy. It works even when the file has been deleted from under `db`.
 * @param makeRoom called once the copy is complete, just before it takes its name
 */
export function copyDatabase(db: Database, path: string, makeRoom?: () => void): void {
  buildDatabase(path, (draft) => {
    db.prepare('VACUUM INTO ?').run(draft)
    closing(new Sqlite(draft, { readonly: true }), (copy) => checkIntegrity(copy, db.name))
    makeRoom?.()
  })
}

/** Whether opening the file would rewrite it in today's format. */
export function needsMigration(path: string, lockTimeout?: number): boolean {
  return closing(openDatabase(path, lockTimeout), versionOf) < MIGRATIONS.length && isWritable(path)
}

/** A copy in memory, in today's format, so that long reading keeps no writer waiting. */
export function snapshotOf(path: string): Database {
  return closing(openDatabase(path), (db) => inMemory(db, path))
}

export function inMemory(db: Database, path: string, onProgress?: (done: number) => void): Database {
  return onFile(path, () => {
    const bytes = db.transaction(() => db.serialize())()
    // These two bytes of the header say WAL if a database tool has been at the file, and memory has no such mode.
    const copy = new Sqlite(bytes.fill(1, 18, 20))
    migrate(copy, { onProgress })
    return copy
  })
}

export function closing<Open extends { close(): unknown }, T>(open: Open, work: (open: Open) => T): T {
  try {
    return work(open)
  } finally {
    open.close()
  }
}
