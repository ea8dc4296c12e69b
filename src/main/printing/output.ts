// A print counts only once it is whole, so each of these bookmarks last.
import { asPhrase, attempt, refuse } from '@shared/refusal'
import { join } from 'node:path'
import type { CampaignFile } from '../campaign/file'
import { recordPrint } from '../campaign/prints'
import { numbered, safeFileName } from '../system/file-names'
import { writeWhole } from '../system/files'
import type { Watch } from '../worker/run'
import type { Prepared } from './jobs'
import { withPress } from './press'

export async function savePdf(
  file: CampaignFile,
  prepared: Prepared,
  path: string,
  { signal }: Watch = {},
): Promise<void> {
  writeWhole(path, await withPress((press) => press.pdf(prepared.job), signal))
  bookmark(file, prepared)
}

/** One PDF per character. All are made before any is written, so cancelling leaves nothing behind. */
export async function savePdfs(
  file: CampaignFile,
  prepared: Prepared,
  folder: string,
  watch: Watch = {},
): Promise<void> {
  const { job } = prepared
  const pdfs = new Map<string, Uint8Array>()
  // Some file systems ignore letter case.
  const isTaken = (name: string): boolean => pdfs.keys().some((taken) => taken.toLowerCase() === name.toLowerCase())
  await withPress(async (press) => {
    for (const character of job.party.characters) {
      watch.onProgress?.(pdfs.size / job.party.characters.length)
      const pdf = await press.pdf({ ...job, party: { ...job.party, characters: [character] } })
      pdfs.set(numbered(safeFileName(character.name), isTaken), pdf)
    }
  }, watch.signal)
  for (const [name, pdf] of pdfs) writeWhole(join(folder, `${name}.pdf`), pdf)
  bookmark(file, prepared)
}

export async function printOnPaper(file: CampaignFile, prepared: Prepared, { signal }: Watch): Promise<void> {
  await withPress((press) => press.print(prepared.job), signal, true)
  bookmark(file, prepared)
}

function bookmark(file: CampaignFile, { impressions }: Prepared): void {
  const recorded = attempt(() => impressions.size > 0 && recordPrint(file, impressions))
  if (!recorded.ok) refuse('print-not-recorded', { cause: asPhrase(recorded.refusal) })
}
