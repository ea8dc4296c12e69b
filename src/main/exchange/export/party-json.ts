import { english } from '@shared/text'
import { everyone } from '../../rules/party'
import type { Campaign } from '../../rules/schema/campaign'
import { sectionOf } from '../../rules/traits'
import { PARTY_FORMAT } from '../characters/party'
import { characterJson, nameOrNull } from './character-json'
import { sectionsOf } from './sections'

export function partyJson(campaign: Campaign): object {
  const { ruleset, party } = campaign
  return {
    ...PARTY_FORMAT,
    rules: ruleset.id,
    name: party.name,
    sections: sectionsOf(ruleset).map(({ name, phase, retired }) => ({ name: english(name), phase, retired })),
    skills: ruleset.skills.map((skill) => {
      const { name, neverMarked, retired } = skill
      return { name: english(name), section: nameOrNull(sectionOf(ruleset, skill)), neverMarked, retired }
    }),
    characters: everyone(campaign).map((character) => characterJson(campaign, character, 'export')),
  }
}
