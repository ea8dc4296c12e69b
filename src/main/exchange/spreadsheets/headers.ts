// Which rows near the top could be a table's header, and which only look like one.
import { fold } from '@shared/text'
import { isLevel, isTick } from './cells'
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
  const rows = joinHeaders(vocabulary, allRows)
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

/** A header may take two rows, where cells were merged. They are read as one. */
function joinHeaders(vocabulary: Vocabulary, rows: Line[]): Line[] {
  const joined: Line[] = []
  for (const [order, lower] of rows.entries()) {
    const upper = joined.at(-1)
    const mayJoin = upper && order < PREAMBLE && !hasLevel(upper) && !hasLevel(lower)
    const both = mayJoin && (spreadNames(vocabulary, upper, lower) ?? underGroups(vocabulary, upper, lower))
    if (both) joined[joined.length - 1] = { index: upper.index, cells: new Map([...both].sort(([a], [b]) => a - b)) }
    else joined.push(lower)
  }
  return joined
}

/** Under names that each span some columns: `Level, Circled, Level, Circled`, or `Base, Total, Base, Total`. */
function spreadNames(vocabulary: Vocabulary, upper: Line, lower: Line): Line['cells'] | undefined {
  const texts = [...lower.cells.values()]
  if (!texts.every((text) => vocabulary.heading(text))) return undefined
  const isLevels = (text: string): boolean => vocabulary.heading(text) === 'level' || fold(text) === 'total'
  const levels = texts.filter(isLevels).length
  const isPair = texts.length === 2 && texts.some((text) => vocabulary.heading(text) === 'marks')
  if (levels < (isPair ? 1 : 2)) return undefined

  const cells = new Map(upper.cells)
  for (const [column, text] of lower.cells) {
    const name = [...upper.cells].findLast(([start]) => start <= column)?.[1]
    cells.set(column, isLevels(text) ? (name ?? text) : text)
  }
  return cells
}

/** Skills under `Name, Combat, , Social`, where `Name` spans both rows. */
function underGroups(vocabulary: Vocabulary, upper: Line, lower: Line): Line['cells'] | undefined {
  const { character } = columnsOf(vocabulary, upper)
  if (character === undefined || lower.cells.has(character) || upper.cells.size < 2) return undefined
  const isWider = lower.cells.size > 1 && lower.cells.keys().some((column) => !upper.cells.has(column))
  return isWider && !lower.cells.values().some(isTick) ? new Map([...upper.cells, ...lower.cells]) : undefined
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
