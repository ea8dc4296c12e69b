import { sum } from '@shared/sum'
import type { Ruleset } from '../../rules/schema/ruleset'
import { excerpt, type Draft, type Place } from '../draft'
import { lookalikeKey } from '../lookalikes'
import { evaluateBase } from './formula'
import { flagIn, isObject, listOf, numberIn, objectAt, otherKeys, textIn, within } from './loose'
import type { ForeignSkill, Json } from './loose'
import { addProfile, type Profile } from './profile'

/** `level` is the text that stood in its place, if it could not be worked out. */
type Rating = { level: number | string; marked: unknown; neverMarked?: unknown }

interface System {
  /** For old files, which do not name their system. */
  recognises(actor: Json, skill: Json): boolean
  /** The keys of the actor's data that are read. */
  reads: string[]
  describe(actor: Json, place: Place): Pick<Profile, 'attributes' | 'details'> & { rest?: Json }
  rate(skill: Json, place: Place, actor: Json): Rating
}

const SYSTEMS: Record<string, System> = {
  deltagreen: {
    recognises: (actor) => Object.values(objectAt(actor, 'skills')).some((skill) => 'proficiency' in objectAt(skill)),
    reads: ['statistics', 'sanity', 'skills', 'typedSkills', 'biography', 'schemaVersion'],
    describe(actor) {
      const { profession, age, ...rest } = objectAt(actor, 'biography')
      const attributes = { ...scores(actor.statistics), Sanity: objectAt(actor, 'sanity').value }
      return { attributes, details: { occupations: profession, age }, rest }
    },
    rate: (skill, place) => ({
      level: numberIn(skill.proficiency, place) ?? 0,
      marked: skill.failure,
      neverMarked: skill.cannotBeImprovedByFailure,
    }),
  },
  dragonbane: {
    recognises: (_, skill) => 'advance' in skill,
    reads: ['attributes', 'age'],
    describe: (actor) => ({ attributes: scores(actor.attributes), details: { age: actor.age } }),
    rate: (skill, place) => ({ level: numberIn(skill.value, place) ?? 0, marked: skill.advance }),
  },
  CoC7: {
    recognises: (actor, skill) => 'characteristics' in actor || 'adjustments' in skill,
    reads: ['characteristics', 'attribs', 'infos'],
    describe(actor) {
      const { san: Sanity, lck: Luck, ...others } = scores(actor.attribs)
      const { occupation, age, playername, ...rest } = objectAt(actor, 'infos')
      const attributes = { ...scores(actor.characteristics), Sanity, Luck, ...others }
      return { attributes, details: { occupations: occupation, age, player: playername }, rest }
    },
    rate: (skill, place, actor) => ({
      level: investigatorLevel(skill, place, actor),
      marked: objectAt(skill, 'flags').developement,
      neverMarked: objectAt(skill, 'properties').noxpgain,
    }),
  },
  brp: {
    recognises: (actor, skill) => 'improve' in skill || 'stats' in actor,
    reads: ['stats', 'age'],
    describe(actor, place) {
      const score = ({ total, value, base, redist, culture, age, exp }: Json): unknown =>
        total ?? value ?? (textIn(base) ? added([base, redist, culture, age, exp], place) : undefined)
      return { attributes: scores(actor.stats, score), details: { age: actor.age } }
    },
    rate: ({ base, xp, profession, personality, personal, culture, improve, noXP }, place) => ({
      level: added([base, xp, profession, personality, personal, culture], place),
      marked: improve,
      neverMarked: noXP,
    }),
  },
}

export function systemOf(actor: Json): [id: string, System] | undefined {
  const id = textIn(objectAt(actor, '_stats').systemId).toLowerCase()
  const skill = dataOf(itemsOf(actor).find(({ type }) => type === 'skill'))
  return Object.entries(SYSTEMS).find(([name, system]) =>
    id ? name.toLowerCase() === id : system.recognises(dataOf(actor), skill),
  )
}

export function readActor(
  draft: Draft,
  ruleset: Ruleset,
  actor: Json,
  [game, system]: [string, System],
  place: Place,
): void {
  const data = dataOf(actor)
  const skills = skillsOf(actor).flatMap(({ name, skill, path }): ForeignSkill[] => {
    const here = within(place, path)
    const { level, marked, neverMarked } = system.rate(skill, here, data)
    if (typeof level === 'number') {
      return [{ name, level, marked: flagIn(marked, here), neverMarked: flagIn(neverMarked, here), place: here }]
    }
    draft.note(here, 'exchange.noValue', { skill: excerpt(name), text: excerpt(level) })
    return []
  })
  const otherItems = itemsOf(actor).map(({ type }) => textIn(type))
  const { rest, ...described } = system.describe(data, place)
  const unread = [
    ...otherItems.filter((type) => type && type !== 'skill'),
    ...otherKeys({ ...data, ...rest }, system.reads),
  ]
  const profile = { name: actor.name, format: game, game, ...described, skills, unread }
  addProfile(draft, ruleset, profile, place)
}

/** Most systems keep skills as items. Delta Green keeps them on the actor. */
function skillsOf(actor: Json): { name: string; skill: Json; path: string }[] {
  const items = itemsOf(actor).flatMap((item, index) =>
    item.type === 'skill' ? { name: textIn(item.name), skill: dataOf(item), path: `items[${index}]` } : [],
  )
  const own = ['skills', 'typedSkills'].flatMap((list) =>
    Object.entries(objectAt(dataOf(actor), list)).flatMap(([key, skill]) => {
      if (!isObject(skill) || !('proficiency' in skill)) return []
      const [group, label] = [textIn(skill.group), textIn(skill.label).replace(/^\?+$/, '')]
      const name = group && label ? `${group} (${label})` : group || label || titled(key)
      return { name, skill, path: `system.${list}.${key}` }
    }),
  )
  return [...items, ...own]
}

function investigatorLevel(skill: Json, place: Place, actor: Json): number | string {
  const value = numberIn(skill.value, place) ?? -1
  if (value !== -1) return value
  const adjustments = objectAt(skill, 'adjustments')
  const characteristic = (name: string): number | undefined =>
    numberIn(objectAt(actor, 'characteristics', name).value, place)
  const base = textIn(adjustments.base) ? 0 : evaluateBase(textIn(skill.base), characteristic)
  return base === undefined ? textIn(skill.base) : base + added(Object.values(adjustments), place)
}

/** Before Foundry 10, `system` was called `data`. */
function dataOf(document: Json | undefined): Json {
  return objectAt(document?.system ?? document?.data)
}

function itemsOf(actor: Json): Json[] {
  return listOf(actor.items).map((item) => {
    const type = textIn(objectAt(item).type)
    return { ...objectAt(item), type: lookalikeKey(type) === 'skill' ? 'skill' : type }
  })
}

function scores(group: unknown, score = ({ value, base }: Json): unknown => value ?? base): Json {
  return Object.fromEntries(Object.entries(objectAt(group)).map(([name, entry]) => [name, score(objectAt(entry))]))
}

function added(parts: unknown[], place: Place): number {
  return sum(parts.map((part) => numberIn(part, place) ?? 0))
}

function titled(key: string): string {
  return key.replaceAll('_', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase())
}
