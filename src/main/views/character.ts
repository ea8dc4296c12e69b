import { PUBLIC_DETAILS } from '@shared/details'
import type { CharacterView, FigureView, TraitView } from '@shared/views'
import { budgetsOf } from '../rules/features/budgets'
import { lapsingXp, xpOf } from '../rules/features/experience'
import { fameOf } from '../rules/features/fame'
import { trainingView } from '../rules/features/training'
import { figuresOf } from '../rules/figures'
import { mechanismOf } from '../rules/mechanisms'
import type { Campaign, Character } from '../rules/schema/campaign'
import type { Ruleset } from '../rules/schema/ruleset'
import { levelOf, specialityTrait, subjectView, traitsOf, type Trait } from '../rules/traits'

// A step replaces only what it changes, so most characters' views outlive it.
const known = new WeakMap<Character, Pick<Campaign, 'ruleset' | 'party'> & { view: CharacterView }>()

/** What a character's own player may see. The GM's view adds the rest beside it. */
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
  const { id, name, retired, absent, specialities, deeds, perks, purse } = character
  const traits = traitsOf(ruleset, character).map((trait) => [trait.id, traitView(ruleset, character, trait)])
  return {
    ...{ id, name, retired, absent, specialities, deeds, perks, purse },
    details: publicDetails(character),
    figures: figureViews(ruleset, character),
    traits: Object.fromEntries(traits),
    progress: mechanismOf(ruleset).view(campaign, character),
    xp: xpOf(character),
    keptXp: character.xp.kept,
    lapsingXp: lapsingXp(ruleset, character),
    fame: fameOf(ruleset, character),
    budgets: budgetsOf(ruleset, character),
    training: trainingView(campaign, character),
    requests: character.requests.map((asked) => ({ ...asked, subject: subjectView(specialityTrait(ruleset, asked)) })),
  }
}

export function publicDetails({ details }: Character): CharacterView['details'] {
  return Object.fromEntries(PUBLIC_DETAILS.filter((key) => key in details).map((key) => [key, details[key]]))
}

/** With no character, they are blank. */
export function figureViews(ruleset: Ruleset, character?: Character): FigureView[] {
  return figuresOf(ruleset)
    .filter(({ hidden }) => !hidden)
    .map(({ key, kind, label, unit, read, correction }) => {
      const value = character && read(character)
      return { key, kind, label, unit, value: value ?? null, correctable: correction !== undefined }
    })
}

function traitView(ruleset: Ruleset, character: Character, trait: Trait): TraitView {
  const mechanism = mechanismOf(ruleset)
  const level = levelOf(character, trait)
  const marks = mechanism.marksOn(character, trait)
  return {
    level,
    ...marks,
    held: level > 0 || marks.marks > 0 || trait.speciality !== undefined,
    locked: mechanism.whyNotMark(ruleset, character, trait)?.code ?? null,
  }
}
