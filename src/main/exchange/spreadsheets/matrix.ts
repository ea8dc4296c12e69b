// Characters along one edge and labels along the other. It is read as if the labels ran down the side.
import { refuse } from '@shared/refusal'
import { fold } from '@shared/text'
import { excerpt, where, type DraftCharacter, type Place } from '../draft'
import { looksLikeLabel, looksLikeName, readStanding, readText } from './cells'
import { declare, enter, headsSection, isSubtotal, misfit, type Entry, type Reading, type Written } from './fields'
import { textOf, transposed, type Line } from './grid'
import { repeatsNames } from './headers'
import { holdsMarks, marksAfterLevels } from './ticks'
import type { Heading } from './vocabulary'

export interface Matrix {
  /** Holds the characters' names. */
  header: Line
  lines: Line[]
  /** Where each line has its label. */
  labels: number
  /** True if the lines are the spreadsheet's columns. */
  turned: boolean
}

/** A template's column that was never filled in. */
const PLACEHOLDER = /^\((name|nom) \d\)$/i

interface Seat {
  character: DraftCharacter
  /** Where this character's marks are, if they stand apart from the levels. */
  marks?: number
}

export function readMatrix(reading: Reading, matrix: Matrix): void {
  const { draft, vocabulary } = reading
  const { header, lines, labels } = matrix
  const { seats, extras } = readHeader(reading, matrix)
  const cell = (line: Line | undefined, index: number | undefined): Written | undefined => {
    const text = index === undefined ? undefined : line?.cells.get(index)
    return text === undefined ? undefined : { text, place: placeIn(reading, matrix, line?.index, index) }
  }
  const isMarksOf = (line: Line | undefined, above: Line | undefined): boolean =>
    Boolean(line && above?.cells.has(labels) && holdsMarks(vocabulary, line, labels, above.cells.get(labels)))

  let heading: string | undefined
  for (const [index, line] of lines.entries()) {
    if (isMarksOf(line, lines[index - 1])) continue
    const place = placeIn(reading, matrix, line.index)
    const label = line.cells.get(labels)
    if (textOf(line) === textOf(header) || repeatsNames(vocabulary, line, header, labels)) {
      if (label && headsSection(reading, label)) heading = label
      continue
    }
    const below = isMarksOf(lines[index + 1], line) ? lines[index + 1] : undefined
    const entries: (Entry & { seat: Seat })[] = []
    for (const [position, seat] of seats) {
      const [value, marks] = [cell(line, position), cell(line, seat.marks) ?? cell(below, position)]
      if (value ?? marks) entries.push({ seat, value, marks })
    }

    if (entries.length === 0 && line.cells.size === 1 && headsSection(reading, textOf(line))) {
      heading = textOf(line)
      continue
    }
    const field = label === undefined ? undefined : vocabulary.field(label)
    const section = cell(line, extras.section)?.text
    const isListed = entries.length > 0 || section || (seats.size === 0 && looksLikeLabel(label ?? ''))
    const isNew = field?.kind === 'trait' && !field.known
    const isFame = label && isNew && isSubtotal(reading, label)
    if (isFame) heading = label
    if (!label || !field || isFame || (isNew && (!isListed || vocabulary.heading(label)))) {
      draft.note(place, 'exchange.notPlaced', { text: textOf(line) })
      continue
    }
    const odd = misfit(field, entries)
    if (odd) {
      draft.note(odd.place, 'exchange.notASkill', { label: excerpt(label), text: excerpt(odd.text) })
      continue
    }
    const neverMarked = cell(line, extras.neverMarked)
    declare(reading, field, place, { section: section ?? (isNew ? heading : undefined), neverMarked })
    for (const entry of entries) enter(reading, entry.seat.character, field, entry)
  }
}

function readHeader(
  reading: Reading,
  matrix: Matrix,
): { seats: Map<number, Seat>; extras: Partial<Record<Heading, number>> } {
  const { draft, vocabulary } = reading
  const { header, lines, labels, turned } = matrix
  const seats = new Map<number, Seat>()
  const extras: Partial<Record<Heading, number>> = {}
  const taken = new Map<string, Place>()
  const crossing = transposed([header, ...lines])
  const corner = header.cells.get(labels)
  const isName = (text: string): boolean =>
    text !== '' && text !== corner && (!vocabulary.heading(text) || vocabulary.isMarkOrName(text))
  const across = (turned ? crossing : marksAfterLevels(reading, crossing, header.index, isName)).filter(
    ({ index }) => index !== labels,
  )

  const isNumeric = (label: string | undefined): boolean =>
    !['detail', 'perks', 'retired'].includes(vocabulary.field(label ?? '').kind)
  const numeric = new Set(lines.filter(({ cells }) => isNumeric(cells.get(labels))).map(({ index }) => index))
  /** Words wherever a character would have numbers. */
  const isProse = ({ cells }: Line): boolean => {
    const texts = [...cells].flatMap(([index, text]) => (numeric.has(index) ? text : []))
    return texts.length > 1 && texts.every((text) => !/\d/.test(text) && !readStanding(text))
  }

  for (const [order, line] of across.entries()) {
    const text = line.cells.get(header.index)
    const place = placeIn(reading, matrix, header.index, line.index)
    const isNamedMark = vocabulary.isMarkOrName(text ?? '') && !holdsMarks(vocabulary, line, header.index)
    const heading = text && !isNamedMark && vocabulary.heading(text)
    const previous = across[order - 1]
    const neighbour = previous && seats.get(previous.index)
    // Help is written across a row, so it is only mistaken for a name where names run down the side.
    const isHelp = turned && line.cells.size === 1 && !looksLikeName(text ?? '')

    if (line.cells.size === 1 && PLACEHOLDER.test(text ?? '')) continue
    if (heading === 'section' || heading === 'neverMarked') extras[heading] = line.index
    else if (neighbour && holdsMarks(vocabulary, line, header.index, neighbour.character.name))
      neighbour.marks = line.index
    else if (heading && text === corner) continue
    else if (!text || heading || isHelp || isProse(line)) {
      draft.note(placeIn(reading, matrix, undefined, line.index), 'exchange.notPlaced', { text: textOf(line) })
    } else {
      const name = readText(text)
      const first = taken.get(fold(name))
      if (first) refuse('import-twins', { name: excerpt(name), first: where(first), second: where(place) })
      taken.set(fold(name), place)
      seats.set(line.index, { character: draft.character(name, place) })
    }
  }
  return { seats, extras }
}

function placeIn({ place }: Reading, { turned }: Matrix, line?: number, position?: number): Place {
  return turned ? { ...place, row: position, column: line } : { ...place, row: line, column: position }
}
