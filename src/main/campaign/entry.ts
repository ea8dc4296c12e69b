import type { Author } from '@shared/history'
import { attempt, refuse } from '@shared/refusal'
import { date, id, translatedNote } from '@shared/schema/scalars'
import * as z from 'zod'
import type { GameEvent } from '../rules/model/events'
import { AGE } from '../rules/model/numbers'
import { EVENT_TYPES } from '../rules/engine/events'
import { isRuleStep, parseStep, type Merge } from '../rules/engine/steps'
import type { PastEntry } from '../rules/engine/take-back'
import type { Link, Status } from './chain'
import type { LargeValues } from './large-values'
import { compiled, parseStored, readStored } from './stored'

export interface Entry extends PastEntry, Pick<Link, 'id' | 'work' | 'merge'> {
  /** An undone entry can be redone, until a new one drops it. Both stay in the journal. */
  status: Status
  kind: string
  game: number
  at: string
  /** The date where the entry was made. An entry from format 1 has none. */
  day: string | null
  author: Author | null
}

export type Row = Omit<Entry, 'step' | 'events' | 'changes'> & Record<'step' | 'events' | 'changes', string>

const AUTHOR = /^(gm|script|player:[a-z0-9-]+)$/

const ref = z.object({ id: z.union([id, z.literal(AGE.id)]), name: z.union([z.string(), translatedNote]) })
export const eventsSchema = z.array(
  z.object({
    type: z.enum(EVENT_TYPES),
    character: ref.optional(),
    subject: ref.optional(),
    other: ref.optional(),
    xp: z.int().optional(),
    facts: z
      .record(
        z.string(),
        // JSON leaves out a fact that is undefined.
        z.union([z.number(), z.string(), translatedNote, z.array(z.union([z.number(), translatedNote]))]).optional(),
      )
      .optional(),
    note: z.string().optional(),
  }),
) as z.ZodType<GameEvent[]>
const changesSchema = z.array(
  z.object({
    path: z
      .array(z.union([z.string(), z.int().min(0).max(1_000_000)]))
      .min(1)
      .max(10),
    before: z.unknown().optional(),
    after: z.unknown().optional(),
    at: z.int().min(0).optional(),
  }),
)

const facts = z.record(z.string(), z.unknown())
const mergeSchema = z.object({
  do: z.literal('merge'),
  from: z.string(),
  leftOut: z.array(
    z.object({
      work: z.string(),
      what: z.object({ phrase: z.string(), facts: facts.optional() }),
      clash: z.object({ code: z.string(), facts }),
    }),
  ),
}) as z.ZodType<Merge>

/** Most readers want one of the three JSON columns, so each is parsed on first use. */
export function entryOf({ events, step, changes, ...head }: Row, path: string, { unpack }: LargeValues): Entry {
  if (head.game === null) refuse('file-damaged', { path })
  if (Number.isNaN(Date.parse(head.at)) || !AUTHOR.test(head.author ?? 'gm')) refuse('file-damaged', { path })
  if (head.day !== null && !date.safeParse(head.day).success) refuse('file-damaged', { path })
  const parsed: Partial<Entry> = {}
  return {
    ...head,
    get events() {
      return (parsed.events ??= readStored(eventsSchema, events, path))
    },
    get changes() {
      return (parsed.changes ??= readStored(changesSchema, changes, path, unpack))
    },
    get step() {
      return (parsed.step ??= stepIn(step, unpack) ?? refuse('file-damaged', { path }))
    },
  }
}

/** Names the part of a new entry that reading would refuse, if there is one. */
export function unreadableColumn({ step, events, changes }: Omit<PastEntry, 'number'>): string | undefined {
  if (!z.validate(compiled(eventsSchema), events)) return 'events'
  if (!z.validate(compiled(changesSchema), changes)) return 'changes'
  return stepIn(JSON.stringify(step), JSON.parse) ? undefined : 'step'
}

const anything = z.unknown()

function stepIn(json: string, parse: (json: string) => unknown): Entry['step'] | undefined {
  const data = parseStored(anything, json, parse)
  if (data instanceof Object && 'leftOut' in data) return mergeSchema.safeParse(data).data
  const step = attempt(() => parseStep(data))
  return step.ok && (isRuleStep(step.value) || step.value.do === 'take-back') ? step.value : undefined
}
