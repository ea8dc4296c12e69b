// What a block is: a party with its labels down the side or across the top, one character's form, or something else.
import { fold } from '@shared/text'
import type { Block, Layout } from './blocks'
import { isNumber, lineOf, transposed, type GridCell, type Line } from './grid'

/** It is read as if its labels ran down the side. */
export interface Table {
  block: Block
  header: Line
  lines: Line[]
  /** Where each line has its label. */
  edge: number
  /** True if the lines are the spreadsheet's columns. */
  turned: boolean
  /** Nothing but habit says which way it runs. */
  isDoubtful: boolean
}

/** The characters and the labels of the tables that left no doubt. */
export interface Seen {
  names: Set<string>
  labels: Set<string>
  /** The file has a form with its character's name on it. */
  hasForm: boolean
  /** How many the whole file has. */
  blocks: number
}

/** A file with more blocks than this is a printed sheet, or has look-up tables. */
const CROWD = 4

export function tableOf(layout: Layout, block: Block, seen: Seen): Table | undefined {
  const { words, isLabel, isAside, edgeOf } = layout
  const { header, rows } = joinHeader(layout, block)
  const headings = [...header.cells.values()]
  const lines = rows.map(lineOf)
  const under = (column: number): GridCell[] => lines.slice(0, 1000).flatMap(({ cells }) => cells.get(column) ?? [])
  const down = (edge: number, isDoubtful = false): Table => {
    // A row such as `Player` may stand above the names.
    const isOwn = block.above.length === headings.length && headings.length > 2 && isLabel(block.above[0])
    return { block, header, lines: isOwn ? [lineOf(block.above), ...lines] : lines, edge, turned: false, isDoubtful }
  }
  const across = (edge: number, isDoubtful = false): Table => {
    const columns = transposed([header, ...lines])
    const names = columns.find(({ index }) => index === edge) ?? lineOf([])
    return {
      block,
      header: names,
      lines: columns.filter((each) => each !== names),
      edge: header.index,
      turned: true,
      isDoubtful,
    }
  }
  if (headings.length === 0) return down(block.edge)

  const [skill, character] = ['skill', 'character'].map((edge) => headings.find((cell) => edgeOf(cell) === edge))
  const edge = character?.column ?? block.edge
  const [corner, side] = [header.cells.get(edge), under(edge)]
  const top = headings.filter((cell) => cell !== corner && (cell.pointed ?? !words.heading(cell.text)))
  const isPointed = [...headings, ...side].some(({ pointed }) => pointed === 'skill' || pointed === 'character')
  const isAboutThings = top.length > 0 && top.filter(isAside).length * 2 >= top.length && !(skill && !character)
  if (!isPointed && (isAside(headings[0]) ? !side.some(isLabel) || top.some(isAside) : isAboutThings)) return undefined

  if (skill && !character) return down(skill.column)
  if (skill && !isPointed) {
    // By row, one column may well describe a character's skills in words.
    const numeric = top.filter(({ column }) => under(column).some(isNumber))
    const comesLast = numeric.length > 1 && numeric.every(({ column }) => column < skill.column)
    const isByRow = comesLast || under(skill.column).every(isNumber) || top.some(({ text }) => words.isSkill(text))
    if (!isByRow) return down(skill.column)
  } else if (skill && header.cells.size > 2 && under(skill.column).some(isLabel)) return down(skill.column)

  const isVague = /^(names?|nom)\W*$/i.test(character?.text ?? '')
  const weight = (cell: GridCell): number => {
    if (cell.pointed) return cell.pointed === 'skill' ? 1000 : cell.pointed === 'character' ? -1000 : 0
    if (seen.names.has(fold(cell.text))) return -1
    return Number(isLabel(cell) || edgeOf(cell) === 'skill' || seen.labels.has(fold(cell.text)))
  }
  const hint = block.above.filter((cell) => cell.column === edge && block.above.length === headings.length)
  const total = (cells: GridCell[]): number => cells.reduce((sum, cell) => sum + weight(cell), 0)
  const lean = total(top) - total([...side, ...hint])
  // In a crowded file, or one character's, a known word or two do not make a party of what is beside them.
  const [labels, names] = lean > 0 ? [top, side] : [side, top]
  const isThin = Math.abs(lean) * 2 < labels.length || names.some(isLabel)
  const hasLevels = headings.some(({ text }) => words.heading(text) === 'level')
  const isForm = lean < 0 && (top.length === 0 || layout.owners.length > 0 || hasLevels)
  const isSure = isPointed || isForm || (character && !isVague) || names.some(({ text }) => seen.names.has(fold(text)))
  const isStray = (seen.blocks > CROWD && isThin) || (seen.hasForm && (lean > 0 || isThin))
  if (isStray && !isSure && (lean !== 0 || character)) return undefined
  if (lean !== 0) return lean > 0 ? across(edge) : down(edge)
  if (character) return across(edge, isVague && top.length > 0)
  return hasLevels && (!corner || words.topic(corner.text) === 'part') ? down(edge) : undefined
}

/** A header may take two rows, where cells were merged. They are read as one. */
function joinHeader({ words, edgeOf }: Layout, block: Block): { header: Line; rows: GridCell[][] } {
  const { header, above, rows, edge } = block
  const [next = [], ...rest] = rows
  const isLevels = ({ text }: GridCell): boolean => ['level', 'total'].includes(words.heading(text) ?? '')
  const joined = (cells: [number, GridCell][]): Line => ({
    index: lineOf(header).index,
    cells: new Map(cells.sort(([a], [b]) => a - b)),
  })
  /** Under names that each span some columns: `Level, Circled, Level, Circled`, or `Base, Total, Base, Total`. */
  const spread = (upper: GridCell[], lower: GridCell[]): Line | undefined => {
    const levels = lower.filter(isLevels)
    const isPair = lower.length === 2 && lower.some(({ text }) => words.heading(text) === 'marks')
    const isRepeated = levels.length > new Set(levels.map(({ text }) => fold(text))).size
    const isAllHeadings = lower.every(({ text }) => words.heading(text) ?? words.topic(text) === 'helper')
    if (!isAllHeadings || upper.length === 0 || !(isRepeated || (isPair && levels.length === 1))) return undefined
    const totals = levels.filter(({ text }) => words.heading(text) === 'total')
    const nameOver = (cell: GridCell): GridCell => upper.findLast(({ column }) => column <= cell.column) ?? cell
    for (const cell of [...upper, ...lower]) Object.assign(cell, { taken: true, role: cell.role ?? 'heading' })
    const named = lower.map((cell): [number, GridCell] => [
      cell.column,
      (totals.length > 1 ? totals : levels).includes(cell) ? nameOver(cell) : cell,
    ])
    return joined([...new Map([...lineOf(upper).cells, ...named])])
  }
  const withAbove = spread(above, header)
  const withNext = withAbove ? undefined : spread(header, next)
  if (withAbove ?? withNext) return { header: withAbove ?? withNext ?? lineOf([]), rows: withAbove ? rows : rest }

  // Skills under `Name, Combat, , Social`, where `Name` spans both rows.
  const isUnderGroups =
    edgeOf(lineOf(header).cells.get(edge)) === 'character' &&
    next.length > 1 &&
    next.every(({ kind, column }) => kind === 'word' && column !== edge)
  if (!isUnderGroups) return { header: lineOf(header), rows }
  return { header: joined([...new Map([...lineOf(header).cells, ...lineOf(next).cells])]), rows: rest }
}
