// What the main process tells a screen. Every rule has been applied by then, and names are still in all languages.
import type { GameEvent } from './events'
import type { HouseRule } from './house-rules'
import type { RefusalCode } from './messages'
import type { Phrase, Refusal } from './refusal'
import type { Character, Party, Roll, SpecialityRequest, Training } from './schema/campaign'
import type { Ruleset } from './schema/ruleset'
import type { Text } from './text'

export interface PartyView extends Party {
  ruleset: Ruleset
  houseRules: { rule: HouseRule; value: unknown }[]
  /** Retired ones too. */
  characters: CharacterView[]
  approvals: ApprovalView[]
}

export interface CampaignView extends PartyView {
  path: string
  /** Changes with every write. A step carries the one that the GM was looking at. */
  revision: string
  undo: Phrase | null
  redo: Phrase | null
}

type AsStored = 'id' | 'name' | 'retired' | 'absent' | 'details' | 'attributes' | 'pools' | 'purse' | 'specialities'

export interface CharacterView extends Pick<Character, AsStored | 'deeds' | 'perks' | 'abilitiesDue'> {
  xp: number
  keptXp: number
  lapsingXp: number
  /** Every skill of the ruleset, and this character's specialities. */
  traits: Record<string, TraitView>
  fame: FameView | null
  budgets: BudgetsView | null
  validation: ValidationView | null
  training: TrainingView | null
  levelling: LevellingView | null
  requests: (SpecialityRequest & { subject: SubjectView })[]
}

export interface TraitView {
  level: number
  marks: number
  /** How many marks it can hold. */
  slots: number
  /** Why it cannot take another mark. */
  locked: RefusalCode | null
}

/** A skill or speciality, with the names by which a step aims at it. */
export interface SubjectView {
  id: string
  name: Text
  skill: Text | null
  speciality: string | null
}

export interface TryView {
  subject: SubjectView
  level: number
  /** The dice of the test, and the faces that pass. */
  test: { sides: number; from: number; to: number }[]
  needs: string[]
  gain: string
  /** The sides of the first die to be rolled, if any is. */
  firstDie: number | null
  chance: number
  cost: number
  working: Phrase[]
  obstacle: Refusal | null
}

export interface ValidationView {
  status: 'open' | 'stuck' | 'no-marks' | 'out-of-xp' | 'by-choice'
  bestOrder: boolean
  tries: (TryView & { skipped: boolean; flat: boolean; mayTakeLastXp: boolean })[]
  rolls: (Roll & { subject: SubjectView })[]
}

export interface TrainingView extends Training {
  daysLeft: number
  hours: number | null
  try: TryView
}

export interface LevellingView {
  level: number
  ready: SubjectView[]
  needed: number
  shortestWay: { subject: SubjectView; pips: number }[]
  obstacle: Refusal | null
}

export interface Fame {
  points: number
  skulls: number
  skills: number
  specialities: number
  deeds: number
}

export interface FameView {
  total: Fame
  sections: Record<string, Fame>
}

export type BudgetsView = Record<'skills' | 'attributes', { spent: number; budget: number }>

export interface ApprovalView {
  character: string
  subject: SubjectView
  reason: string
  game: number
  skillLevel: number | null
  precedents: { character: string; name: Text; level: number | null; note: string }[]
}

export interface Outcome {
  events: GameEvent[]
  warnings: Phrase[]
}

/** What a step would do, with the characters that it would change. */
export interface Preview extends Outcome {
  characters: CharacterView[]
}

export interface Outlook {
  /** Levels gained, on average. */
  levels: number
  /** XP left to lapse, on average. */
  lapsing: number
}

export interface Advice {
  own: Outlook
  best: Outlook
  order: string[]
  exact: boolean
}

export interface ForecastTerms {
  games: number
  award: number
  /** Per character and game. */
  marks: number
  houseRules: { rule: string; value: unknown }[]
}

/** The 10th, 50th and 90th percentiles. */
export interface Spread {
  low: number
  median: number
  high: number
}

export interface Forecast {
  runs: number
  /** Totals of levels: now, then after each game. */
  party: Spread[]
  characters: { id: string; name: string; levels: Spread[] }[]
}
