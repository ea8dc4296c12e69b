import type { Campaign, Character } from '@shared/schema/campaign'
import type { Forecast, ForecastTerms, Spread } from '@shared/views'
import { layTable } from '../decide'
import { seededDice } from '../dice'
import { markIfAllowed, whyNotMark } from '../mark-and-roll/marks'
import { nextTry } from '../mark-and-roll/order'
import { perform } from '../moves'
import { partyOf } from '../names'
import { rulesFor, sum, type Table } from '../table'
import { traitById } from '../traits'

const RUNS = 200

export function totalLevels(character: Character): number {
  return sum(Object.values(character.levels))
}

/** Plays the coming games many times by the real rules. The seeds are fixed, so only the terms move the answer. */
export function forecast(campaign: Campaign, terms: ForecastTerms, onProgress?: (done: number) => void): Forecast {
  rulesFor(campaign.ruleset, 'validation')
  const runs = Array.from({ length: RUNS }, (_, seed) => {
    onProgress?.(seed / RUNS)
    return playOut(campaign, terms, seed)
  })
  const overGames = (measure: (levels: number[]) => number): Spread[] =>
    Array.from({ length: terms.games + 1 }, (_, game) => spread(runs.map((run) => measure(run[game] ?? []))))

  const characters = partyOf(campaign).map(({ id, name }, place) => {
    return { id, name, levels: overGames((levels) => levels[place] ?? 0) }
  })
  return { runs: RUNS, party: overGames(sum), characters }
}

/** Each character's total of levels, now and after each game. */
function playOut(campaign: Campaign, terms: ForecastTerms, seed: number): number[][] {
  const { table } = layTable(campaign, 0, seededDice(seed))
  const party = partyOf(table)
  for (const houseRule of terms.houseRules) perform(table, { do: 'house-rule', ...houseRule })
  const totals = [party.map(totalLevels)]
  for (let game = 0; game < terms.games; game++) {
    for (const character of party) if (!character.absent) playGame(table, character, terms)
    perform(table, { do: 'end-game' })
    totals.push(party.map(totalLevels))
  }
  return totals
}

/** Marks fall evenly on what the character has and could mark, topping up any that are there already. */
function playGame(table: Table, character: Character, { marks, award }: ForecastTerms): void {
  const { ruleset, roll } = table
  const markable = [...new Set([...Object.keys(character.levels), ...character.specialities.map(({ id }) => id)])]
    .sort()
    .map((id) => traitById(ruleset, character, id))
    .filter((trait) => !whyNotMark(ruleset, character, trait))
  const wanted = Math.floor(marks) + Number(roll(100) <= Math.round((marks % 1) * 100))
  while (character.marked.length < wanted && markable.length > 0) {
    for (const trait of markable.splice(roll(markable.length) - 1, 1)) markIfAllowed(table, character, trait)
  }
  if (ruleset.experience) perform(table, { do: 'award', xp: award, character: character.name })
  if (nextTry(ruleset, character)) perform(table, { do: 'validate-all', character: character.name })
}

function spread(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b)
  const at = (share: number): number => sorted[Math.floor(share * sorted.length)] ?? 0
  return { low: at(0.1), median: at(0.5), high: at(0.9) }
}
