import { sum } from '@shared/sum'
import { mapText, type Text } from '@shared/text'
import type { SubjectView } from '@shared/views'
import { refuseUnknown, skillById } from './names'
import { characterById } from './party'
import type { Campaign, Character, Speciality } from './schema/campaign'
import type { Ruleset, Section, Skill } from './schema/ruleset'

/** Something with a level and a mark: a skill, or one character's speciality. */
export interface Trait {
  id: string
  /** "Brawl", or "Brawl: Hooks". */
  name: Text
  skill?: Skill
  speciality?: Speciality
}

export function levelOf(character: Character, thing: { id: string } | undefined): number {
  return thing ? (character.levels[thing.id] ?? 0) : 0
}

export function totalLevels(character: Character): number {
  return sum(Object.values(character.levels))
}

export function setLevel(character: Character, { id }: Trait, level: number): void {
  if (level > 0) character.levels[id] = level
  else delete character.levels[id]
}

export function skillTrait(skill: Skill): Trait {
  return { id: skill.id, name: skill.name, skill }
}

export function specialityTrait(ruleset: Ruleset, speciality: Speciality): Trait {
  const skill = skillById(ruleset, speciality.skill)
  const section = looseSection(ruleset)
  const heading = skill?.name ?? section?.short ?? section?.name ?? ''
  return { id: speciality.id, name: mapText(heading, (text) => `${text}: ${speciality.name}`), skill, speciality }
}

export function traitWithId(ruleset: Ruleset, character: Character, id: string): Trait | undefined {
  const speciality = character.specialities.find((held) => held.id === id)
  if (speciality) return specialityTrait(ruleset, speciality)
  const skill = skillById(ruleset, id)
  return skill && skillTrait(skill)
}

export function traitById(ruleset: Ruleset, character: Character, id: string): Trait {
  return traitWithId(ruleset, character, id) ?? refuseUnknown('unknown-skill', [], id)
}

/** The character and the trait that a move aims at. */
export function aimOf<C extends Campaign>(
  campaign: C,
  move: { character: string; trait: string },
): { character: C['characters'][string]; trait: Trait } {
  const character = characterById(campaign, move.character)
  return { character, trait: traitById(campaign.ruleset, character, move.trait) }
}

/** Every skill of the campaign, then this character's specialities. */
export function traitsOf(ruleset: Ruleset, character: Character): Trait[] {
  return [...ruleset.skills.map(skillTrait), ...character.specialities.map((held) => specialityTrait(ruleset, held))]
}

export function subjectView({ id, name, skill, speciality }: Trait): SubjectView {
  return { id, name, skill: skill?.name ?? null, speciality: speciality?.name ?? null }
}

export function under<T extends Speciality>(skill: string | null, specialities: T[]): T[] {
  return specialities.filter((speciality) => speciality.skill === skill)
}

export function looseSection({ sections, specialities }: Ruleset): Section | undefined {
  return sections.find(({ id }) => id === specialities?.looseSection)
}

export function sectionOf({ sections }: Ruleset, skill: Skill | undefined): Section | undefined {
  return sections.find(({ id }) => id === skill?.section)
}

/** A retired skill stays on the sheets that have it, with what it has earned, and takes no new mark or training. */
export function isRetired(ruleset: Ruleset, skill: Skill | undefined): boolean {
  return Boolean(skill?.retired || sectionOf(ruleset, skill)?.retired)
}
