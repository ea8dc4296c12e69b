// The parts of format 1 that the migration reads. Everything else is carried over as it is.
import type { Text } from '@shared/text'

export interface Thing {
  id: string
  name: Text
  short?: Text
}

export interface Ruleset {
  mechanism: 'mark-and-roll' | 'pips-and-level-up'
  attributes: (Thing & { pool?: Thing })[]
  sections: Thing[]
  skills: Thing[]
  specialities?: { looseSection?: string }
}

export interface Speciality {
  id: string
  name: string
  skill: string | null
}

export interface Character {
  id: string
  name: string
  details: Record<string, string>
  attributes: Record<string, number>
  pools: Record<string, number>
  levels: Record<string, number>
  specialities: Speciality[]
  requests: (Speciality & { status: string })[]
  training: { trait: string } | null
  perks: string[]

  marked: string[]
  skipped: string[]
  flat: string[]
  bestOrder: boolean
  rolls: unknown[]
  stopped: string | null
  abilitiesDue: number

  level: number
  pips: Record<string, number>
  rest: unknown
}

export interface Party {
  game: number
  games: object
  phase: string
}

export interface Campaign {
  ruleset: Ruleset
  party: Party
  characters: Record<string, Character>
  portraits: Record<string, string>
}

export interface Aim {
  character?: string
  skill?: string | null
  speciality?: string | null
}

/** The fields of every kind of step together. Each kind has a few of them. */
export interface Step extends Aim {
  do: string
  steps?: Step[]
  name?: string
  as?: string
  attribute?: string | null
  section?: string | null
  absent?: string[]
  tries?: Aim[]

  xp?: number
  keptXp?: number
  purse?: number
  level?: number
  attributes?: Record<string, number>
  pools?: Record<string, number>
  /** A list in a level-up, and levels by name elsewhere. */
  skills?: string[] | Record<string, number>
  specialities?: { name: string; skill?: string | null; level: number }[]
}

export function looseSection({ sections, specialities }: Ruleset): Thing | undefined {
  return sections.find(({ id }) => id === specialities?.looseSection)
}
