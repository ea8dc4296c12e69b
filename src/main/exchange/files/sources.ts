import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import type { Ruleset } from '../../rules/schema/ruleset'
import { readWithin, sizeWithin } from '../../system/files'
import { Draft } from '../draft'
import { readGrids } from '../spreadsheets/read'
import { readCsv } from './csv'
import { decodeText } from './encoding'
import { isJson, readJson } from './json'
import { isZip, readXlsx } from './xlsx'

/** A file on disk, or what the GM pasted. */
export type Source = { path: string } | { name: string; text: string }

export function nameOf(source: Source): string {
  return 'path' in source ? basename(source.path) : source.name
}

export async function readSources(
  ruleset: Ruleset,
  sources: Source[],
  progress: (done: number) => void,
): Promise<{ draft: Draft; digest: string }> {
  const draft = new Draft(ruleset)
  const hash = createHash('sha256')
  let bytes = 0
  for (const [index, source] of sources.entries()) {
    const file = nameOf(source)
    bytes += 'path' in source ? sizeWithin(source.path, LIMITS.importBytes) : source.text.length
    if (bytes > LIMITS.importBytes) refuse('import-too-heavy', { megabytes: LIMITS.importBytes / 1e6 })
    const content = 'path' in source ? readWithin(source.path, LIMITS.importBytes) : Buffer.from(source.text)
    hash.update(content)
    await readContent(draft, ruleset, file, content)
    progress((index + 1) / sources.length)
  }
  return { draft, digest: hash.digest('hex') }
}

/** Goes by what a file holds, whatever its name says. */
async function readContent(draft: Draft, ruleset: Ruleset, file: string, bytes: Buffer): Promise<void> {
  if (isZip(bytes)) return readGrids(draft, ruleset, file, await readXlsx(file, bytes))
  // DOS ended a text with Ctrl+Z.
  const text = unfenced(decodeText(bytes.at(-1) === 0x1a ? bytes.subarray(0, -1) : bytes))
  if (!text.trim()) refuse('import-empty', { file })
  if (text.includes('\0')) refuse('import-unknown-format', { file })
  if (isJson(text)) readJson(draft, ruleset, file, text)
  else readGrids(draft, ruleset, file, [readCsv(file, text)])
}

/** Text copied from a chat comes with its code fence. */
function unfenced(text: string): string {
  const block = text.trim()
  return block.startsWith('```') && block.endsWith('```') ? block.slice(block.search(/[\r\n]/), -3) : text
}
