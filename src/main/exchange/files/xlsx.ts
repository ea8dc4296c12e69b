import { LIMITS } from '@shared/limits'
import { refuse, Refused } from '@shared/refusal'
import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import writeXlsxFile from 'write-excel-file/universal'
import { refuseOver } from '../draft'
import type { Cell, Grid } from '../spreadsheets/grid'
import { decodeText } from './encoding'

/** Deflate unpacks to a thousand times its size at most, so this bounds how far the limit can be overshot. */
const SLICE = 8192
const MOST_PARTS = 10_000

export function isZip(bytes: Buffer): boolean {
  return bytes.subarray(0, 4).toString('hex') === '504b0304'
}

export async function readXlsx(file: string, bytes: Buffer): Promise<Grid[]> {
  try {
    const tabs = await readXlsxFile(vetted(file, bytes), { trim: false })
    return tabs.map(({ sheet, data }) => ({ place: { file, tab: sheet }, rows: data.map((row) => row.map(textOf)) }))
  } catch (error) {
    if (error instanceof Refused) throw error
    return refuse('import-damaged', { file })
  }
}

function textOf(value: unknown): string {
  return value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '')
}

/** The library believes the sizes and addresses that a file declares, so it gets a copy that has been measured. */
function vetted(file: string, bytes: Buffer): Uint8Array<ArrayBuffer> {
  const parts = unpack(file, bytes)
  if (!parts.has('xl/workbook.xml')) {
    const isCutShort = !bytes.includes('PK\x05\x06', -70_000, 'latin1')
    refuse(isCutShort ? 'import-damaged' : 'import-unknown-format', { file })
  }
  const percents = percentStyles(parts.get('xl/styles.xml') ?? '')
  let cells = 0
  const copies = [...parts].map(([name, xml]) => {
    if (!xml.includes('sheetData')) return [name, strToU8(xml)]
    const tab = asShown(withBareFormulas(withoutEmptyCells(xml)), percents)
    refuseOver('cells', (cells += areaOf(file, tab)), { file })
    return [name, strToU8(tab)]
  })
  return zipSync(Object.fromEntries(copies), { level: 0 }) as Uint8Array<ArrayBuffer>
}

function unpack(file: string, bytes: Buffer): Map<string, string> {
  const parts = new Map<string, string>()
  let [size, count, unfinished] = [0, 0, 0]
  const unzip = new Unzip((part) => {
    if (++count > MOST_PARTS) refuse('import-unknown-format', { file })
    if (!/\.(xml|rels)$/.test(part.name)) return
    const chunks: Uint8Array[] = []
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error
      if ((size += chunk.length) > LIMITS.unpackedBytes) {
        const things = { phrase: 'exchange.limit-unpacked' } as const
        refuse('import-too-large', { file, most: LIMITS.unpackedBytes / 1e6, things })
      }
      chunks.push(chunk)
      if (!isLast) return
      parts.set(part.name, decodeText(Buffer.concat(chunks)))
      unfinished--
    }
    unfinished++
    part.start()
  })
  unzip.register(UnzipInflate)
  for (let start = 0; start < bytes.length; start += SLICE) {
    unzip.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length)
  }
  return unfinished > 0 ? refuse('import-damaged', { file }) : parts
}

/** Formatting a whole column writes a million of these. */
function withoutEmptyCells(xml: string): string {
  return xml.replace(/<(?:\w+:)?c\s[^<>]*\/>/g, '').replace(/<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '')
}

/** A script may write a formula and not its result. It becomes its own text, so as not to pass for an empty cell. */
function withBareFormulas(xml: string): string {
  const formulaWithoutValue = /<c (?![^<>]*t="str")[^<>]*?(r="\w+")[^<>]*><f>([^<]*)<\/f>(?:<v\s*\/>|<v><\/v>)?<\/c>/g
  return xml.replace(formulaWithoutValue, '<c $1 t="str"><v>=$2</v></c>')
}

/** The library would give 45% as 0.45, and an error such as #REF! as an empty cell. */
function asShown(xml: string, percents: Set<string>): string {
  const cell = /(<(?:\w+:)?c\s[^<>]*>)((?:<f[^<>]*\/>|<f[^<>]*>[^<]*<\/f>)?<(?:\w+:)?v>)([^<]*)/g
  return xml.replace(cell, (whole, tag: string, between: string, value: string) => {
    if (tag.includes(' t="e"')) return tag.replace(' t="e"', ' t="str"') + between + value
    const isPercent = percents.has(/\ss="(\d+)"/.exec(tag)?.[1] ?? '') && !/\st="(?!n")/.test(tag)
    return isPercent && value ? tag + between + Number((Number(value) * 100).toFixed(6)) : whole
  })
}

function percentStyles(xml: string): Set<string> {
  const idOf = (tag: string): string | undefined => /numFmtId="(\d+)"/.exec(tag)?.[1]
  const custom = xml.match(/<numFmt\s[^<>]*>/g)?.filter((tag) => /formatCode="[0#.,\\ ]+(?<!\\)%"/.test(tag)) ?? []
  const formats = new Set(['9', '10', ...custom.map(idOf)])
  const styles = xml.slice(xml.indexOf('<cellXfs'), xml.indexOf('</cellXfs')).match(/<xf\b[^<>]*>/g) ?? []
  return new Set(styles.flatMap((tag, index) => (formats.has(idOf(tag) ?? '0') ? String(index) : [])))
}

function areaOf(file: string, xml: string): number {
  let [rows, columns] = [0, 1]
  for (const [, address = ''] of xml.matchAll(/\sr\s*=\s*["']([^"'<>]*)/g)) {
    const [, letters = '', row] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? refuse('import-damaged', { file })
    const column = [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0)
    rows = Math.max(rows, Number(row))
    columns = Math.max(columns, column)
  }
  refuseOver('rows', rows, { file })
  refuseOver('columns', columns, { file })
  return rows * columns
}

/** Every text is written as a text, so none can run as a formula. */
export async function writeXlsx(title: string, rows: Cell[][], frozenColumns: number): Promise<Uint8Array> {
  const data = rows.map((row, index) =>
    row.map((value) => {
      if (value === null || value === '') return null
      const isStanding = typeof value === 'number' || /^\d+\*/.test(value)
      return {
        // The library looks texts up in a plain object, where it would find `constructor`.
        value: value in {} ? `${value} ` : value,
        fontWeight: index === 0 ? ('bold' as const) : undefined,
        align: isStanding ? ('right' as const) : undefined,
      }
    }),
  )
  const columns = (rows[0] ?? []).map((_, column) => {
    const longest = Math.max(...rows.slice(0, 500).map((row) => String(row[column] ?? '').length))
    return { width: Math.min(Math.max(longest + 2, 8), 60) }
  })
  const options = { sheet: title, columns, stickyRowsCount: 1, stickyColumnsCount: frozenColumns }
  return new Uint8Array(await (await writeXlsxFile(data, options).toBlob()).arrayBuffer())
}
