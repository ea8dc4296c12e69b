import type { Campaign, Character } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import { inLanguage, type Text } from '@shared/text'
import { xpOf } from '../../rules/mark-and-roll/experience'
import { everyone, poolsOf, skillById } from '../../rules/names'
import { levelOf, sectionOf } from '../../rules/traits'
import { PARTY_FORMAT } from '../characters/party'
import { marksOf } from '../marks'
import { sectionsOf } from './sections'

/** JSON is for programs, so its names are in English whatever the language. */
function nameOf(thing: { name: Text } | undefined): string | null {
  return thing ? inLanguage(thing.name, 'en') : null
}

export function partyJson(campaign: Campaign): object {
  const { ruleset, party, portraits } = campaign
  return {
    ...PARTY_FORMAT,
    rules: ruleset.id,
    name: party.name,
    sections: sectionsOf(ruleset).map(({ name, phase, retired }) => ({ name: nameOf({ name }), phase, retired })),
    skills: ruleset.skills.map((skill) => {
      const { neverMarked, retired } = skill
      return { name: nameOf(skill), section: nameOf(sectionOf(ruleset, skill)), neverMarked, retired }
    }),
    characters: everyone(campaign).map((sheet) => ({
      ...characterJson(ruleset, sheet),
      portrait: portraits[sheet.id],
    })),
  }
}

function characterJson(ruleset: Ruleset, sheet: Character): object {
  const byName = (things: { id: string; name: Text }[], values: Record<string, number>): object =>
    Object.fromEntries(things.filter(({ id }) => id in values).map((thing) => [nameOf(thing), values[thing.id]]))
  const standing = (trait: { id: string }): object => {
    const marks = marksOf(ruleset, sheet, trait)
    return { level: levelOf(sheet, trait), ...(ruleset.levelling ? { pips: marks } : { marked: marks > 0 }) }
  }
  const sections = sectionsOf(ruleset)
  return {
    name: sheet.name,
    ...sheet.details,
    retired: sheet.retired,
    ...(ruleset.experience && { xp: xpOf(sheet), keptXp: sheet.xp.kept }),
    purse: sheet.purse,
    ...(ruleset.levelling && { level: sheet.level, pools: byName(poolsOf(ruleset), sheet.pools) }),
    attributes: byName(ruleset.attributes, sheet.attributes),
    skills: ruleset.skills
      .filter((skill) => levelOf(sheet, skill) > 0 || marksOf(ruleset, sheet, skill) > 0)
      .map((skill) => ({ name: nameOf(skill), ...standing(skill) })),
    specialities: sheet.specialities.map((held) => {
      return { name: held.name, skill: nameOf(skillById(ruleset, held.skill)), ...standing(held) }
    }),
    perks: sheet.perks,
    deeds: sheet.deeds.map(({ fame, section, reason }) => {
      return { fame, section: nameOf(sections.find(({ id }) => id === section)), reason }
    }),
  }
}
