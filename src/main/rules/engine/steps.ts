// A step has two forms. Scripts and imports give names, and the window and the journal give ids.
import { LIMITS } from '@shared/limits'
import { refuse, type Phrase, type Refusal } from '@shared/refusal'
import { checked, type Path } from '@shared/schema/check'
import { count, flag, id, name, note, price } from '@shared/schema/scalars'
import * as z from 'zod'
import type { MoveDefinition, Parsed } from '../model/move'
import { definitionOf, MOVES } from './moves'

type Definitions = typeof MOVES
export type MoveKind = keyof Definitions

/** zod types an object with no fields as one that can have none, not even `do`. */
type Given<Shape extends z.ZodRawShape> = keyof Shape extends never ? unknown : Parsed<Shape>

/** A step that the rules decide, by ids. */
export type Move<Kind extends MoveKind = MoveKind> = {
  [K in Kind]: Definitions[K] extends MoveDefinition<infer Fields, infer _ByName, infer ById>
    ? { do: K; byName?: undefined } & Given<Fields & ById>
    : never
}[Kind]

/** The same by names, which `decide` resolves just before the move is played. */
export type NamedMove<Kind extends MoveKind = MoveKind> = {
  [K in Kind]: Definitions[K] extends MoveDefinition<infer Fields, infer ByName, infer _ById>
    ? { do: K; byName: true } & Given<Fields & ByName>
    : never
}[Kind]

interface NewIds {
  /** The ids of the things that the step makes, in order. They are written in as its dice are. */
  ids?: string[]
}

/** Several moves that stand or fall together, as one step of undo. */
export interface Batch extends NewIds {
  do: 'batch'
  steps: (Move | NamedMove)[]
  title?: string
  /** The moves are players' proposals, which the GM has accepted. */
  proposed?: boolean
}

/** `with` is a teacher's id. */
const TERMS = { with: id, days: count, fee: price, xp: count }

/** An answer to one proposal. Its move says which of the amendments it takes. */
const answer = z.strictObject({
  note: note.optional(),
  amend: z
    .strictObject({ as: name, ...TERMS })
    .partial()
    .optional(),
})

/** A script gives a proposal's number. The window gives its id, with an answer of its own. */
const proposal = z.union([count, answer.extend({ id: z.string().max(200) })])
const RULING = { proposal: z.union([count, z.array(proposal).min(1).max(10_000)]), note: note.optional() }
const AMENDMENTS = { as: name.optional(), terms: z.strictObject(TERMS).partial().optional() }

export type Answer = z.infer<typeof answer>
/** The GM's answer to one or more proposals. */
export type Ruling = { do: 'accept' | 'reject' } & Parsed<typeof RULING & typeof AMENDMENTS>
/** With `players`, it may undo what a player did. With `withRolls`, rolls that changed nothing go with the entry before them. */
export type Undo = { do: 'undo'; players?: boolean; withRolls?: boolean }
export type Redo = { do: 'redo'; withRolls?: boolean }
export type TakeBack = { do: 'take-back'; entry: number }
/** The last entry of a merge. No script can send one. Each step that was left out is told as it was then. */
export type Merge = { do: 'merge'; from: string; leftOut: { work: string; what: Phrase; clash: Refusal }[] }
export type RuleStep = ((Move | NamedMove) & NewIds) | Batch
export type Step = RuleStep | TakeBack | Ruling | Undo | Redo

/** These are no moves, so a batch cannot hold them. */
const OTHER_STEPS: Record<string, z.ZodRawShape> = {
  undo: { players: flag, withRolls: flag },
  redo: { withRolls: flag },
  'take-back': { entry: z.int().min(1) },
  batch: { steps: z.array(z.unknown()).min(1).max(LIMITS.stepsInBatch), title: note.optional(), proposed: flag },
  accept: { ...RULING, ...AMENDMENTS },
  reject: RULING,
}

export const STEP_KINDS = [...Object.keys(MOVES), ...Object.keys(OTHER_STEPS)]

export function isRuleStep(step: Step | Merge): step is RuleStep {
  return step.do === 'batch' || Object.hasOwn(MOVES, step.do)
}

export function isRuling(step: Step): step is Ruling {
  return step.do === 'accept' || step.do === 'reject'
}

export function movesOf(step: Step | Merge): (Move | NamedMove)[] {
  if (!isRuleStep(step)) return []
  return step.do === 'batch' ? step.steps : [step]
}

/** A step of a script, in which everything goes by name. */
export function parseScriptStep(data: unknown): Step {
  return parseWith(data, (move, within) => ({ ...parseMove(move, 'script', within), byName: true }) as NamedMove)
}

/** A step of the window or the journal. Its moves go by id, but for those that say `byName`. */
export function parseStep(data: unknown): Step {
  if (data instanceof Object && 'ids' in data) {
    const { ids, ...step } = data
    return { ...parseStep(step), ids: checked(newIds, ids, 'bad-step', {}, ['ids']) } as Step
  }
  return parseWith(data, (move, within) => {
    const form = move instanceof Object && 'byName' in move ? 'names' : 'ids'
    return parseMove(move, form, within)
  })
}

function parseWith(data: unknown, parseOne: (move: unknown, within: Path) => Move | NamedMove): Step {
  const kind = kindOf(data)
  if (!Object.hasOwn(OTHER_STEPS, kind)) return parseOne(data, [])
  const step = parseAs(kind, () => OTHER_STEPS[kind], data) as Step
  if (step.do !== 'batch') return step
  return { ...step, steps: step.steps.map((move, place) => parseOne(move, ['steps', place])) }
}

function parseMove(data: unknown, form: 'script' | 'names' | 'ids', within: Path): Move | NamedMove {
  const kind = kindOf(data, within)
  if (!Object.hasOwn(MOVES, kind)) refuse('unknown-step', { step: kind.slice(0, 60) })
  const { about, fields } = definitionOf({ do: kind as MoveKind })
  const shape = (): z.ZodRawShape => ({
    ...(form === 'ids' ? about?.byId : about?.byName),
    ...(form === 'names' && { byName: z.literal(true) }),
    ...fields,
  })
  return parseAs(`${kind} ${form}`, shape, data, within) as Move | NamedMove
}

const newIds = z.array(id)
const anyStep = z.object({ do: z.string() })

function kindOf(data: unknown, within: Path = []): string {
  const kind = data instanceof Object && 'do' in data && data.do
  return typeof kind === 'string' ? kind : checked(anyStep, data, 'bad-step', {}, within).do
}

// A run meets few kinds of step, so each schema is made on first use.
const schemas = new Map<string, z.ZodType>()

function parseAs(key: string, shape: () => z.ZodRawShape | undefined, data: unknown, within: Path = []): unknown {
  const schema = schemas.get(key) ?? z.strictObject({ do: z.string(), ...shape() })
  schemas.set(key, schema)
  return checked(schema, data, 'bad-step', {}, within)
}
