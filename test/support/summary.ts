import { findAnyone, poolsOf } from '@main/rules/names'
import { traitById } from '@main/rules/traits'
import { characterView } from '@main/views/character'
import { inLanguage } from '@shared/text'
import { expect } from 'vitest'

/** A character in the shape of a worked case's `expect`. */
export function summaryOf(campaign, name) {
  const { ruleset } = campaign
  const character = findAnyone(campaign, name)
  const view = characterView(campaign, character)
  const traits = Object.entries(view.traits).map(([id, trait]) => {
    return { ...trait, name: inLanguage(traitById(ruleset, character, id).name, 'en') }
  })
  const values = (key) =>
    Object.fromEntries(traits.filter((trait) => trait[key] > 0).map((trait) => [trait.name, trait[key]]))
  const names = (test) =>
    traits
      .filter(test)
      .map((trait) => trait.name)
      .sort()
  const byName = (things, scores) =>
    Object.fromEntries(
      things.filter(({ id }) => id in scores).map(({ id, name }) => [inLanguage(name, 'en'), scores[id]]),
    )
  return {
    xp: view.xp,
    purse: view.purse,
    fame: view.fame?.total.points,
    level: view.levelling?.level,
    perks: view.perks,
    attributes: byName(ruleset.attributes, view.attributes),
    pools: byName(poolsOf(ruleset), view.pools),
    levels: values('level'),
    pips: values('marks'),
    marked: names(({ marks }) => marks > 0),
    ready: names(({ marks, slots }) => marks >= slots),
  }
}

/** `attributes` and `pools` name only some. Everything else that is named is complete. */
export function expectParty(campaign, expected) {
  for (const [name, fields] of Object.entries(expected)) {
    const summary = summaryOf(campaign, name)
    for (const [field, value] of Object.entries(fields)) {
      if (field === 'attributes' || field === 'pools') expect(summary[field], `${name}: ${field}`).toMatchObject(value)
      else expect(summary[field], `${name}: ${field}`).toEqual(value)
    }
  }
}
