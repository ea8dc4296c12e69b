// What can be done with any open connection.
import { refuse } from '@shared/refusal'
import Sqlite, { type Database, type Statement } from 'better-sqlite3'
import { onFile } from '../system/files'
import { migrate } from './migrations'

/** In bytes, counting what the current transaction has added. */
export function sizeOf(db: Database): number {
  return Number(db.prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size').pluck().get())
}

export function checkIntegrity(db: Database, path: string): void {
  if (onFile(path, () => db.pragma('integrity_check(1)', { simple: true })) !== 'ok') refuse('file-damaged', { path })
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

/** Prepares each statement once. */
export function statementCache(db: Database): <Result>(sql: string) => Statement<unknown[], Result> {
  const statements = new Map<string, Statement>()
  return <Result>(sql: string) => {
    const statement = statements.get(sql) ?? db.prepare(sql)
    statements.set(sql, statement)
    return statement as Statement<unknown[], Result>
  }
}

export function closing<Open extends { close(): unknown }, T>(open: Open, work: (open: Open) => T): T {
  try {
    return work(open)
  } finally {
    open.close()
  }
}
