// Cuts a tab into blocks. A header, or a known label beside a number, opens one, which runs down to the next.
import { fold } from '@shared/text'
import { looksLikeLabel, looksLikeName } from './cells'
import { isNumber, lineOf, type GridCell, type Line } from './grid'
import type { Vocabulary } from './vocabulary'

export interface Block {
  /** Empty if the block has none. */
  header: GridCell[]
  /** The row just above, which may be a title or the header's upper half. */
  above: GridCell[]
  rows: GridCell[][]
  /** The column of its labels or names. */
  edge: number
}

/** How many rows are looked at to tell what a column holds. */
const SAMPLE = 20

export class Layout {
  readonly blocks: Block[] = []
  /** The cells that name the character of a form: beside or under `Name`, or pointed at. */
  readonly owners: GridCell[] = []
  readonly rows: Line[]
  /** Some people leave a blank between all rows or columns, so only a wider gap sets things apart. */
  readonly #rowStep: number
  readonly step: number

  constructor(
    readonly words: Vocabulary,
    cells: GridCell[],
  ) {
    this.rows = [...Map.groupBy(cells, ({ row }) => row).values()].map(lineOf)
    const columns = [...new Set(cells.map(({ column }) => column))].sort((a, b) => a - b)
    this.step = leastGap(columns)
    this.#rowStep = leastGap(this.rows.map(({ index }) => index))
    let header: Line | undefined
    for (const [order, row] of this.rows.entries()) {
      this.#findOwners(order, header)
      if (row.cells.values().some((cell) => this.edgeOf(cell) === 'skill')) header = row
    }
    for (const order of this.rows.keys()) {
      for (const header of this.#headersIn(order)) this.#openTable(order, header)
      for (const cell of this.free(order)) if (!cell.taken) this.#openRun(order, cell)
    }
  }

  free(order: number, left = 0, right = Infinity): GridCell[] {
    const cells = this.rows[order]?.cells ?? new Map<number, GridCell>()
    const within =
      right - left < cells.size
        ? Array.from({ length: right - left + 1 }, (_, step) => cells.get(left + step) ?? []).flat()
        : [...cells.values()]
    return within.filter(({ column, taken }) => !taken && column >= left && column <= right)
  }

  isLabel = (cell?: GridCell): boolean => {
    if (!cell || cell.pointed) return cell?.pointed === 'skill'
    return !isNumber(cell) && (this.words.isKnown(cell.text) || this.words.isSkill(cell.text))
  }

  /** A label or a heading, and so not a name. */
  isTerm = (cell: GridCell): boolean =>
    this.isLabel(cell) ||
    (!cell.pointed && Boolean(this.words.heading(cell.text)) && !this.words.isMarkOrName(cell.text))

  /** `skill` or `character`, for the heading of a column of those. */
  edgeOf = (cell?: GridCell): 'skill' | 'character' | undefined => {
    const heading = cell?.kind === 'word' && !cell.pointed && this.words.heading(cell.text)
    return heading === 'skill' || heading === 'character' ? heading : undefined
  }

  /** Weapons, loot and the like. */
  isAside = (cell?: GridCell): boolean => {
    return !cell?.pointed && ['goods', 'other'].includes(this.words.topic(cell?.text ?? '') ?? '')
  }

  #isApart(left: GridCell, right: GridCell): boolean {
    return right.column - left.column > this.step
  }

  #hasGapAbove(order: number): boolean {
    return (this.rows[order]?.index ?? 0) - (this.rows[order - 1]?.index ?? 0) > this.#rowStep
  }

  /** What the first few cells under a heading hold, in rows that have numbers. */
  #holds(order: number, column: number): GridCell['kind'] | undefined {
    const rows: Line[] = []
    let hasNumbers = false
    for (const [step, row] of this.rows.slice(order + 1, order + SAMPLE).entries()) {
      // What follows a gap may be another table.
      if (hasNumbers && this.#hasGapAbove(order + 1 + step)) break
      const isNumeric = row.cells.values().some(isNumber)
      if (isNumeric && row.cells.has(column)) rows.push(row)
      hasNumbers ||= isNumeric
    }
    const [first, ...next] = rows.slice(0, 3).map(({ cells }) => cells.get(column)?.kind)
    return next.length === 2 && next[0] === next[1] ? next[0] : first
  }

  /** `Name, Odile` names one character, where `Name, Swords, Bows` and `Name, Anne, Bob` head a table. */
  #findOwners(order: number, header?: Line): void {
    const cells = this.free(order)
    const [above, below] = [this.rows[order - 1]?.cells, this.rows[order + 1]?.cells]
    const { isTerm } = this
    for (const [index, label] of cells.entries()) {
      const [name, next] = [cells[index + 1], cells[index + 2]]
      if (this.edgeOf(label) !== 'character' || /s$/i.test(label.text) || name?.kind !== 'word') continue
      // In a party's table, Pirate may be someone's occupation.
      const isValue = index > 0 && this.isLabel(cells[0]) && header?.cells.has(label.column)
      const isName = !isTerm(name) && !isValue
      const isAlone =
        !next ||
        (isTerm(next) && !this.words.isSkill(next.text)) ||
        (this.#isApart(name, next) && this.#holds(order, next.column) !== 'number')
      const side = below?.get(label.column)
      const isHeader = side
        ? isNumber(below?.get(name.column)) && !isTerm(side) && !this.edgeOf(above?.get(label.column))
        : below?.has(name.column) && next && !isTerm(next)
      const isRow =
        next && side && !isTerm(side) && this.#holds(order, next.column) === 'number' && !isNumber(cells[index + 3])
      if (!isName || !isAlone || isHeader || isRow || this.isAside(name) || this.words.topic(name.text) === 'part')
        continue
      this.owners.push(Object.assign(name, { taken: true }))
      Object.assign(label, { taken: true, role: 'heading' })
    }
  }

  /** A row may hold the headers of several tables, side by side. */
  #headersIn(order: number): GridCell[][] {
    const headers: GridCell[][] = []
    const cells = this.free(order)
    let hasNumbers = false
    for (const [index, cell] of cells.entries()) {
      const header = headers.at(-1) ?? []
      const edge = this.edgeOf(cell)
      const holds = isNumber(cell) ? undefined : this.#holds(order, cell.column)
      const isApart = index > 0 && this.#isApart(header.at(-1) ?? cell, cell)
      const startsTable = edge
        ? holds !== 'number' &&
          (header.some((each) => this.edgeOf(each) === edge) ||
            (isApart && (hasNumbers || header.some(isNumber) || !header.some(this.isTerm))))
        : hasNumbers && holds === 'word' && (this.isAside(cell) || (isApart && !this.isTerm(cell)))
      const startsPair = isApart && !isNumber(cell) && isNumber(cells[index + 1])
      const isRemark = isApart && !holds && !cell.pointed && !this.isTerm(cell) && !looksLikeLabel(cell.text)
      if (index === 0 || startsTable || startsPair || isRemark) {
        headers.push([cell])
        hasNumbers = false
      } else header.push(cell)
      hasNumbers ||= holds === 'number'
    }
    return headers.filter((header) => header.filter(isNumber).length * 2 < header.length)
  }

  #openTable(order: number, header: GridCell[]): void {
    const [first, last] = [header[0], header.at(-1)]
    if (!first || !last || header.some(({ taken }) => taken)) return
    const headed = header.find((cell) => this.edgeOf(cell) === 'skill') ?? header.find(this.edgeOf)
    if (header.length === 1 && !headed && !isNumber(this.rows[order + 1]?.cells.get(first.column))) return
    // A title reaches the real header before it reaches any number.
    for (let next = order + 1; next < order + SAMPLE; next++) {
      const cells = this.free(next)
      const heading = cells.find((cell) => this.edgeOf(cell) && cell.column <= last.column)
      const own = cells.filter(({ column }) => column >= Math.min(heading?.column ?? Infinity, first.column))
      const isUnder = own.some(({ column }) => column >= first.column && column <= last.column)
      const isOwnRow = this.edgeOf(headed) === 'skill' && this.isLabel(own[0])
      if (
        heading &&
        isUnder &&
        !isOwnRow &&
        own.length >= Math.max(2, header.length) &&
        !own.slice(0, header.length + 1).some(isNumber)
      )
        return
      if (cells.some((cell) => isNumber(cell) && cell.column >= first.column && cell.column <= last.column + this.step))
        break
    }
    const edge = headed?.column ?? this.#unheadedEdge(order, header)
    if (
      edge === undefined ||
      (header.length === 1 && this.edgeOf(first) === 'character' && this.rows.some(({ cells }) => cells.size > 1))
    )
      return
    // The header's lower half may be the wider one, as may the first row under a lone title.
    const below = this.free(order + 1, last.column + 1)
    const isHalf = !this.rows[order + 1]?.cells.has(edge) && !this.#hasGapAbove(order + 1)
    const wider =
      header.length === 1
        ? this.#valuesAfter(order + 1, last)
        : isHalf
          ? below.filter((cell, index) => !this.#isApart(below[index - 1] ?? last, cell))
          : []
    this.#take(order, header, edge, (wider.at(-1) ?? last).column)
  }

  /** With no heading to say so, the labels are the words before the first number that has a heading. */
  #unheadedEdge(order: number, header: GridCell[]): number | undefined {
    const next = [1, 2, 3, 4, 5, 6]
      .map((step) => this.free(order + step, 0, header.at(-1)?.column))
      .find((cells) => cells.length > 1 && cells.some(isNumber))
    const start = header[0]?.column ?? 0
    const value = next?.find((cell) => isNumber(cell) && header.some(({ column }) => column === cell.column))
    const words = next?.filter(({ kind, column }) => kind === 'word' && column < (value?.column ?? 0)) ?? []
    const label = words.findLast(({ column }) => column <= start)
    const corner = header.find(({ column }) => column === label?.column)
    const isRow = this.isLabel(corner) && !this.isAside(corner)
    return isRow || header.some(isNumber) || !header.every(({ text }) => text.length <= 120) ? undefined : label?.column
  }

  /** Labels and their values, with no header. A number before the label might be its value, so that needs pointing. */
  #openRun(order: number, label: GridCell): void {
    const values = this.isLabel(label) ? this.#valuesAfter(order, label) : []
    const before = this.rows[order]?.cells.get(label.column - 1)
    if (!values.some(isNumber) || (isNumber(before) && !before?.taken && !label.pointed)) return
    this.#take(order, [], label.column, values.at(-1)?.column ?? 0)
  }

  #valuesAfter(order: number, { column }: GridCell): GridCell[] {
    const cells =
      this.rows[order]?.cells
        .values()
        .filter((cell) => cell.column > column)
        .toArray() ?? []
    const end = cells.findIndex(({ kind, taken }) => kind === 'word' || taken)
    const nextLabel = cells.findIndex(({ pointed }) => pointed === 'skill')
    const pointed = cells.findIndex((cell, index) => cell.pointed === 'value' && (nextLabel < 0 || index < nextLabel))
    return cells.slice(0, Math.max(end < 0 ? cells.length : end, pointed + 1))
  }

  #take(order: number, header: GridCell[], edge: number, last: number): void {
    const first = Math.min(edge, header[0]?.column ?? edge)
    const start = header.length > 0 ? order + 1 : order
    // Ticks often stand in a column with no heading, on either side.
    const left = this.#holds(start - 1, first - this.step) === 'tick' ? first - this.step : first
    const right = this.#holds(start - 1, last + this.step) === 'word' ? last : last + this.step
    const block: Block = { header, above: this.free(order - 1, left, right), rows: [], edge }
    const numeric = new Set<number>()
    let next = start
    for (; next < this.rows.length; next++) {
      const cells = this.free(next, left, right).filter(
        ({ kind, column }) => kind !== 'word' || (column >= first && column <= last),
      )
      if (next > order && this.#endsAt(block, next, cells, numeric, right)) break
      if (cells.length > 0) block.rows.push(cells)
      for (const cell of cells) if (isNumber(cell)) numeric.add(cell.column)
    }
    // The last row may be the next block's title.
    const tail = block.rows.at(-1) ?? []
    const isTitle =
      tail[0]?.row === this.rows[next - 1]?.index && tail.every((cell) => cell.kind === 'word' && !this.isLabel(cell))
    if (next < this.rows.length && numeric.size > 0 && isTitle) block.rows.pop()
    for (const cell of [...header, ...block.rows.flat()]) cell.taken = true
    this.blocks.push(block)
  }

  #endsAt(
    { header, edge, rows }: Block,
    order: number,
    cells: GridCell[],
    numeric: Set<number>,
    right: number,
  ): boolean {
    const row = this.rows[order]?.cells
    const label = cells.find(({ column }) => column === edge)
    const isForm = header.length === 0 || header.some(({ text }) => this.words.heading(text) === 'level')
    if (
      !isForm &&
      this.owners.some((owner) => owner === row?.get(owner.column) && owner.column <= right && owner.column >= edge)
    )
      return true
    if (cells.length === 0 || label?.pointed) return false
    const first = cells[0]?.column ?? 0
    const isCrossed = this.free(order, Math.max(0, first - 2 * this.step), first - 1).length > 1
    if (isCrossed && !cells.some(isNumber)) return true
    const isAfterGap = (cells[0]?.row ?? 0) - (rows.at(-1)?.[0]?.row ?? Infinity) > this.#rowStep
    if (isAfterGap && this.isAside(header[0])) return true
    const values = cells.filter(({ column }) => numeric.has(column))
    if (cells.some(isNumber) && !cells.some(this.edgeOf))
      return header.length === 0 && isAfterGap && !this.isLabel(label)
    if (cells.length === 1) {
      if (!label && isAfterGap && this.edgeOf(cells[0])) return true
      const isGoods = this.words.topic(cells[0]?.text ?? '') === 'goods' || (header.length === 0 && this.isAside(label))
      return isGoods && numeric.size > 0 && !this.isLabel(this.rows[order + 1]?.cells.get(edge))
    }
    if (this.edgeOf(label) ?? (!this.isLabel(label) && cells.some(this.edgeOf))) return !cells.some(isNumber)
    const words = values.filter(({ kind }) => kind === 'word')
    if (words.length === 0 || cells.some(isNumber)) return false
    if (this.isLabel(label) && !this.isAside(label)) return isNumber(this.rows[order + 1]?.cells.get(edge))
    if (words.some(this.isAside) || words.some(this.edgeOf)) return true
    if (this.isLabel(label)) return false
    const isNamed = words.some(({ text }) => header.some((heading) => fold(heading.text) === fold(text)))
    const hasNumbers = this.free(order + 1, words[0]?.column, right + 1).some(isNumber)
    return (
      isNamed ||
      this.isAside(label) ||
      (hasNumbers && (isAfterGap || header.length === 0) && words.every(({ text }) => looksLikeName(text)))
    )
  }
}

function leastGap(sorted: number[]): number {
  return sorted.reduce((least, value, index) => Math.min(least, value - (sorted[index - 1] ?? -Infinity)), 3)
}
