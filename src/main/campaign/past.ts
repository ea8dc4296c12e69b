// Looks back by running the journal's changes in reverse, so no feature needs history code of its own.
import { applyChanges } from '@shared/changes'
import type { Figure, Growth, StoryRow } from '@shared/history'
import { refuse } from '@shared/refusal'
import { partySchema, type Campaign, type Character } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import { fameOf } from '../rules/fame'
import { xpOf } from '../rules/mark-and-roll/experience'
import { partyOf } from '../rules/names'
import { totalLevels } from '../rules/odds/forecast'
import { entryViewer, type Chronicle } from './history'
import { vetted } from './sheets'

const MOST_STORY_ROWS = 200
const GAMES_FOR_HABITS = 10

/** The campaign as each game left it, from the last that ended back to the first. */
function* gameEnds({ campaign, journal }: Chronicle): Generator<[game: number, campaign: Campaign]> {
  let game = campaign.party.game
  for (const { entry, before, after } of journal.rewind(campaign)) {
    if (game === 1) return
    if (before.party === after.party) continue
    const broken = (): never => journal.brokenAt(entry.number)
    const earlier = partySchema.safeParse(before.party).data?.game ?? broken()
    if (earlier < game) vetted(after, broken)
    while (earlier < game) yield [--game, after]
  }
}

export function campaignAfter(chronicle: Chronicle, game: number): Campaign {
  for (const [ended, campaign] of gameEnds(chronicle)) if (ended === game) return campaign
  return refuse('unknown-game', { game })
}

export function growthOf(chronicle: Chronicle): Growth[] {
  const now = chronicle.campaign
  const moments = [[now.party.game, now] as const, ...gameEnds(chronicle)].reverse()
  return partyOf(now).map(({ id, name }) => {
    const points = moments.flatMap(([game, { characters, ruleset }]) => {
      const then = characters[id]
      return then ? { game, levels: totalLevels(then), fame: fameOf(ruleset, then)?.total.points ?? null } : []
    })
    return { id, name, points }
  })
}

/** Each entry that moved one number of a sheet, or tried to, newest first. */
export function storyOf(chronicle: Chronicle, character: string, figure: Figure): StoryRow[] {
  const { ruleset, characters } = chronicle.campaign
  const view = entryViewer(chronicle)
  const rows: StoryRow[] = []
  let sheets = { characters }
  // The end of a game turns new XP into kept ones without a word about the character.
  for (const entry of chronicle.journal.newestFirst({ mentioning: [[character, '.game-ended']], inForce: true })) {
    const own = entry.changes.filter(({ path }) => path[0] === 'characters' && path[1] === character)
    const to = valueOf(ruleset, sheets.characters[character], figure)
    sheets = applyChanges(
      sheets,
      own.filter(({ path }) => READ.includes(path[2])),
      'before',
    )
    const from = valueOf(ruleset, sheets.characters[character], figure)

    const row = view(entry)
    const events = row.events.filter((event) => event.character?.id === character)
    const about = events.filter(({ subject }) => figure.id !== undefined && subject?.id === figure.id)
    const tried = about.some(({ type }) => type === 'not-raised')
    if (to !== null && (from !== to || tried))
      rows.push({ ...row, events: about.length > 0 ? about : events, from, to })
    if (rows.length === MOST_STORY_ROWS) break
  }
  return rows
}

/** The parts of a sheet that figures are read from. `undefined` is the sheet as a whole. */
const READ: unknown[] = [undefined, 'levels', 'specialities', 'attributes', 'pools', 'xp', 'purse', 'deeds', 'level']

function valueOf(ruleset: Ruleset, character: Character | undefined, { kind, id = '' }: Figure): number | null {
  if (!character) return null
  if (kind === 'xp') return xpOf(character)
  if (kind === 'purse' || kind === 'level') return character[kind]
  if (kind !== 'fame') return character[kind === 'trait' ? 'levels' : (`${kind}s` as const)][id] ?? 0
  const fame = fameOf(ruleset, character)
  return (id ? fame?.sections[id] : fame?.total)?.points ?? 0
}

/** The campaign's own award and rate of marks, per character and game, over its last games. */
export function habitsOf({ campaign, journal }: Chronicle): { award: number; marks: number } | null {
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
