import type { ForecastTerms } from '@shared/views'
import { traitById } from '../../traits'
import { addMark, whyNotMark } from './marks'
import type { Character, WorkingCopy } from './types'
import { rollEveryMark } from './validation'

/** Marks fall evenly on what the character has and could mark, topping up any that are there already. */
export function playAverageGame(campaign: WorkingCopy, character: Character, { marks }: ForecastTerms): void {
  const { ruleset, roll } = campaign
  const held = new Set([...Object.keys(character.levels), ...character.specialities.map(({ id }) => id)])
  const markable = [...held]
    .sort()
    .map((id) => traitById(ruleset, character, id))
    .filter((trait) => !whyNotMark(ruleset, character, trait))
  const wanted = Math.floor(marks) + Number(roll(100) <= Math.round((marks % 1) * 100))
  while (character.progress.marks.length < wanted && markable.length > 0) {
    for (const trait of markable.splice(roll(markable.length) - 1, 1)) addMark(campaign, character, trait)
  }
  rollEveryMark(campaign, character)
}
