import type { LongWork } from '@shared/progress'
import { refuse } from '@shared/refusal'
import * as z from 'zod'
import { backupView } from '../../campaign/backups/backup-folder'
import { backupsFor } from '../../campaign/backups/find-backups'
import { runJob, type Watch } from '../../worker/run'
import type { CampaignWindow } from '../campaign-window'
import type { Windows } from '../windows'
import { nothing, type Handlers } from './handler'

export function repairRequests(windows: Windows): Pick<Handlers, 'backups' | 'backUp' | 'restore' | 'rebuild'> {
  /** Every window lets go of the file meanwhile, because Windows cannot rename one that is open. */
  async function repair(
    window: CampaignWindow,
    kind: LongWork,
    work: (path: string, watch: Watch) => Promise<unknown>,
  ): Promise<void> {
    const path = pathOf(window)
    const sharesFile = (other: CampaignWindow): boolean =>
      other.isOpen && window.isOpen && other.session === window.session
    const affected = [...windows.all].filter((other) => other === window || sharesFile(other))
    const paths = new Map(affected.map((each) => [each, pathOf(each)]))
    for (const each of affected) each.release()
    try {
      await window.showingProgress(kind, (onProgress) => {
        onProgress(0)
        return work(path, { onProgress })
      })
    } finally {
      for (const [each, path] of paths) await each.open(path)
    }
  }

  return {
    backups: [nothing, (window) => backupsFor(pathOf(window)).map(backupView)],
    backUp: [nothing, async ({ file }) => void (await runJob('backUp', { path: file.path, reason: 'manual' }))],
    restore: [
      z.string(),
      async (window, wanted) => {
        const path = pathOf(window)
        const backup = backupsFor(path).find(({ name }) => name === wanted) ?? refuse('no-backup', { path })
        await repair(window, 'restoring', (path, watch) => runJob('restore', { path, backup: backup.path }, watch))
        // An answer could overtake the notice of the reopened campaign, which clears the status line.
        window.notify({ type: 'restored', game: backup.game, at: backup.at })
      },
    ],
    rebuild: [nothing, (window) => repair(window, 'rebuilding', (path, watch) => runJob('rebuild', path, watch))],
  }
}

function pathOf(window: CampaignWindow): string {
  return window.path ?? refuse('no-campaign')
}
