import type { Campaign, Character } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import type { CharacterView, LevellingView, TraitView } from '@shared/views'
import { fameOf } from '../rules/fame'
import { budgetsOf } from '../rules/mark-and-roll/budgets'
import { lapsingXp, xpOf } from '../rules/mark-and-roll/experience'
import { whyNotMark } from '../rules/mark-and-roll/marks'
import { shortestWay, whyNotLevelUp } from '../rules/pips/level-up'
import { isReady, pipsOf, pipsToReady, whyNoPip } from '../rules/pips/pips'
import { levelOf, skillTrait, specialityTrait, type Trait } from '../rules/traits'
import { subjectView, trainingView, validationView } from './tries'

// A step replaces only what it changes, so most characters' views outlive it.
const known = new WeakMap<Character, Pick<Campaign, 'ruleset' | 'party'> & { view: CharacterView }>()

export function characterView(campaign: Campaign, character: Character): CharacterView {
  const { ruleset, party } = campaign
  const last = known.get(character)
  if (last?.ruleset === ruleset && last.party === party) return last.view
  const view = build(campaign, character)
  known.set(character, { ruleset, party, view })
  return view
}

function build(campaign: Campaign, character: Character): CharacterView {
  const { ruleset } = campaign
  const { id, name, retired, absent, details, attributes, pools, purse, specialities, deeds, perks } = character
  const traits = [...ruleset.skills.map(skillTrait), ...specialities.map((held) => specialityTrait(ruleset, held))]
  return {
    ...{ id, name, retired, absent, details, attributes, pools, purse, specialities, deeds, perks },
    abilitiesDue: character.abilitiesDue,
    xp: xpOf(character),
    keptXp: character.xp.kept,
    lapsingXp: lapsingXp(ruleset, character),
    traits: Object.fromEntries(traits.map((trait) => [trait.id, traitView(ruleset, character, trait)])),
    fame: fameOf(ruleset, character),
    budgets: budgetsOf(ruleset, character),
    validation: validationView(ruleset, character),
    training: trainingView(campaign, character),
    levelling: levellingView(campaign, character),
    requests: character.requests.map((asked) => ({ ...asked, subject: subjectView(specialityTrait(ruleset, asked)) })),
  }
}

function traitView(ruleset: Ruleset, character: Character, trait: Trait): TraitView {
  const level = levelOf(character, trait)
  const locked = (ruleset.levelling ? whyNoPip : whyNotMark)(ruleset, character, trait)?.code ?? null
  return ruleset.levelling
    ? { level, locked, marks: pipsOf(character, trait), slots: pipsToReady(character, trait) }
    : { level, locked, marks: Number(character.marked.includes(trait.id)), slots: 1 }
}

function levellingView(campaign: Campaign, character: Character): LevellingView | null {
  const { ruleset } = campaign
  if (!ruleset.levelling) return null
  return {
    level: character.level,
    ready: ruleset.skills.filter((skill) => isReady(character, skill)).map((skill) => subjectView(skillTrait(skill))),
    needed: ruleset.levelling.readySkills,
    shortestWay: shortestWay(ruleset, character).map(({ trait, pips }) => ({ subject: subjectView(trait), pips })),
    obstacle: whyNotLevelUp(campaign, character),
  }
}
