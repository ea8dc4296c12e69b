// The parts of formats 2 and 3 that the migration reads or writes. Everything else is carried over as it is.

export type Values = Record<string, unknown>

export interface Progress {
  marks?: { trait: string }[]
  rolls?: { trait: string }[]
  stopped?: string | null
  lost?: string[]
}

export interface Request {
  id: string
  name: string
  skill: string | null
  reason: string
  game: number
  status: 'waiting' | 'approved' | 'declined'
  note: string
}

export interface OldSheet {
  id: string
  /** A chest or a ship has its kind here. */
  holding?: string
  purse: number
  xp: { kept: number; fresh: number }
  details: { age?: string; notes?: string }
  values: Values
  requests: Request[]
  progress?: Progress
}

export interface NewSheet {
  details: object
  values: Values
  proposals?: { id: string; answeredIn?: number }[]
  progress?: Progress
}

export interface Ruleset {
  attributes: { id: string; max: number }[]
  skills: { id: string; section?: string }[]
  sections: { id: string; phase?: string }[]
}

export interface Party {
  game: number
  progress: { phase?: string }
  teachers?: { skills?: string[] }[]
  pages?: unknown
  imports?: unknown
}

export interface OldCampaign {
  ruleset: Ruleset
  party: Party
  characters: Record<string, OldSheet>
  portraits: Record<string, string>
  keptFiles?: unknown
}

export interface NewCampaign extends Omit<OldCampaign, 'characters'> {
  characters: Record<string, NewSheet>
  holdings: Record<string, NewSheet>
}

/** One campaign in both formats. */
export interface Upgraded {
  old: OldCampaign
  upgraded: NewCampaign
}

export interface Move {
  do: string
  [field: string]: unknown
}

export interface StoredEvent {
  type: string
  character?: { id: string }
  subject?: { id: string; name: unknown }
  facts?: object
}

export function sheetIn({ characters, holdings }: NewCampaign, id: string): NewSheet | undefined {
  return characters[id] ?? holdings[id]
}
