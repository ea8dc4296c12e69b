import type { Phrase, Refusal } from '@shared/refusal'
import type { Campaign, Character } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import type { SubjectView, TrainingView, TryView, ValidationView } from '@shared/views'
import { expressionOf, needsOf } from '../rules/dice'
import { xpOf } from '../rules/mark-and-roll/experience'
import { nextTry, triesOf } from '../rules/mark-and-roll/order'
import { daysLeft, trainingTry, whyNotFinish } from '../rules/mark-and-roll/training'
import { chanceOfTry, whyNotTry, worstCost, type Try } from '../rules/mark-and-roll/tries'
import { levelOf, traitById, type Trait } from '../rules/traits'

export function subjectView({ id, name, skill, speciality }: Trait): SubjectView {
  return { id, name, skill: skill?.name ?? null, speciality: speciality?.name ?? null }
}

export function validationView(ruleset: Ruleset, character: Character): ValidationView | null {
  if (!ruleset.validation) return null
  const tries = triesOf(ruleset, character)
  const xp = xpOf(character)
  const waiting = nextTry(ruleset, character, tries) ? 'open' : 'stuck'
  return {
    status: character.stopped ?? (tries.length > 0 ? waiting : 'no-marks'),
    bestOrder: character.bestOrder,
    tries: tries.map((terms) => {
      const obstacle = whyNotTry(character, terms, xp)
      return {
        ...tryView(ruleset, terms, testWorking(ruleset, character, terms), obstacle),
        skipped: character.skipped.includes(terms.trait.id),
        flat: character.flat.includes(terms.trait.id),
        mayTakeLastXp: Boolean(ruleset.experience) && !obstacle && tries.length > 1 && worstCost(terms) >= xp,
      }
    }),
    rolls: character.rolls.map((roll) => ({
      ...roll,
      subject: subjectView(traitById(ruleset, character, roll.trait)),
    })),
  }
}

export function trainingView(campaign: Campaign, character: Character): TrainingView | null {
  const { ruleset } = campaign
  const { training } = character
  if (!training) return null
  const terms = trainingTry(ruleset, character, training)
  const working: Phrase[] =
    training.teacherSkill === null
      ? testWorking(ruleset, character, terms)
      : [{ phrase: 'working.teacher', facts: { skill: training.teacherSkill } }]
  return {
    ...training,
    daysLeft: daysLeft(campaign, training),
    hours: ruleset.training?.hoursPerDay ? terms.level : null,
    try: tryView(ruleset, terms, working, whyNotFinish(campaign, character, training)),
  }
}

function tryView(ruleset: Ruleset, terms: Try, testWorking: Phrase[], obstacle: Refusal | null): TryView {
  const { level, test, gain, cost, failureCost } = terms
  const gainDice = expressionOf(gain)
  const working = [...testWorking]
  if (gain !== '1') working.push({ phrase: 'working.gain', facts: { gain } })
  if (ruleset.experience) working.push({ phrase: 'working.cost', facts: { level: level + 1, cost, failureCost } })
  const firstDie = test[0]?.sides ?? (gainDice.count > 0 ? gainDice.sides : null)
  return {
    subject: subjectView(terms.trait),
    level,
    test,
    needs: needsOf(test),
    gain,
    firstDie,
    chance: chanceOfTry(terms),
    cost,
    working,
    obstacle,
  }
}

function testWorking(ruleset: Ruleset, character: Character, { trait, level, target, bonus, test }: Try): Phrase[] {
  const rules = ruleset.validation?.test
  if (!rules) return [{ phrase: 'working.noTest' }]
  const skillLevel = levelOf(character, trait.skill)
  const offset = target - skillLevel - levelOf(character, trait.speciality)
  const phrase = trait.speciality ? 'working.speciality' : offset > 0 ? 'working.skill' : 'working.plain'
  const lines: Phrase[] = [{ phrase, facts: { skill: trait.name, skillLevel, level, target, offset } }]

  const attribute = ruleset.attributes.find(({ id }) => id === rules.bonus?.attribute)?.name
  if (attribute) lines.push({ phrase: 'working.bonus', facts: { attribute, bonus } })
  if (rules.alwaysFrom) lines.push({ phrase: 'working.always', facts: { total: rules.alwaysFrom } })
  if (test[1]) lines.push({ phrase: 'working.extreme', facts: { sides: rules.die, second: test[1].from } })
  return lines
}
