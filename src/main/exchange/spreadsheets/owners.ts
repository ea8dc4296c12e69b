// Whose form a block is, and the labels and values that stand alone on it.
import type { DraftCharacter } from '../draft'
import { looksLikeName } from './cells'
import { characterAt, enter, type Reading } from './entries'
import { areaOf, isNumber, type GridCell } from './grid'
import type { Table } from './tables'

/** Whether a title or a tab's name could be a character's. */
export function mayBeName({ draft, words }: Reading, text: string): boolean {
  const isTerm = (word: string): boolean =>
    Boolean((!words.isMarkOrName(word) && words.heading(word)) || words.topic(word))
  const isAboutSomething = text
    .replace(/\d+$/, '')
    .split(/[\s_-]+/)
    .some(isTerm)
  return !isAboutSomething && !draft.knownSection(text) && !words.isSkill(text)
}

/** Adds the names that stand under `Name`, that the GM pointed at, or that are the titles of several forms. */
export function findMoreOwners(reading: Reading, tables: Table[]): void {
  const { layout, draft, place } = reading
  const { owners, rows } = layout
  for (const order of rows.keys()) {
    for (const cell of layout.free(order)) {
      const above = rows[order - 1]?.cells.get(cell.column)
      const isUnderName = layout.edgeOf(above) === 'character' && !above?.taken && cell.kind === 'word'
      const isNamed =
        isUnderName &&
        !layout.isLabel(cell) &&
        mayBeName(reading, cell.text) &&
        tables.length > 0 &&
        owners.length === 0
      if (cell.pointed === 'character' || isNamed) owners.push(Object.assign(cell, { taken: true }))
    }
  }
  const titles = tables.flatMap(({ block: { above }, turned }) => (above.length === 1 && !turned ? above : []))
  const names = titles.filter(
    ({ text, taken, kind }) => !taken && kind === 'word' && looksLikeName(text) && mayBeName(reading, text),
  )
  const isNamedTab = place.tab !== undefined && mayBeName(reading, place.tab)
  const isEach = names.length > 1 && names.length === tables.length
  if (owners.length > 0 || isNamedTab || !(isEach || (place.tab !== undefined && names.length === 1))) return
  owners.push(...names)
  for (const name of names) name.taken = true
  draft.note(place, 'exchange.readByTitle', { names: names.map(({ text }) => text) })
}

/** The last name above a cell: in the block's own columns if there is one, and otherwise to its left. */
export function ownerAbove(reading: Reading, block: GridCell[], { row }: GridCell): DraftCharacter | undefined {
  const { owners } = reading.layout
  const { left, right } = areaOf(block)
  const before = owners.filter((name) => name.row <= row && name.column <= right + 1).sort((a, b) => a.row - b.row)
  const over = before.findLast(({ column }) => column >= left && column <= right) ?? before.at(-1)
  const [only] = new Set(owners.map(({ text }) => text)).size === 1 ? owners : []
  const name = over ?? only
  return name && characterAt(reading, name)
}

/** A known label's value is the next cell to its right, or else the one under it. */
export function readPairs(reading: Reading, ownerOf: (label: GridCell) => DraftCharacter | undefined): void {
  const { layout, words } = reading
  for (const [order, { cells, index }] of layout.rows.entries()) {
    const row = [...cells.values()]
    for (const [position, label] of row.entries()) {
      if (label.taken || !layout.isLabel(label) || layout.isAside(label)) continue
      const meaning = words.meaning(label.text)
      const isText = meaning.kind === 'detail' || meaning.kind === 'perks' || meaning.kind === 'field'
      const [over, under] = [order - 1, order + 1].map((each) =>
        Math.abs((layout.rows[each]?.index ?? 0) - index) < 3 ? layout.rows[each]?.cells.get(label.column) : undefined,
      )
      const isFree = (cell?: GridCell): boolean =>
        Boolean(cell && !cell.taken && !layout.isLabel(cell) && !words.heading(cell.text) && !cell.text.endsWith(':'))
      const right = row[position + 1]
      // A number above the label might as well be its value.
      const below = isNumber(under) && isFree(under) && !(isNumber(over) && isFree(over)) ? under : undefined
      const isDetail =
        meaning.kind === 'detail' &&
        isFree(under) &&
        !isFree(right) &&
        row.every((cell) => layout.isLabel(cell) || layout.edgeOf(cell))
      const value =
        below ??
        (isText && isFree(right) && (right?.column ?? 0) - label.column < 6 ? right : isDetail ? under : undefined)
      const character = value && ownerOf(label)
      if (!character) continue
      label.taken = value.taken = true
      enter(reading, character, meaning, { value }, label)
    }
  }
}
