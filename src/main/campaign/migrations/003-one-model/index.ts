// Each thing gets one model. This folder holds its own idea of both formats, and imports nothing from the rules.
import type { Database } from 'better-sqlite3'
import { unlessDamaged } from '../damage'
import { entryAsStored, type EntryReader } from '../replay'
import { campaignUpgrade, type CampaignUpgrade } from './campaign'
import { upgradeJournal } from './journal'
import { upgradePrints } from './prints'
import { rebuildProposals } from './proposals'
import type { Upgraded } from './shapes'
import { nameDraft, upgradeSentSteps, upgradeSheets } from './tables'

/** @param read gives each entry in format 2, even if the journal is still in format 1 */
export function oneModel(db: Database, progress: (done: number) => void, read: EntryReader = entryAsStored): void {
  db.exec('ALTER TABLE origin ADD COLUMN entries_before INTEGER NOT NULL DEFAULT 0')
  const upgrade = campaignUpgrade()
  const replayed = upgradeJournal(db, { read, upgrade, origin: upgradeOrigin(db, upgrade) }, progress)
  const today = upgradeSheets(db, upgrade, replayed)
  upgradeSentSteps(db, today?.old)
  rebuildProposals(db, today?.upgraded)
  if (today) upgradePrints(db, upgrade, today)
  db.exec('ALTER TABLE prints DROP COLUMN previous')
  nameDraft(db)
  progress(1)
}

function upgradeOrigin(db: Database, upgrade: CampaignUpgrade): Upgraded | undefined {
  const json = db.prepare<[], string>('SELECT json FROM origin').pluck().get()
  const origin = unlessDamaged(() => upgrade(JSON.parse(json ?? '')))
  if (origin) db.prepare('UPDATE origin SET json = ?').run(JSON.stringify(origin.upgraded))
  return origin
}
