import { refuse } from '@shared/refusal'
import type { Ruleset } from '@shared/schema/ruleset'
import { where, type Draft } from '../draft'
import { isLevel, isTick, readStanding } from './cells'
import type { Reading } from './fields'
import { rowsOf, textOf, transposed, type Grid, type Line } from './grid'
import { candidatesIn, isHeader, repeatsNames, type Candidate } from './headers'
import { readList, type List } from './list'
import { readMatrix, type Matrix } from './matrix'
import { Vocabulary } from './vocabulary'

/** How many rows are looked at to tell what a column holds. */
const SAMPLE = 1000

/** A tab with no party in it, such as a page of instructions, is reported and passed over. */
export function readGrids(draft: Draft, ruleset: Ruleset, file: string, grids: Grid[]): void {
  const vocabulary = new Vocabulary(ruleset)
  let found = false
  for (const grid of grids) {
    const rows = rowsOf(grid)
    if (readRows({ draft, vocabulary, place: grid.place }, rows)) found = true
    else if (rows.length > 0) draft.note(grid.place, 'exchange.noPartyHere')
  }
  if (!found) refuse('import-no-layout', { file })
}

function readRows(reading: Reading, rows: Line[]): boolean {
  const { draft, place } = reading
  const layout = layoutOf(reading, rows)
  if (!layout) return false
  const isOneCharacter = 'columns' in layout && layout.columns.character === undefined
  if (isOneCharacter && isBlankForm(layout)) return false
  for (const row of isOneCharacter ? [] : layout.above) {
    draft.note({ ...place, row: row.index }, 'exchange.aboveHeader', { text: textOf(row) })
  }
  if ('columns' in layout) readList(reading, layout)
  else readMatrix(reading, layout)
  return true
}

/** A template's tab, with nothing written beside any label. */
function isBlankForm({ above, lines, columns }: List): boolean {
  const isFilled = ({ cells }: Line): boolean => cells.has(columns.level ?? -1) || cells.has(columns.marks ?? -1)
  return !lines.some(isFilled) && above.every(({ cells }) => cells.size === 1)
}

type Layout = List | (Matrix & { above: Line[] })

/** Headings decide where there are some. Otherwise the edge with more of the game's own words holds the labels. */
function layoutOf(reading: Reading, rows: Line[]): Layout | undefined {
  const { vocabulary, place } = reading
  const candidates = candidatesIn(vocabulary, rows)
  const known = (texts: Iterable<string>): number => [...texts].filter((text) => vocabulary.isKnown(text)).length
  /** Above 0 if the labels run across the top, and below 0 if they run down the side. */
  const leaning = (candidate: Candidate, edge: number): number =>
    known(candidate.header.cells.values()) - known(textsIn(candidate, edge))
  const upright = (candidate: Candidate, labels: number): Layout => {
    const first = candidates.find(({ header }) => repeatsNames(vocabulary, header, candidate.header, labels))
    const { header, above, lines } = first && first.header.index < candidate.header.index ? first : candidate
    return { header, above, lines, labels, turned: false }
  }
  const matrix = (candidate: Candidate, edge: number, turned: boolean): Layout | undefined =>
    turned ? turn(candidate, edge) : upright(candidate, edge)

  const bySkill = candidates.find(({ header, columns }) => columns.skill !== undefined && isHeader(header, 2))
  const list = bySkill && listAt(reading, bySkill)
  if (list) return list
  if (bySkill && bySkill.columns.character === undefined) return upright(bySkill, bySkill.columns.skill ?? 0)

  const byName = candidates.find(({ header, columns }) => columns.character !== undefined && isHeader(header, 2))
  if (byName) {
    const { character: edge = 0, ...columns } = byName.columns
    // Under `Name, Level, Circled`, the names may be those of skills.
    const isForm = byName.header.cells.values().every((text) => vocabulary.heading(text))
    if (isForm && columns.level !== undefined && known(textsIn(byName, edge)) > 0) {
      return { ...byName, columns: { ...columns, skill: edge } }
    }
    return matrix(byName, edge, leaning(byName, edge) >= 0)
  }

  for (const candidate of candidates) {
    const { header, lines } = candidate
    const [[side] = [0], ...rest] = lines.find(({ cells }) => cells.size > 1)?.cells ?? []
    const positions = rest.filter(([position, text]) => header.cells.has(position) || !isTick(text))
    const covers = positions.length > 0 && positions.every(([position]) => header.cells.has(position))
    const lean = covers && isHeader(header, 1) && !vocabulary.isKnown(header.cells.get(side) ?? '')
    if (lean && leaning(candidate, side) !== 0) return matrix(candidate, side, leaning(candidate, side) > 0)
  }

  const alone = candidates.find(
    ({ header, columns }) => header.cells.size === 1 && (columns.skill ?? columns.character) !== undefined,
  )
  if (alone)
    return matrix(alone, alone.columns.skill ?? alone.columns.character ?? 0, alone.columns.skill === undefined)
  return place.tab === undefined ? undefined : bareList(vocabulary, rows)
}

function turn({ header, above, lines }: Candidate, edge: number): Layout | undefined {
  const columns = transposed([header, ...lines])
  const names = columns.find(({ index }) => index === edge)
  const others = columns.filter((column) => column !== names)
  return names && { header: names, above, lines: others, labels: header.index, turned: true }
}

/** With a column of characters and one of skills, the only other column of numbers holds the levels, whatever it is called. */
function listAt({ vocabulary, place }: Reading, candidate: Candidate): List | undefined {
  const { header, columns } = candidate
  if (columns.level !== undefined) return candidate
  const skills = textsIn(candidate, columns.skill)
  if (columns.character === undefined || skills.every(isLevel)) return undefined

  const numbers = [...header.cells].filter(([column, label]) => {
    const isSpokenFor = Object.values(columns).includes(column) || vocabulary.isKnown(label)
    return !isSpokenFor && textsIn(candidate, column).some(isLevel)
  })
  const [level] = numbers.length === 1 ? (numbers[0] ?? []) : []
  if (level !== undefined) return { ...candidate, columns: { ...columns, level } }
  if (numbers.length === 0 && columns.marks !== undefined) return candidate
  // By row, one column may well describe a character's skills in words.
  if (header.cells.values().some((label) => vocabulary.isSkill(label))) return undefined
  return refuse('import-no-levels', { place: where({ ...place, row: header.index }) })
}

function textsIn({ lines }: Candidate, column = -1): string[] {
  return lines.slice(0, SAMPLE).flatMap(({ cells }) => cells.get(column) ?? [])
}

/** A character's own tab may go straight to its skills and their levels. */
function bareList(vocabulary: Vocabulary, rows: Line[]): List | undefined {
  for (const { cells } of rows.slice(0, SAMPLE)) {
    const [[skill, label] = [0, ''], [level, text] = [1, '']] = cells
    if (vocabulary.isKnown(label) && readStanding(text)) {
      return { columns: { skill, level, marks: level + 1 }, above: [], lines: rows }
    }
  }
  return undefined
}
