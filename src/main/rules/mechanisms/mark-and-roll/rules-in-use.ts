import type { Fact } from '@shared/refusal'
import { marksToChoose } from './chosen-marks'
import type { Character, Ruleset } from './types'

export function strandedBy(before: Ruleset, after: Ruleset, character: Character): Fact | undefined {
  const { marks, answers = [], earned, seasonPoints, pointsSpent } = character.progress
  if (after.validation.flatGain === undefined && marks.some(({ flat }) => flat)) return { phrase: 'parts.flatGain' }

  // Answers and options are stored by their place in a list, which a removal would shift.
  const questionsIn = ({ chosenMarks }: Ruleset): number => chosenMarks?.questions.length ?? 0
  const losesAnswers = answers.length > 0 && questionsIn(after) < questionsIn(before)
  const losesMarks = (earned && !after.chosenMarks) || marksToChoose(after, character) < 0
  if (losesAnswers || losesMarks) return { phrase: 'parts.chosenMarks' }

  return before.points?.find(({ id, per, options }) => {
    if (!seasonPoints?.[id] && !pointsSpent?.[id]) return false
    const kept = after.points?.find((source) => source.id === id)
    return !kept || Boolean(kept.per) !== Boolean(per) || kept.options.length < options.length
  })?.name
}
