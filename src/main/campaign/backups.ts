import type { BackupView } from '@shared/history'
import { refuse } from '@shared/refusal'
import type { Database } from 'better-sqlite3'
import { hash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { onFile } from '../system/files'
import { homeFolder } from '../system/home'
import { copyDatabase } from './database'

export interface Backup extends BackupView {
  path: string
  revision: string
}

const DAY = 86_400_000
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-game(\d+)-([a-z]+)-([0-9a-f]{8})-([0-9a-f]{8})\.campaign$/

// The id names a folder, so it is never taken on trust.
const stampSchema = z.object({ id: z.uuid(), revision: z.uuid(), game: z.int().min(1).catch(1) })

export function stampOf(db: Database, path: string): z.infer<typeof stampSchema> {
  const game = "SELECT iif(json_valid(json), json ->> 'game', NULL) FROM sheets WHERE key = 'party'"
  const row = onFile(path, () => db.prepare(`SELECT id, revision, (${game}) AS game FROM campaign`).get())
  return stampSchema.safeParse(row).data ?? refuse('file-damaged', { path })
}

function folderOf(id = ''): string {
  return join(homeFolder(), 'backups', id)
}

/** Tells the backups of one copy from another's, and lets a file too damaged to give its id still find its own. */
function markOf(path: string): string {
  return hash('sha256', path).slice(0, 8)
}

/** Newest first, as seen from the campaign at `home`. */
export function backupsOf(id: string, home: string): Backup[] {
  const names = statSync(folderOf(id), { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folderOf(id)) : []
  const ownMark = markOf(home)
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, game, reason, revision = '', mark] = NAME.exec(name) ?? []
      const path = join(folderOf(id), name)
      const bytes = statSync(path, { throwIfNoEntry: false })?.size
      if (!hour || !bytes) return []
      const at = `${hour}:${minute}:${second}`
      const elsewhere = mark !== ownMark
      return { name, path, at, game: Number(game), reason: reason as Backup['reason'], revision, bytes, elsewhere }
    })
}

/** The backups of whichever campaigns have been at this path. */
export function backupsAt(path: string): Backup[] {
  const ids = existsSync(folderOf()) ? readdirSync(folderOf()) : []
  return ids
    .map((id) => backupsOf(id, path))
    .filter((backups) => backups.some(({ elsewhere }) => !elsewhere))
    .flat()
    .sort((a, b) => b.at.localeCompare(a.at))
}

/** Makes a checked backup, unless the newest from this path already holds this revision and nobody asked for one. */
export function backUp(db: Database, path: string, reason: Backup['reason']): Backup {
  const { id, revision, game } = stampOf(db, path)
  const folder = folderOf(id)
  onFile(folder, () => mkdirSync(folder, { recursive: true }))
  const own = (): Backup[] => backupsOf(id, path).filter(({ elsewhere }) => !elsewhere)
  const [newest] = own()
  if (newest && !isDeliberate({ reason }) && revision.startsWith(newest.revision)) return newest

  // Never earlier than the newest, so that a clock set back cannot reorder them.
  const now = Math.max(Date.now(), newest ? Date.parse(newest.at) + 1 : 0)
  const time = new Date(now).toISOString().replaceAll(':', '')
  copyDatabase(db, join(folder, `${time}-game${game}-${reason}-${revision.slice(0, 8)}-${markOf(path)}.campaign`))
  const backups = own()
  for (const old of outlived(backups, now)) rmSync(old.path, { force: true })
  return backups[0] ?? refuse('no-backup', { path })
}

function isDeliberate({ reason }: Pick<Backup, 'reason'>): boolean {
  return reason === 'manual' || reason === 'restore' || reason === 'migration'
}

/**
 * Keeps the newest 10, and for 30 days the deliberate ones. Of the rest it keeps one a day for two weeks, one a week
 * for three months, and then one a month.
 */
export function outlived<B extends Pick<Backup, 'at' | 'reason'>>(newestFirst: B[], now: number): B[] {
  const periods = new Set<string>()
  return newestFirst.filter((backup, place) => {
    const day = Math.floor(Date.parse(backup.at) / DAY)
    const age = Math.floor(now / DAY) - day
    const period = age < 14 ? `day ${day}` : age < 91 ? `week ${Math.floor(day / 7)}` : backup.at.slice(0, 7)
    const kept = place < 10 || !periods.has(period) || (isDeliberate(backup) && age < 30)
    periods.add(period)
    return !kept
  })
}
