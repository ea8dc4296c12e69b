import { LIMITS } from '@shared/limits'
import type { Campaign, Character } from '@shared/schema/campaign'
import type { Advice, CharacterView, SubjectView, TryView } from '@shared/views'
import { partyOf } from '../../rules/names'
import { adviceFor } from '../../rules/odds/advice'
import { characterView } from '../../views/character'
import { withCampaign } from '../campaigns'
import { english } from '../english'
import type { Terminal } from '../terminal'

interface Odds {
  sheet: CharacterView
  advice: Advice
  tries: TryView[]
  best: TryView[]
}

export function run(terminal: Terminal, path: string, { json }: { json?: boolean }): Promise<void> {
  return withCampaign(terminal, path, ({ campaign }) => {
    const odds = partyOf(campaign).map((character) => oddsOf(campaign, character))
    if (json) terminal.printJson({ characters: odds.map(oddsJson) })
    else if (odds.length === 0) terminal.say('terminal.nobody')
    else for (const each of odds) (each.sheet.levelling ? printNeeds : printOdds)(terminal, each)
  })
}

function oddsOf(campaign: Campaign, character: Character): Odds {
  const sheet = characterView(campaign, character)
  const advice = adviceFor(campaign.ruleset, character)
  const tries = sheet.validation?.tries ?? []
  return { sheet, advice, tries, best: advice.order.flatMap((id) => tries.filter(({ subject }) => subject.id === id)) }
}

function oddsJson({ sheet, advice, tries, best }: Odds): object {
  const aim = ({ skill, speciality }: SubjectView): object => ({ skill: skill && english(skill), speciality })
  return {
    name: sheet.name,
    expectedLevels: advice.best.levels,
    expectedLevelsInOwnOrder: advice.own.levels,
    exact: advice.exact,
    tries: tries.map(({ subject, chance, cost }) => ({ ...aim(subject), chance, cost })),
    bestOrder: best.map(({ subject }) => aim(subject)),
    needs: sheet.levelling?.shortestWay.map(({ subject, pips }) => ({ skill: english(subject.name), pips })),
  }
}

function printOdds(terminal: Terminal, { sheet, advice, tries, best }: Odds): void {
  const { say } = terminal.voice
  const facts = { name: sheet.name, levels: advice.best.levels, most: LIMITS.exactMarks }
  terminal.say(advice.exact ? 'terminal.expected' : 'terminal.approximate', facts)
  const width = Math.max(...tries.map(({ subject }) => say(subject.name).length))
  for (const each of new Set([...best, ...tries])) {
    const place = best.includes(each) ? `${best.indexOf(each) + 1}.` : '–'
    const cost = each.cost > 0 ? `  ${each.cost} XP` : ''
    terminal.print(
      `${place.padStart(5)} ${say(each.subject.name).padEnd(width)} ${say(each.chance * 100).padStart(6)}%${cost}`,
    )
  }
}

function printNeeds(terminal: Terminal, { sheet: { name, levelling } }: Odds): void {
  if (!levelling || levelling.ready.length >= levelling.needed) return terminal.say('terminal.mayLevel', { name })
  const needs = levelling.shortestWay.map(({ subject, pips }) => `${terminal.voice.say(subject.name)} +${pips}`)
  terminal.say('terminal.needs', { name, needs })
}
