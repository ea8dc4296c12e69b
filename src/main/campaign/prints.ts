// Printing leaves a bookmark: each sheet as it was. It is no step of undo.
import { changesBetween } from '@shared/changes'
import * as z from 'zod'
import type { CampaignFile } from './file'
import { parseStored } from './stored'

/** A sheet as it printed: its numbers by key, and a digest of its words and marks. */
export interface Impression {
  numbers: Record<string, number>
  rest: string
}

interface Bookmark {
  /** Prints are numbered, so that the last can be repeated. */
  print: number
  latest: Impression | null
  /** Kept so that a print can be repeated with the same marks. */
  previous: Impression | null
}

const impression = z.object({ numbers: z.record(z.string(), z.number()), rest: z.string() })

export function bookmarksOf({ db }: CampaignFile): Map<string, Bookmark> {
  const rows = db.prepare<[], [string, number, string, string | null]>('SELECT * FROM prints').raw().all()
  const read = (json: string | null): Impression | null => parseStored(impression, json ?? '') ?? null
  return new Map(
    rows.map(([id, print, latest, previous]) => [id, { print, latest: read(latest), previous: read(previous) }]),
  )
}

export function lastPrint(bookmarks: Map<string, Bookmark>): number {
  return Math.max(0, ...bookmarks.values().map(({ print }) => print))
}

export function isSame(a: Impression | null | undefined, b: Impression): boolean {
  return changesBetween(a, b).length === 0
}

export function recordPrint(file: CampaignFile, printed: Map<string, Impression>): void {
  file.write(() => {
    const bookmarks = bookmarksOf(file)
    const print = lastPrint(bookmarks) + 1
    const put = file.db.prepare('INSERT OR REPLACE INTO prints VALUES (?, ?, ?, ?)')
    for (const [id, now] of printed) {
      const { latest = null, previous = null } = bookmarks.get(id) ?? {}
      const before = isSame(latest, now) ? previous : latest
      put.run(id, print, JSON.stringify(now), before && JSON.stringify(before))
    }
    file.touch()
  })
}
