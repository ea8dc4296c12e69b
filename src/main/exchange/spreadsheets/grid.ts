import type { Area, CellRole, Pointer } from '@shared/exchange'
import { excerpt, type Place } from '../draft'
import { isFiller, isLevel, isTick, readAmount, trimmed } from './cells'

/** What an export writes. */
export type Cell = string | number | null

/** A CSV file, or one tab of a workbook. */
export interface Tab {
  place: Place
  hidden: boolean
  rows: string[][]
}

/** A cell that says something. */
export interface GridCell {
  row: number
  column: number
  text: string
  kind: 'number' | 'tick' | 'word'
  /** What the GM says it is. */
  pointed?: Pointer['role']
  /** What it was read as. */
  role?: CellRole
  /** It belongs to a block or a pair. */
  taken?: boolean
}

/** A row by its columns, or a column by its rows. */
export interface Line {
  index: number
  cells: Map<number, GridCell>
}

export function cellsOf({ rows }: Tab, pointers: Pointer[]): GridCell[] {
  return rows.flatMap((texts, row) =>
    texts.flatMap((written, column): GridCell | [] => {
      const text = written && trimmed(written)
      if (isFiller(text)) return []
      const kind = isLevel(text) || readAmount(text) ? 'number' : isTick(text) ? 'tick' : 'word'
      return { row, column, text, kind, pointed: pointers.findLast(({ area }) => isIn(area, row, column))?.role }
    }),
  )
}

export function isIn({ top, left, bottom, right }: Area, row: number, column: number): boolean {
  return row >= top && row <= bottom && column >= left && column <= right
}

export function areaOf(cells: GridCell[]): Area {
  const most = (of: (cell: GridCell) => number): number =>
    cells.reduce((all, cell) => Math.max(all, of(cell)), -Infinity)
  const least = (of: (cell: GridCell) => number): number => -most((cell) => -of(cell))
  return {
    top: least(({ row }) => row),
    left: least(({ column }) => column),
    bottom: most(({ row }) => row),
    right: most(({ column }) => column),
  }
}

export function transposed(lines: Line[]): Line[] {
  const across = new Map<number, Line>()
  for (const line of lines) {
    for (const [index, cell] of line.cells) {
      const other = across.get(index) ?? { index, cells: new Map() }
      across.set(index, other).get(index)?.cells.set(line.index, cell)
    }
  }
  return [...across.values()].sort((a, b) => a.index - b.index)
}

export function lineOf(cells: GridCell[]): Line {
  return { index: cells[0]?.row ?? 0, cells: new Map(cells.map((cell) => [cell.column, cell])) }
}

export function textOf(cells: Iterable<GridCell>): string {
  return excerpt(
    [...cells]
      .slice(0, 30)
      .map(({ text }) => text)
      .join(', '),
  )
}

export function isNumber(cell: GridCell | undefined): boolean {
  return cell?.kind === 'number'
}
