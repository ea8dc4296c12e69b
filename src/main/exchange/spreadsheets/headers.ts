// Which rows near the top could be a table's header, and which only look like one.
import { isLevel } from './cells'
import type { Line } from './grid'
import type { Heading, Vocabulary } from './vocabulary'

/** How many rows with something in them may come before the header. */
const PREAMBLE = 100

export type Columns = Partial<Record<Heading, number>>

export interface Candidate {
  header: Line
  columns: Columns
  above: Line[]
  lines: Line[]
}

export function candidatesIn(vocabulary: Vocabulary, allRows: Line[]): Candidate[] {
  const rows = allRows.filter((row, order) => order >= PREAMBLE || !isSubheader(vocabulary, row))
  const candidates = rows.slice(0, PREAMBLE).map((header, order) => ({
    header,
    columns: columnsOf(vocabulary, header),
    above: rows.slice(0, order),
    get lines() {
      return rows.slice(order + 1)
    },
  }))
  // A title, or a row that groups columns, reaches the real header before it reaches any level.
  return candidates.filter(({ header }, order) => {
    const next = candidates.slice(order + 1).find((later) => isHeaded(later) || hasLevel(later.header))
    return !(next && isHeaded(next) && next.header.cells.size >= header.cells.size)
  })
}

function columnsOf(vocabulary: Vocabulary, { cells }: Line): Columns {
  const columns: Columns = {}
  for (const [column, text] of cells) {
    const heading = vocabulary.heading(text)
    if (heading && heading !== 'aside') columns[heading] ??= column
  }
  return columns
}

function isHeaded({ header, columns }: Candidate): boolean {
  return (columns.skill ?? columns.character) !== undefined && isHeader(header, 2)
}

/** A header is mostly words. */
export function isHeader({ cells }: Line, least: number): boolean {
  return cells.size >= least && [...cells.values()].filter(isLevel).length * 2 < cells.size
}

/** `Level, Circled, Level, Circled`, under names that each span two columns. */
function isSubheader(vocabulary: Vocabulary, { cells }: Line): boolean {
  const headings = [...cells.values()].map((text) => vocabulary.heading(text))
  const [levels = 0, marks = 0] = ['level', 'marks'].map((kind) => headings.filter((each) => each === kind).length)
  const others = cells.size - levels - marks
  return levels > 1 ? others <= 1 : levels === 1 && marks === 1 && others === 0
}

function hasLevel({ cells }: Line): boolean {
  return cells.values().some(isLevel)
}

/** `Attribute, Anne, Bob` and `Skill, Anne, Bob` head two parts of one table. `Player, Anne, Bob` is a row of it. */
export function repeatsNames(vocabulary: Vocabulary, line: Line, header: Line, labels: number): boolean {
  const names = ({ cells }: Line): string => JSON.stringify([...cells].filter(([position]) => position !== labels))
  const { size } = header.cells
  if (size < 2 || Math.abs(line.cells.size - size) > 1) return false
  return names(line) === names(header) && !vocabulary.isKnown(line.cells.get(labels) ?? '')
}
