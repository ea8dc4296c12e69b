// Finding things by name or by id. What is called `find…` or `…ById` refuses when there is no such thing.
import type { RefusalCode } from '@shared/messages'
import { refuse } from '@shared/refusal'
import { fold, foldLoosely, namesOf, spellings, type Named, type Text } from '@shared/text'
import { memoised } from '@shared/utilities/memoised'
import { distance } from 'fastest-levenshtein'
import type { Campaign, Character, Sheet } from './campaign'
import { asItStands } from './copy-on-read'
import type { Ref } from './events'
import { fieldsOf } from './field-values'
import type { Field } from './fields'
import { characterById, ownerById } from './party'
import type { Attribute, HoldingKind, Ruleset, Section, Skill } from './ruleset'

/** Any language of the name may match any of the thing's, whatever the letter case. */
export function named<T extends Named>(things: T[], name: Text): T | undefined {
  for (const wanted of spellings(name).map(fold)) {
    const found = things.find((thing) => namesOf(thing).some((spelling) => fold(spelling) === wanted))
    if (found) return found
  }
  return undefined
}

export function findByName<T extends Named>(things: T[], name: string, unknown: RefusalCode): T {
  return named(things, name) ?? refuseUnknown(unknown, things, name)
}

export function findById<T extends { id: string }>(things: T[], id: string, unknown: RefusalCode): T {
  return things.find((thing) => thing.id === id) ?? refuseUnknown(unknown, [], id)
}

/** Turns a script's names into ids. Two spellings of one name are refused, since one would overwrite the other. */
export function keyedById<Given, Value>(
  byName: Record<string, Given> | undefined,
  find: (name: string) => Ref,
  convert: (given: Given) => Value,
): Record<string, Value> {
  const values = new Map<string, Value>()
  for (const [name, given] of Object.entries(byName ?? {})) {
    const thing = find(name)
    if (values.has(thing.id)) refuse('listed-twice', { subject: thing.name })
    values.set(thing.id, convert(given))
  }
  return Object.fromEntries(values)
}

/** The thing that a misspelt name most likely means. */
export function likeliestMeant<T extends Named>(things: T[], name: string): T | undefined {
  const wanted = foldLoosely(name)
  let best: { thing?: T; distance: number } = { distance: Math.floor(wanted.length / 4) + 1 }
  for (const thing of things) {
    const least = Math.min(...namesOf(thing).map((spelling) => distance(wanted, foldLoosely(spelling))))
    if (least < best.distance) best = { thing, distance: least }
  }
  return best.thing
}

export function refuseUnknown(code: RefusalCode, things: Named[], name: string): never {
  const near = likeliestMeant(things, name)?.name
  return refuse(code, { name, hint: near ? { phrase: 'problems.didYouMean', facts: { name: near } } : '' })
}

const skillsById = memoised((skills: Skill[]) => new Map(skills.map((skill) => [skill.id, skill])))
const skillsByName = memoised(
  (skills: Skill[]) => new Map(skills.flatMap((skill) => spellings(skill.name).map((name) => [fold(name), skill]))),
)

export function skillWithId({ skills }: Ruleset, id: string | null | undefined): Skill | undefined {
  return id ? skillsById(skills).get(id) : undefined
}

export function skillById(ruleset: Ruleset, id: string): Skill {
  return skillWithId(ruleset, id) ?? refuseUnknown('unknown-skill', [], id)
}

export function attributeById({ attributes }: Ruleset, id: string): Attribute {
  return findById(attributes, id, 'unknown-attribute')
}

export function skillNamed({ skills }: Ruleset, name: Text): Skill | undefined {
  return spellings(name)
    .map((spelling) => skillsByName(skills).get(fold(spelling)))
    .find(Boolean)
}

export function findSkill(ruleset: Ruleset, name: string): Skill {
  return skillNamed(ruleset, name) ?? firstOfPair(ruleset, name) ?? refuseUnknown('unknown-skill', ruleset.skills, name)
}

/** "Chaste / Lustful" means Chaste, if Lustful is its opposite. */
export function firstOfPair(ruleset: Ruleset, name: string): Skill | undefined {
  const [first, second, ...more] = name.split('/').map((each) => skillNamed(ruleset, each.trim()))
  return second && more.length === 0 && first?.opposite === second.id ? first : undefined
}

export function findSection({ sections }: Ruleset, name: string): Section {
  return findByName(sections, name, 'unknown-section')
}

export function findAttribute({ attributes }: Ruleset, name: string): Attribute {
  return findByName(attributes, name, 'unknown-attribute')
}

export function findField(ruleset: Ruleset, name: string): Field {
  return findByName(fieldsOf(ruleset), name, 'unknown-field')
}

const CHEST: HoldingKind = { id: 'chest', name: { en: 'Chest', fr: 'Coffre' } }

/** Every game has chests. */
export function holdingKinds({ holdings = [] }: Ruleset): HoldingKind[] {
  return holdings.some(({ id }) => id === CHEST.id) ? holdings : [CHEST, ...holdings]
}

export function findHoldingKind(ruleset: Ruleset, name: string): HoldingKind {
  const kinds = holdingKinds(ruleset)
  const kind = kinds.find(({ id }) => id === name) ?? named(kinds, name)
  return kind ?? refuse('unknown-holding-kind', { name, choices: kinds.map(({ id }) => id) })
}

/** An id serves once in a ruleset, whatever it is of. */
export function idsOf(ruleset: Ruleset): Set<string> {
  const things = [...ruleset.skills, ...ruleset.sections, ...ruleset.attributes, ...fieldsOf(ruleset)]
  return new Set(things.map(({ id }) => id))
}

export function poolsOf({ attributes }: Ruleset): NonNullable<Attribute['pool']>[] {
  return attributes.flatMap(({ pool }) => pool ?? [])
}

/** Finds a character or a holding, even a retired one. */
export function findOwner(campaign: Campaign, name: string): Sheet {
  // Only the one that is found needs to be copied.
  const all = [...Object.values(asItStands(campaign.characters)), ...Object.values(asItStands(campaign.holdings))]
  const found = all.find((sheet) => sheet.name === name) ?? named(all, name)
  return found ? ownerById(campaign, found.id) : refuseUnknown('unknown-character', all, name)
}

/** Finds a character who is in play. */
export function findCharacter(campaign: Campaign, name: string): Character {
  return characterById(campaign, findOwner(campaign, name).id)
}
