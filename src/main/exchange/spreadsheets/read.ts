// Reads a file's tabs: finds their blocks, tells what each is, and only then writes their values into the draft.
import { PREVIEWED, type ImportChoices, type TabPreview } from '@shared/exchange'
import { refusal } from '@shared/refusal'
import { fold } from '@shared/text'
import { createHash } from 'node:crypto'
import type { Ruleset } from '../../rules/schema/ruleset'
import { where, type Draft, type DraftCharacter } from '../draft'
import { Layout } from './blocks'
import { columnsOf } from './columns'
import { characterAt, placeOf, type Reading } from './entries'
import { areaOf, cellsOf, isNumber, textOf, type GridCell, type Tab } from './grid'
import { readLines } from './lines'
import { findMoreOwners, mayBeName, ownerAbove, readPairs } from './owners'
import { tableOf, type Seen, type Table } from './tables'
import { Vocabulary } from './vocabulary'

/** A printed sheet is mostly prose, and the grid shows the rest. */
const MOST_NOTES = 10

export function readTabs(
  draft: Draft,
  ruleset: Ruleset,
  file: string,
  tabs: Tab[],
  choices: ImportChoices,
): TabPreview[] {
  const words = new Vocabulary(ruleset)
  const isAside = ({ place }: Tab): boolean => ['goods', 'other'].includes(words.topic(place.tab ?? '') ?? '')
  const opened = tabs.map((tab) => {
    const template = templateOf(words, cellsOf(tab, []))
    const readings = (choices.readings ?? []).filter(
      (each) =>
        (each.file ?? file) === file &&
        (each.tab ?? tab.place.tab) === tab.place.tab &&
        (each.template ?? template) === template,
    )
    const pointers = readings.flatMap((each) => each.pointers)
    const isIncluded =
      readings.findLast(({ include }) => include !== undefined)?.include ?? (choices.all || !tab.hidden)
    const cells = cellsOf(tab, pointers)
    // A tab called Data may be the party's, but not one of loot or spells beside others.
    const isSideTab =
      isAside(tab) &&
      tabs.length > 1 &&
      !/^(data|table|session)$/i.test(tab.place.tab ?? '') &&
      pointers.every(({ role }) => role === 'ignored')
    const layout = new Layout(
      words,
      isIncluded && !isSideTab ? cells.filter(({ pointed }) => pointed !== 'ignored') : [],
    )
    return { tab, template, cells, isIncluded, reading: { draft, words, layout, pointers, place: tab.place } }
  })
  const layouts = opened.map(({ reading }) => reading.layout)
  const seen = seenIn(layouts)
  const before = draft.questions.length

  const previews = opened.map(({ tab, template, cells, isIncluded, reading }): TabPreview => {
    const isRead = readTab(
      reading,
      seen,
      opened.map((each) => each.reading),
    )
    if (!isIncluded) draft.note(tab.place, tab.hidden ? 'exchange.hiddenTab' : 'exchange.tabLeftOut')
    else if (!isRead && cells.length > 0 && tabs.length > 1) draft.note(tab.place, 'exchange.noPartyHere')
    const { bottom, right } = areaOf(cells)
    return {
      ...{
        name: tab.place.tab,
        template,
        hidden: tab.hidden,
        rows: Math.max(0, bottom + 1),
        columns: Math.max(0, right + 1),
      },
      status: !isIncluded ? 'left-out' : isRead ? 'read' : 'nothing-found',
      cells: cells
        .filter(({ row, column }) => row < PREVIEWED.rows && column < PREVIEWED.columns)
        .map(({ row, column, text, role, pointed }) => ({
          row,
          column,
          text: text.slice(0, PREVIEWED.text).toWellFormed(),
          role: pointed === 'ignored' ? pointed : role,
        })),
      blocks: reading.layout.blocks
        .map(({ header, rows }) => areaOf([...header, ...rows.flat()]))
        .filter(({ top }) => top < PREVIEWED.rows),
    }
  })
  const isSettled = previews.some(({ status }) => status === 'read') || draft.questions.length > before
  if (!isSettled) draft.ask({ file }, refusal('import-no-layout', { file }), [])
  return previews
}

/** Players fill in different values, but leave the headings and the attributes' names where they are. */
function templateOf(words: Vocabulary, cells: GridCell[]): string {
  const texts = cells.slice(0, 5000).filter(({ kind }) => kind === 'word')
  const fixed = texts.filter(
    ({ text }) => words.heading(text) ?? ['attribute', 'detail'].includes(words.meaning(text).kind),
  )
  const landmarks = (fixed.length >= 4 ? fixed : texts).map(({ row, column, text }) => [row, column, fold(text)])
  return createHash('sha256').update(JSON.stringify(landmarks)).digest('hex').slice(0, 16)
}

function seenIn(layouts: Layout[]): Seen {
  const owners = layouts.flatMap((layout) => layout.owners.map(({ text }) => fold(text)))
  const blocks = layouts.flatMap((layout) => layout.blocks).length
  const nothing: Seen = { names: new Set(), labels: new Set(), hasForm: owners.length > 0, blocks }
  const seen: Seen = { ...nothing, names: new Set(owners), labels: new Set() }
  for (const layout of layouts) {
    for (const block of layout.blocks) {
      const { header, lines, edge, isDoubtful } = tableOf(layout, block, nothing) ?? {}
      if (!header || !lines || isDoubtful) continue
      const isTerm = (cell: GridCell): boolean =>
        Boolean(layout.words.heading(cell.text) ?? layout.words.topic(cell.text)) || layout.isLabel(cell)
      for (const [position, cell] of header.cells)
        if (position !== edge && !isTerm(cell)) seen.names.add(fold(cell.text))
      for (const { cells } of lines)
        if (cells.values().some(isNumber)) seen.labels.add(fold(cells.get(edge ?? 0)?.text ?? ''))
    }
  }
  return seen
}

/** False if the tab holds no party, as with a page of instructions or an empty template. */
function readTab(reading: Reading, seen: Seen, workbook: Reading[]): boolean {
  const { draft, layout, place } = reading
  const tables = layout.blocks.flatMap((block) => {
    const table = tableOf(layout, block, seen)
    if (table && isNewParty(reading, table)) return []
    return table && (!table.isDoubtful || settleDoubt(reading, table, seen)) ? table : []
  })
  findMoreOwners(reading, tables)
  const placed = tables.flatMap((table) => {
    const columns = columnsOf(reading, table)
    return columns ? { table, ...columns } : []
  })
  const names = placed.flatMap(({ seats }) => seats.flatMap(({ name }) => name ?? []))
  const hasParty = names.length > 0 || placed.some(({ facts }) => facts.character !== undefined)
  const tabOwner = (): DraftCharacter | undefined => {
    if (hasParty) return names.length === 1 && names[0] ? characterAt(reading, names[0]) : undefined
    return layout.owners.length > 0 ? undefined : ownerOfTab(reading, workbook, tables)
  }

  const figures = draft.figureCount
  const read = placed.filter(({ table, seats, facts }) => {
    const isForm = facts.character === undefined && seats.length > 0 && !seats[0]?.name
    if (!isForm)
      return (
        seats.length > 0 ||
        (table.header.cells.size > 0 &&
          (workbook.length === 1 || facts.section !== undefined || table.header.cells.size === 1) &&
          !(seen.labels.size > 0 && table.header.cells.size === 1))
      )
    const isFilled = table.lines.some(
      ({ cells }) => cells.has(seats[0]?.level ?? -1) || cells.has(seats[0]?.marks ?? -1),
    )
    return isFilled && (layout.owners.length > 0 || tabOwner())
  })
  for (const columns of read) {
    const { header, rows } = columns.table.block
    const span = [...header, ...(rows[0] ?? [])]
    readLines(reading, columns.table, columns, (cell) => ownerAbove(reading, span, cell) ?? tabOwner())
  }
  readPairs(reading, (label) => ownerAbove(reading, [label], label) ?? (read.length > 0 ? tabOwner() : undefined))
  const isRead = read.length > 0 || draft.figureCount > figures
  if (!isRead) return false

  const readBlocks = new Set(read.map(({ table }) => table.block))
  const strays = layout.blocks
    .filter((block) => !readBlocks.has(block))
    .map(({ header, rows }) => [...header, ...rows.flat()])
  const loose = [...layout.rows.keys()]
    .map((order) => layout.free(order).filter(({ role }) => !role))
    .filter(({ length }) => length > 0)
  for (const cell of strays.flat()) cell.role = 'ignored'
  for (const cells of [...strays, ...loose].slice(0, MOST_NOTES)) {
    draft.note({ ...place, row: cells[0]?.row }, 'exchange.notPlaced', { text: textOf(cells) })
  }
  const more = strays.length + loose.length - MOST_NOTES
  if (more > 0) draft.note(place, 'exchange.moreNotPlaced', { count: more })
  return true
}

/** Under a party, `Class, Fighter, Mage` may be one more of its rows, or the names of another. The GM is asked. */
function isNewParty(reading: Reading, { block, header, turned }: Table): boolean {
  const { layout, draft, words } = reading
  const [corner, ...names] = header.cells.values()
  const over = layout.blocks.find((other) => other.edge === block.edge && other.header.length > 0)
  if (turned || !corner || !over || over === block || layout.isAside(over.header[0]) || layout.owners.length > 0)
    return false
  const isStranger = ({ text, pointed }: GridCell): boolean =>
    !pointed && !words.heading(text) && !over.header.some((name) => fold(name.text) === fold(text))
  if (corner.column !== block.edge || layout.edgeOf(corner) || names.length === 0 || !names.every(isStranger))
    return false
  const place = placeOf(reading, corner)
  draft.ask(place, refusal('import-which-row', { place: where(place) }), [
    {
      label: { phrase: 'exchange.answer-names', facts: { text: textOf(names) } },
      pointers: [{ area: areaOf(names), role: 'character' }],
    },
    {
      label: { phrase: 'exchange.answer-leaveOut', facts: { place: textOf(names) } },
      pointers: [{ area: areaOf([corner, ...names]), role: 'ignored' }],
    },
  ])
  return true
}

/** A table under `Name` with nothing known in it: a stray one if there is a party elsewhere, or else one by row. */
function settleDoubt(reading: Reading, { header, lines, edge }: Table, seen: Seen): boolean {
  const { draft } = reading
  const [corner, ...side] = header.cells.values()
  if (seen.labels.size > 0 || seen.hasForm || !corner) return false
  const place = placeOf(reading, corner)
  const top = lines.flatMap(({ cells }) => cells.get(edge) ?? [])
  if (top.length > 1 || side.length === 0) draft.note(place, 'exchange.readByRow')
  else {
    const answers = (['skill', 'character'] as const).map((role) => ({
      label: {
        phrase: role === 'skill' ? ('exchange.answer-skills' as const) : ('exchange.answer-names' as const),
        facts: { text: textOf(side) },
      },
      pointers: [{ area: areaOf(side), role }],
    }))
    draft.ask(place, refusal('import-which-way', { place: where(place) }), answers)
  }
  return top.length > 1 || side.length === 0
}

/** A form with no name is named by its tab or its file. A tab such as `Skills` goes with the file's one character. */
function ownerOfTab(reading: Reading, workbook: Reading[], tables: Table[]): DraftCharacter | undefined {
  const { draft, place, layout, words, pointers } = reading
  const fileName = place.file.replace(/\.\w+$/, '')
  const isAboutSomeone = tables.some(
    ({ header, lines, edge }) =>
      header.cells.size > 0 ||
      lines.filter(({ cells }) => layout.isLabel(cells.get(edge))).length > (place.tab ? 0 : 1),
  )
  if (place.tab === undefined) return isAboutSomeone ? draft.character(fileName, place) : undefined
  if (mayBeName(reading, place.tab)) return isAboutSomeone ? draft.character(place.tab, place) : undefined
  const isSideTab = place.tab.split(/[\s_-]+/).some((word) => ['goods', 'other'].includes(words.topic(word) ?? ''))
  if (isSideTab && !pointers.some(({ role }) => role !== 'ignored')) return undefined
  const owners = workbook.flatMap((each) => each.layout.owners.map((name) => ({ each, name })))
  const [first] = owners
  if (first)
    return owners.every(({ name }) => name.text === first.name.text) ? characterAt(first.each, first.name) : undefined
  const hasHeader = tables.some(({ header }) => header.cells.size > 0)
  const isNumbered = /\d$/.test(place.tab) && workbook.filter((each) => each.layout.blocks.length > 0).length > 1
  return hasHeader || draft.characters.size === 0
    ? draft.character(isNumbered ? place.tab : fileName, place)
    : undefined
}
