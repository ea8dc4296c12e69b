import type { GameEvent } from '@shared/events'
import { refuse } from '@shared/refusal'
import type { Character } from '@shared/schema/campaign'
import type { Move } from '@shared/schema/steps'
import { spend, xpOf } from './mark-and-roll/experience'
import { clearMark, mayMarkAtLevel } from './mark-and-roll/marks'
import { grant } from './mark-and-roll/specialities'
import { findAnyone, findAttribute, findSkill, named, poolsOf, refuseUnknown } from './names'
import { pipsOf, pipsToReady, setPips } from './pips/pips'
import { ref, rulesFor, type Table } from './table'
import { levelOf, parentSkill, setLevel, skillTrait, specialityTrait, under, type Trait } from './traits'

type Figures = Omit<Move<'correct'>, 'do' | 'character' | 'reason'>

/** The GM's pencil: sets figures outright, and records each with the reason. */
export function correct(table: Table, move: Move<'correct'>): void {
  const character = findAnyone(table, move.character)
  for (const event of writeFigures(table, character, move)) {
    table.record({ ...event, character: ref(character), note: move.reason })
  }
}

/** Returns an event for each figure that changed. */
export function writeFigures(table: Table, character: Character, figures: Figures): GameEvent[] {
  const events = [
    ...writeTotals(table, character, figures),
    ...writeAttributes(table, character, figures),
    ...writeLevels(table, character, figures),
  ]
  return events.filter(({ type, facts }) => type === 'speciality-added' || facts?.from !== facts?.to)
}

function* writeTotals({ ruleset }: Table, character: Character, figures: Figures): Iterable<GameEvent> {
  const { xp, keptXp, purse, level, perks } = figures
  if (xp !== undefined) {
    if (xp > 0) rulesFor(ruleset, 'experience')
    const from = xpOf(character)
    yield { type: 'total-corrected', xp: xp - from, facts: { figure: 'xp', from, to: xp } }
    if (xp > from) character.xp.fresh += xp - from
    else spend(character, from - xp)
  }
  if (keptXp !== undefined) {
    const max = xpOf(character)
    if (keptXp > max) refuse('out-of-range', { subject: { phrase: 'figures.keptXp' }, min: 0, max, found: keptXp })
    yield { type: 'total-corrected', facts: { figure: 'keptXp', from: character.xp.kept, to: keptXp } }
    character.xp = { kept: keptXp, fresh: max - keptXp }
  }
  if (purse !== undefined) {
    yield { type: 'total-corrected', facts: { figure: 'purse', from: character.purse, to: purse } }
    character.purse = purse
  }
  if (level !== undefined) {
    rulesFor(ruleset, 'levelling')
    yield { type: 'total-corrected', facts: { figure: 'level', from: character.level, to: level } }
    character.level = level
  }
  if (perks !== undefined) {
    const [from, to] = [character.perks, perks].map((list) => list.join(', ') || '—')
    yield { type: 'total-corrected', facts: { figure: 'perks', from, to } }
    character.perks = [...perks]
  }
}

function* writeAttributes({ ruleset }: Table, character: Character, figures: Figures): Iterable<GameEvent> {
  const once = onceEach()
  for (const [name, to] of Object.entries(figures.attributes ?? {})) {
    const attribute = once(findAttribute(ruleset, name))
    const { id, min, max } = attribute
    if (to < min || to > max) refuse('out-of-range', { subject: attribute.name, min, max, found: to })
    yield { type: 'corrected', subject: ref(attribute), facts: { from: character.attributes[id] ?? '—', to } }
    character.attributes[id] = to
  }
  const pools = poolsOf(ruleset)
  for (const [name, to] of Object.entries(figures.pools ?? {})) {
    const pool = once(named(pools, name) ?? refuseUnknown('unknown-pool', pools, name))
    yield { type: 'corrected', subject: ref(pool), facts: { from: character.pools[pool.id] ?? '—', to } }
    character.pools[pool.id] = to
  }
}

function* writeLevels(table: Table, character: Character, figures: Figures): Iterable<GameEvent> {
  const { ruleset } = table
  const once = onceEach()
  const write = (trait: Trait, to: number, type: GameEvent['type']): GameEvent => {
    const from = levelOf(character, once(trait))
    setLevel(character, trait, to)
    // A lower level can leave more marks than the rules allow.
    if (!mayMarkAtLevel(ruleset, character, trait)) clearMark(character, trait.id)
    setPips(character, trait, Math.min(pipsOf(character, trait), pipsToReady(character, trait)))
    return { type, subject: ref(trait), facts: { from, to } }
  }
  for (const [name, level] of Object.entries(figures.skills ?? {})) {
    yield write(skillTrait(findSkill(ruleset, name)), level, 'corrected')
  }
  for (const { name, level, skill } of figures.specialities ?? []) {
    const parent = parentSkill(ruleset, skill)
    const held = named(under(parent, character.specialities), name)
    yield held
      ? write(specialityTrait(ruleset, held), level, 'corrected')
      : write(grant(table, character, { id: table.newId(), name, skill: parent }), level, 'speciality-added')
  }
}

/** Two spellings of one name in one step would silently overwrite each other. */
function onceEach(): <T extends Pick<Trait, 'id' | 'name'>>(thing: T) => T {
  const seen = new Set<string>()
  return (thing) => {
    if (seen.has(thing.id)) refuse('listed-twice', { subject: thing.name })
    seen.add(thing.id)
    return thing
  }
}
