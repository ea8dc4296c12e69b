import type { GameEvent } from '@shared/events'
import type { EventType } from '@shared/messages'
import { newsLine, type Report } from '@shared/paper'
import { refuse } from '@shared/refusal'
import { gamesOf, renamer, type Chronicle } from '../campaign/history'
import { everyone } from '../rules/names'
import type { Voice } from '../system/voice'

/** What the players care to hear. Corrections and their reasons are the GM's business. */
const NEWS: EventType[] = [
  ...(['awarded', 'raised', 'not-raised', 'rewarded', 'ability-earned', 'xp-lapsed', 'deed', 'paid'] as const),
  ...([
    'approved',
    'training-started',
    'training-finished',
    'pip-ready',
    'levelled-up',
    'advanced',
    'perk-taken',
  ] as const),
]

export function reportOf(chronicle: Chronicle, wanted?: number): Report {
  const { campaign } = chronicle
  const playing = campaign.party.game
  const number = wanted ?? (playing === 1 || newsOf(chronicle, playing).length > 0 ? playing : playing - 1)
  const game = gamesOf(chronicle)[number - 1] ?? refuse('unknown-game', { game: number })
  const news = Map.groupBy(newsOf(chronicle, number), ({ character }) => character?.id)
  const characters = everyone(campaign).map(({ id, name }) => ({ name, events: news.get(id) ?? [] }))
  return { game, characters: characters.filter(({ events }) => events.length > 0) }
}

function newsOf({ campaign, journal }: Chronicle, game: number): GameEvent[] {
  const takenBack = journal.takenBack()
  return [...journal.newestFirst({ game, inForce: true })]
    .reverse()
    .flatMap(({ number, events }) => (takenBack.has(number) ? [] : events))
    .filter(({ type }) => NEWS.includes(type))
    .map(renamer(campaign))
}

export function reportAsMarkdown(campaignName: string, { game, characters }: Report, { t, say }: Voice): string {
  const title = [campaignName, t('common.gameNumber', { game: game.number }), game.title].filter(Boolean).join(' · ')
  const parts = characters.map(({ name, events }) =>
    [`**${escaped(name)}**`, ...events.map((event) => `- ${escaped(newsLine(event, say))}`)].join('\n'),
  )
  return `${[`# ${escaped(title)}`, ...(parts.length > 0 ? parts : [t('paper.quietGame')])].join('\n\n')}\n`
}

/** A name stays text in a chat: no markup, no link, and no mention of everyone. */
function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_~|<>[\]#&@]/g, '\\$&')
}
