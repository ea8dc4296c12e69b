import { refuse } from '@shared/refusal'
import type { Ruleset } from '../../rules/schema/ruleset'
import type { Draft } from '../draft'
import type { Reading } from './fields'
import { rowsOf, textOf, type Grid, type Line } from './grid'
import { layoutOf } from './layouts'
import { readList, type List } from './list'
import { readMatrix } from './matrix'
import { Vocabulary } from './vocabulary'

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
