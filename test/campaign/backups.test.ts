import { backUp, outlived } from '@main/campaign/backups'
import { checkFile } from '@main/campaign/check'
import { backupsFor, previousBackup, restore } from '@main/campaign/restore'
import {
  copyFileSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { open, play, playedFile, refusalOf, scratch, tamper } from '../support/files'
import { anne, endGame } from '../support/game'

const pay = anne('pay', { amount: 1 })
const backUpNow = (file, reason = 'script') => backUp(file.db, file.path, reason)

/** A closed campaign of four entries, with a backup of its first three. */
function backedUp() {
  const file = open(playedFile())
  const backup = backUpNow(file).path
  play(file, pay)
  file.close()
  return { path: file.path, backup }
}

describe('a backup', () => {
  test('is a sound campaign in the data folder, made when something has changed or when it is asked for', () => {
    const file = open(playedFile())
    const first = backUpNow(file, 'opened')
    expect(backUpNow(file)).toEqual(first)
    play(file, endGame())
    backUpNow(file, 'game')
    backUpNow(file, 'manual')
    expect(backupsFor(file.path).map(({ reason, game, path }) => [reason, game, checkFile(path)])).toEqual([
      ['manual', 2, 4],
      ['game', 2, 4],
      ['opened', 1, 3],
    ])
    const id = file.db.prepare('SELECT id FROM campaign').pluck().get()
    expect(dirname(first.path)).toBe(join(process.env.QUARTERMASTER_HOME, 'backups', id))
  })

  test('stays in order when the clock is set back, and the oldest of a busy day go', () => {
    const file = open(playedFile())
    onTestFinished(() => vi.useRealTimers())
    for (let minute = 59; minute > 47; minute--) {
      vi.setSystemTime(`2026-06-01T12:${minute}:00Z`)
      play(file, endGame())
      backUpNow(file, 'game')
    }
    expect(backupsFor(file.path).map(({ game }) => game)).toEqual([13, 12, 11, 10, 9, 8, 7, 6, 5, 4])
  })

  test('is never filed under an id that is a path', () => {
    const path = playedFile()
    tamper(path, "UPDATE campaign SET id = '../elsewhere'")
    expect(refusalOf(() => backUpNow(open(path)))).toBe('file-damaged')
    expect(readdirSync(process.env.QUARTERMASTER_HOME)).not.toContain('elsewhere')
  })

  test('is thinned to one a day, then one a week, then one a month, and a deliberate one lasts 30 days', () => {
    const [now, hour] = [Date.parse('2026-12-31T23:00:00Z'), 3_600_000]
    const aged = (hours, reason = 'script') => ({
      at: new Date(now - hours * hour).toISOString(),
      reason,
      days: hours / 24,
    })
    const all = Array.from({ length: 730 }, (_, place) => aged(place * 12))
    all[41].reason = all[81].reason = 'manual'
    const gone = new Set(outlived(all, now))
    const kept = (from, to) =>
      all.filter((backup) => !gone.has(backup) && backup.days >= from && backup.days < to).length
    expect([kept(0, 5), kept(5, 14), kept(14, 91), kept(91, 365)]).toEqual([10, 9, 12 + 1, 10])
    expect([gone.has(all[41]), gone.has(all[81])]).toEqual([false, true])
  })
})

describe('a restore', () => {
  test('can itself be reversed, and an open file follows it', () => {
    const { path, backup } = backedUp()
    const file = open(path)
    const kept = restore(path, backup)
    expect(file.read(() => file.journal.nextNumber())).toBe(4)
    restore(path, kept)
    expect(play(file, pay).entry).toBe(5)
    expect(checkFile(path)).toBe(5)
  })

  test.each([
    ['cut short', (path) => truncateSync(path, 5000)],
    ['emptied', (path) => truncateSync(path)],
    ['overwritten', (path) => writeFileSync(path, 'Not a campaign')],
  ])('of a file that was %s finds the backups by its path, and keeps the remains', (_, spoil) => {
    const { path, backup } = backedUp()
    spoil(path)
    const remains = readFileSync(path)
    expect(backupsFor(path)).toMatchObject([{ path: backup }])
    expect(readFileSync(restore(path, backup))).toEqual(remains)
    expect(checkFile(path)).toBe(3)
  })

  test('prefers the file’s own backups to a copy’s, which neither hide them nor push them out', () => {
    const { path, backup } = backedUp()
    const copyPath = scratch('copy.campaign')
    copyFileSync(path, copyPath)
    const copy = open(copyPath)
    for (let game = 0; game < 12; game++) {
      play(copy, endGame())
      backUpNow(copy)
    }
    expect(previousBackup(path).path).toBe(backup)
    truncateSync(path)
    expect(previousBackup(path).path).toBe(backup)
    expect(backupsFor(path).map(({ elsewhere }) => elsewhere)).toEqual([...Array(10).fill(true), false])
  })

  test('brings back a deleted file', () => {
    const { path } = backedUp()
    rmSync(path)
    expect(restore(path, backupsFor(path)[0].path)).toBeUndefined()
    expect(checkFile(path)).toBe(3)
  })

  test.skipIf(process.platform === 'win32')('through a link mends the file that it points at', () => {
    const { path, backup } = backedUp()
    const link = scratch('link.campaign')
    symlinkSync(path, link)
    truncateSync(path)
    restore(link, backup)
    expect([lstatSync(link).isSymbolicLink(), checkFile(path)]).toEqual([true, 3])
  })

  test.each([
    ['cut short', 'file-damaged', (backup) => truncateSync(backup, 8192)],
    ['without a sound id', 'file-damaged', (backup) => tamper(backup, "UPDATE campaign SET id = 'x'")],
    ['missing an entry', 'journal-broken', (backup) => tamper(backup, 'DELETE FROM journal WHERE number = 2')],
    ['of another campaign', 'other-campaign', (backup) => writeFileSync(backup, readFileSync(playedFile()))],
  ])('from a backup that is %s is refused, and changes nothing', (_, code, spoil) => {
    const { path, backup } = backedUp()
    spoil(backup)
    expect(refusalOf(() => restore(path, backup))).toBe(code)
    expect([checkFile(path), readdirSync(dirname(path))]).toEqual([4, ['test.campaign']])
  })

  test('leaves a newer program’s file alone', () => {
    const { path, backup } = backedUp()
    tamper(path, 'PRAGMA user_version = 99')
    expect(refusalOf(() => restore(path, backup))).toBe('file-too-new')
  })
})
