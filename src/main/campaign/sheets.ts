import { refuse } from '@shared/refusal'
import { memoised } from '@shared/utilities/memoised'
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
    return campaignFrom(rows, (schema, key) => parseStored(schema, rows.get(key) ?? ''), fault)
  }

  /** Writes the parts of `after` that are not those of `before`. */
  write(before: Campaign, after: Campaign): void {
    const [old, fresh] = [partsOf(before), partsOf(after)]
    for (const [key, part] of fresh) if (part !== old.get(key)) this.#put.run(key, JSON.stringify(part))
    for (const key of old.keys()) if (!fresh.has(key)) this.#remove.run(key)
  }

  replace(campaign: Campaign): void {
    this.db.exec('DELETE FROM sheets')
    for (const [key, part] of partsOf(campaign)) this.#put.run(key, JSON.stringify(part))
  }
}

const partsOf = memoised(({ ruleset, party, characters, holdings, portraits, keptFiles = {} }: Campaign) => {
  const parts = new Map<string, unknown>([
    ['ruleset', ruleset],
    ['party', party],
  ])
  for (const [id, character] of Object.entries(characters)) parts.set(`characters/${id}`, character)
  for (const [id, holding] of Object.entries(holdings)) parts.set(`holdings/${id}`, holding)
  for (const [id, picture] of Object.entries(portraits)) parts.set(`portraits/${id}`, picture)
  for (const [id, file] of Object.entries(keptFiles)) parts.set(`keptFiles/${id}`, file)
  return parts
})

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
  const [parts, passed] = [partsOf(campaign), sound && partsOf(sound)]
  return campaignFrom(parts, (schema, key) => readBack(schema, parts.get(key), passed?.get(key)), fault, sound)
}

function campaignFrom(
  parts: Map<string, unknown>,
  parse: <T>(schema: z.ZodType<T>, key: string) => T | undefined,
  fault: Fault,
  sound?: Campaign,
): Campaign {
  const read = <T>(schema: z.ZodType<T>, key: string): T => parse(schema, key) ?? fault(key)
  const ruleset = read(rulesetSchema, 'ruleset')
  const party = read(partySchema, 'party')
  const campaign: Campaign = { ruleset, party, characters: {}, holdings: {}, portraits: {} }
  if (campaign.party.progress.mechanism !== ruleset.mechanism) fault('party')
  for (const key of parts.keys()) {
    const [kind, id = ''] = key.split('/')
    if (kind === 'holdings') campaign.holdings[id] = read(holdingSchema, key)
    else if (kind === 'characters') {
      const character = (campaign.characters[id] = read(characterSchema, key))
      const hasPassed = ruleset === sound?.ruleset && character === sound.characters[id]
      if (!hasPassed && !isConsistent(ruleset, character)) fault(key)
    } else continue
    if (key !== `${kind}/${campaign[kind][id]?.id}`) fault(key)
    if (parts.has(`portraits/${id}`)) campaign.portraits[id] = read(portrait, `portraits/${id}`)
    if (parts.has(`keptFiles/${id}`)) (campaign.keptFiles ??= {})[id] = read(keptFileSchema, `keptFiles/${id}`)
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
