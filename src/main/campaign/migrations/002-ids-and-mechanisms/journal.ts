import { changesBetween } from '@shared/changes'
import type { Database } from 'better-sqlite3'
import { gzipSync } from 'node:zlib'
import { hasUnspaced, mentionsOf } from '../../search-words'
import { unlessDamaged } from '../damage'
import { entryAsStored, oldRows, Replay, type OldEntry, type OldRow, type Sides } from '../replay'
import type { Campaign, Step } from './format-1'
import { upgradeCampaign } from './state'
import { upgradeStep } from './steps'

const GAMES_BETWEEN_CHECKPOINTS = 5

/** Reads an entry in format 2, and mends its row's `mentions`. It is given every row in turn, from the first. */
export type RowUpgrade = (row: OldRow) => OldEntry & { sides?: Sides<Campaign> }

/**
 * Replays the old changes, upgrades the campaign on both sides of each entry, and takes the difference again.
 * From a damaged entry on there is no campaign to go by, so changes stay as they are and steps keep their names.
 */
export function rowUpgrade(origin: Campaign | undefined): RowUpgrade {
  let replay = origin && new Replay(origin)
  return (row) => {
    const stored = entryAsStored(row)
    const sides = unlessDamaged(() => replay?.follow(stored, row.status === 'dropped'))
    const upgraded = sides && unlessDamaged(() => [upgradeCampaign(sides.before), upgradeCampaign(sides.after)])
    // Nothing in force is built on a dropped entry.
    if (!upgraded && row.status !== 'dropped') replay = undefined
    const step = unlessDamaged(() => upgradeStep(stored.step as Step, upgraded && sides))
    // Format 1 left emoji out of what a search looks in. That is only an index, so it is made in today's way.
    if (hasUnspaced(row.events)) row.mentions = unlessDamaged(() => mentionsOf(JSON.parse(row.events))) || row.mentions
    if (!upgraded) return { ...stored, step }
    const [before, after] = upgraded
    return { step, changes: () => changesBetween(before, after, { byId: false }), after, sides }
  }
}

export function rewriteJournal(db: Database, upgrade: RowUpgrade, progress: (done: number) => void): void {
  const write = db.prepare('UPDATE journal SET step = ?, changes = ?, mentions = ? WHERE number = ?')
  for (const row of oldRows(db, 'journal', progress)) {
    const { step, changes, sides } = upgrade(row)
    if (step) row.step = JSON.stringify(step)
    if (sides) row.changes = JSON.stringify(changes())
    write.run(row.step, row.changes, row.mentions, row.number)
    if (sides && row.status !== 'dropped') keepCheckpointIfDue(db, row.number, sides)
  }
}

function keepCheckpointIfDue(db: Database, entry: number, { before, after }: Sides<Campaign>): void {
  const stage = ({ party }: Campaign): number => Math.floor((party.game - 1) / GAMES_BETWEEN_CHECKPOINTS)
  if (!(stage(after) > stage(before))) return
  const sheets = upgradeCampaign({ ...after, party: { ...after.party, games: {} }, portraits: {} })
  db.prepare('INSERT INTO checkpoints VALUES (?, ?, ?)').run(entry, after.party.game, gzipSync(JSON.stringify(sheets)))
}
