// Works out, without asking, which way a table runs and where its header is.
import { refuse } from '@shared/refusal'
import { where } from '../draft'
import { isLevel, isTick, readStanding } from './cells'
import type { Reading } from './fields'
import { transposed, type Line } from './grid'
import { candidatesIn, isHeader, repeatsNames, type Candidate } from './headers'
import type { List } from './list'
import type { Matrix } from './matrix'
import { marksAfterLevels } from './ticks'
import type { Vocabulary } from './vocabulary'

/** How many rows are looked at to tell what a column holds. */
const SAMPLE = 1000

export type Layout = List | (Matrix & { above: Line[] })

/** Headings decide where there are some. Otherwise the edge with more of the game's own words holds the labels. */
export function layoutOf(reading: Reading, rows: Line[]): Layout | undefined {
  const { vocabulary, draft, place } = reading
  const candidates = candidatesIn(vocabulary, rows)
  const matrix = (candidate: Candidate, edge: number, turned: boolean): Layout | undefined =>
    turned ? turn(reading, candidate, edge) : upright(vocabulary, candidate, edge, candidates)

  const bySkill = candidates.find(({ header, columns }) => columns.skill !== undefined && isHeader(header, 2))
  const list = bySkill && listAt(reading, bySkill)
  if (list) return list
  if (bySkill && bySkill.columns.character === undefined) return matrix(bySkill, bySkill.columns.skill ?? 0, false)

  const byName = candidates.find(({ header, columns }) => columns.character !== undefined && isHeader(header, 2))
  if (byName) {
    const { character: edge = 0, ...columns } = byName.columns
    // Under `Name, Level, Circled`, the names may be those of skills.
    const isForm = columns.level !== undefined && byName.header.cells.values().every((text) => vocabulary.heading(text))
    if (isForm && textsIn(byName, edge).some((text) => vocabulary.isKnown(text))) {
      return { ...byName, columns: { ...columns, skill: edge } }
    }
    const lean = leaning(vocabulary, byName, edge)
    if (lean === 0) draft.note({ ...place, row: byName.header.index, column: edge }, 'exchange.readByRow')
    return matrix(byName, edge, lean >= 0)
  }

  for (const candidate of candidates) {
    const side = unheadedSide(vocabulary, candidate)
    const lean = side !== undefined && leaning(vocabulary, candidate, side)
    if (lean) return matrix(candidate, side, lean > 0)
  }

  const alone = candidates.find(
    ({ header, columns }) => header.cells.size === 1 && (columns.skill ?? columns.character) !== undefined,
  )
  if (alone)
    return matrix(alone, alone.columns.skill ?? alone.columns.character ?? 0, alone.columns.skill === undefined)
  return place.tab === undefined ? undefined : bareList(vocabulary, rows)
}

/** Above 0 if the labels run across the top, and below 0 if they run down the side. */
function leaning(vocabulary: Vocabulary, candidate: Candidate, edge: number): number {
  const { header, above } = candidate
  const side = [...textsIn({ lines: above.filter((row) => isAsWide(row, header)) }, edge), ...textsIn(candidate, edge)]
  const across = [...header.cells.values()].filter((text) => vocabulary.isKnown(text))
  const down = side.filter((text) => vocabulary.isKnown(text) || vocabulary.heading(text) === 'skill')
  return across.length - down.length
}

function isAsWide(row: Line, header: Line): boolean {
  return header.cells.size > 2 && [...row.cells.keys()].join() === [...header.cells.keys()].join()
}

/** The column of labels or names, if this row has a heading for every level to the right of it. */
function unheadedSide(vocabulary: Vocabulary, { header, lines }: Candidate): number | undefined {
  const first = [...(lines.find(({ cells }) => cells.size > 1)?.cells ?? [])]
  const [start = 0] = header.cells.keys()
  const [side] = first.findLast(([column, text]) => column < start && !isTick(text)) ?? first[0] ?? []
  if (side === undefined || !isHeader(header, 1) || vocabulary.isKnown(header.cells.get(side) ?? '')) return undefined
  const levels = first.filter(([column, text]) => column > side && !isTick(text))
  return levels.length > 0 && levels.every(([column]) => header.cells.has(column)) ? side : undefined
}

/** The table starts where its names first appear, and takes in a row such as `Player` from above them. */
function upright(vocabulary: Vocabulary, candidate: Candidate, labels: number, all: Candidate[]): Layout {
  const first = all.find(({ header }) => repeatsNames(vocabulary, header, candidate.header, labels))
  const { header, above, lines } = first && first.header.index < candidate.header.index ? first : candidate
  const own = above.filter((row) => isAsWide(row, header) && vocabulary.isKnown(row.cells.get(labels) ?? ''))
  return { header, above: above.filter((row) => !own.includes(row)), lines: [...own, ...lines], labels, turned: false }
}

function turn(reading: Reading, { header, above, lines }: Candidate, edge: number): Layout | undefined {
  const { vocabulary } = reading
  const isSkill = (label: string): boolean =>
    label !== '' && !vocabulary.heading(label) && vocabulary.field(label).kind === 'trait'
  const columns = marksAfterLevels(reading, transposed([header, ...lines]), header.index, isSkill)
  const names = columns.find(({ index }) => index === edge)
  const others = columns.filter((column) => column !== names)
  return names && { header: names, above, lines: others, labels: header.index, turned: true }
}

/** Beside a column of characters and one of skills, the only other column of numbers holds the levels. */
function listAt({ vocabulary, place }: Reading, candidate: Candidate): List | undefined {
  const { header, columns } = candidate
  const withLevels = (level: number): List => {
    const beside = [level + 1, (columns.skill ?? 0) - 1, level - 1].filter((column) => !header.cells.has(column))
    const ticks = beside.find((column) => {
      const texts = textsIn(candidate, column)
      return texts.length > 0 && texts.every(isTick)
    })
    return { ...candidate, columns: { marks: ticks, ...columns, level } }
  }
  if (columns.level !== undefined) return withLevels(columns.level)
  if (columns.character === undefined || textsIn(candidate, columns.skill).every(isLevel)) return undefined

  const [numbers, more] = [...header.cells].filter(([column, label]) => {
    const isSpokenFor = Object.values(columns).includes(column) || vocabulary.isKnown(label)
    return !isSpokenFor && textsIn(candidate, column).some(isLevel)
  })
  if (numbers && !more) return withLevels(numbers[0])
  if (!numbers && columns.marks !== undefined) return candidate
  // By row, one column may well describe a character's skills in words.
  if (header.cells.values().some((label) => vocabulary.isSkill(label))) return undefined
  return refuse('import-no-levels', { place: where({ ...place, row: header.index }) })
}

function textsIn({ lines }: { lines: Line[] }, column = -1): string[] {
  return lines.slice(0, SAMPLE).flatMap(({ cells }) => cells.get(column) ?? [])
}

/** A character's own tab may go straight to its skills and their levels. */
function bareList(vocabulary: Vocabulary, rows: Line[]): List | undefined {
  for (const { cells } of rows.slice(0, SAMPLE)) {
    const [[skill, label] = [0, ''], [level, text] = [1, '']] = cells
    if (vocabulary.isKnown(label) && readStanding(text)) {
      return { columns: { skill, level, marks: level + 1 }, above: [], lines: rows }
    }
  }
  return undefined
}
