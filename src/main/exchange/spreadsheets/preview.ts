// A tab as the GM is shown it, and how its template is recognised the next time.
import { PREVIEWED, type TabPreview } from '@shared/exchange'
import { fold } from '@shared/text'
import { createHash } from 'node:crypto'
import { areaOf, isWord, type GridCell, type Tab } from './grid'
import type { Vocabulary } from './vocabulary'

/** A template with fewer known words than this is told by the labels that open its first rows. */
const ENOUGH = 4
const FIRST_ROWS = 8

/** Players fill in different names and values, but leave the headings and the attributes' labels where they are. */
export function templateOf(words: Vocabulary, cells: GridCell[]): string {
  const rows = [...Map.groupBy(cells.slice(0, 5000), ({ row }) => row).values()]
  const isFixed = ({ text, heading }: GridCell): boolean =>
    Boolean(heading) || ['attribute', 'detail'].includes(words.meaning(text).kind)
  const headsColumns = (row: GridCell[]): boolean => row.length > 2 && row[0]?.heading === 'skill'
  const fixed = rows.flatMap((row) => row.filter((cell) => isWord(cell) && (isFixed(cell) || headsColumns(row))))
  // The very first row may be the character's name.
  const labels = fixed.length < ENOUGH ? rows.slice(1, FIRST_ROWS).flatMap(([first]) => first ?? []) : []
  const landmarks = [...fixed, ...labels.filter(isWord)].map(({ row, column, text }) => [row, column, fold(text)])
  return createHash('sha256').update(JSON.stringify(landmarks)).digest('hex').slice(0, 16)
}

export function previewOf(
  { place, hidden }: Tab,
  cells: GridCell[],
  blocks: GridCell[][],
): Omit<TabPreview, 'template' | 'status'> {
  const { bottom, right } = areaOf(cells)
  const shown = cells.filter(({ row, column }) => row < PREVIEWED.rows && column < PREVIEWED.columns)
  return {
    name: place.tab,
    hidden,
    rows: bottom + 1,
    columns: right + 1,
    cells: shown.map(({ row, column, text, role, pointed }) => ({
      row,
      column,
      text: text.slice(0, PREVIEWED.text).toWellFormed(),
      role: pointed === 'ignored' ? pointed : role,
    })),
    blocks: blocks.map(areaOf).filter(({ top }) => top < PREVIEWED.rows),
  }
}
