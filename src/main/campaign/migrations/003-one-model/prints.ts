import { LIMITS } from '@shared/limits'
import type { Database } from 'better-sqlite3'
import { gunzipSync, gzipSync } from 'node:zlib'
import { unlessDamaged } from '../damage'
import type { CampaignUpgrade } from './campaign'
import type { OldCampaign, Upgraded } from './shapes'

interface LastPrint {
  campaign: OldCampaign
  since: Record<string, object | null>
}

export function upgradePrints(db: Database, upgrade: CampaignUpgrade, today: Upgraded): void {
  const gzipped = db.prepare<[], Buffer>('SELECT gzipped FROM print_last').pluck().get()
  const lastPrinted = 'SELECT character, previous FROM prints WHERE print = (SELECT max(print) FROM prints)'
  const marks = db.prepare<[], [string, string | null]>(lastPrinted).raw().all()
  const last = unlessDamaged(() => {
    const printed = unlessDamaged(() => gzipped && unzipped(gzipped)) ?? standIn(today.old, marks)
    return printed && { ...printed, campaign: upgrade(printed.campaign, today).upgraded }
  })
  db.exec('DELETE FROM print_last')
  if (last) db.prepare('INSERT INTO print_last VALUES (?)').run(gzipSync(JSON.stringify(last)))
}

function unzipped(gzipped: Buffer): LastPrint {
  return JSON.parse(gunzipSync(gzipped, { maxOutputLength: LIMITS.unpackedBytes }).toString())
}

/** Format 1 did not keep the sheets that it printed, so today's stand in for them, with that print's marks. */
function standIn(today: OldCampaign, marks: [string, string | null][]): LastPrint | undefined {
  const party = { ...today.party, games: {}, pages: [], teachers: [], imports: undefined }
  const campaign: OldCampaign = { ruleset: today.ruleset, party, characters: {}, portraits: {} }
  const since: LastPrint['since'] = {}
  for (const [id, previous] of marks) {
    const [character, portrait] = [today.characters[id], today.portraits[id]]
    if (!character) continue
    const { notes, ...details } = character.details
    campaign.characters[id] = { ...character, details }
    if (portrait) campaign.portraits[id] = portrait
    since[id] = unlessDamaged(() => JSON.parse(previous ?? '')) ?? null
  }
  return marks.length > 0 ? { campaign, since } : undefined
}
