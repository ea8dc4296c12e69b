// Marks that stand in a row or a column of their own, beside the levels that they belong to.
import { refuse } from '@shared/refusal'
import { foldLoosely } from '@shared/text'
import { where } from '../draft'
import { isTick, readMarks } from './cells'
import type { Reading } from './fields'
import type { Line } from './grid'
import type { Vocabulary } from './vocabulary'

/**
 * Whether a line is headed `Circled` or `Brawl circled`, or has ticks and no heading.
 * @param edge where a line has its heading
 * @param owner the heading of the line that the marks would belong to
 */
export function holdsMarks(vocabulary: Vocabulary, { cells }: Line, edge: number, owner = ''): boolean {
  const text = cells.get(edge)
  if (!text) return cells.values().every(isTick)
  if (/^"|:./.test(text)) return false
  if (vocabulary.isMarkOrName(text)) {
    if (cells.size === 1) return foldLoosely(text) !== 'mark'
    return [...cells].every(([index, cell]) => index === edge || (readMarks(cell) ?? 2) <= 1)
  }
  const [own, other] = [foldLoosely(text), `${foldLoosely(owner)} `]
  const suffix = own.startsWith(other) && own.slice(other.length)
  return vocabulary.heading(suffix && suffix.length > 1 ? suffix : text) === 'marks'
}

/**
 * Puts each column of marks after its levels, where a spreadsheet has it before them, as a printed sheet does.
 * @param columns all of the table's, with that of the names or labels
 * @param hasLevels whether a column with this heading can have marks
 */
export function marksAfterLevels(
  { vocabulary, place }: Reading,
  columns: Line[],
  edge: number,
  hasLevels: (heading: string) => boolean,
): Line[] {
  const kinds = columns.map((column, order) => {
    if (holdsMarks(vocabulary, column, edge, columns[order - 1]?.cells.get(edge))) return 'marks'
    return hasLevels(column.cells.get(edge) ?? '') ? 'levels' : 'other'
  })
  const marks = [...kinds.keys()].filter((order) => kinds[order] === 'marks')
  const mayLead = marks.length > 0 && marks.every((order) => kinds[order + 1] === 'levels')
  if (!mayLead) return columns
  if (marks.some((order) => kinds[order - 1] !== 'levels')) {
    return columns.map((column, order) => {
      const from = kinds[order] === 'marks' ? order + 1 : kinds[order - 1] === 'marks' ? order - 1 : order
      return columns[from] ?? column
    })
  }

  // Every one stands between two columns of levels, and an empty column before the first may be one more of them.
  const gapBefore = (order: number): number => (columns[order]?.index ?? 0) - (columns[order - 1]?.index ?? 0)
  const [first = 0] = marks
  const isDoubtful = !columns[first]?.cells.has(edge) && gapBefore(kinds.indexOf('levels')) > gapBefore(first)
  if (isDoubtful) refuse('import-whose-marks', { place: where({ ...place, column: columns[first]?.index }) })
  return columns
}
