import { changesBetween } from '@shared/changes'
import type { Database } from 'better-sqlite3'
import { gzipSync } from 'node:zlib'
import { LargeValues } from '../../large-values'
import { mentionsOf } from '../../search-words'
import { unlessDamaged } from '../damage'
import { oldRows, Replay, type EntryReader, type OldEntry, type OldRow, type Sides } from '../replay'
import type { CampaignUpgrade } from './campaign'
import { Chain } from './chain'
import type { Move, NewCampaign, OldCampaign, Upgraded } from './shapes'
import { upgradeEvents, upgradeStep } from './steps'

const GAMES_BETWEEN_CHECKPOINTS = 5

/**
 * Replays the old changes, upgrades the campaign on both sides of each entry, and takes the difference again.
 * From a damaged entry on there is no campaign to go by, so changes stay as they are.
 * @returns the campaign as the last entry in force left it, or the last that could be replayed
 */
export function upgradeJournal(
  db: Database,
  { read, upgrade, origin }: { read: EntryReader; upgrade: CampaignUpgrade; origin: Upgraded | undefined },
  progress: (done: number) => void,
): Upgraded | undefined {
  db.exec('DELETE FROM checkpoints')
  const chain = new Chain(db)
  const values = new LargeValues(db)
  let follow = origin && follower(upgrade, origin)
  let latest = origin
  for (const row of oldRows(db, 'old_journal', progress)) {
    // The id is made of the events as they were stored, so it comes before they are upgraded.
    const id = chain.nextId(row)
    const entry = read(row)
    const sides = unlessDamaged(() => follow?.(entry, row.status === 'dropped'))
    // Nothing in force is built on a dropped entry.
    if (!sides && row.status !== 'dropped') follow = undefined
    if (sides && row.status === 'done') latest = sides.after
    upgradeRow(row, entry, sides, values)
    chain.add(id, row, sides)
    if (sides && row.status !== 'dropped') keepCheckpointIfDue(db, row.number, sides)
  }
  chain.finish()
  return latest
}

/** Each campaign is upgraded once, from the one before it, so an entry starts from exactly what the last one left. */
function follower(
  upgrade: CampaignUpgrade,
  origin: Upgraded,
): (entry: OldEntry, isDropped: boolean) => Sides<Upgraded> {
  const replay = new Replay(origin.old)
  // These are the last state in force, and those that dropped entries have built on it since.
  let known = [origin]
  return (entry, isDropped) => {
    const old = replay.follow(entry, isDropped)
    const before = known.findLast((each) => each.old === old.before) ?? upgrade(old.before, known.at(-1))
    const after = old.after === old.before ? before : upgrade(old.after, before, entry.step as Move | undefined)
    if (isDropped) known.push(after)
    else known = [after]
    return { before, after }
  }
}

/** Works in place. A column that cannot be read stays as it is. */
function upgradeRow(row: OldRow, { step }: OldEntry, sides: Sides<Upgraded> | undefined, values: LargeValues): void {
  if (row.events.includes('"joined"')) {
    const events = unlessDamaged(() => upgradeEvents(JSON.parse(row.events), sides?.after.old))
    const json = JSON.stringify(events)
    if (events && json !== row.events) row.mentions = unlessDamaged(() => mentionsOf(JSON.parse(json))) ?? row.mentions
    if (events) row.events = json
  }
  if (sides) row.changes = values.packChanges(changesBetween(sides.before.upgraded, sides.after.upgraded))
  const ids = sides && idsMadeBy(row, sides.before.old)
  const upgraded = step && unlessDamaged(() => upgradeStep(step as Move))
  if (upgraded) row.step = values.pack(ids ? { ...upgraded, ids } : upgraded)
}

/** Entry 7 made the ids `e7-1`, `e7-2` and so on, with an x added to any that the ruleset already had. */
function idsMadeBy({ number, changes }: OldRow, before: OldCampaign): string[] | undefined {
  if (!changes.includes(`"e${number}-`)) return undefined
  const ruleset = JSON.stringify(before.ruleset)
  const made: string[] = []
  for (const [quoted, id = '', place] of changes.matchAll(/"(e\d+-(\d{1,6})x*)"/g)) {
    if (id.startsWith(`e${number}-`) && !ruleset.includes(quoted)) made[Number(place) - 1] = id
  }
  return made.length > 0 ? Array.from(made, (id, place) => id ?? `e${number}-${place + 1}`) : undefined
}

function keepCheckpointIfDue(db: Database, entry: number, sides: Sides<Upgraded>): void {
  const [before, after] = [sides.before.upgraded, sides.after.upgraded]
  const stage = ({ party }: NewCampaign): number => Math.floor((party?.game - 1) / GAMES_BETWEEN_CHECKPOINTS)
  if (!(stage(after) > stage(before))) return
  const { keptFiles, party, ...rest } = after
  const { pages, imports, ...withoutStory } = party
  const sheets = { ...rest, party: { ...withoutStory, games: {} }, portraits: {} }
  db.prepare('INSERT INTO checkpoints VALUES (?, ?, ?)').run(entry, party.game, gzipSync(JSON.stringify(sheets)))
}
