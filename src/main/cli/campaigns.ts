import { asPhrase, attempt } from '@shared/refusal'
import { backUp, backupFailure } from '../campaign/backups'
import { CampaignFile } from '../campaign/file'
import { CampaignSession } from '../session/session'
import type { Terminal } from './terminal'

/** Backs up what it is about to change, if no backup holds it: the file may have been played on another machine. */
class ScriptSession extends CampaignSession {
  #hasWritten = false

  override write<T>(work: (file: CampaignFile) => T | Promise<T>): Promise<T> {
    // Whatever stops this backup stops the one that follows too, and is told then.
    if (!this.#hasWritten) attempt(() => backUp(this.file.db, this.file.path, 'opened'))
    this.#hasWritten = true
    return super.write(work)
  }
}

/** Opens a campaign for one command. If the command changes it, one backup follows. */
export async function withCampaign<T>(
  terminal: Terminal,
  path: string,
  work: (session: CampaignSession) => T | Promise<T>,
): Promise<T> {
  const file = new CampaignFile(path, { onMigrating: (done) => terminal.showProgress('terminal.migrating', done) })
  const session = new ScriptSession(file)
  const opened = file.revision
  terminal.words = file.campaign.ruleset.words
  try {
    return await work(session)
  } finally {
    const backup = file.revision === opened ? undefined : attempt(() => backUp(file.db, file.path, 'script'))
    if (backup?.ok === false) terminal.remark(asPhrase(backupFailure(backup.refusal)))
    session.close()
  }
}
