import { stageOf, type Progress } from '@shared/progress'
import { attempt, type Refusal } from '@shared/refusal'
import type { Database } from 'better-sqlite3'
import { isSound } from '../backups/backup-retention'
import { backUp, type Backup } from '../backups/backups'
import { closing } from '../database'
import { holds } from './position'
import type { SavedWork } from './saved-work'
import { keepBoth, ownBackups, wasRestoredSince } from './swaps'

/** About this much of a rescue is spent on rebuilding, and the rest on backing up. */
const REBUILD_SHARE = 0.6

/** Sees that what an open file has shown as saved is backed up before the file stops holding it. */
export class SwapGuard {
  /** Another program has written to the file, perhaps damaging pages that nothing has read since. */
  isInDoubt = false

  constructor(
    readonly work: SavedWork,
    private readonly path: string,
    readonly onSwap: (notice: Refusal) => void,
    /** Takes the share done of a rescue. It ends with 1, however that went. */
    readonly onRescuing?: Progress,
  ) {}

  isHeldBy(db: Database): boolean {
    return holds(db, this.work.position)
  }

  /**
   * Backs up the work and the copy that lacks it, and returns what the GM is to be told.
   * @param lastSeen when the file was last known to hold the work
   */
  giveWayTo(found: Database, lastSeen: number): Refusal | undefined {
    if (wasRestoredSince(lastSeen, this.work.position, this.path)) return undefined
    return this.#rescue((lost) => keepBoth(lost, found, this.path))
  }

  /** For a file that can no longer be trusted. If this fails the work is still held here, for Save a copy. */
  tryBackUp(reason: Backup['reason']): void {
    const { work, path } = this
    attempt(() => {
      const [newest] = ownBackups(work.position.campaign, path)
      if (newest && isSound(newest) && work.revision.startsWith(newest.revision)) return
      this.#rescue((db) => backUp(db, path, reason))
    })
  }

  #rescue<T>(keep: (rebuilt: Database) => T): T {
    this.onRescuing?.(0)
    try {
      return closing(this.work.rebuild(stageOf(this.onRescuing, 0, REBUILD_SHARE)), keep)
    } finally {
      this.onRescuing?.(1)
    }
  }
}
