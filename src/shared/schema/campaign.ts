import * as z from 'zod'
import { LIMITS } from '../limits'
import { PHASES } from '../phases'
import { count, id, level, line, name, note } from './fields'
import type { Ruleset } from './ruleset'

const levels = z.record(id, level)
/** Running totals may outgrow what one step can add. */
const total = z.int()

export const DETAILS = ['nickname', 'player', 'age', 'occupations', 'description', 'notes'] as const
export type Detail = (typeof DETAILS)[number]

const speciality = z.strictObject({ id, name, skill: id.nullable() })

const request = speciality.extend({
  reason: note,
  game: total,
  status: z.enum(['waiting', 'approved', 'declined']),
  note,
})

const training = z.strictObject({
  trait: id,
  teacher: line,
  teacherSkill: level.nullable(),
  startedOn: total,
  days: count,
  fee: count,
  xp: count,
})

const roll = z.strictObject({ trait: id, entry: total, dice: z.array(level), from: level, to: level, cost: total })

/** A trait is a skill or a speciality. Levels, marks and rolls go by its id. */
export const characterSchema = z.strictObject({
  id,
  name,
  /** Place in the party. */
  rank: total,
  retired: z.boolean(),
  details: z.partialRecord(z.enum(DETAILS), note),
  attributes: levels,
  pools: z.record(id, total),
  levels,
  specialities: z.array(speciality),
  requests: z.array(request),
  deeds: z.array(z.strictObject({ fame: total, section: id.nullable(), reason: note, game: total })),
  /** `kept` came from earlier games, is spent first, and may lapse. */
  xp: z.strictObject({ kept: total.min(0), fresh: total.min(0) }),
  purse: total,
  training: training.nullable(),
  perks: z.array(name),
  /** Rewards that the GM has yet to name. */
  abilitiesDue: level,

  // This game's validation.
  absent: z.boolean(),
  /** In the order that the player will try them. */
  marked: z.array(id),
  skipped: z.array(id),
  /** The marks for which the player takes the flat gain. */
  flat: z.array(id),
  bestOrder: z.boolean(),
  rolls: z.array(roll),
  stopped: z.enum(['out-of-xp', 'by-choice']).nullable(),

  // Pips and level-ups.
  level,
  pips: z.record(id, total.min(0)),
  /** Set on entering Rest: how many skills were ready then, and whether the level has been taken. */
  rest: z.strictObject({ ready: total, levelled: z.boolean() }).nullable(),
})

export const partySchema = z.strictObject({
  name,
  /** The game being played, from 1. */
  game: total.min(1).max(LIMITS.games),
  day: total,
  phase: z.enum(PHASES),
  /** What the GM has said of a game, by its number. */
  games: z.record(z.string().regex(/^\d+$/, 'id'), z.strictObject({ title: line, date: z.iso.date('date') }).partial()),
})

export type Character = z.infer<typeof characterSchema>
export type Speciality = z.infer<typeof speciality>
export type SpecialityRequest = z.infer<typeof request>
export type Training = z.infer<typeof training>
export type Roll = z.infer<typeof roll>
export type Party = z.infer<typeof partySchema>

/** Everything that a step can change. */
export interface Campaign {
  ruleset: Ruleset
  party: Party
  characters: Record<string, Character>
  /** Data URLs by character, apart from the sheets so that a circle does not rewrite a picture. */
  portraits: Record<string, string>
}
