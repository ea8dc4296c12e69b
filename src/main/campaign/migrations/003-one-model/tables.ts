// Upgrades what is stored beside the journal. A value that cannot be read is left as it is.
import { isEqual } from '@shared/changes'
import type { Database } from 'better-sqlite3'
import { unlessDamaged } from '../damage'
import type { CampaignUpgrade } from './campaign'
import { idFrom } from './chain'
import type { OldCampaign, Upgraded } from './shapes'
import { upgradeEvents, upgradeStep } from './steps'

type Parts = Record<string, Record<string, unknown>>

/** These have one row each. Every other part of a campaign has a row for each id in it. */
const WHOLE_PARTS = ['ruleset', 'party']

/** The stored sheets are upgraded, and not replaced by the journal's, so that damage to one does not spread. */
export function upgradeSheets(db: Database, upgrade: CampaignUpgrade, replayed?: Upgraded): Upgraded | undefined {
  const stored: Parts = { characters: {}, portraits: {} }
  const readable: string[] = []
  for (const [key, json] of db.prepare<[], [string, string]>('SELECT key, json FROM sheets').raw().all()) {
    const [part = '', id] = key.split('/')
    const value = unlessDamaged(() => JSON.parse(json))
    if (value === undefined) continue
    stored[part] = id === undefined ? value : { ...stored[part], [id]: value }
    readable.push(key)
  }
  const isAsReplayed = replayed && isEqual(replayed.old, stored)
  const today = isAsReplayed ? replayed : unlessDamaged(() => upgrade(stored as unknown as OldCampaign, replayed))
  if (!today) return replayed

  db.prepare('DELETE FROM sheets WHERE key IN (SELECT value FROM json_each(?))').run(JSON.stringify(readable))
  const put = db.prepare('INSERT OR REPLACE INTO sheets VALUES (?, ?)')
  for (const [part, value] of Object.entries(today.upgraded)) {
    if (value === undefined) continue
    if (WHOLE_PARTS.includes(part)) put.run(part, JSON.stringify(value))
    else for (const [id, member] of Object.entries(value)) put.run(`${part}/${id}`, JSON.stringify(member))
  }
  return today
}

export function upgradeSentSteps(db: Database, today: OldCampaign | undefined): void {
  rewrite(db, 'proposals', 'step', (json) => upgradeStep(JSON.parse(json)))
  rewrite(db, 'proposals', 'events', (json) => upgradeEvents(JSON.parse(json), today))
  rewrite(db, 'receipts', 'json', (json) => {
    const receipt = JSON.parse(json)
    return { ...receipt, events: upgradeEvents(receipt.events, today) }
  })
}

/** A draft gains the id that its entry will keep. */
export function nameDraft(db: Database): void {
  const json = db.prepare<[], string>('SELECT json FROM draft').pluck().get()
  const draft = unlessDamaged(() => ({ id: idFrom(json), ...JSON.parse(json ?? '') }))
  if (draft) db.prepare('UPDATE draft SET json = ?').run(JSON.stringify(draft))
}

function rewrite(db: Database, table: string, column: string, upgrade: (json: string) => object): void {
  const select = `SELECT rowid, ${column} FROM ${table} WHERE ${column} IS NOT NULL`
  const write = db.prepare(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`)
  for (const [row, json] of db.prepare<[], [number, string]>(select).raw().all()) {
    const upgraded = unlessDamaged(() => upgrade(json))
    if (upgraded) write.run(JSON.stringify(upgraded), row)
  }
}
