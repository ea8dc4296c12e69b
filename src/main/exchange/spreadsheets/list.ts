// One row per character and skill. Without a column of characters, the rows are those of whoever is named above them.
import { excerpt, type DraftCharacter } from '../draft'
import { looksLikeName, readText } from './cells'
import { declare, enter, headsSection, isSubtotal, misfit, type Reading, type Written } from './fields'
import { textOf, transposed, type Line } from './grid'
import type { Columns } from './headers'
import type { Field } from './vocabulary'

export interface List {
  columns: Columns
  above: Line[]
  header?: Line
  lines: Line[]
}

export function readList(reading: Reading, list: List): void {
  const { draft, vocabulary } = reading
  const { columns, header, lines } = list
  const extras = readExtraColumns(reading, list)
  let character = columns.character === undefined ? readOwner(reading, list) : undefined
  let heading: string | undefined

  for (const [order, line] of lines.entries()) {
    if (header && textOf(line) === textOf(header)) continue
    const place = { ...reading.place, row: line.index }
    const cell = (column: number | undefined): Written | undefined => {
      const text = line.cells.get(column ?? -1)
      return text === undefined ? undefined : { text, place: { ...place, column } }
    }
    const [name, skill, speciality] = [columns.character, columns.skill, columns.speciality].map(cell)
    const entry = { value: cell(columns.level), marks: cell(columns.marks) }
    const label = skill?.text ?? ''
    if (line.cells.size === 1 && headsSection(reading, textOf(line))) {
      heading = textOf(line)
      continue
    }
    if (columns.character === undefined && vocabulary.heading(label) === 'character') {
      // Several characters' blocks may follow each other down one tab.
      if (line.cells.size > 1) character = readOwner(reading, { above: [line], lines: [] })
      continue
    }

    if (name && !skill && vocabulary.heading(name.text) === 'aside') {
      draft.note(place, 'exchange.notPlaced', { text: textOf(line) })
      continue
    }

    // A name is often written once, for all the rows below it.
    if (name && line.cells.size > 1) character = draft.character(readText(name.text), name.place)
    else if (name && looksLikeName(name.text) && lines[order + 1]?.cells.has(columns.character ?? -1) === false) {
      character = draft.character(readText(name.text), name.place)
      continue
    }
    const field = speciality ? vocabulary.trait(readText(label), speciality.text) : vocabulary.field(label)
    const isNew = field.kind === 'trait' && !field.known
    const odd = misfit(field, [entry])
    const isNoSkill = !label || !(entry.value ?? entry.marks) || vocabulary.heading(label) || isSubtotal(reading, label)
    if (!character || (isNew && isNoSkill)) {
      draft.note(place, 'exchange.notPlaced', { text: textOf(line) })
    } else if (odd) {
      draft.note(odd.place, 'exchange.notASkill', { label: excerpt(label), text: excerpt(odd.text) })
    } else {
      const section = cell(columns.section)?.text ?? (isNew ? heading : undefined)
      declare(reading, field, place, { section, neverMarked: cell(columns.neverMarked) })
      // To list a speciality is to hold it.
      enter(reading, character, field, { ...entry, value: entry.value ?? (speciality && { text: '0', place }) })
    }
    for (const [column, extra] of extras) if (character) enter(reading, character, extra, { value: cell(column) })
  }
}

/** Such as `Player` or `XP`, repeated on each of a character's rows. */
function readExtraColumns({ draft, vocabulary, place }: Reading, { columns, header, lines }: List): Map<number, Field> {
  const extras = new Map<number, Field>()
  for (const column of transposed(header ? [header, ...lines] : lines)) {
    if (Object.values(columns).includes(column.index)) continue
    const label = header?.cells.get(column.index)
    const field = label && !vocabulary.heading(label) && vocabulary.field(label)
    if (field && field.kind !== 'trait') extras.set(column.index, field)
    else draft.note({ ...place, column: column.index }, 'exchange.notPlaced', { text: textOf(column) })
  }
  return extras
}

/** Named beside `Name`, or else by the tab or the file. Above the header, a known label is followed by its value. */
function readOwner(reading: Reading, { above, lines }: Pick<List, 'above' | 'lines'>): DraftCharacter {
  const { draft, vocabulary, place } = reading
  const pairs = (line: Line): [label: string, value: Written][] =>
    [...line.cells].flatMap(([column, text], order, cells) => {
      const label = order % 2 === 1 && cells[order - 1]?.[1]
      return label ? [[label, { text, place: { ...place, row: line.index, column } }]] : []
    })
  const isName = ([label]: [string, Written]): boolean => vocabulary.heading(label) === 'character'
  const name = [...above, ...lines].flatMap(pairs).find(isName)?.[1]
  const character = name
    ? draft.character(readText(name.text), name.place)
    : draft.character(place.tab ?? place.file.replace(/\.\w+$/, ''), place)

  for (const line of above) {
    const known = pairs(line).filter((pair) => isName(pair) || vocabulary.isKnown(pair[0]))
    for (const pair of known)
      if (!isName(pair)) enter(reading, character, vocabulary.field(pair[0]), { value: pair[1] })
    if (known.length * 2 < line.cells.size) {
      draft.note({ ...place, row: line.index }, 'exchange.notPlaced', { text: textOf(line) })
    }
  }
  return character
}
