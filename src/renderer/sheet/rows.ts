import type { Fact } from '@shared/refusal'
import type { Ruleset, Section, Skill } from '@shared/schema/ruleset'
import { fold, mapText, type Text } from '@shared/text'
import type { CharacterView, TraitView } from '@shared/views'

/** A line of a sheet or of the party's grid: a skill, or a speciality that one or more characters hold. */
export interface TraitRow {
  key: string
  name: Text
  skill: Text | null
  speciality: string | null
  retired: boolean
  /** The trait's id for each character who has the row, in the order that they were given. */
  ids: (string | undefined)[]
}

export interface RowGroup {
  id: string
  name: Fact
  section: Section | undefined
  rows: TraitRow[]
}

/** Skills by section, each followed by its specialities. Sections that `keep` leaves empty are dropped. */
export function partyRows(ruleset: Ruleset, characters: CharacterView[], keep: (row: TraitRow) => boolean): RowGroup[] {
  return allRows(ruleset, characters)
    .map((group) => ({ ...group, rows: group.rows.filter(keep) }))
    .filter(({ rows }) => rows.length > 0)
}

export function allRows(ruleset: Ruleset, characters: CharacterView[]): RowGroup[] {
  const held = characters.flatMap(({ specialities }, column) => specialities.map((each) => ({ ...each, column })))
  const heldUnder = Map.groupBy(held, ({ skill }) => skill)
  const skillsIn = Map.groupBy(ruleset.skills, ({ section }) => section)

  const specialityRows = (skill: Skill | undefined, heading: Text, retired: boolean): TraitRow[] =>
    [...Map.groupBy(heldUnder.get(skill?.id ?? null) ?? [], ({ name }) => fold(name))].map(([key, holders]) => {
      const speciality = holders[0]?.name ?? ''
      const name = mapText(heading, (text) => `${text}: ${speciality}`)
      const ids = characters.map((_, column) => holders.find((holder) => holder.column === column)?.id)
      return { key: `${skill?.id} ${key}`, name, skill: skill?.name ?? null, speciality, retired, ids }
    })

  const rowsOf = (section: Section | undefined): TraitRow[] => {
    const isLoose = section && section.id === ruleset.specialities?.looseSection
    const rows = (skillsIn.get(section?.id) ?? []).flatMap((skill) => {
      const { id, name } = skill
      const retired = Boolean(skill.retired || section?.retired)
      const row = { key: id, name, skill: name, speciality: null, retired, ids: characters.map(() => id) }
      return [row, ...specialityRows(skill, name, retired)]
    })
    return isLoose ? [...rows, ...specialityRows(undefined, section.short ?? section.name, false)] : rows
  }

  const unsorted: Fact = { phrase: ruleset.sections.length > 0 ? 'common.other' : 'common.skills' }
  const sections =
    skillsIn.has(undefined) || ruleset.sections.length === 0 ? [...ruleset.sections, undefined] : ruleset.sections
  return sections.map((section) => ({
    id: section?.id ?? '',
    name: section?.name ?? unsorted,
    section,
    rows: rowsOf(section),
  }))
}

export function traitAt(row: TraitRow, characters: CharacterView[], column: number): TraitView | undefined {
  return characters[column]?.traits[row.ids[column] ?? '']
}

/** Whether anyone has something to show on this row. */
export function isUsed(row: TraitRow, characters: CharacterView[]): boolean {
  const has = (trait: TraitView | undefined): boolean => Boolean(trait?.level || trait?.marks)
  return row.speciality !== null || characters.some((_, column) => has(traitAt(row, characters, column)))
}
