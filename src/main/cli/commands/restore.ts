import { refuse } from '@shared/refusal'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { backupsFor, restore } from '../../campaign/restore'
import type { Terminal } from '../terminal'

export function run(terminal: Terminal, given: string, wanted: string | undefined): void {
  const path = resolve(given)
  const listed = backupsFor(path).find(({ name }) => !wanted || name === wanted)?.path
  const kept = restore(path, listed ?? (wanted && existsSync(wanted) ? resolve(wanted) : refuse('no-backup', { path })))
  terminal.say(kept ? 'terminal.restored' : 'terminal.restoredMissing', { path, kept })
}
