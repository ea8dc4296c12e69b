import { diceExpression, dieSides, id, level, total, translatedName } from '@shared/schema/scalars'
import * as z from 'zod'

const test = z.strictObject({
  die: dieSides,
  offset: level.default(0).describe('The die must be above the level plus this'),
  bonus: z.strictObject({ attribute: id, divisor: z.int().min(1).max(100) }).optional(),
  alwaysFrom: level.optional().describe('A total of this or more always succeeds'),
  extreme: z.boolean().default(false).describe('A target beyond the die needs its top face, then a second die'),
})

const reward = z.union([
  z.strictObject({ at: level, attribute: id, dice: diceExpression, max: level }),
  z.strictObject({ at: level, ability: translatedName }),
])

export const ruleParts = {
  validation: z.strictObject({
    test: test.optional().describe('Without one, a marked skill always gains'),
    gain: diceExpression,
    flatGain: level.optional().describe('May be taken in place of the gain'),
    cap: level.optional(),
    markAtZero: z.boolean().default(true),
    rewards: z.array(reward).max(20).default([]),
  }),
  action: z.strictObject({ die: dieSides }).optional(),
}

const mark = z.strictObject({
  trait: id,
  skipped: z.boolean(),
  /** The player takes the flat gain. */
  flat: z.boolean(),
})

const roll = z.strictObject({
  trait: id,
  entry: total,
  dice: z.array(level),
  from: level,
  to: level,
  cost: total,
  rewards: z.array(z.strictObject({ attribute: id, from: z.int(), to: z.int() })).optional(),
})

export const partyProgressSchema = z.strictObject({ mechanism: z.literal('mark-and-roll') })

export const progressSchema = partyProgressSchema.extend({
  /** In the order that the player will try them. */
  marks: z.array(mark),
  bestOrder: z.boolean(),
  /** Those of this game. */
  rolls: z.array(roll),
  stopped: z.enum(['out-of-xp', 'by-choice']).nullable(),
  /** Rewards that the GM has yet to name. */
  abilitiesDue: level,
})

export type Mark = z.infer<typeof mark>
export type Roll = z.infer<typeof roll>
