// A sync tool can swap the file for a copy that lacks saved work. Copies are never merged, but both are backed up.
import { asPhrase, attempt, refusal, refuse, type Refusal } from '@shared/refusal'
import type { Database } from 'better-sqlite3'
import { statSync } from 'node:fs'
import { onFile } from '../../system/files'
import { backupsOf, type Backup } from '../backups/backup-folder'
import { backUp, backupFailure } from '../backups/backups'
import { closing, openDatabase } from '../database'
import { holds, positionOf, type Position } from './position'
import { stampOf } from '../stamp'

/** Backs up both copies, and returns what the GM is to be told. Refuses if the lost one could not be kept. */
export function keepBoth(lost: Database, found: Database, path: string): Refusal {
  const kept = attempt(() => backUp(lost, path, 'replaced'))
  if (!kept.ok) refuse('swap-not-kept', { path, cause: asPhrase(backupFailure(kept.refusal)) })
  // This one is still in the file, so a failure loses nothing.
  attempt(() => backUp(found, path, 'found'))
  const position = positionOf(found)
  if (position.campaign !== positionOf(lost).campaign)
    return refusal('swapped-for-other', { path, kept: kept.value.path })
  return refusal(holds(lost, position) ? 'swapped-for-older' : 'swapped-for-fork', { path, backup: kept.value.name })
}

/** A restore goes back on purpose, and has backed up what it replaced. */
export function wasRestoredSince(time: number, position: Position, path: string): boolean {
  const restores = ownBackups(position.campaign, path).filter(({ reason }) => reason === 'restore')
  const holdsTheWork = (backup: Backup): boolean =>
    statSync(backup.path).mtimeMs >= time && closing(openDatabase(backup.path), (db) => holds(db, position))
  const found = attempt(() => onFile(path, () => restores.some(holdsTheWork)))
  return found.ok && found.value
}

/** The newest backup from this path says how far the file had come before it was closed. */
export function swapWhileClosed(db: Database, path: string): Refusal | undefined {
  const outcome = attempt(() => {
    const { id, revision } = stampOf(db, path)
    const [newest] = ownBackups(id, path)
    if (!newest || newest.reason === 'restore' || revision.startsWith(newest.revision)) return undefined
    return closing(openDatabase(newest.path), (backup) =>
      onFile(path, () => (holds(db, positionOf(backup)) ? undefined : keepBoth(backup, db, path))),
    )
  })
  if (outcome.ok) return outcome.value
  // A backup that cannot be read says nothing about the file.
  return outcome.refusal.code === 'swap-not-kept' ? outcome.refusal : undefined
}

export function ownBackups(id: string, path: string): Backup[] {
  return backupsOf(id, path).filter(({ elsewhere }) => !elsewhere)
}
