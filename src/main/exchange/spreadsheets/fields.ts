import { refuse } from '@shared/refusal'
import { named } from '../../rules/names'
import { excerpt, where, type Draft, type DraftCharacter, type DraftSkill, type Figure, type Place } from '../draft'
import { readAmount, readList, readMarks, readStanding, readText } from './cells'
import type { Field, Vocabulary } from './vocabulary'

export interface Reading {
  draft: Draft
  vocabulary: Vocabulary
  /** The file and the tab. */
  place: Place
}

export interface Written {
  text: string
  place: Place
}

/** A cell under a label, with the cell that holds its marks if there is one. */
export interface Entry {
  value?: Written
  marks?: Written
}

/** An unknown label is a new skill only if its cells hold levels. */
export function misfit(field: Field, entries: Entry[]): Written | undefined {
  if (field.kind !== 'trait' || field.known) return undefined
  return entries.find(({ value }) => value && !readStanding(value.text))?.value
}

export function enter({ draft }: Reading, character: DraftCharacter, field: Field, { value, marks }: Entry): void {
  const ticks = marks ? marksIn(marks) : 0
  if (field.kind !== 'trait') {
    if (value) draft.add(character, figureOf(draft, field, value), value.place)
    if (marks && ticks > 0) draft.note(marks.place, 'exchange.takesNoMark')
    return
  }
  const { skill, speciality } = field
  const { level, marks: stars = 0 } = value ? (readStanding(value.text) ?? unreadable(value, 'level')) : {}
  const place = value?.place ?? marks?.place
  if (!place || (!value && ticks === 0)) return
  if (level !== undefined) draft.add(character, { kind: 'level', skill, speciality, value: level }, place)
  draft.add(character, { kind: 'marks', skill, speciality, value: Math.max(stars, ticks) }, place)
}

function figureOf(draft: Draft, field: Exclude<Field, { kind: 'trait' }>, cell: Written): Figure {
  if (field.kind === 'detail') return { ...field, value: readText(cell.text) }
  if (field.kind === 'perks') return { ...field, value: readList(cell.text) }
  if (field.kind === 'retired') return { ...field, value: marksIn(cell) > 0 }
  const { value, doubtful } = readAmount(cell.text) ?? unreadable(cell, 'number')
  if (doubtful) draft.note(cell.place, 'exchange.readAs', { text: cell.text, value: String(value) })
  return field.kind === 'deeds' ? { ...field, value: [{ fame: value }] } : { ...field, value }
}

function marksIn(cell: Written): number {
  return readMarks(cell.text) ?? unreadable(cell, 'yesOrNo')
}

function unreadable({ text, place }: Written, expected: 'level' | 'number' | 'yesOrNo'): never {
  const facts = { place: where(place), text: excerpt(text) }
  return refuse('import-unreadable', { ...facts, expected: { phrase: `exchange.expected-${expected}` } })
}

/** What a line says of its skill, apart from anyone's level in it. */
export function declare(
  { draft }: Reading,
  field: Field,
  place: Place,
  { section, neverMarked }: { section?: string; neverMarked?: Written },
): void {
  if (field.kind !== 'trait' || field.skill === null) return
  const skill: DraftSkill = { name: field.skill, literal: field.known }
  if (section && !field.speciality) skill.section = readText(section)
  if (neverMarked) skill.neverMarked = marksIn(neverMarked) > 0
  draft.skill(skill, place)
}

/** A section's name, alone on its line, heads the skills below it. */
export function headsSection({ draft }: Reading, label: string): boolean {
  return draft.knownSection(label) !== undefined
}

/** Numbers beside a section's name are its Fame, which follows from the rest. */
export function isSubtotal({ vocabulary: { ruleset } }: Reading, label: string): boolean {
  return Boolean(ruleset.fame && named(ruleset.sections, label))
}
