import type { GameEvent, Ref } from '@shared/events'
import { refuse, type Phrase } from '@shared/refusal'
import type { Campaign } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import type { Move } from '@shared/schema/steps'
import type { Roller } from './dice'

/**
 * What a move works on: a private copy of the campaign, dice, and a pen.
 * The party and the characters are changed in place. The ruleset and the portraits are shared, so they are replaced.
 */
export interface Table extends Campaign {
  /** The number of the journal entry being decided. */
  entry: number
  roll: Roller
  newId(): string
  /** Writes a choice that the rules made into the step, so that deciding it again makes the same one. */
  pin(fields: Partial<Move>): void
  record(event: GameEvent): void
  warn(warning: Phrase): void
}

type Part = 'validation' | 'experience' | 'specialities' | 'action' | 'training' | 'fame' | 'levelling'

/** A part of the rules that a step cannot do without. */
export function rulesFor<P extends Part>(ruleset: Ruleset, part: P): NonNullable<Ruleset[P]> {
  return ruleset[part] ?? refuse('not-in-this-game', { game: ruleset.name, part: { phrase: `parts.${part}` } })
}

export function ref({ id, name }: Ref): Ref {
  return { id, name }
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}
