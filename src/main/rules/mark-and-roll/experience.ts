import type { Character } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import type { Move } from '@shared/schema/steps'
import { namedOrPresent } from '../names'
import { ref, rulesFor, type Table } from '../table'

export function xpOf({ xp }: Character): number {
  return xp.kept + xp.fresh
}

export function award(table: Table, { xp, character: name }: Move<'award'>): void {
  rulesFor(table.ruleset, 'experience')
  const characters = namedOrPresent(table, name)
  if (name === undefined) table.record({ type: 'party-awarded', facts: { each: xp } })
  for (const character of characters) {
    character.xp.fresh += xp
    table.record({ type: 'awarded', character: ref(character), xp })
  }
}

/** Kept XP go first, and nothing takes XP below 0. Returns what was paid. */
export function spend(character: Character, price: number): number {
  const paid = Math.min(price, xpOf(character))
  const fromKept = Math.min(paid, character.xp.kept)
  character.xp.kept -= fromKept
  character.xp.fresh -= paid - fromKept
  return paid
}

/** The XP that would be lost if the game ended now. */
export function lapsingXp({ experience }: Ruleset, character: Character): number {
  const { absent, retired, xp } = character
  return experience?.carryOver === 'next-game' && !absent && !retired ? xp.kept : 0
}

export function carryOver(table: Table, character: Character): void {
  const lapsed = lapsingXp(table.ruleset, character)
  character.xp = { kept: xpOf(character) - lapsed, fresh: 0 }
  if (lapsed > 0) table.record({ type: 'xp-lapsed', character: ref(character), xp: -lapsed })
}

/** Each level past the table costs 1 more than the one before. */
export function costOfLevel(costs: number[], level: number): number {
  return costs[level - 1] ?? (costs.at(-1) ?? 0) + level - costs.length
}
