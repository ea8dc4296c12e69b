import type { Phrase } from '@shared/refusal'
import type { Training } from '../../schema/campaign'
import { traitById } from '../../traits'
import { rulesFor } from '../../working-copy'
import type { TrainingRoll } from '../mechanism'
import { rollForGain } from './gains'
import { tryFor, whyNotTry, type Try } from './tries'
import type { Character, MarkAndRoll, Ruleset } from './types'
import { testWorking, tryView } from './view'

export const trainingRoll: TrainingRoll<MarkAndRoll> = {
  whyNot: (ruleset, character, training, xp) => whyNotTry(character, trainingTry(ruleset, character, training), xp),

  roll(campaign, character, training) {
    rollForGain(campaign, character, trainingTry(campaign.ruleset, character, training))
  },

  view(ruleset, character, training, obstacle) {
    const terms = trainingTry(ruleset, character, training)
    const working: Phrase[] =
      training.teacherSkill === null
        ? testWorking(ruleset, character, terms)
        : [{ phrase: 'working.teacher', facts: { skill: training.teacherSkill } }]
    return tryView(ruleset, terms, working, obstacle)
  },
}

/** The same roll as a validation, at the same cost, unless the game has the teacher roll. */
function trainingTry(ruleset: Ruleset, character: Character, training: Training): Try {
  const { teacher, cap = Infinity } = rulesFor(ruleset, 'training')
  const terms = tryFor(ruleset, character, traitById(ruleset, character, training.trait), false)
  const test = teacher && [{ sides: teacher.die, from: 1, to: Math.min(teacher.die, training.teacherSkill ?? 0) }]
  return { ...terms, test: test ?? terms.test, cap: Math.min(terms.cap, cap) }
}
