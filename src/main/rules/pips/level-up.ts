import { LIMITS } from '@shared/limits'
import { refusal, refuse, refuseIf, type Refusal } from '@shared/refusal'
import type { Campaign, Character } from '@shared/schema/campaign'
import type { Attribute, Ruleset } from '@shared/schema/ruleset'
import type { Move } from '@shared/schema/steps'
import { everyone, findAttribute, findCharacter, findSkill } from '../names'
import { ref, rulesFor, type Table } from '../table'
import { levelOf, setLevel, skillTrait, type Trait } from '../traits'
import { isReady, pipsOf, pipsToReady, readySkills, setPips, whyNoPip } from './pips'

export function enterPhase(table: Table, { phase }: Move<'phase'>): void {
  rulesFor(table.ruleset, 'levelling')
  if (table.party.phase === phase) refuse('already-in-phase', { phase: { phrase: `phases.${phase}` } })
  table.party.phase = phase
  for (const character of everyone(table)) {
    character.rest = phase === 'rest' ? { ready: readySkills(character).length, levelled: false } : null
  }
  table.record({ type: 'phase', facts: { phase } })
}

/** The skills must have been ready on entering Rest, and there is one level per Rest. */
export function whyNotLevelUp({ ruleset, party }: Campaign, character: Character): Refusal | null {
  const needed = rulesFor(ruleset, 'levelling').readySkills
  const facts = { name: character.name, needed, ready: readySkills(character).length }
  if (character.rest?.levelled) return refusal('already-levelled', facts)
  if (facts.ready < needed) return refusal('too-few-ready', facts)
  if (party.phase !== 'rest') return refusal('not-resting', facts)
  return (character.rest?.ready ?? 0) < needed ? refusal('ready-during-rest', facts) : null
}

export function levelUp(table: Table, move: Move<'level-up'>): void {
  const { ruleset } = table
  const rules = rulesFor(ruleset, 'levelling')
  const character = findCharacter(table, move.character)
  refuseIf(whyNotLevelUp(table, character))
  const skills = new Set(move.skills.map((name) => findSkill(ruleset, name)))
  if (skills.size !== rules.readySkills || skills.size !== move.skills.length) {
    refuse('wrong-skill-count', { count: rules.readySkills })
  }
  if (move.perk && !rules.perks) refuse('perks-off')

  character.level = oneMore(character.level, LIMITS.level, character, { name: character.name })
  character.rest = { ready: 0, levelled: true }
  table.record({ type: 'levelled-up', character: ref(character), facts: { level: character.level } })
  for (const skill of skills) advance(table, character, skillTrait(skill))
  if (move.attribute) raiseAttribute(table, character, findAttribute(ruleset, move.attribute), rules.poolPerPoint)
  if (move.perk) {
    character.perks.push(move.perk)
    table.record({ type: 'perk-taken', character: ref(character), facts: { perk: move.perk } })
  }
}

function advance(table: Table, character: Character, trait: Trait): void {
  if (!isReady(character, trait)) refuse('not-ready', { name: character.name, subject: trait.name })
  const from = levelOf(character, trait)
  setLevel(character, trait, oneMore(from, LIMITS.level, character, trait))
  setPips(character, trait, 0)
  table.record({ type: 'advanced', character: ref(character), subject: ref(trait), facts: { from, to: from + 1 } })
}

function raiseAttribute(table: Table, character: Character, attribute: Attribute, poolPerPoint: number): void {
  const raise = (scores: Record<string, number>, thing: Pick<Trait, 'id' | 'name'>, to: number): void => {
    const facts = { from: scores[thing.id] ?? 0, to }
    table.record({ type: 'advanced', character: ref(character), subject: ref(thing), facts })
    scores[thing.id] = to
  }
  const { id, min, max, pool } = attribute
  raise(character.attributes, attribute, oneMore(character.attributes[id] ?? min, max, character, attribute))
  if (pool) raise(character.pools, pool, (character.pools[pool.id] ?? 0) + poolPerPoint)
}

function oneMore(value: number, cap: number, character: Character, subject: Pick<Trait, 'name'>): number {
  return value < cap ? value + 1 : refuse('at-cap', { name: character.name, subject: subject.name, cap })
}

/** The unready skills that would bring a level soonest, with the pips that each lacks. */
export function shortestWay(ruleset: Ruleset, character: Character): { trait: Trait; pips: number }[] {
  const missing = rulesFor(ruleset, 'levelling').readySkills - readySkills(character).length
  return ruleset.skills
    .map(skillTrait)
    .filter((trait) => !whyNoPip(ruleset, character, trait))
    .map((trait) => ({ trait, pips: pipsToReady(character, trait) - pipsOf(character, trait) }))
    .sort((a, b) => a.pips - b.pips || levelOf(character, b.trait) - levelOf(character, a.trait))
    .slice(0, Math.max(0, missing))
}
