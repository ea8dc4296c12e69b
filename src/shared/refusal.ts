import type { MessageKey, RefusalCode } from './messages'
import type { Text } from './text'

/** A sentence to be worded later, in the reader's language. */
export interface Phrase {
  phrase: MessageKey
  facts?: Facts
}
export type Fact = number | Text | Phrase | Fact[]
export type Facts = Record<string, Fact | undefined>

export interface Refusal {
  code: RefusalCode
  facts: Facts
}

export type Result<T> = { ok: true; value: T } | { ok: false; refusal: Refusal }

/** Carries a refusal out of nested work, rolling back any transaction on the way. `attempt` makes it a value again. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code)
  }
}

export function refusal(code: RefusalCode, facts: Facts = {}): Refusal {
  return { code, facts }
}

export function refuse(code: RefusalCode, facts: Facts = {}): never {
  throw new Refused({ code, facts })
}

/** The same "why not" that disables a button in a view refuses the step here. */
export function refuseIf(obstacle: Refusal | null): void {
  if (obstacle) throw new Refused(obstacle)
}

export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() }
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal }
    throw error
  }
}

export function asPhrase({ code, facts }: Refusal): Phrase {
  return { phrase: `refusals.${code}`, facts }
}
