import { excerpt, type Place } from '../draft'
import { isFiller, trimmed } from './cells'

export type Cell = string | number | null

/** A CSV file, or one tab of a workbook. */
export interface Grid {
  place: Place
  rows: string[][]
}

/** A row, or a column when the party runs the other way. It has only the cells that say something. */
export interface Line {
  index: number
  cells: Map<number, string>
}

export function rowsOf({ rows }: Grid): Line[] {
  return rows.flatMap((row, index) => {
    const cells = new Map<number, string>()
    row.forEach((cell, column) => {
      const text = cell && trimmed(cell)
      if (!isFiller(text)) cells.set(column, text)
    })
    return cells.size > 0 ? { index, cells } : []
  })
}

export function transposed(lines: Line[]): Line[] {
  const across = new Map<number, Line>()
  for (const line of lines) {
    for (const [index, text] of line.cells) {
      const other = across.get(index) ?? { index, cells: new Map() }
      other.cells.set(line.index, text)
      across.set(index, other)
    }
  }
  return [...across.values()].sort((a, b) => a.index - b.index)
}

export function textOf({ cells }: Line): string {
  return excerpt([...cells.values()].slice(0, 30).join(', '))
}
