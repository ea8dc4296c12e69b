import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import type { Ruleset } from '@shared/schema/ruleset'
import { basename } from 'node:path'
import { readWithin, sizeWithin } from '../../system/files'
import { Draft } from '../draft'
import { readGrids } from '../spreadsheets/layouts'
import { readCsv } from './csv'
import { decodeText } from './encoding'

/** A file on disk, or what the GM pasted. */
export type Source = { path: string } | { name: string; text: string }

export function nameOf(source: Source): string {
  return 'path' in source ? basename(source.path) : source.name
}

export async function readSources(
  ruleset: Ruleset,
  sources: Source[],
  progress: (done: number) => void,
): Promise<Draft> {
  const draft = new Draft()
  let bytes = 0
  for (const [index, source] of sources.entries()) {
    const file = nameOf(source)
    bytes += 'path' in source ? sizeWithin(source.path, LIMITS.importBytes) : source.text.length
    if (bytes > LIMITS.importBytes) refuse('import-too-heavy', { megabytes: LIMITS.importBytes / 1e6 })
    const content = 'path' in source ? readWithin(source.path, LIMITS.importBytes) : Buffer.from(source.text)
    await readContent(draft, ruleset, file, content)
    progress((index + 1) / sources.length)
  }
  return draft
}

/** Goes by what a file holds, whatever its name says. */
async function readContent(draft: Draft, ruleset: Ruleset, file: string, bytes: Buffer): Promise<void> {
  // DOS ended a text with Ctrl+Z.
  const text = decodeText(bytes.at(-1) === 0x1a ? bytes.subarray(0, -1) : bytes)
  if (!text.trim()) refuse('import-empty', { file })
  if (text.includes('\0')) refuse('import-unknown-format', { file })
  readGrids(draft, ruleset, file, [readCsv(file, text)])
}
