import type { SheetChange } from '@shared/paper'
import type { Fact } from '@shared/refusal'
import type { Campaign, Character } from '@shared/schema/campaign'
import { createHash } from 'node:crypto'
import type { Impression } from '../campaign/prints'
import { fameOf } from '../rules/fame'
import { xpOf } from '../rules/mark-and-roll/experience'
import { poolsOf } from '../rules/names'
import { levelOf, skillTrait, specialityTrait } from '../rules/traits'

interface Figure {
  key: string
  label: Fact
  value: number
}

function figuresOf({ ruleset }: Campaign, character: Character): Figure[] {
  const held = ruleset.skills.filter((skill) => levelOf(character, skill) > 0).map(skillTrait)
  const traits = [...held, ...character.specialities.map((speciality) => specialityTrait(ruleset, speciality))]
  const scores = (kind: string, things: { id: string; name: Fact }[], values: Record<string, number>): Figure[] =>
    things.map(({ id, name }) => ({ key: `${kind}:${id}`, label: name, value: values[id] ?? 0 }))
  const totals = {
    level: ruleset.levelling && character.level,
    xp: ruleset.experience && xpOf(character),
    fame: fameOf(ruleset, character)?.total.points,
    purse: ruleset.words.money ? character.purse : undefined,
  }
  return [
    ...scores('trait', traits, character.levels),
    ...scores('attribute', ruleset.attributes, character.attributes),
    ...scores('pool', poolsOf(ruleset), character.pools),
    ...(Object.keys(totals) as (keyof typeof totals)[]).flatMap((key): Figure | [] => {
      const value = totals[key]
      return value === undefined ? [] : { key, label: { phrase: `figures.${key}` }, value }
    }),
  ]
}

export function impressionOf(campaign: Campaign, character: Character): Impression {
  const { name, details, marked, pips, perks, training, id } = character
  const { notes, ...shown } = details
  const figures = figuresOf(campaign, character)
  const traitNames = figures.filter(({ key }) => key.startsWith('trait:')).map(({ label }) => label)
  const unordered = [Object.entries(shown), Object.entries(pips), marked].map((list) => list.toSorted())
  const rest = JSON.stringify([name, unordered, perks, training?.trait, traitNames, campaign.portraits[id]])
  return {
    numbers: Object.fromEntries(figures.map(({ key, value }) => [key, value])),
    rest: createHash('sha256').update(rest).digest('base64'),
  }
}

/** A first print marks nothing. */
export function changesSince(then: Impression | null, campaign: Campaign, character: Character): SheetChange[] {
  if (!then) return []
  return figuresOf(campaign, character)
    .map(({ key, label, value }) => ({ key, label, from: then.numbers[key] ?? null, to: value }))
    .filter(({ from, to }) => from !== to)
}
