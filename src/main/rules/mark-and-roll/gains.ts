import type { Character, Roll } from '@shared/schema/campaign'
import { needsOf, noting, passes, rollTotal } from '../dice'
import { ref, type Table } from '../table'
import { setLevel } from '../traits'
import { spend } from './experience'
import type { Try } from './tries'

/** The roll that ends a validation or a training. Dice go in this order: test, gain, reward. */
export function rollForGain(table: Table, character: Character, terms: Try): Roll {
  const { trait, level: from } = terms
  const dice: number[] = []
  const roll = noting(table.roll, dice)
  const success = passes(terms.test, roll)
  const to = success ? Math.min(terms.cap, from + rollTotal(terms.gain, roll)) : from
  const cost = spend(character, success ? terms.cost : terms.failureCost)
  setLevel(character, trait, to)

  const needs = needsOf(terms.test)
  table.record({
    type: to > from ? 'raised' : 'not-raised',
    character: ref(character),
    subject: ref(trait),
    xp: cost > 0 ? -cost : undefined,
    facts: { from, to, dice, needs },
  })
  if (!trait.speciality) giveRewards(table, character, from, to)
  return { trait: trait.id, entry: table.entry, dice, from, to, cost }
}

function giveRewards(table: Table, character: Character, from: number, to: number): void {
  for (const reward of table.ruleset.validation?.rewards ?? []) {
    if (from >= reward.at || to < reward.at) continue
    if ('ability' in reward) {
      character.abilitiesDue += 1
      table.record({ type: 'ability-earned', character: ref(character), facts: { ability: reward.ability } })
      continue
    }
    const attribute = table.ruleset.attributes.find(({ id }) => id === reward.attribute)
    const dice: number[] = []
    warnIfUnset(table, character, reward.attribute)
    const before = character.attributes[reward.attribute] ?? 0
    const after = Math.max(before, Math.min(reward.max, before + rollTotal(reward.dice, noting(table.roll, dice))))
    character.attributes[reward.attribute] = after
    const facts = { from: before, to: after, dice }
    table.record({ type: 'rewarded', character: ref(character), subject: attribute && ref(attribute), facts })
  }
}

/** The roll goes ahead, since a GM need not keep attributes here, but its result may be off. */
export function warnIfUnset(table: Table, { name, attributes }: Character, id: string | undefined): void {
  const attribute = table.ruleset.attributes.find((each) => each.id === id)
  if (attribute && !(attribute.id in attributes)) {
    table.warn({ phrase: 'warnings.noAttribute', facts: { name, attribute: attribute.name } })
  }
}
