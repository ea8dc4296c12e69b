import { asPhrase, attempt } from '@shared/refusal'
import { backUp } from '../campaign/backups'
import { CampaignFile } from '../campaign/file'
import { CampaignSession } from '../session/session'
import type { Terminal } from './terminal'

/** Opens a campaign for one command. If the command changes it, one backup follows. */
export async function withCampaign<T>(
  terminal: Terminal,
  path: string,
  work: (session: CampaignSession) => T | Promise<T>,
): Promise<T> {
  const file = new CampaignFile(path, { onMigrating: (done) => terminal.showProgress('terminal.migrating', done) })
  const session = new CampaignSession(file)
  const opened = file.revision
  terminal.words = file.campaign.ruleset.words
  try {
    return await work(session)
  } finally {
    const backup = file.revision === opened ? undefined : attempt(() => backUp(file.db, file.path, 'script'))
    if (backup?.ok === false)
      terminal.remark({ phrase: 'refusals.backup-failed', facts: { cause: asPhrase(backup.refusal) } })
    session.close()
  }
}
