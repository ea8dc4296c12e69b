import type { Phrase } from './refusal'
import type { Text } from './text'

/** What becomes of a skill that the campaign lacks: it is read `as` another, or left out if that is null. */
export interface SkillChoice {
  name: string
  as: string | null
}

export interface UnknownSkill {
  name: string
  fate: 'added' | 'matched' | 'left-out'
  /** The skill that it is matched to, or else the one that it most likely means. */
  near?: Text
  /** Where it is added. */
  section?: Text
}

export interface Arrival {
  name: string
  isNew: boolean
  skills: number
  marks: number
  /** What an update would do to a character who is already there. */
  changes: Phrase[]
}

export interface ImportPreview {
  files: string[]
  characters: Arrival[]
  skills: UnknownSkill[]
  /** Other changes to the campaign's lists. */
  changes: Phrase[]
  /** Whatever was not placed, or not taken as written. */
  notes: Phrase[]
}

export interface ImportChoices {
  /** Of the characters who are already there, those to update. */
  update: string[] | 'everyone'
  skills: SkillChoice[]
}

export const EXPORTS = {
  party: ['xlsx', 'csv', 'json'],
  history: ['xlsx', 'csv'],
  ledger: ['xlsx', 'csv'],
  template: ['xlsx', 'csv'],
} as const

export interface ExportOrder {
  what: keyof typeof EXPORTS
  format: (typeof EXPORTS.party)[number]
}
