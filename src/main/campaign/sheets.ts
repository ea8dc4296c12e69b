import { isBranch } from '@shared/changes'
import { refuse } from '@shared/refusal'
import { holdingSchema, keptFileSchema, type Campaign, type Character } from '../rules/model/campaign'
import { characterSchema, partySchema } from '../rules/engine/schemas'
import { name, portrait } from '@shared/schema/scalars'
import type { Ruleset } from '../rules/model/ruleset'
import { rulesetSchema } from '../rules/rulesets/schema'
import type { Database, Statement } from 'better-sqlite3'
import * as z from 'zod'
import { mechanismOf } from '../rules/mechanisms'
import { skillWithId } from '../rules/model/names'
import { wholeOf } from './names'
import { parseStored, readBack } from './stored'

/** Each of these has a row for every sheet's id in it. The ruleset and the party have one row each. */
const BY_OWNER = ['characters', 'holdings', 'portraits', 'keptFiles'] as const

/** A campaign's parts, before they are checked. */
type Parts<Part> = Partial<Record<'ruleset' | 'party', Part> & Record<(typeof BY_OWNER)[number], Record<string, Part>>>

/** The campaign as it stands, one row per part, so that opening replays nothing and a step rewrites little. */
export class Sheets {
  readonly #put: Statement<[string, string]>
  readonly #remove: Statement<[string]>

  constructor(
    private readonly db: Database,
    private readonly path: string,
  ) {
    this.#put = db.prepare('INSERT INTO sheets VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json')
    this.#remove = db.prepare('DELETE FROM sheets WHERE key = ?')
  }

  read(): Campaign {
    const rows = new Map(this.db.prepare<[], [string, string]>('SELECT key, json FROM sheets').raw().all())
    const fault: Fault = (key) => {
      const [, id] = key.split('/')
      const owner = parseStored(named, rows.get(`characters/${id}`) ?? rows.get(`holdings/${id}`) ?? '')
      return refuse('sheets-wrong', { path: this.path, place: wholeOf(key, owner?.name) })
    }
    const parts: Parts<string> = { ruleset: rows.get('ruleset'), party: rows.get('party') }
    for (const kind of BY_OWNER) {
      const ofKind = rows.entries().filter(([key]) => key.startsWith(`${kind}/`))
      parts[kind] = Object.fromEntries(ofKind.map(([key, json]) => [key.slice(kind.length + 1), json]))
    }
    return campaignFrom(parts, (schema, json = '') => parseStored(schema, json), fault)
  }

  /** Writes the parts of `after` that are not those of `before`. */
  write(before: Partial<Campaign>, after: Campaign): void {
    for (const key of ['ruleset', 'party'] as const)
      if (after[key] !== before[key]) this.#put.run(key, JSON.stringify(after[key]))
    for (const kind of BY_OWNER) {
      const [old = {}, fresh = {}] = [before[kind], after[kind]]
      if (old === fresh) continue
      for (const id in fresh) if (fresh[id] !== old[id]) this.#put.run(`${kind}/${id}`, JSON.stringify(fresh[id]))
      for (const id in old) if (!Object.hasOwn(fresh, id)) this.#remove.run(`${kind}/${id}`)
    }
  }

  replace(campaign: Campaign): void {
    this.db.exec('DELETE FROM sheets')
    this.write({}, campaign)
  }
}

const named = z.object({ name })
const part = z.record(z.string(), z.unknown())

/** Checks only enough of a campaign to apply changes to it. What they lead to must still be `validated`. */
export const campaignShape = z.object({
  ruleset: part,
  party: part,
  characters: part,
  holdings: part,
  portraits: part,
}) as z.ZodType as z.ZodType<Campaign>

type Fault = (place: string) => never

/**
 * Holds a campaign that is not stored yet to the same checks as stored sheets.
 * @param sound a campaign that has passed them. What the two share is not checked again.
 */
export function validated(campaign: Campaign, fault: Fault, sound?: Campaign): Campaign {
  for (const kind of ['characters', 'holdings', 'portraits'] as const) if (!isBranch(campaign[kind])) fault(kind)
  return campaignFrom<unknown>(campaign, readBack, fault, sound)
}

/** @param parse is also given the same part of `sound` */
function campaignFrom<Part>(
  parts: Parts<Part>,
  parse: <T>(schema: z.ZodType<T>, part: Part | undefined, passed: unknown) => T | undefined,
  fault: Fault,
  sound?: Campaign,
): Campaign {
  const ruleset = parse(rulesetSchema, parts.ruleset, sound?.ruleset) ?? fault('ruleset')
  const party = parse(partySchema, parts.party, sound?.party) ?? fault('party')
  if (party.progress.mechanism !== ruleset.mechanism) fault('party')

  const campaign: Campaign = { ruleset, party, characters: {}, holdings: {}, portraits: {} }
  const read = <T>(schema: z.ZodType<T>, kind: (typeof BY_OWNER)[number], id: string): T =>
    parse(schema, parts[kind]?.[id], sound?.[kind]?.[id]) ?? fault(`${kind}/${id}`)
  for (const kind of ['characters', 'holdings'] as const) {
    for (const id in parts[kind]) {
      if (kind === 'holdings') campaign.holdings[id] = read(holdingSchema, kind, id)
      else {
        const character = (campaign.characters[id] = read(characterSchema, kind, id))
        const hasPassed = ruleset === sound?.ruleset && character === sound.characters[id]
        if (!hasPassed && !isConsistent(ruleset, character)) fault(`${kind}/${id}`)
      }
      if (campaign[kind][id]?.id !== id) fault(`${kind}/${id}`)
      if (parts.portraits?.[id] !== undefined) campaign.portraits[id] = read(portrait, 'portraits', id)
      if (parts.keptFiles?.[id] !== undefined) (campaign.keptFiles ??= {})[id] = read(keptFileSchema, 'keptFiles', id)
    }
  }
  return campaign
}

/** Whether a sheet is of the ruleset's mechanism, and refers only to traits that exist. */
function isConsistent(ruleset: Ruleset, character: Character): boolean {
  const { levels, progress, training, specialities } = character
  if (progress.mechanism !== ruleset.mechanism) return false
  const traits = [...Object.keys(levels), ...mechanismOf(ruleset).traitsIn(character)]
  for (const lesson of [training, ...(character.lessons ?? [])]) if (lesson) traits.push(lesson.trait)
  const exists = (id: string): boolean =>
    Boolean(skillWithId(ruleset, id)) || [...specialities, ...ruleset.attributes].some((each) => each.id === id)
  return traits.every(exists) && (!training || Boolean(ruleset.training))
}
