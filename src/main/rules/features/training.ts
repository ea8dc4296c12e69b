import { refusal, refuse, refuseIf, type Refusal } from '@shared/refusal'
import { count, faces, flag, level, line } from '@shared/schema/scalars'
import type { TrainingView } from '@shared/views'
import type { Ref } from '../events'
import { mechanismOf, type AnyMechanism } from '../mechanisms'
import type { TrainingRoll } from '../mechanisms/mechanism'
import { defineMove } from '../move'
import { characterById } from '../party'
import { aCharacter, aTrait } from '../references'
import type { Campaign, Character, Training } from '../schema/campaign'
import type { Ruleset } from '../schema/ruleset'
import { aimOf, isRetired, levelOf, traitById, type Trait } from '../traits'
import { ref, refuseMissing, rulesFor, type WorkingCopy } from '../working-copy'
import { xpOf } from './experience'
import { credit } from './purse'

export const trainingMoves = {
  'start-training': defineMove({
    needs: 'training',
    about: aTrait,
    fields: {
      days: count.optional(),
      fee: count.optional(),
      xp: count.optional(),
      teacher: line.optional(),
      teacherSkill: level.optional(),
    },
    play(campaign, move) {
      const { ruleset } = campaign
      const rules = rulesFor(ruleset, 'training')
      const { character, trait } = aimOf(campaign, move)
      if (character.training) refuse('already-training', { name: character.name })
      if (isRetired(ruleset, trait.skill)) refuse('skill-retired', { subject: trait.name })
      if (move.xp) rulesFor(ruleset, 'experience')

      const usual = usualLesson(ruleset, character, trait)
      const { days = usual.days, fee = usual.fee, xp = usual.xp, teacher = '' } = move
      const teacherSkill = rules.teacher ? (move.teacherSkill ?? rules.teacher.skill) : null
      character.training = { trait: trait.id, teacher, teacherSkill, startedOn: campaign.party.day, days, fee, xp }
      // Any XP will do to start, but no fee is taken for a roll that cannot succeed.
      refuseIf(rollOf(ruleset).whyNot(ruleset, character, character.training, Infinity))

      credit(campaign, character, -fee)
      const facts = { days, fee }
      campaign.record({
        type: 'training-started',
        character: ref(character),
        subject: ref(trait),
        facts,
        note: teacher,
      })
    },
  }),

  'pass-days': defineMove({
    fields: { days: count },
    play(campaign, { days }) {
      campaign.party.day += days
      campaign.record({ type: 'days-passed', facts: { count: days } })
    },
  }),

  /** A session of its own: it touches no mark, stops no validation, and uses up no roll of the game. */
  'finish-training': defineMove({
    needs: 'training',
    about: aCharacter,
    fields: { dice: faces, rollRest: flag },
    hasResults: true,
    play(campaign, move) {
      const { character, training, subject } = pupilOf(campaign, move)
      refuseIf(whyNotFinish(campaign, character, training))
      character.training = null
      character.xp.fresh += training.xp
      campaign.record({ type: 'training-finished', character: ref(character), subject, xp: training.xp || undefined })
      rollOf(campaign.ruleset).roll(campaign, character, training)
    },
  }),

  'abandon-training': defineMove({
    needs: 'training',
    about: aCharacter,
    play(campaign, move) {
      const { character, subject } = pupilOf(campaign, move)
      character.training = null
      campaign.record({ type: 'training-abandoned', character: ref(character), subject })
    },
  }),
}

export function trainingView(campaign: Campaign, character: Character): TrainingView | null {
  const { ruleset } = campaign
  const { training } = character
  if (!training) return null
  return {
    ...training,
    daysLeft: daysLeft(campaign, training),
    hours: ruleset.training?.hoursPerDay ? levelOf(ruleset, character, { id: training.trait }) : null,
    try: rollOf(ruleset).view(ruleset, character, training, whyNotFinish(campaign, character, training)),
  }
}

function rollOf(ruleset: Ruleset): TrainingRoll<AnyMechanism> {
  return mechanismOf(ruleset).trainingRoll ?? refuseMissing(ruleset, 'training')
}

/** The GM's defaults, or an hour per point of the skill where the game says so. */
function usualLesson(ruleset: Ruleset, character: Character, trait: Trait): Pick<Training, 'days' | 'fee' | 'xp'> {
  const { skill, speciality = skill, hoursPerDay } = rulesFor(ruleset, 'training')
  const lesson = trait.speciality ? speciality : skill
  const days = hoursPerDay ? Math.ceil(levelOf(ruleset, character, trait) / hoursPerDay) : lesson.days
  return { days, fee: lesson.fee, xp: ruleset.experience ? lesson.xp : 0 }
}

function daysLeft({ party }: Campaign, training: Training): number {
  return Math.max(0, training.startedOn + training.days - party.day)
}

function whyNotFinish(campaign: Campaign, character: Character, training: Training): Refusal | null {
  const count = daysLeft(campaign, training)
  if (count > 0) return refusal('training-not-due', { name: character.name, count })
  return rollOf(campaign.ruleset).whyNot(campaign.ruleset, character, training, xpOf(character) + training.xp)
}

function pupilOf(
  campaign: WorkingCopy,
  move: { character: string },
): { character: Character; training: Training; subject: Ref } {
  const character = characterById(campaign, move.character)
  const training = character.training ?? refuse('not-training', { name: character.name })
  return { character, training, subject: ref(traitById(campaign.ruleset, character, training.trait)) }
}
