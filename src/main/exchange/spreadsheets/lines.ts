// Reads a table's lines: a label, and a value for each character.
import { refusal } from '@shared/refusal'
import { fold } from '@shared/text'
import { named } from '../../rules/names'
import { excerpt, where, type DraftCharacter } from '../draft'
import { looksLikeLabel, looksLikeName, readStanding, readText } from './cells'
import { marksAmong, type Columns } from './columns'
import { characterAt, define, enter, fieldNamed, marksIn, placeOf, type Entry, type Reading } from './entries'
import { isNumber, textOf, type GridCell, type Line } from './grid'
import type { Table } from './tables'
import type { Meaning } from './vocabulary'

/** @param ownerOf the character of a form's cell */
export function readLines(
  reading: Reading,
  table: Table,
  columns: Columns,
  ownerOf: (cell: GridCell) => DraftCharacter | undefined,
): void {
  const { draft, words, place } = reading
  const { header, lines, edge, turned } = table
  const { seats, facts, extras } = columns
  const passOver = ({ index, cells }: Line, isColumn: boolean): void => {
    for (const cell of cells.values()) cell.role = 'ignored'
    draft.note({ ...place, [isColumn ? 'column' : 'row']: index }, 'exchange.notPlaced', {
      text: textOf(cells.values()),
    })
  }
  for (const column of columns.unread) passOver(column, !turned)
  const characters = charactersOf(reading, columns)
  const isSkill = ({ cells }: Line): boolean =>
    cells.has(edge) &&
    !words.heading(cells.get(edge)?.text ?? '') &&
    words.meaning(cells.get(edge)?.text ?? '').kind === 'trait'
  const marks = marksAmong(reading, lines, edge, isSkill)
  const corner = header.cells.get(edge)?.text ?? ''
  let heading = draft.knownSection(corner) && corner
  let listed: DraftCharacter | undefined

  for (const [order, line] of lines.entries()) {
    if (marks.lines.has(line)) continue
    const cell = (position: number | undefined, from = line): GridCell | undefined => from.cells.get(position ?? -1)
    const [label, name, speciality, section] = [edge, facts.character, facts.speciality, facts.section].map((each) =>
      cell(each),
    )
    const [lone] = line.cells.size === 1 ? line.cells.values() : []
    if (lone && draft.knownSection(lone.text)) {
      ;[heading, lone.role] = [lone.text, 'section']
      continue
    }
    // In a list, a name is often written once, for all the rows below it.
    const headsRows = lone && looksLikeName(lone.text) && lines[order + 1]?.cells.has(facts.character ?? -1) === false
    if (name && (lone ? headsRows : label || !words.heading(name.text))) listed = characterAt(reading, name)
    if (name && headsRows) continue

    const below = marks.of.get(line)
    const entries = seats.map(({ level, marks }): Entry => ({
      value: cell(level),
      marks: cell(marks) ?? (below && cell(level, below)),
    }))
    const values = entries.flatMap(({ value }) => value ?? [])
    const text = label?.text ?? ''
    const meaning = speciality ? words.trait(readText(text), speciality.text) : meaningOf(reading, text, values)
    const isNew = meaning.kind === 'trait' && !meaning.known && label?.pointed !== 'skill'
    // Numbers beside a section's name are its Fame, which follows from the rest.
    const isFame = isNew && words.ruleset.fame && named(words.ruleset.sections, text)
    if (isFame) heading = text
    const isListed =
      values.length > 0 ||
      entries.some(({ marks }) => marks) ||
      section ||
      cell(facts.definition) ||
      (seats.length === 0 && looksLikeLabel(text))
    const isHelper = words.heading(text) ?? (turned && words.topic(text) === 'helper')
    const isBare = meaning.kind !== 'trait' && header.cells.size === 1 && seats.length === 0
    if (!(label ?? speciality) || isFame || isBare || (isNew && (!isListed || isHelper))) {
      passOver(line, turned)
      continue
    }
    const [odd] = values
    if (isNew && odd && !values.some((value) => isNumber(value) || readStanding(value.text))) {
      draft.note(placeOf(reading, odd), 'exchange.notASkill', { label: excerpt(text), text: excerpt(odd.text) })
      continue
    }

    const [neverMarked, definition] = [cell(facts.neverMarked), cell(facts.definition)]
    if (meaning.kind === 'trait' && meaning.skill !== null && label) {
      const title = meaning.speciality ? undefined : (section?.text ?? (meaning.known ? undefined : heading))
      const flags = { literal: meaning.known, neverMarked: neverMarked && marksIn(reading, neverMarked) > 0 }
      draft.skill({ name: meaning.skill, section: title && readText(title), ...flags }, placeOf(reading, label))
      label.role = 'skill'
    }
    if (section) section.role = 'section'
    if (definition) define(reading, meaning, definition)
    for (const [seat, { value, marks }] of entries.entries()) {
      // To list a speciality is to hold it.
      const held = value ?? (speciality && { ...speciality, text: '0' })
      const given = held ?? marks
      const character =
        characters[seat] ?? listed ?? (given && facts.character === undefined ? ownerOf(given) : undefined)
      if (character) enter(reading, character, meaning, { value: held, marks }, label)
      else if (given) passOver(line, turned)
    }
    for (const [position, extra] of extras) {
      if (listed) enter(reading, listed, words.meaning(extra.text), { value: cell(position) }, extra)
    }
  }
}

/** A field takes no mark, and a list or a flag holds no level. With those, its name is a new skill's. */
function meaningOf(reading: Reading, label: string, values: GridCell[]): Meaning {
  const meaning = reading.words.meaning(label)
  if (meaning.kind !== 'field' || label.includes(':')) return meaning
  const holdsNoLevel = ['list', 'flag'].includes(fieldNamed(reading, meaning.name)?.kind ?? '')
  const isLevel = ({ text }: GridCell): boolean => {
    const { level = 0, marks = 0 } = readStanding(text) ?? {}
    return level > 1 && (holdsNoLevel || marks > 0)
  }
  return values.some(isLevel) ? reading.words.trait(label) : meaning
}

function charactersOf(reading: Reading, { seats }: Columns): (DraftCharacter | undefined)[] {
  const taken = new Map<string, GridCell>()
  return seats.map(({ name }) => {
    if (!name) return undefined
    const twin = taken.get(fold(readText(name.text)))
    if (twin) {
      const [first, second] = [placeOf(reading, twin), placeOf(reading, name)]
      const twins = refusal('import-twins', {
        name: excerpt(readText(name.text)),
        first: where(first),
        second: where(second),
      })
      reading.draft.askToLeaveOut(second, twins, first)
    }
    taken.set(fold(readText(name.text)), name)
    return characterAt(reading, name)
  })
}
