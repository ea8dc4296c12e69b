import writeXlsxFile from 'write-excel-file/universal'
import type { Cell } from '../spreadsheets/grid'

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
