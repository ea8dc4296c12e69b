import { refusal, refuse, type Refusal } from '@shared/refusal'
import type { Trait } from '../../model/campaign'
import type { Marking } from '../../model/mechanism'
import { isRetired, levelOf, traitById, whyNoBase } from '../../sheet/traits'
import type { Mark } from './schema'
import type { Attribute, Character, MarkAndRoll, Ruleset, WorkingCopy } from './types'

export const marking: Marking<MarkAndRoll> = {
  on: (_, character, trait) => ({ marks: Number(isMarked(character, trait)), slots: 1 }),
  whyNot: whyNotMark,
  add: addMark,
  remove(character, trait) {
    clearMark(character, trait)
    // A mark of the player's choice can be placed again.
    character.progress.chosen &&= character.progress.chosen.filter((id) => id !== trait.id)
  },
  fit(campaign, character, trait) {
    if (!isMarked(character, trait) || mayMarkAtLevel(campaign.ruleset, character, trait)) return
    marking.remove(character, trait)
    campaign.record({ type: 'unmarked', character, subject: trait })
  },
  asText: (_, character, trait) => (isMarked(character, trait) ? '*' : ''),
  asJson: () => ({}),
  attributes: ({ attributes }) => attributes.filter(({ improvement }: Attribute) => improvement?.needsMark),
}

export function markOn({ progress }: Character, { id }: { id: string }): Mark | undefined {
  return progress.marks.find(({ trait }) => trait === id)
}

export function isMarked(character: Character, trait: { id: string }): boolean {
  return Boolean(markOn(character, trait) ?? character.progress.markedAttributes?.includes(trait.id))
}

export function requireMark(character: Character, trait: Trait): Mark {
  return markOn(character, trait) ?? refuse('not-marked', { name: character.name, subject: trait.name })
}

function mayMarkAtLevel(ruleset: Ruleset, character: Character, trait: Trait): boolean {
  if (trait.attribute) return trait.id in character.values
  if (ruleset.validation.markAtZero || trait.speciality || levelOf(ruleset, character, trait) > 0) return true
  // A base that gives no number is not 0. Its mark waits until it has one.
  return whyNoBase(ruleset, character, trait) !== undefined
}

/** Every way to a mark is held to this: by hand, by an action, with a new speciality, or by import. */
export function whyNotMark(ruleset: Ruleset, character: Character, trait: Trait): Refusal | null {
  const facts = { name: character.name, subject: trait.name }
  if (isMarked(character, trait)) return refusal('already-marked', facts)
  const never = whyNeverMarked(ruleset, character, trait)
  if (never) return never
  const { rolls, improvements = [] } = character.progress
  if ([...rolls, ...improvements].some((roll) => roll.trait === trait.id)) return refusal('already-rolled', facts)
  return character.progress.stopped ? refusal('validation-stopped', facts) : null
}

/** These reasons hold in every game, so they bar a late roll too. */
export function whyNeverMarked(ruleset: Ruleset, character: Character, trait: Trait): Refusal | null {
  const facts = { name: character.name, subject: trait.name }
  if (isRetired(ruleset, trait.skill)) return refusal('skill-retired', facts)
  if (trait.skill?.neverMarked) return refusal('never-marked', facts)
  if (mayMarkAtLevel(ruleset, character, trait)) return null
  return refusal(trait.attribute ? 'attribute-blank' : 'skill-at-zero', facts)
}

export function addMark(campaign: WorkingCopy, character: Character, trait: Trait): void {
  const { progress } = character
  if (trait.attribute) progress.markedAttributes = [...(progress.markedAttributes ?? []), trait.id]
  else progress.marks.push({ trait: trait.id, skipped: false, flat: false })
  campaign.record({ type: 'marked', character, subject: trait })
}

export function clearMark({ progress }: Character, { id }: { id: string }): void {
  progress.marks = progress.marks.filter(({ trait }) => trait !== id)
  progress.markedAttributes &&= progress.markedAttributes.filter((each) => each !== id)
}

export function loseMarks(campaign: WorkingCopy, character: Character): void {
  for (const { trait } of character.progress.marks) {
    campaign.record({ type: 'mark-lost', character, subject: traitById(campaign.ruleset, character, trait) })
  }
  character.progress.marks = []
}
