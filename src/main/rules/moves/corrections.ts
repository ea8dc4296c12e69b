// Sets figures outright, as the GM would with a pencil.
import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import { amount, count, flag, id, keyedByName, level, name, note } from '@shared/schema/scalars'
import * as z from 'zod'
import type { Ref } from '../events'
import { grantSpeciality } from '../features/specialities'
import { totalCorrected, type CorrectionEvent, type Figure } from '../figure'
import { figureByKey, figureKey, figuresOf, traitFigure } from '../figures'
import { defineMove, reference, type Parsed } from '../move'
import { findAnyone, findAttribute, findSkill, named, poolsOf, refuseUnknown } from '../names'
import { anyoneById } from '../party'
import { findParentSkill } from '../references'
import type { Character, Speciality } from '../schema/campaign'
import type { Ruleset } from '../schema/ruleset'
import { specialityTrait, under } from '../traits'
import { ref, refuseMissing, type WorkingCopy } from '../working-copy'

const listOf = <Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodArray<Item>> =>
  z.array(item).max(LIMITS.listLength).optional()

const TOTALS = {
  xp: count.optional(),
  /** How many of those XP came from earlier games. */
  keptXp: count.optional(),
  purse: amount.optional(),
  level: level.min(1).optional(),
}

export const FIGURES_BY_NAME = {
  ...TOTALS,
  attributes: keyedByName(level).optional(),
  pools: keyedByName(count).optional(),
  skills: keyedByName(level).optional(),
  fields: keyedByName(amount).optional(),
  specialities: listOf(z.strictObject({ name, skill: name.nullish(), level })),
  perks: listOf(name),
}

export const FIGURES_BY_KEY = {
  figures: z.record(z.string().max(100), z.number()).optional(),
  /** They come from a file, so each may be as high as play has ever taken it. */
  imported: flag,
  /** One that has no `id` is granted. */
  specialities: listOf(z.strictObject({ id: id.optional(), name, skill: id.nullable(), level })),
  perks: listOf(name),
}

type Figures = Parsed<typeof FIGURES_BY_KEY>

export const correctionMoves = {
  correct: defineMove({
    about: reference({
      byName: { character: name, ...FIGURES_BY_NAME },
      byId: { character: id, ...FIGURES_BY_KEY },
      resolve(campaign, given) {
        const { id, specialities } = findAnyone(campaign, given.character)
        return { character: id, ...resolveFigures(campaign.ruleset, specialities, given) }
      },
    }),
    fields: { reason: note.optional() },
    play(campaign, move) {
      const character = anyoneById(campaign, move.character)
      for (const event of writeFigures(campaign, character, move)) {
        campaign.record({ ...event, character: ref(character), note: move.reason })
      }
    },
  }),
}

export function resolveFigures(ruleset: Ruleset, held: Speciality[], given: Parsed<typeof FIGURES_BY_NAME>): Figures {
  const figures: Record<string, number> = {}
  for (const key of Object.keys(TOTALS) as (keyof typeof TOTALS)[]) {
    if (given[key] !== undefined) figures[key] = given[key]
  }
  if (given.level && !figuresOf(ruleset).some(({ key }) => key === 'level')) refuseMissing(ruleset, 'levelling')

  const add = (kind: Figure['kind'], values: Record<string, number> = {}, find: (name: string) => Ref): void => {
    for (const [name, value] of Object.entries(values)) {
      const thing = find(name)
      // Two spellings of one name in one step would silently overwrite each other.
      if (figureKey(kind, thing) in figures) refuse('listed-twice', { subject: thing.name })
      figures[figureKey(kind, thing)] = value
    }
  }
  const [pools, { fields }] = [poolsOf(ruleset), ruleset]
  add('attribute', given.attributes, (name) => findAttribute(ruleset, name))
  add('pool', given.pools, (name) => named(pools, name) ?? refuseUnknown('unknown-pool', pools, name))
  add('trait', given.skills, (name) => findSkill(ruleset, name))
  add('field', given.fields, (name) => named(fields, name) ?? refuseUnknown('unknown-field', fields, name))

  const specialities = given.specialities?.map(({ name, level, ...speciality }) => {
    const skill = findParentSkill(ruleset, speciality.skill)
    return { id: named(under(skill, held), name)?.id, name, skill, level }
  })
  return { figures, specialities, perks: given.perks }
}

/** Returns an event for each figure that changed. */
export function writeFigures(campaign: WorkingCopy, character: Character, given: Figures): CorrectionEvent[] {
  const figures = Object.entries(given.figures ?? {}).map(([key, to]) => {
    const figure = figureByKey(campaign.ruleset, character, key) ?? refuseUnknown('unknown-field', [], key)
    return { figure, to }
  })
  const write = (isTotal: boolean): CorrectionEvent[] =>
    figures
      .filter(({ figure }) => (figure.kind === 'total') === isTotal)
      .map(({ figure, to }) => writeFigure(character, figure, to, given))

  const events = [
    ...write(true),
    ...writePerks(character, given),
    ...write(false),
    ...writeSpecialities(campaign, character, given),
  ]
  return events.filter(({ type, facts }) => type === 'speciality-added' || facts.from !== facts.to)
}

function writeFigure(
  character: Character,
  { label: subject, correction }: Figure,
  to: number,
  { imported }: Figures,
): CorrectionEvent {
  const { min, max, mostEarned = max, write } = correction ?? refuse('worked-out', { subject })
  // Checked here and not by the schema, which could only name the figure's key.
  if (!Number.isInteger(to)) {
    refuse('bad-step', { place: subject, problem: { phrase: 'problems.not-number', facts: { found: String(to) } } })
  }
  if (to < min || to > (imported ? mostEarned : max)) refuse('out-of-range', { subject, min, max, found: to })
  return write(character, to)
}

function writePerks(character: Character, { perks }: Figures): CorrectionEvent[] {
  if (!perks) return []
  const listed = (names: string[]): string => names.join(', ') || '—'
  const event = totalCorrected('perks', listed(character.perks), listed(perks))
  character.perks = [...perks]
  return [event]
}

function writeSpecialities(campaign: WorkingCopy, character: Character, given: Figures): CorrectionEvent[] {
  const { ruleset } = campaign
  const written = new Set<string>()
  return (given.specialities ?? []).map(({ id, name, skill, level }) => {
    const siblings = under(skill, character.specialities)
    const held = siblings.find((each) => each.id === id) ?? named(siblings, name)
    const trait = held
      ? specialityTrait(ruleset, held)
      : grantSpeciality(campaign, character, { id: campaign.newId(), name, skill })
    if (written.has(trait.id)) refuse('listed-twice', { subject: trait.name })
    written.add(trait.id)
    const event = traitFigure(ruleset, trait).correction.write(character, level)
    return held ? event : { type: 'speciality-added', subject: ref(trait), facts: { from: 0, to: level } }
  })
}
