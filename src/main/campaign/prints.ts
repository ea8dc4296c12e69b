// Printing leaves a record of each sheet as it was. It is no step of undo.
import { changesBetween } from '@shared/changes'
import * as z from 'zod'
import type { CampaignFile } from './file'
import { parseStored } from './stored'

/** A sheet as it printed: its numbers by key, and a digest of its words and marks. */
export interface SheetSnapshot {
  numbers: Record<string, number>
  rest: string
}

interface PrintRecord {
  /** Prints are numbered, so that the last can be repeated. */
  print: number
  latest: SheetSnapshot | null
  /** Kept so that a print can be repeated with the same marks. */
  previous: SheetSnapshot | null
}

const snapshot = z.object({ numbers: z.record(z.string(), z.number()), rest: z.string() })

export function printRecordsOf({ db }: CampaignFile): Map<string, PrintRecord> {
  const rows = db.prepare<[], [string, number, string, string | null]>('SELECT * FROM prints').raw().all()
  const read = (json: string | null): SheetSnapshot | null => parseStored(snapshot, json ?? '') ?? null
  return new Map(
    rows.map(([id, print, latest, previous]) => [id, { print, latest: read(latest), previous: read(previous) }]),
  )
}

export function lastPrint(records: Map<string, PrintRecord>): number {
  return Math.max(0, ...records.values().map(({ print }) => print))
}

export function isSame(a: SheetSnapshot | null | undefined, b: SheetSnapshot): boolean {
  return changesBetween(a, b).length === 0
}

export function recordPrint(file: CampaignFile, printed: Map<string, SheetSnapshot>): void {
  file.write(() => {
    const records = printRecordsOf(file)
    const print = lastPrint(records) + 1
    const put = file.db.prepare('INSERT OR REPLACE INTO prints VALUES (?, ?, ?, ?)')
    for (const [id, now] of printed) {
      const { latest = null, previous = null } = records.get(id) ?? {}
      const before = isSame(latest, now) ? previous : latest
      put.run(id, print, JSON.stringify(now), before && JSON.stringify(before))
    }
    file.touch()
  })
}
