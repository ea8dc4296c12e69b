// A header may take two rows, where cells were merged. They are read as one.
import { isCorner, isNumber, isWord, mayBeTitle, type GridCell } from './grid'
import type { Vocabulary } from './vocabulary'

export function joinHeaders(words: Vocabulary, rows: GridCell[][]): GridCell[][] {
  const joined: GridCell[][] = []
  for (const lower of rows) {
    const upper = joined.at(-1) ?? []
    const mayJoin = upper.length > 0 && !upper.some(isNumber) && !lower.some(isNumber)
    const row = mayJoin && (spreadNames(words, upper, lower) ?? (isUnderGroups(upper, lower) && lower))
    if (!row) joined.push(lower)
    else {
      const byColumn = new Map([...upper, ...row].map((cell) => [cell.column, cell]))
      joined[joined.length - 1] = [...byColumn.values()].sort((a, b) => a.column - b.column)
    }
  }
  return joined
}

/** In `Level, Circled, Level, Circled` or `Base, Total, Base, Total`, each level takes the name that spans it. */
function spreadNames(words: Vocabulary, upper: GridCell[], lower: GridCell[]): GridCell[] | undefined {
  if (!lower.every(({ text, heading }) => heading ?? words.heading(text))) return undefined
  const headed = (heading: string): GridCell[] => lower.filter(({ text }) => words.heading(text) === heading)
  const levels = headed('total').length > 1 ? headed('total') : headed('level')
  const isRepeated = levels.length > 1 && levels[0]?.text === levels[1]?.text
  const isPair = lower.length === 2 && levels.length === 1 && headed('marks').length === 1
  if (!(isRepeated || isPair) || lower.filter(isCorner).length > 1) return undefined
  return lower.map((cell) => {
    const name = levels.includes(cell) && upper.findLast(({ column }) => column <= cell.column)
    if (!name) return cell
    cell.role = 'heading'
    name.role = name.isLabel ? 'skill' : 'character'
    return { ...name, column: cell.column }
  })
}

/** Skills under `Name, Combat, , Social`, where `Name` spans both rows. */
function isUnderGroups(upper: GridCell[], lower: GridCell[]): boolean {
  const corner = upper.find(({ heading }) => heading === 'character')
  const has = (row: GridCell[], { column }: GridCell): boolean => row.some((cell) => cell.column === column)
  if (!corner || has(lower, corner) || upper.length < 2 || mayBeTitle(upper) || lower.length < 2) return false
  return lower.every(isWord) && !lower.some(isCorner) && lower.some((cell) => !has(upper, cell))
}
