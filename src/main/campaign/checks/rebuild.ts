import type { Progress } from '@shared/progress'
import { randomUUID } from 'node:crypto'
import { onFile } from '../../system/files'
import { backUp } from '../backups/backups'
import { replay } from './replay'
import { checkIntegrity, closing, openDatabase } from '../database'
import { migrate } from '../migrations'
import { Sheets } from '../sheets'

/** The journal is the truth, so where only the sheets are wrong they can be written again. */
export function rebuildSheets(path: string, progress?: Progress): void {
  closing(openDatabase(path), (db) => {
    checkIntegrity(db, path)
    backUp(db, path, 'restore')
    const rebuild = db.transaction(() => {
      migrate(db)
      new Sheets(db, path).replace(replay(db, path, progress).campaign)
      db.prepare('UPDATE campaign SET revision = ?').run(randomUUID())
    })
    onFile(path, () => rebuild.immediate())
  })
}
