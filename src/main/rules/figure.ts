import type { Fact } from '@shared/refusal'
import type { Text } from '@shared/text'
import type { FigureKind } from '@shared/views'
import type { GameEvent } from './events'
import type { AnyMechanism } from './mechanisms'
import type { MechanismTypes } from './mechanisms/mechanism'
import type { Character } from './schema/campaign'

/** One number of a sheet: what it is called, and how to read it and set it. */
export interface Figure<M extends MechanismTypes = AnyMechanism> {
  /** A total's own name, such as `xp`, or else the kind and the id, such as `attribute:str`. Files hold these. */
  key: string
  kind: FigureKind
  /** The attribute, pool, field or trait. A total has none. */
  subject?: { id: string; name: Text }
  label: Fact
  unit?: Text
  /** It can be set and exchanged, but has no place of its own on this game's sheet. */
  hidden?: boolean
  read(character: Character<M>): number | undefined
  /** Absent from a figure that is worked out. */
  correction?: Correction<M>
}

export interface Correction<M extends MechanismTypes = AnyMechanism> {
  min: number
  max: number
  /** Where play has been able to take the figure past `max`. An import may bring that much. */
  mostEarned?: number
  /** Returns the event that tells of it. */
  write(character: Character<M>, to: number): CorrectionEvent
}

export type CorrectionEvent = GameEvent<'corrected' | 'total-corrected' | 'speciality-added'>

export function totalCorrected(figure: string, from: number | string, to: number | string): CorrectionEvent {
  return { type: 'total-corrected', facts: { figure, from, to } }
}
