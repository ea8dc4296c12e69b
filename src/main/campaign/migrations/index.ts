import type { Database } from 'better-sqlite3'
import firstFormat from './001-first-format'

/** Migration `n` takes a file from format `n − 1` to format `n`. A released one is never edited. */
export const MIGRATIONS: string[] = [firstFormat]

export function versionOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number
}

/** All or nothing. The version is read under the lock, in case another program is migrating too. */
export function migrate(db: Database, migrations: string[] = MIGRATIONS): void {
  db.transaction(() => {
    for (const migration of migrations.slice(versionOf(db))) db.exec(migration)
    db.pragma(`user_version = ${migrations.length}`)
  }).immediate()
}
