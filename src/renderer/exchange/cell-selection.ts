// Choosing cells of a spreadsheet's preview, with the pointer or the keys.
import type { Area, TabPreview } from '@shared/exchange'
import { areaOf, type Position } from '@shared/exchange/areas'
import { ref, type Ref } from 'vue'

const PAGE = 12
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
}

interface CellSelection {
  cursor: Ref<Position>
  /** With `extend`, each of these three stretches the selection from where it began. */
  select(to: Position, extend: boolean): void
  selectColumn(column: number, extend: boolean): void
  selectRow(row: number, extend: boolean): void
  startDrag(cell: Position, event: MouseEvent): void
  dragTo(cell: Position): void
  onKey(event: KeyboardEvent): void
}

export function rowsOnPage({ rows, page }: TabPreview): number {
  return Math.min(rows - page.top, page.height)
}

/** @param reveal scrolls to a cell that a key has moved to */
export function useCellSelection(
  tab: () => TabPreview,
  selection: Ref<Area | undefined>,
  reveal: (cell: Position) => void,
): CellSelection {
  const cursor = ref<Position>({ row: 0, column: 0 })
  let anchor = cursor.value
  let isDragging = false

  function select(to: Position, extend: boolean): void {
    cursor.value = { row: to.row, column: to.column }
    if (!extend) anchor = cursor.value
    selection.value = areaOf([anchor, to])
  }

  function selectColumn(column: number, extend: boolean): void {
    select({ row: cursor.value.row, column }, extend)
    selection.value = { ...areaOf([anchor, cursor.value]), top: 0, bottom: tab().rows - 1 }
  }

  function selectRow(row: number, extend: boolean): void {
    select({ row, column: cursor.value.column }, extend)
    selection.value = { ...areaOf([anchor, cursor.value]), left: 0, right: tab().columns - 1 }
  }

  function startDrag(cell: Position, event: MouseEvent): void {
    select(cell, event.shiftKey)
    isDragging = true
    addEventListener('mouseup', () => (isDragging = false), { once: true })
  }

  function dragTo(cell: Position): void {
    if (isDragging) select(cell, true)
  }

  function onKey(event: KeyboardEvent): void {
    const { row, column } = cursor.value
    const move = MOVES[event.key]
    if (move) {
      const within = (index: number, count: number): number => Math.max(0, Math.min(index, count - 1))
      const to = {
        row: tab().page.top + within(row - tab().page.top + move[0], rowsOnPage(tab())),
        column: within(column + move[1], tab().columns),
      }
      select(to, event.shiftKey)
      reveal(to)
    } else if (event.key !== ' ') return
    else if (event.shiftKey) selectRow(row, false)
    else selectColumn(column, false)
    event.preventDefault()
  }

  return { cursor, select, selectColumn, selectRow, startDrag, dragTo, onKey }
}
