// XLSX, ODS and XLS. The library reads the cells. It believes any size, and tells only of an XLSX's hidden tabs.
import { cellName, columnNumber } from '@shared/cell-names'
import { LIMITS } from '@shared/limits'
import { refuse, Refused } from '@shared/refusal'
import { strFromU8, unzipSync } from 'fflate'
import { read, streamOdsRows, type CellValue, type Sheet } from 'hucre'
import { refuseOver, type Draft } from '../draft'
import type { Tab } from '../spreadsheets/grid'

const SIGNATURES = { zip: '504b0304', xls: 'd0cf11e0' }

export function isWorkbook(bytes: Buffer): boolean {
  return Object.values(SIGNATURES).includes(bytes.toString('hex', 0, 4))
}

export async function readWorkbook(draft: Draft, file: string, bytes: Buffer): Promise<Tab[]> {
  try {
    const parts = bytes.toString('hex', 0, 4) === SIGNATURES.zip ? unpack(file, bytes) : undefined
    const isXlsx = Boolean(parts?.has('xl/workbook.xml'))
    const sheets = await (!parts ? readXls(bytes) : isXlsx ? readXlsx(file, bytes, parts) : readOds(file, bytes, parts))
    let cells = 0
    return sheets.map((sheet) => {
      const place = { file, tab: sheet.name }
      if (!isXlsx && restorePercentages(sheet)) draft.note(place, 'exchange.fractions')
      const rows = Array.from(sheet.rows, (values = [], row) =>
        values.map((value, column) => textOf(sheet, value, row, column)),
      )
      for (const row of rows) refuseOver('cells', (cells += row.findLastIndex(Boolean) + 1), place)
      return { place, hidden: Boolean(sheet.hidden ?? sheet.veryHidden), rows }
    })
  } catch (error) {
    if (error instanceof Refused) throw error
    return refuse((error as Error).name === 'EncryptedFileError' ? 'import-unknown-format' : 'import-damaged', { file })
  }
}

/** Neither library unpacks a part past the size that it declares. */
function unpack(file: string, bytes: Buffer): Map<string, string> {
  let size = 0
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const things = { phrase: 'exchange.limit-unpacked' } as const
      size += originalSize
      if (size > LIMITS.unpackedBytes) refuse('import-too-large', { file, most: LIMITS.unpackedBytes / 1e6, things })
      return /\.(xml|rels)$/.test(name)
    },
  })
  return new Map(Object.entries(parts).map(([name, part]) => [name, strFromU8(part)]))
}

/** Only as far as cells are filled, since formatting may run to the last row. A chart's tab has no cells. */
async function readXlsx(file: string, bytes: Buffer, parts: Map<string, string>): Promise<Sheet[]> {
  let [rows, columns, cells] = [0, 0, 0]
  for (const xml of parts.values()) {
    let [height, width] = [0, 0]
    for (const [, letters = '', row] of xml.matchAll(/\sr=["']([A-Z]+)(\d+)["'][^<>/]*>\s*<(?!\/)/g)) {
      height = Math.max(height, Number(row))
      width = Math.max(width, columnNumber(letters) + 1)
    }
    refuseOversize(file, height, width, (cells += height * width))
    ;[rows, columns] = [Math.max(rows, height), Math.max(columns, width)]
  }
  const links = parts.get('xl/_rels/workbook.xml.rels')?.match(/<Relationship\s[^<>]*>/g) ?? []
  const charts = links.filter((link) => link.includes('chartsheet')).map((link) => /\sId=("[^"]*")/.exec(link)?.[1])
  const tabs = parts.get('xl/workbook.xml')?.match(/<sheet\s[^<>]*>/g) ?? []
  const sheets = (_: unknown, index: number): boolean => !charts.some((id) => tabs[index]?.includes(`:id=${id}`))
  return (
    await read(bytes, { readStyles: true, sheets, range: rows ? `A1:${cellName(rows - 1, columns - 1)}` : undefined })
  ).sheets
}

async function readOds(file: string, bytes: Buffer, parts: Map<string, string>): Promise<Sheet[]> {
  const xml = parts.get('content.xml') ?? ''
  if (!xml.includes('<office:spreadsheet')) refuse('import-unknown-format', { file })
  const tabs = xml.split('<table:table ').slice(1)
  const repeats = (tag: string, of: string): number => Number(new RegExp(`${of}-repeated="(\\d+)`).exec(tag)?.[1] ?? 1)
  let cells = 0
  for (const tab of tabs) {
    let height = 0
    for (const row of tab.split('<table:table-row').slice(1)) {
      const filled = row
        .slice(0, row.lastIndexOf('<text:p') + 1)
        .split('table-cell ')
        .slice(1)
      const width = filled.reduce((sum, cell) => sum + repeats(cell, 'columns'), 0)
      height += repeats(row, 'rows')
      if (width > 0) refuseOversize(file, height, width, (cells += width * repeats(row, 'rows')))
    }
  }
  const { sheets } = await read(bytes)
  // Only the library's other reader sees rows that are grouped, or repeated on each printed page.
  if (/<table:table-(row-group|header-rows)/.test(xml)) {
    for (const sheet of sheets) sheet.rows = []
    for await (const { sheetIndex = 0, index, values } of streamOdsRows(bytes))
      (sheets[sheetIndex]?.rows ?? [])[index] = values
  }
  const hidden = [...xml.matchAll(/style:name=("[^"]*")[^<>]*>\s*<style:table-properties[^<>]*display="false"/g)]
  const isHidden = (tab = ''): boolean =>
    hidden.some(([, style]) => tab.split('>', 1)[0]?.includes(`style-name=${style}`))
  return sheets.map((sheet, index) => ({ ...sheet, hidden: isHidden(tabs[index]) }))
}

/** A tab's record ends with its state (1 or 2 if hidden), its kind, its name's length and form, and its name. */
async function readXls(bytes: Buffer): Promise<Sheet[]> {
  const has = (state: number, name: string, form: 'latin1' | 'utf16le'): boolean =>
    bytes.includes(Buffer.from([state, 0, name.length, Number(form === 'utf16le'), ...Buffer.from(name, form)]))
  const isHidden = (name: string): boolean =>
    [1, 2].some((state) => has(state, name, 'latin1') || has(state, name, 'utf16le'))
  return (await read(bytes)).sheets.map((sheet) => ({ ...sheet, hidden: isHidden(sheet.name) }))
}

function refuseOversize(file: string, rows: number, columns: number, cells: number): void {
  refuseOver('rows', rows, { file })
  refuseOver('columns', columns, { file })
  refuseOver('cells', cells, { file })
}

/** Without its format, 45% is 0.45. On a tab with such fractions, the same row and column may hold 100% or more. */
function restorePercentages({ rows }: Sheet): boolean {
  const lines = new Set<string>()
  const visit = (work: (value: number, row: number, column: number) => void): void =>
    rows.forEach((values, row) =>
      values.forEach((value, column) => typeof value === 'number' && value > 0 && work(value, row, column)),
    )
  visit((value, row, column) => value < 1 && lines.add(`row ${row}`).add(`column ${column}`))
  visit((value, row, column) => {
    const values = rows[row] ?? []
    if (value < 2 && (lines.has(`row ${row}`) || lines.has(`column ${column}`))) values[column] = value * 100
  })
  return lines.size > 0
}

/** As the spreadsheet shows it. A formula with no stored result must not pass for an empty cell. */
function textOf({ cells }: Sheet, value: CellValue, row: number, column: number): string {
  const { formula, style } = cells?.get(`${row},${column}`) ?? {}
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#DATE'
  if (typeof value !== 'number') return String(value ?? (formula ? `=${formula}` : ''))
  const isPercent = style?.numFmt?.replace(/"[^"]*"|\\./g, '').includes('%')
  const shown = isPercent ? value * 100 : value
  return String(Number.isInteger(shown) ? shown : Number(shown.toPrecision(12)))
}
