// Decides which blocks of a file are its characters' tables, before anything is read. The rest is left alone.
import { refusal } from '@shared/refusal'
import { fold } from '@shared/text'
import type { Block } from './blocks'
import { answer, ask, type Reading } from './entries'
import { areDistinct, isCorner, isVague, isWord, textOf, type Grid, type GridCell } from './grid'
import { mayBeName } from './owners'
import { headsOf, namedColumns, orient, type Table } from './tables'

/** One tab, cut into blocks. */
export interface Page {
  reading: Reading
  grid: Grid
  blocks: Block[]
  /** The cells that name the character of a form. */
  owners: GridCell[]
  /** The blocks that are to be read. */
  tables: Table[]
  /** It is laid out for the eye, as a paper sheet is, so only what the game knows or the GM points at is read. */
  isPrinted: boolean
}

interface Candidate {
  page: Page
  block: Block
  table: Table
  lean: number
  names: GridCell[]
}

/** Outside its tables, a tidy tab has words starting in no more columns than this. */
const MOST_MARGINS = 4

/** Fills in each page's tables. Those that say what they are come first, and their names vouch for the others. */
export function survey(pages: Page[]): void {
  const known = new Set(pages.flatMap(({ owners }) => owners.map(({ text }) => fold(text))))
  const sure = pages.flatMap((page) => candidatesIn(page, page.blocks, known).filter(speaksForItself))
  for (const page of pages) page.isPrinted = isScattered(page)
  // The other tabs of a printed sheet's workbook are the rulebook's, whatever their headings say.
  if (pages.some(isSomeonesSheet)) for (const page of pages) page.isPrinted = true

  const accepted = new Map<Block, Table>()
  const isVouchedFor = ({ page, names }: Candidate): boolean =>
    names.some(({ pointed, text }) => pointed === 'character' || (!page.isPrinted && known.has(fold(text))))
  const accept = ({ block, table, names }: Candidate): void => {
    accepted.set(block, table)
    for (const { text } of names) known.add(fold(text))
  }
  for (const each of sure) {
    if (isVouchedFor(each) || (!each.page.isPrinted && !asksWhetherRow(each, accepted))) accept(each)
  }
  const seen = new Set(sure.map(({ block }) => block))
  for (const page of pages) {
    const rest = page.blocks.filter((block) => !seen.has(block))
    for (const each of candidatesIn(page, rest, known).filter(mayBeParty)) {
      const isAllThereIs = !page.isPrinted && known.size === 0 && accepted.size === 0
      if ((isVouchedFor(each) && each.lean !== 0) || (isAllThereIs && settleWay(each))) accept(each)
    }
    page.tables = page.blocks.flatMap((block) => accepted.get(block) ?? [])
  }
}

/** Weapons, loot and the like. */
export function isAboutThings({ header, rows }: Block): boolean {
  const hasSkills = header[0]?.heading === 'skill' || header.some(({ isSkill, isAside }) => isSkill && !isAside)
  if (hasSkills || [...header, ...rows.flat()].some(({ pointed }) => pointed)) return false
  return header.filter(({ isAside }) => isAside).length * 2 >= header.length
}

function candidatesIn(page: Page, blocks: Block[], known: Set<string>): Candidate[] {
  return blocks.flatMap((block) => {
    const oriented = isAboutThings(block) ? undefined : orient(page.grid, block, known)
    if (!oriented) return []
    const { table, lean } = oriented
    const isOwned = page.owners.some(({ row }) => row <= (block.header[0]?.row ?? 0))
    table.named = namedColumns(page.reading.words, table, isOwned)
    const listed = table.columns.find(({ head }) => !table.turned && head?.heading === 'character')
    return { page, block, table, lean, names: listed ? [...listed.cells.values()] : headsOf(table.named) }
  })
}

/** It is headed `Skill` or `Character`, or it has skills along one edge and names along the other. */
function speaksForItself(candidate: Candidate): boolean {
  const { corner, lines } = candidate.table
  if (isCorner(corner) && !isVague(corner)) return true
  const hasSkills = headsOf(lines).some(({ isSkill, pointed }) => isSkill || pointed === 'skill')
  return candidate.lean !== 0 && hasSkills && (isVague(corner) || mayBeParty(candidate))
}

/** Words that repeat are kinds of thing, and `Class, Fighter` on someone's own tab names nobody. */
function mayBeParty({ page: { reading }, table: { corner }, names }: Candidate): boolean {
  const isOwnTab = reading.place.tab !== undefined && mayBeName(reading, reading.place.tab)
  if (names.length === 1) return !(isOwnTab && corner && !isCorner(corner) && !names[0]?.pointed)
  return names.length > 0 && areDistinct(names)
}

function isScattered({ grid, blocks }: Page): boolean {
  const orderly = new Set(
    blocks.flatMap(({ header, rows, edge }) => {
      const headed = new Set([edge, ...header.map(({ column }) => column)])
      return [...header, ...rows.flat().filter(({ column }) => headed.has(column))]
    }),
  )
  const starts = grid.rows.flat().filter((cell) => isWord(cell) && grid.followsGap(cell) && !cell.taken)
  return new Set(starts.flatMap((cell) => (orderly.has(cell) ? [] : cell.column))).size > MOST_MARGINS
}

function isSomeonesSheet({ isPrinted, owners, grid }: Page): boolean {
  const hasValue = ({ isLabel, right, below }: GridCell): boolean =>
    Boolean(isLabel) && (right?.kind === 'number' || below?.kind === 'number')
  return isPrinted && (owners.some(({ pointed }) => pointed) || grid.rows.flat().filter(hasValue).length > 2)
}

/** Under a party, `Class, Fighter, Mage` may be one more of its rows, or the names of another. */
function asksWhetherRow({ page, block, table, names }: Candidate, accepted: Map<Block, Table>): boolean {
  const { corner, turned } = table
  if (turned || !corner || isCorner(corner)) return false
  if (!page.blocks.some((other) => other.edge === block.edge && accepted.has(other))) return false
  const leaveOut = answer('leaveOut', 'ignored', [corner, ...names], { place: textOf(names) })
  const answers = [answer('names', 'character', names), leaveOut]
  ask(page.reading, corner, (place) => refusal('import-which-row', { place }), answers)
  return true
}

/** Under `Name`, with nothing known on either edge, the rows are characters by habit. A single column is a question. */
function settleWay({ page: { reading }, table: { corner, lines }, lean, names }: Candidate): boolean {
  if (lean !== 0) return true
  if (!corner || !isCorner(corner)) return false
  if (lines.length === 1) {
    const answers = [answer('skills', 'skill', names), answer('names', 'character', names)]
    ask(reading, corner, (place) => refusal('import-which-way', { place }), answers)
  } else if (lines.length > 1) {
    reading.draft.note({ ...reading.place, row: corner.row, column: corner.column }, 'exchange.readByRow')
  }
  return lines.length !== 1
}
