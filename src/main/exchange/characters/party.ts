// Quartermaster's own JSON, which docs/importing.md describes. What `show --json` prints is read too.
import { DETAILS } from '@shared/details'
import { refuse } from '@shared/refusal'
import { checked } from '@shared/schema/check'
import { portrait } from '@shared/schema/scalars'
import * as z from 'zod'
import type { Ruleset } from '../../rules/schema/ruleset'
import { excerpt, NAMED_KINDS, where, type Deed, type Draft, type Figure, type Place, type TraitName } from '../draft'
import { flagIn, listOf, noteUnread, numberIn, otherKeys, within, type Json } from './loose'

export const PARTY_FORMAT = { format: 'quartermaster-party', version: 1 }

const TOTALS = ['xp', 'keptXp', 'purse', 'level', 'fame'] as const
/** These follow from the rest. */
const DERIVED = ['skulls', 'sections', 'mayLevelUp', 'ready', 'validation']

const text = z.union([z.string(), z.number().transform(String)])
const optionalText = text.nullish()
const listed = <T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> => z.preprocess(listOf, z.array(item))
const scores = z.record(z.string(), z.unknown()).nullish()

const characterSchema = z.looseObject({
  name: text,
  portrait: portrait.nullish(),
  attributes: scores,
  pools: scores,
  fields: scores,
  skills: listed(z.looseObject({ name: text })),
  specialities: listed(z.looseObject({ name: text, skill: optionalText })),
  deeds: listed(z.looseObject({ section: optionalText, reason: optionalText })),
  perks: listed(text),
  ...Object.fromEntries(DETAILS.map((detail) => [detail, optionalText])),
})

const partySchema = z.looseObject({
  rules: optionalText,
  sections: listed(z.looseObject({ name: text, phase: z.enum(['adventure', 'combat', 'rest']).nullish() })),
  skills: listed(z.looseObject({ name: text, section: optionalText })),
  characters: listed(characterSchema),
  retired: listed(characterSchema),
})

export function readParty(draft: Draft, ruleset: Ruleset, data: Json, place: Place): void {
  if (Number(data.version) > PARTY_FORMAT.version) refuse('import-too-new', { file: place.file })
  const party = checked(partySchema, data, 'import-bad-field', { where: where(place) })
  if (party.rules && party.rules !== ruleset.id) draft.note(place, 'exchange.otherGame', { game: excerpt(party.rules) })
  const unread = otherKeys(data, [...Object.keys({ ...partySchema.shape, ...PARTY_FORMAT }), 'name'])

  for (const [index, { name, phase, retired, ...rest }] of party.sections.entries()) {
    const here = within(place, `sections[${index}]`)
    draft.section({ name, phase: phase ?? undefined, retired: flagIn(retired, here) }, here)
    unread.push(...otherKeys(rest, []))
  }
  for (const [index, { name, section, neverMarked, retired, ...rest }] of party.skills.entries()) {
    const here = within(place, `skills[${index}]`)
    const flags = { neverMarked: flagIn(neverMarked, here), retired: flagIn(retired, here) }
    draft.skill({ name, literal: true, section: section ?? undefined, ...flags }, here)
    unread.push(...otherKeys(rest, []))
  }
  const sheets = [...party.characters, ...party.retired.map((sheet) => ({ ...sheet, retired: true }))]
  for (const [index, sheet] of sheets.entries()) {
    const here = within(place, `characters[${index}]`)
    const character = draft.character(sheet.name, here)
    for (const [figure, path] of figuresOf(sheet, here)) draft.add(character, figure, within(here, path))
    for (const key of unreadOf(sheet)) unread.push(key)
  }
  noteUnread(draft, place, unread)
}

type Sheet = z.output<typeof characterSchema>

function* figuresOf(sheet: Sheet, place: Place): Iterable<[Figure, path: string]> {
  const number = (value: unknown, path: string): number | undefined => numberIn(value, within(place, path))
  for (const name of DETAILS) {
    const value = sheet[name]
    if (typeof value === 'string' && value) yield [{ kind: 'detail', name, value }, name]
  }
  for (const name of TOTALS) {
    const value = number(sheet[name], name)
    if (value !== undefined) yield [{ kind: 'total', name, value }, name]
  }
  for (const kind of NAMED_KINDS) {
    for (const [name, given] of Object.entries(sheet[`${kind}s`] ?? {})) {
      const value = number(given, `${kind}s.${name}`)
      if (value !== undefined) yield [{ kind, name, value }, `${kind}s.${name}`]
    }
  }
  const traits: [TraitName, Json, string][] = [
    ...sheet.skills.map((held, index): [TraitName, Json, string] => [{ skill: held.name }, held, `skills[${index}]`]),
    ...sheet.specialities.map((held, index): [TraitName, Json, string] => {
      return [{ skill: held.skill || null, speciality: held.name }, held, `specialities[${index}]`]
    }),
  ]
  for (const [trait, { level, marked, pips }, path] of traits) {
    const value = number(level, path)
    if (value !== undefined) yield [{ kind: 'level', ...trait, value }, path]
    yield [{ kind: 'marks', ...trait, value: number(pips, path) ?? Number(flagIn(marked, within(place, path))) }, path]
  }
  const bySection = new Map<string | null, Deed[]>()
  for (const [index, { fame, section, reason }] of sheet.deeds.entries()) {
    const deeds = bySection.get(section || null) ?? []
    deeds.push({ fame: number(fame, `deeds[${index}]`) ?? 0, reason: reason ?? '' })
    bySection.set(section || null, deeds)
  }
  for (const [name, value] of bySection) yield [{ kind: 'deeds', name, value }, 'deeds']
  if (sheet.perks.length > 0) yield [{ kind: 'perks', value: sheet.perks }, 'perks']
  if (sheet.portrait) yield [{ kind: 'portrait', value: sheet.portrait }, 'portrait']
  if (sheet.retired !== undefined) yield [{ kind: 'retired', value: flagIn(sheet.retired, place) }, 'retired']
}

function unreadOf(sheet: Sheet): string[] {
  const inTraits = [...sheet.skills, ...sheet.specialities].flatMap((held) =>
    otherKeys(held, ['name', 'skill', 'level', 'marked', 'pips', ...DERIVED]),
  )
  return [
    ...otherKeys(sheet, [...Object.keys(characterSchema.shape), ...TOTALS, ...DERIVED, 'retired']),
    ...sheet.deeds.flatMap((deed) => otherKeys(deed, ['fame', 'section', 'reason'])),
    ...inTraits,
  ]
}
