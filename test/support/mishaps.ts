// What sync tools and kills do to a campaign file.
import Sqlite from 'better-sqlite3'
import { copyFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { scratch } from './files'

export function copyOf(path) {
  const copy = scratch('copy.campaign')
  copyFileSync(path, copy)
  return copy
}

/** Waits past the tick of the file system's clock, so that the change shows in the file's times. */
export function overwrite(path, bytes) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15)
  writeFileSync(path, bytes)
}

export const SWAPS = {
  'in place': (path, copy) => overwrite(path, readFileSync(copy)),
  // Windows lets nobody rename over an open file.
  ...(process.platform !== 'win32' && { 'by rename': (path, copy) => renameSync(copyOf(copy), path) }),
}

/**
 * The bytes that a killed write to this file would leave: its journal, the file half written, and the file as it would
 * be just before the journal's removal.
 */
export function interruptedWrite(path, sql = "UPDATE sheets SET json = json || printf('%.9000c', ' ')") {
  const copy = copyOf(path)
  const db = new Sqlite(copy)
  // Without flushes, the journal is complete from its first byte, as it otherwise is only during the commit.
  db.exec(`PRAGMA synchronous = OFF; BEGIN; UPDATE campaign SET revision = '${crypto.randomUUID()}'; ${sql}`)
  const journal = readFileSync(`${copy}-journal`)
  db.exec('COMMIT')
  db.close()
  const [before, written] = [readFileSync(path), readFileSync(copy)]
  const half = 5 * 4096
  return { journal, written, torn: Buffer.concat([written.subarray(0, half), before.subarray(half)]) }
}
