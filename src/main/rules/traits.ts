import { refuse } from '@shared/refusal'
import type { Character, Speciality } from '@shared/schema/campaign'
import type { Ruleset, Section, Skill } from '@shared/schema/ruleset'
import type { Aim } from '@shared/schema/steps'
import { inLanguage, mapText, type Text } from '@shared/text'
import { findSkill, named, refuseUnknown, skillById, skillNamed } from './names'
import { rulesFor } from './table'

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

export function traitById(ruleset: Ruleset, character: Character, id: string): Trait {
  const speciality = character.specialities.find((held) => held.id === id)
  if (speciality) return specialityTrait(ruleset, speciality)
  return skillTrait(skillById(ruleset, id) ?? refuseUnknown('unknown-skill', [], id))
}

export function findTrait(ruleset: Ruleset, character: Character, aim: Aim): Trait {
  if (!aim.speciality) return skillTrait(findSkill(ruleset, aim.skill ?? refuse('no-skill-named')))
  const skill = parentSkill(ruleset, aim.skill)
  const held = under(skill, character.specialities)
  const speciality = named(held, aim.speciality) ?? refuseUnknown('unknown-speciality', held, aim.speciality)
  return specialityTrait(ruleset, speciality)
}

export function aimAt({ skill, speciality }: Trait): Aim {
  return { skill: skill && inLanguage(skill.name, 'en'), speciality: speciality?.name }
}

/** The id of the skill that a speciality hangs on, or null for one of the loose section (Ridicule). */
export function parentSkill(ruleset: Ruleset, name: string | null | undefined): string | null {
  rulesFor(ruleset, 'specialities')
  const loose = looseSection(ruleset)
  if (!name) return loose ? null : refuse('no-skill-named')
  if (loose && named([loose], name) && !skillNamed(ruleset, name)) return null
  return findSkill(ruleset, name).id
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
