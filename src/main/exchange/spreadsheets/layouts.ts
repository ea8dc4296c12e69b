import { refuse } from '@shared/refusal'
import type { Ruleset } from '@shared/schema/ruleset'
import type { Draft } from '../draft'
import { readStanding } from './cells'
import type { Reading } from './fields'
import { rowsOf, textOf, transposed, type Grid, type Line } from './grid'
import { readList, type Columns, type List } from './list'
import { readMatrix, type Matrix } from './matrix'
import { Vocabulary } from './vocabulary'

/** How many rows with something in them may come before the header. */
const PREAMBLE = 100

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
  const { vocabulary, draft, place } = reading
  const layout = layoutOf(vocabulary, rows, place.tab !== undefined)
  if (!layout) return false
  if (!('columns' in layout) || layout.columns.character !== undefined) {
    for (const row of layout.above)
      draft.note({ ...place, row: row.index }, 'exchange.aboveHeader', { text: textOf(row) })
  }
  if ('columns' in layout) readList(reading, layout)
  else readMatrix(reading, layout)
  return true
}

type Layout = List | (Matrix & { above: Line[] })

/** Headings decide where there are some. Otherwise the edge with more of the game's own words holds the labels. */
function layoutOf(vocabulary: Vocabulary, rows: Line[], isTab: boolean): Layout | undefined {
  const candidates = rows.slice(0, PREAMBLE).map((header, order) => ({
    header,
    columns: columnsOf(vocabulary, header),
    above: rows.slice(0, order),
    get lines() {
      return rows.slice(order + 1)
    },
  }))
  type Candidate = (typeof candidates)[number]
  const known = (texts: Iterable<string | undefined>): number =>
    [...texts].filter((text) => text && vocabulary.isKnown(text)).length
  const matrix = ({ header, above, lines }: Candidate, labels: number, turned: boolean): Layout | undefined => {
    if (!turned) return { header, above, lines, labels, turned }
    const columns = transposed([header, ...lines])
    const names = columns.find(({ index }) => index === labels)
    return names && { header: names, above, lines: columns.filter((c) => c !== names), labels: header.index, turned }
  }
  /** Above 0 if the labels run across the top, and below 0 if they run down the side. */
  const leaning = ({ header, lines }: Candidate, edge: number): number =>
    known(header.cells.values()) - known(lines.slice(0, 1000).map(({ cells }) => cells.get(edge)))

  const list = candidates.find(({ columns }) => columns.skill !== undefined && columns.level !== undefined)
  const bySkill = candidates.find(({ header, columns }) => columns.skill !== undefined && isHeader(header, 2))
  if (list && list.header.index <= (bySkill ?? list).header.index) return list

  const byName = candidates.find(({ header, columns }) => columns.character !== undefined && isHeader(header, 2))
  if (bySkill && bySkill.columns.character === undefined) return matrix(bySkill, bySkill.columns.skill ?? 0, false)
  const edge = byName?.columns.character ?? 0
  if (byName) return matrix(byName, edge, leaning(byName, edge) >= 0)

  for (const candidate of candidates) {
    const { header, lines } = candidate
    const first = lines.find(({ cells }) => cells.size > 1)
    const [side = 0, ...positions] = first?.cells.keys() ?? []
    const covers = positions.length > 0 && positions.every((position) => header.cells.has(position))
    const lean = covers && isHeader(header, 1) && !vocabulary.isKnown(header.cells.get(side) ?? '')
    if (lean && leaning(candidate, side) !== 0) return matrix(candidate, side, leaning(candidate, side) > 0)
  }

  const alone = candidates.find(
    ({ header, columns }) => header.cells.size === 1 && (columns.skill ?? columns.character) !== undefined,
  )
  if (alone)
    return matrix(alone, alone.columns.skill ?? alone.columns.character ?? 0, alone.columns.skill === undefined)
  return isTab ? bareList(vocabulary, rows) : undefined
}

function columnsOf(vocabulary: Vocabulary, { cells }: Line): Columns {
  const columns: Columns = {}
  for (const [column, text] of cells) {
    const heading = vocabulary.heading(text)
    if (heading && heading !== 'aside') columns[heading] ??= column
  }
  return columns
}

/** A header is mostly words. */
function isHeader({ cells }: Line, least: number): boolean {
  const numbers = [...cells.values()].filter((text) => readStanding(text)?.level !== undefined)
  return cells.size >= least && numbers.length * 2 < cells.size
}

/** A character's own tab may go straight to its skills and their levels. */
function bareList(vocabulary: Vocabulary, rows: Line[]): List | undefined {
  for (const { cells } of rows.slice(0, PREAMBLE)) {
    const [[skill, label] = [0, ''], [level, text] = [1, '']] = cells
    if (vocabulary.isKnown(label) && readStanding(text)) {
      return { columns: { skill, level, marks: level + 1 }, above: [], lines: rows }
    }
  }
  return undefined
}
