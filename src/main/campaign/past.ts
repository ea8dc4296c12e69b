// Looks back by running the journal's changes in reverse, so no feature needs history code of its own.
import { applyChanges, changesBetween } from '@shared/changes'
import type { Growth, StoryRow } from '@shared/history'
import { refuse } from '@shared/refusal'
import { fameOf } from '../rules/features/fame'
import { figureByKey } from '../rules/figures'
import { partyOf } from '../rules/party'
import { partySchema, type Campaign } from '../rules/schema/campaign'
import type { Value } from '../rules/schema/fields'
import { totalLevels } from '../rules/traits'
import { entryViewer, isAbout, type CampaignHistory } from './history'
import { validated } from './sheets'

const MOST_STORY_ROWS = 200
const GAMES_FOR_HABITS = 10

/** The campaign as each game left it, from the last that ended back to the first. */
function* gameEnds({ campaign, journal }: CampaignHistory): Generator<[game: number, campaign: Campaign]> {
  let game = campaign.party.game
  for (const { entry, before, after } of journal.rewind(campaign)) {
    if (game === 1) return
    if (before.party === after.party) continue
    const broken = (): never => journal.brokenAt(entry.number)
    const earlier = partySchema.safeParse(before.party).data?.game ?? broken()
    if (earlier < game) validated(after, broken)
    while (earlier < game) yield [--game, after]
  }
}

export function campaignAfter(history: CampaignHistory, game: number): Campaign {
  for (const [ended, campaign] of gameEnds(history)) if (ended === game) return campaign
  return refuse('unknown-game', { game })
}

export function growthOf(history: CampaignHistory): Growth[] {
  const now = history.campaign
  const moments = [[now.party.game, now] as const, ...gameEnds(history)].reverse()
  return partyOf(now).map(({ id, name }) => {
    const points = moments.flatMap(([game, { characters, ruleset }]) => {
      const then = characters[id]
      return then ? { game, levels: totalLevels(ruleset, then), fame: fameOf(ruleset, then)?.total.points ?? null } : []
    })
    return { id, name, points }
  })
}

/** Each entry that moved one figure of a sheet, or rolled for it, newest first. */
export function storyOf(history: CampaignHistory, character: string, key: string): StoryRow[] {
  const { ruleset, characters } = history.campaign
  const figure = characters[character] && figureByKey(ruleset, characters[character], key)
  if (!figure) return []
  const view = entryViewer(history)
  const rows: StoryRow[] = []
  let sheets = { characters }
  const value = (): Value | null => {
    const sheet = sheets.characters[character]
    return sheet ? (figure.read(sheet) ?? 0) : null
  }
  for (const entry of history.journal.newestFirst({ concerning: character, inForce: true })) {
    const own = entry.changes.filter(({ path }) => path[0] === 'characters' && path[1] === character)
    const to = value()
    sheets = applyChanges(sheets, own, 'before')
    const from = value()

    const row = view(entry)
    const events = row.events.filter((event) => isAbout(event, character))
    const about = events.filter(({ subject }) => subject && subject.id === figure.subject?.id)
    const wasRolled = about.some(({ facts }) => facts && 'dice' in facts)
    if (to !== null && (changesBetween(from, to).length > 0 || wasRolled)) {
      rows.push({ ...row, events: about.length > 0 ? about : events, from, to })
    }
    if (rows.length === MOST_STORY_ROWS) break
  }
  return rows
}

/** The campaign's own award and rate of marks, per character and game, over its last games. */
export function habitsOf({ campaign, journal }: CampaignHistory): { award: number; marks: number } | null {
  const sittings = new Set<string>()
  const total = { award: 0, marks: 0 }
  const takenBack = journal.takenBack()
  for (const { number, game, events } of journal.newestFirst({ inForce: true })) {
    if (game < campaign.party.game - GAMES_FOR_HABITS) break
    if (game === campaign.party.game || takenBack.has(number)) continue
    for (const { type, character, xp = 0 } of events) {
      if (type === 'awarded' || type === 'marked') sittings.add(`${game} ${character?.id}`)
      if (type === 'awarded') total.award += xp
      total.marks += Number(type === 'marked') - Number(type === 'unmarked')
    }
  }
  if (sittings.size === 0) return null
  const marks = Math.max(0, Math.round((total.marks / sittings.size) * 10) / 10)
  return { award: Math.round(total.award / sittings.size), marks }
}
