import type { Ref } from '@shared/events'
import { refusal, refuse, refuseIf, type Refusal } from '@shared/refusal'
import type { Campaign, Character, Training } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import type { Move } from '@shared/schema/steps'
import { findCharacter } from '../names'
import { credit } from '../purse'
import { ref, rulesFor, type Table } from '../table'
import { findTrait, isRetired, levelOf, traitById, type Trait } from '../traits'
import { xpOf } from './experience'
import { rollForGain } from './gains'
import { tryFor, whyNotTry, type Try } from './tries'

export function startTraining(table: Table, move: Move<'start-training'>): void {
  const { ruleset } = table
  const rules = rulesFor(ruleset, 'training')
  const character = findCharacter(table, move.character)
  const trait = findTrait(ruleset, character, move)
  if (character.training) refuse('already-training', { name: character.name })
  if (isRetired(ruleset, trait.skill)) refuse('skill-retired', { subject: trait.name })
  if (move.xp) rulesFor(ruleset, 'experience')

  const usual = usualLesson(ruleset, character, trait)
  const { days = usual.days, fee = usual.fee, xp = usual.xp, teacher = '' } = move
  const teacherSkill = rules.teacher ? (move.teacherSkill ?? rules.teacher.skill) : null
  character.training = { trait: trait.id, teacher, teacherSkill, startedOn: table.party.day, days, fee, xp }
  // Any XP will do to start, but no fee is taken for a roll that cannot succeed.
  refuseIf(whyNotTry(character, trainingTry(ruleset, character, character.training), Infinity))

  credit(table, character, -fee)
  const facts = { days, fee }
  table.record({ type: 'training-started', character: ref(character), subject: ref(trait), facts, note: teacher })
}

/** The GM's defaults, or an hour per point of the skill where the game says so. */
function usualLesson(ruleset: Ruleset, character: Character, trait: Trait): Pick<Training, 'days' | 'fee' | 'xp'> {
  const { skill, speciality = skill, hoursPerDay } = rulesFor(ruleset, 'training')
  const lesson = trait.speciality ? speciality : skill
  const days = hoursPerDay ? Math.ceil(levelOf(character, trait) / hoursPerDay) : lesson.days
  return { days, fee: lesson.fee, xp: ruleset.experience ? lesson.xp : 0 }
}

export function passDays(table: Table, { days }: Move<'pass-days'>): void {
  table.party.day += days
  table.record({ type: 'days-passed', facts: { count: days } })
}

/** The same roll as a validation, at the same cost, unless the game has the teacher roll. */
export function trainingTry(ruleset: Ruleset, character: Character, training: Training): Try {
  const { teacher, cap = Infinity } = rulesFor(ruleset, 'training')
  const terms = tryFor(ruleset, character, traitById(ruleset, character, training.trait), false)
  const test = teacher && [{ sides: teacher.die, from: 1, to: Math.min(teacher.die, training.teacherSkill ?? 0) }]
  return { ...terms, test: test ?? terms.test, cap: Math.min(terms.cap, cap) }
}

export function daysLeft({ party }: Campaign, training: Training): number {
  return Math.max(0, training.startedOn + training.days - party.day)
}

export function whyNotFinish(campaign: Campaign, character: Character, training: Training): Refusal | null {
  const count = daysLeft(campaign, training)
  if (count > 0) return refusal('training-not-due', { name: character.name, count })
  return whyNotTry(character, trainingTry(campaign.ruleset, character, training), xpOf(character) + training.xp)
}

/** A session of its own: it touches no mark, stops no validation, and uses up no roll of the game. */
export function finishTraining(table: Table, move: Move<'finish-training'>): void {
  const { character, training, subject } = findTrainee(table, move.character)
  refuseIf(whyNotFinish(table, character, training))
  character.training = null
  character.xp.fresh += training.xp
  table.record({ type: 'training-finished', character: ref(character), subject, xp: training.xp || undefined })
  rollForGain(table, character, trainingTry(table.ruleset, character, training))
}

export function abandonTraining(table: Table, move: Move<'abandon-training'>): void {
  const { character, subject } = findTrainee(table, move.character)
  character.training = null
  table.record({ type: 'training-abandoned', character: ref(character), subject })
}

function findTrainee(table: Table, name: string): { character: Character; training: Training; subject: Ref } {
  rulesFor(table.ruleset, 'training')
  const character = findCharacter(table, name)
  const training = character.training ?? refuse('not-training', { name: character.name })
  return { character, training, subject: ref(traitById(table.ruleset, character, training.trait)) }
}
