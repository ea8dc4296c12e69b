import * as z from 'zod'
import { parseDice } from '../dice-expression'
import { LIMITS } from '../limits'
import { count, id, level, translatedName as name, translatedNote as text } from './fields'
import { crossCheck } from './ruleset-faults'

const die = z.int().min(2).max(LIMITS.dieSides)
const dice = z
  .union([z.string().max(20), z.int().transform(String)])
  .refine(parseDice, 'dice')
  .describe('A number, or dice such as 1d6, 2d6 or 1d4-1')
const costs = z.array(count).min(1).max(LIMITS.level).describe('From level 1. Each level past the list costs 1 more')
const scale = z
  .array(count)
  .max(20)
  .refine((steps) => steps.every((step, index) => step > (steps[index - 1] ?? -1)), 'not-rising')
const lesson = z.strictObject({ days: count, fee: count, xp: count })

const attribute = z.strictObject({
  id,
  name,
  min: level.default(0),
  max: level.default(LIMITS.level),
  pool: z.strictObject({ id, name }).optional().describe('Rises with the attribute at a level-up'),
})

const section = z.strictObject({
  id,
  name,
  short: name.optional(),
  phase: z.enum(['adventure', 'combat']).optional().describe('When its skills earn pips'),
  retired: z.boolean().optional(),
})

const skill = z.strictObject({
  id,
  name,
  section: id.optional(),
  guessed: z.boolean().optional().describe('The section is a guess'),
  neverMarked: z.boolean().optional(),
  defence: z.boolean().optional().describe('Earns a pip when prepared, instead of by attacking'),
  retired: z.boolean().optional(),
})

const test = z.strictObject({
  die,
  offset: level.default(0).describe('The die must be above the level plus this'),
  bonus: z.strictObject({ attribute: id, divisor: z.int().min(1).max(100) }).optional(),
  alwaysFrom: level.optional().describe('A total of this or more always succeeds'),
  extreme: z.boolean().default(false).describe('A target beyond the die needs its top face, then a second die'),
})

const reward = z.union([
  z.strictObject({ at: level, attribute: id, dice, max: level }),
  z.strictObject({ at: level, ability: name }),
])

const rules = z.strictObject({
  $schema: z.string().max(500).optional(),
  format: z.literal(1),
  id,
  name,
  summary: text.default(''),
  credits: text.default(''),
  mechanism: z.enum(['mark-and-roll', 'pips-and-level-up']),
  words: z.strictObject({ character: name, characters: name, mark: name, marks: name, money: name.optional() }),
  markShape: z.enum(['skull', 'tick', 'pip']).default('tick'),
  attributes: z.array(attribute).max(50).default([]),
  sections: z.array(section).max(LIMITS.sections).default([]),
  skills: z.array(skill).max(LIMITS.skills).default([]),
  catalogueNote: text.optional().describe('Says what the skill list lacks'),
  characterFiles: z.array(z.string().max(60)).max(20).optional().describe('Foundry VTT system ids, or dholes-house'),
  rulings: z.array(text).max(100).default([]).describe('Choices made where the game is silent'),
  validation: z
    .strictObject({
      test: test.optional().describe('Without one, a marked skill always gains'),
      gain: dice,
      flatGain: level.optional().describe('May be taken in place of the gain'),
      cap: level.optional(),
      markAtZero: z.boolean().default(true),
      rewards: z.array(reward).max(20).default([]),
    })
    .optional(),
  experience: z.strictObject({ costs, failureCost: count, carryOver: z.enum(['next-game', 'forever']) }).optional(),
  specialities: z
    .strictObject({
      offset: level,
      costs,
      extreme: z.enum(['target-minus-10', 'levels']),
      looseSection: id.optional().describe('Holds the specialities that have no skill, and keeps its Fame apart'),
    })
    .optional(),
  action: z.strictObject({ die }).optional(),
  training: z
    .strictObject({
      teacher: z.strictObject({ die, skill: level }).optional().describe('The teacher rolls, in place of the test'),
      hoursPerDay: z.int().min(1).max(24).optional().describe('Training lasts an hour per point of the skill'),
      cap: level.optional(),
      skill: lesson,
      speciality: lesson.optional(),
    })
    .optional(),
  fame: z
    .strictObject({
      perSpecialityLevel: level,
      deeds: z.record(z.enum(['success', 'failure', 'critical-success', 'critical-failure']), level),
      scales: z.strictObject({ total: scale, section: scale, apart: scale }),
    })
    .optional(),
  budgets: z.strictObject({ skills: count, attributes: count }).optional(),
  levelling: z
    .strictObject({
      readySkills: z.int().min(1).max(20),
      poolPerPoint: level,
      perks: z.boolean(),
      perkList: z.array(name).max(LIMITS.listLength).default([]),
    })
    .optional(),
})

export const rulesetSchema = rules.superRefine(crossCheck).meta({ title: 'Quartermaster ruleset' })

export type Ruleset = z.infer<typeof rules>
export type Attribute = z.infer<typeof attribute>
export type Section = z.infer<typeof section>
export type Skill = z.infer<typeof skill>
