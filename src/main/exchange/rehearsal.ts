import type { GameEvent } from '@shared/events'
import { attempt, type Refusal } from '@shared/refusal'
import type { Campaign } from '@shared/schema/campaign'
import { parseStep, type Move } from '@shared/schema/steps'
import { layTable } from '../rules/decide'
import { typedDice } from '../rules/dice'
import { perform } from '../rules/moves'
import type { Table } from '../rules/table'
import { at, type Place } from './draft'

/** Plays an import's steps on a copy of the campaign, so that the preview is what the rules will really do. */
export class Rehearsal {
  readonly steps: Move[] = []
  readonly table: Table
  readonly #events: GameEvent[]

  constructor(campaign: Campaign, entry: number) {
    const { table, events } = layTable(campaign, entry, typedDice([]))
    this.table = table
    this.#events = events
  }

  /** A step that the import cannot do without. One that changes nothing is not kept. */
  play(move: Move, place: Place): void {
    at(place, () => this.#perform(move))
  }

  /** A step that the import can do without. It must be one that changes nothing when it is refused. */
  offer(move: Move): Refusal | null {
    const result = attempt(() => this.#perform(move))
    return result.ok ? null : result.refusal
  }

  eventsOf(work: () => void): GameEvent[] {
    const from = this.#events.length
    work()
    return this.#events.slice(from)
  }

  #perform(unchecked: Move): void {
    const move = parseStep(unchecked) as Move
    if (this.eventsOf(() => perform(this.table, move)).length > 0) this.steps.push(move)
  }
}
