import * as z from 'zod'
import { LIMITS } from '../limits'
import { PHASES } from '../phases'
import { refuse } from '../refusal'
import { checked, type Path } from './check'
import { amount, count, level, line, name, note, portrait } from './fields'

const character = name
const dice = z.array(z.int()).max(100_000).optional()
const flag = z.boolean().optional()
const reason = note.optional()
const date = z.iso.date('date').optional()
const phase = z.string().trim().toLowerCase().pipe(z.enum(PHASES))

/** A skill, a speciality of a skill, or a speciality that has no skill. */
const trait = { skill: name.nullish(), speciality: name.nullish() }
const aim = { character, ...trait }
const aimAtSpeciality = { character, skill: name.nullish(), speciality: name }

const details = {
  nickname: line.optional(),
  player: line.optional(),
  age: z.union([line, count]).transform(String).optional(),
  occupations: note.optional(),
  description: note.optional(),
  notes: note.optional(),
}

/** Names stay as typed, since tidying "Brawl " would let it overwrite "Brawl" unseen. */
function byName(figure: z.ZodInt): z.ZodType<Record<string, number>> {
  return z.preprocess(sparingProto, z.record(z.string().max(LIMITS.nameLength), figure))
}

/** zod drops a key called `__proto__` in silence. With a space after it, it is the same name. */
function sparingProto(given: unknown): unknown {
  if (!(given instanceof Object) || !Object.hasOwn(given, '__proto__')) return given
  return { ...given, '__proto__ ': Reflect.get(given, '__proto__') }
}

const figures = {
  xp: count.optional(),
  /** How many of those XP came from earlier games. */
  keptXp: count.optional(),
  purse: amount.optional(),
  level: level.min(1).optional(),
  attributes: byName(level).optional(),
  pools: byName(count).optional(),
  skills: byName(level).optional(),
  specialities: z
    .array(z.strictObject({ name, skill: name.nullish(), level }))
    .max(LIMITS.listLength)
    .optional(),
  perks: z.array(name).max(LIMITS.listLength).optional(),
}

/** The fields of each step that the rules decide. */
const FIELDS = {
  'add-character': { character, ...figures, ...details },
  correct: { character, ...figures, reason },
  describe: { character, ...details },
  portrait: { character, picture: portrait.nullable() },
  'rename-character': { character, name },
  retire: { character },
  'bring-back': { character },

  mark: aim,
  unmark: aim,
  action: { ...aim, attribute: name, modifier: amount.optional(), dice },

  attendance: { character, absent: z.boolean() },
  award: { xp: count, character: character.optional() },
  order: { character, tries: z.array(z.strictObject(trait)).max(LIMITS.skills).optional(), best: flag },
  skip: { ...aim, skipped: flag },
  'take-flat': { ...aim, flat: flag },
  validate: { ...aim, flat: flag, dice, rollRest: flag },
  'validate-all': { character: character.optional(), tries: z.array(z.strictObject(aim)).min(1).optional(), dice },
  'name-ability': { character, ability: name },
  stop: { character },
  reopen: { character },
  'end-game': { absent: z.array(character).max(LIMITS.characters).optional(), title: line.optional(), date },
  'title-game': { game: count.min(1), title: line.optional(), date },
  'rename-campaign': { name },

  'request-speciality': { ...aimAtSpeciality, reason },
  'approve-speciality': { ...aimAtSpeciality, as: name.optional(), note: note.optional() },
  'decline-speciality': { ...aimAtSpeciality, note: note.optional() },
  'rename-speciality': { ...aimAtSpeciality, name },
  'remove-speciality': { ...aimAtSpeciality, reason },

  'start-training': {
    ...aim,
    days: count.optional(),
    fee: count.optional(),
    xp: count.optional(),
    teacher: line.optional(),
    teacherSkill: level.optional(),
  },
  'pass-days': { days: count },
  'finish-training': { character, dice, rollRest: flag },
  'abandon-training': { character },

  pay: { amount, character: character.optional(), reason },
  'share-loot': { amount: count, reason },
  deed: {
    character,
    fame: amount.optional(),
    outcome: z.enum(['success', 'failure', 'critical-success', 'critical-failure']).optional(),
    multiplier: z.number().min(-1000).max(1000).optional(),
    section: name.nullish(),
    reason,
  },

  phase: { phase },
  use: { character, skill: name, success: z.boolean(), attack: flag, defended: flag, fleeing: flag, prepared: flag },
  'level-up': { character, skills: z.array(name).max(100), attribute: name.nullish(), perk: name.nullish() },

  'house-rule': { rule: name, value: z.unknown() },
  'add-skill': { skill: name, section: name.nullish(), neverMarked: flag },
  'edit-skill': { skill: name, name: name.optional(), section: name.nullish(), neverMarked: flag, retired: flag },
  'add-section': { section: name, phase: phase.pipe(z.enum(['adventure', 'combat'])).optional() },
  'edit-section': { section: name, name: name.optional(), position: count.min(1).optional(), retired: flag },
}

/** These work on the journal, so a batch cannot hold them. */
const JOURNAL_FIELDS = { undo: {}, redo: {}, 'take-back': { entry: z.int().min(1) } }

const BATCH_FIELDS = { steps: z.array(z.unknown()).min(1).max(LIMITS.stepsInBatch), title: note.optional() }

type StepsOf<Shapes extends Record<string, z.ZodRawShape>> = {
  [Kind in keyof Shapes]: { do: Kind } & z.output<z.ZodObject<Shapes[Kind]>>
}

export type Moves = StepsOf<typeof FIELDS>
/** A step that the rules decide. */
export type Move<Kind extends keyof Moves = keyof Moves> = Moves[Kind]
/** Several moves that stand or fall together, as one step of undo. */
export interface Batch {
  do: 'batch'
  steps: Move[]
  title?: string
}
export type Step = Move | Batch | { do: 'undo' } | { do: 'redo' } | { do: 'take-back'; entry: number }
export type Aim = Pick<Move<'mark'>, 'skill' | 'speciality'>

const ALL_FIELDS = { ...FIELDS, ...JOURNAL_FIELDS, batch: BATCH_FIELDS }
export const STEP_KINDS = Object.keys(ALL_FIELDS)

export function parseStep(data: unknown): Step {
  const step = parseAs(ALL_FIELDS, data) as Step
  if (step.do !== 'batch') return step
  return { ...step, steps: step.steps.map((move, place) => parseAs(FIELDS, move, ['steps', place]) as Move) }
}

const anyStep = z.object({ do: z.string() })
const schemas = new Map<string, z.ZodType>()

function parseAs(shapes: Record<string, z.ZodRawShape>, data: unknown, within: Path = []): unknown {
  const kind = checked(anyStep, data, 'bad-step', {}, within).do
  if (!Object.hasOwn(shapes, kind)) refuse('unknown-step', { step: kind.slice(0, 60) })
  const schema = schemas.get(kind) ?? z.strictObject({ do: z.string(), ...shapes[kind] })
  schemas.set(kind, schema)
  return checked(schema, data, 'bad-step', {}, within)
}
