import { newsLine, type Report } from '@shared/paper'
import { refuse } from '@shared/refusal'
import { gamesOf, renamer, type CampaignHistory } from '../campaign/history'
import { audienceOf, type GameEvent } from '../rules/events'
import { everyone } from '../rules/party'
import type { Translator } from '../system/translator'

export function reportOf(history: CampaignHistory, wanted?: number): Report {
  const { campaign } = history
  const playing = campaign.party.game
  const number = wanted ?? (playing === 1 || newsOf(history, playing).length > 0 ? playing : playing - 1)
  const game = gamesOf(history)[number - 1] ?? refuse('unknown-game', { game: number })
  const news = Map.groupBy(newsOf(history, number), ({ character }) => character?.id)
  const characters = everyone(campaign).map(({ id, name }) => ({ name, events: news.get(id) ?? [] }))
  return { game, characters: characters.filter(({ events }) => events.length > 0) }
}

function newsOf({ campaign, journal }: CampaignHistory, game: number): GameEvent[] {
  const takenBack = journal.takenBack()
  return [...journal.newestFirst({ game, inForce: true })]
    .reverse()
    .flatMap(({ number, events }) => (takenBack.has(number) ? [] : events))
    .filter((event) => event.character && audienceOf(event) === 'table')
    .map(renamer(campaign))
}

export function reportAsMarkdown(campaignName: string, { game, characters }: Report, { t, say }: Translator): string {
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
