// What each column of a table holds: someone's levels, marks, a fact about the skill, or a helper.
import { columnLetters } from '@shared/cell-names'
import type { Pointer } from '@shared/exchange'
import { refusal } from '@shared/refusal'
import { foldLoosely } from '@shared/text'
import { where } from '../draft'
import { looksLikeLabel, looksLikeName, readMarks, readStanding } from './cells'
import type { Reading } from './entries'
import { areaOf, isIn, isNumber, textOf, transposed, type GridCell, type Line } from './grid'
import type { Table } from './tables'
import type { Heading } from './vocabulary'

export interface Columns {
  /** One without a name is the level of a form, or of a list that has a column of characters. */
  seats: { name?: GridCell; level?: number; marks?: number }[]
  facts: Partial<Record<Heading, number>>
  /** In a list, such as `Player` or `XP`, repeated on each of a character's rows. */
  extras: [position: number, label: GridCell][]
  unread: Line[]
}

/** A template's column that was never filled in. */
const PLACEHOLDER = /^\((name|nom) \d\)$/i

const DICE = /^[+-]?\d+d\d/i

export function columnsOf(reading: Reading, table: Table): Columns | undefined {
  const { words, layout } = reading
  const { header, lines, edge, turned } = table
  const top = lines.some(({ index }) => index === header.index) ? -1 : header.index
  const all = transposed([{ ...header, index: top }, ...lines]).filter(({ index }) => index !== edge)
  const headingOf = ({ cells }: Line): Heading | 'helper' | undefined => {
    const { text = '', pointed } = cells.get(top) ?? {}
    if (pointed === 'character' || words.isMarkOrName(text)) return undefined
    return words.heading(text) ?? (words.topic(text) === 'helper' ? 'helper' : undefined)
  }
  const marks = marksAmong(
    reading,
    all,
    top,
    (column) => column.cells.has(top) && [undefined, 'level'].includes(headingOf(column)),
  )
  const facts: Columns['facts'] = {}
  const columns = all.filter((column) => {
    const heading = headingOf(column)
    const isFact =
      heading === 'section' ||
      heading === 'neverMarked' ||
      heading === 'definition' ||
      heading === 'speciality' ||
      heading === 'character'
    if (isFact && !turned) facts[heading] ??= column.index
    return !marks.lines.has(column) && !(isFact && facts[heading] === column.index)
  })
  for (const cell of header.cells.values()) cell.role ??= 'heading'

  const isNumeric = (label?: GridCell): boolean =>
    !['detail', 'perks', 'retired', 'field', 'override', 'holding'].includes(words.meaning(label?.text ?? '').kind)
  const numeric = new Set(lines.filter(({ cells }) => isNumeric(cells.get(edge))).map(({ index }) => index))
  const isName = (column: Line): boolean => {
    const name = column.cells.get(top)
    if (!name || name.pointed || isNumber(name) || DICE.test(name.text)) return name?.pointed === 'character'
    const values = [...column.cells].flatMap(([index, cell]) => (numeric.has(index) ? cell : []))
    const isProse =
      values.length > (looksLikeLabel(name.text) ? 1 : 0) &&
      values.every(({ kind, text }) => kind === 'word' && !/\d/.test(text))
    const isApart = !header.cells.has(column.index - layout.step)
    const isRemark = column.cells.size === 1 && (turned ? !looksLikeName(name.text) : isApart)
    return !headingOf(column) && !isProse && !isRemark && !(column.cells.size === 1 && PLACEHOLDER.test(name.text))
  }
  const named = columns.filter(isName)
  const numbers = columns.filter(({ cells }) => [...cells].some(([index, cell]) => index !== top && isNumber(cell)))
  const headed = (heading: Heading): Line[] => columns.filter((column) => headingOf(column) === heading)
  const isPointed = (column: Line): boolean => column.cells.values().some(({ pointed }) => pointed === 'value')
  const strangers = named.filter(({ cells }) => !words.isKnown(cells.get(top)?.text ?? ''))
  const isOwned = layout.owners.some(({ row }) => row <= header.index)
  const addsUp = headed('total').some((total) => numbers.length > named.length + 1 && isSum(total, numbers))
  const isForm =
    facts.character !== undefined ||
    isOwned ||
    addsUp ||
    headed('level').length > 0 ||
    (strangers.length === 0 && numbers.some((column) => !named.includes(column)))
  const hasPointedNames = header.cells.values().some(({ pointed }) => pointed === 'character')

  if (
    turned ||
    hasPointedNames ||
    !(isForm || (named.length === 1 && numbers.length > 1 && headed('total').some(isPointed)))
  ) {
    const seats = named.map((column) => ({
      name: column.cells.get(top),
      level: column.index,
      marks: marks.of.get(column)?.index,
    }))
    const isBlank = ({ cells }: Line): boolean => cells.size === 1 && PLACEHOLDER.test(textOf(cells.values()))
    return { seats, facts, extras: [], unread: columns.filter((column) => !named.includes(column) && !isBlank(column)) }
  }

  const extras =
    facts.character === undefined
      ? []
      : named.filter(({ cells }) => words.meaning(cells.get(top)?.text ?? '').kind !== 'trait')
  const plain = numbers.filter(
    (column) => !extras.includes(column) && !['aside', 'helper'].includes(headingOf(column) ?? ''),
  )
  // Points that were spent are not the level, where there is a base to add them to.
  const isSpent = ({ cells }: Line): boolean => /^points$/i.test(cells.get(top)?.text ?? '') && numbers.length > 1
  const levels = [...headed('level').filter((column) => !isSpent(column)), ...headed('total')]
  const choices = [numbers.filter(isPointed), levels, plain].find(({ length }) => length > 0) ?? []
  const [level, rival] = withoutDerived(choices, numbers)
  if (rival || (level && isSpent(level) && !isPointed(level)))
    return askWhichLevels(reading, rival ? choices : numbers, top)
  const [ticks] = marks.lines
  return {
    seats: (level ?? ticks) ? [{ level: level?.index, marks: ((level && marks.of.get(level)) ?? ticks)?.index }] : [],
    facts,
    extras: extras.flatMap(({ index, cells }) =>
      [...cells.values()].slice(0, 1).map((label): [number, GridCell] => [index, label]),
    ),
    unread: columns.filter((column) => column !== level && !extras.includes(column)),
  }
}

function numberAt({ cells }: Line, index: number): number | undefined {
  return readStanding(cells.get(index)?.text ?? '')?.level
}

function isSum(total: Line, columns: Line[]): boolean {
  const parts = columns.filter(({ index }) => index < total.index)
  const sum = (index: number): number => parts.reduce((all, part) => all + (numberAt(part, index) ?? 0), 0)
  return parts.length > 1 && total.cells.keys().every((index) => (numberAt(total, index) ?? sum(index)) === sum(index))
}

/** A half, a fifth, five times or a copy of the column before it is not the level, and nor are the parts of a sum. */
function withoutDerived(choices: Line[], numbers: Line[]): Line[] {
  const follows = (column: Line, source: Line, by: number): boolean =>
    column.cells
      .keys()
      .every(
        (index) =>
          (numberAt(column, index) ?? -1) < 0 ||
          numberAt(column, index) === Math.floor((numberAt(source, index) ?? -1) * by),
      )
  const kept = choices.filter(
    (column) =>
      !choices.some(
        (source) => source.index < column.index && [1, 1 / 2, 1 / 5, 5].some((by) => follows(column, source, by)),
      ),
  )
  const last = kept.at(-1)
  return last && kept.length > 1 && isSum(last, numbers) ? [last] : kept
}

function askWhichLevels({ draft, place }: Reading, columns: Line[], top: number): undefined {
  const answers = columns.map(({ index, cells }) => ({
    label: {
      phrase: 'exchange.answer-levels' as const,
      facts: { column: columnLetters(index), text: textOf([...cells.values()].slice(0, 3)) },
    },
    pointers: [
      { area: areaOf([...cells].flatMap(([row, cell]) => (row === top ? [] : cell))), role: 'value' as const },
    ],
  }))
  const names = columns.flatMap(({ cells }) => cells.get(top) ?? [])
  const pointers = names.map((name): Pointer => ({ area: areaOf([name]), role: 'character' }))
  const asNames =
    names.length > 1
      ? [{ label: { phrase: 'exchange.answer-names' as const, facts: { text: textOf(names) } }, pointers }]
      : []
  const [{ row, column } = { row: 0, column: 0 }] = columns[0]?.cells.values() ?? []
  draft.ask({ ...place, row, column }, refusal('import-no-levels', { place: where({ ...place, row }) }), [
    ...answers,
    ...asNames,
  ])
}

/**
 * Finds the rows or columns that hold marks, and the one that each belongs to: the one before it, or the one after it
 * where marks come first, as on a printed sheet.
 * @param edge where each line has its heading
 */
export function marksAmong(
  reading: Reading,
  lines: Line[],
  edge: number,
  hasLevels: (line: Line) => boolean,
): { lines: Set<Line>; of: Map<Line, Line> } {
  const { draft, place, pointers } = reading
  const kinds = lines.map((line, order) =>
    holdsMarks(reading, line, edge, lines[order - 1]) ? 'marks' : hasLevels(line) ? 'levels' : 'other',
  )
  const marks = [...kinds.keys()].filter((order) => kinds[order] === 'marks')
  const mayLead = marks.length > 0 && marks.every((order) => kinds[order + 1] === 'levels')
  let leads = mayLead && marks.some((order) => kinds[order - 1] !== 'levels')

  // Every one stands between two columns of levels, and an empty column before the first may be one more of them.
  const gapBefore = (order: number): number =>
    (lines[order]?.index ?? 0) - (lines[order - 1]?.index ?? Math.min(edge, 0))
  const [first = 0] = marks
  const [tick] = lines[first]?.cells.values() ?? []
  const empty = (lines[kinds.indexOf('levels')]?.index ?? 0) - 1
  const isDoubtful =
    mayLead && !leads && !lines[first]?.cells.has(edge) && gapBefore(kinds.indexOf('levels')) > gapBefore(first)
  if (tick && tick.column === lines[first]?.index && isDoubtful) {
    leads = pointers.some(({ area, role }) => role === 'mark' && isIn(area, tick.row, empty))
    const answers = [tick.column, empty].map((column) => ({
      label: { phrase: column === empty ? ('exchange.answer-right' as const) : ('exchange.answer-left' as const) },
      pointers: [{ area: areaOf([{ ...tick, column }]), role: 'mark' as const }],
    }))
    const doubt = refusal('import-whose-marks', { place: where({ ...place, column: tick.column }) })
    if (!leads && !tick.pointed) draft.ask({ ...place, row: tick.row, column: tick.column }, doubt, answers)
  }
  const pairs = marks.map((order) => [lines[order + (leads ? 1 : -1)], lines[order]] as [Line, Line])
  return { lines: new Set(pairs.map(([, line]) => line)), of: new Map(pairs) }
}

/** Whether a line is headed `Circled` or `Brawl circled`, or has ticks and no heading. */
function holdsMarks({ words }: Reading, { cells }: Line, edge: number, previous?: Line): boolean {
  const { text, pointed } = cells.get(edge) ?? {}
  if (
    cells.values().every((cell) => cell.pointed === 'mark' || cell === cells.get(edge)) &&
    cells.size > Number(Boolean(text))
  )
    return true
  if (!text) return cells.values().every(({ kind }) => kind === 'tick')
  if (pointed === 'character' || /^"|:./.test(text)) return false
  if (words.isMarkOrName(text)) {
    if (cells.size === 1) return foldLoosely(text) !== 'mark'
    return [...cells].every(([index, cell]) => index === edge || (readMarks(cell.text) ?? 2) <= 1)
  }
  const [own, other] = [foldLoosely(text), `${foldLoosely(previous?.cells.get(edge)?.text ?? '')} `]
  const suffix = own.startsWith(other) && own.slice(other.length)
  return words.heading(suffix && suffix.length > 1 ? suffix : text) === 'marks'
}
