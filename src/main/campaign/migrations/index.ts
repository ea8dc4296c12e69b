import type { Database } from 'better-sqlite3'
import firstFormat from './001-first-format'
import { allButTheJournal, idsAndMechanisms } from './002-ids-and-mechanisms'
import { oneModel } from './003-one-model'

/** Reshapes tables or data. A long one reports how much is `done`, from 0 to 1. */
export type Migration = (db: Database, progress: (done: number) => void) => void

/** Migration `n` takes a file from format `n − 1` to format `n`. What a released one produces never changes. */
export const MIGRATIONS: Migration[] = [(db) => db.exec(firstFormat), idsAndMechanisms, oneModel]

/** The digest of the schema that each migration leaves. Running them all to find it would slow every launch. */
export const SCHEMA_DIGESTS = [
  '52fea54b447244ab78bd1f76ff3b4cef6f84599645923bcddf5f297fad5263c3',
  'c75af9e3d87969c0cf521952215e753b5f3f831866d9c5b3663c5ef1ed85ce8a',
  '3a62c80e2623a48551506f1d931c960c2317b891dcbc3aa719c80b49a4fd2777',
]

/** Rewriting the journal is most of the work, so each entry goes through both migrations before it is written. */
const fromFormat1To3: Migration = (db, progress) => oneModel(db, progress, allButTheJournal(db))

export function versionOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number
}

type Options = { migrations?: Migration[]; onProgress?: (done: number) => void }

/** All or nothing. The version is read under the lock, in case another program is migrating too. */
export function migrate(db: Database, { migrations = MIGRATIONS, onProgress }: Options = {}): void {
  db.transaction(() => {
    const due = migrations.slice(versionOf(db))
    if (due[0] === idsAndMechanisms && due[1] === oneModel) due.splice(0, 2, fromFormat1To3)
    due.forEach((migration, index) => migration(db, (done) => onProgress?.((index + done) / due.length)))
    db.pragma(`user_version = ${migrations.length}`)
  }).immediate()
}
