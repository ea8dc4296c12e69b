// A print counts only once it is whole, so each of these records it last.
import { asPhrase, refuse, Refused } from '@shared/refusal'
import { join } from 'node:path'
import { recordPrint } from '../campaign/prints'
import type { CampaignSession } from '../session/session'
import { numbered, safeFileName } from '../system/file-names'
import { writeWhole } from '../system/files'
import type { Watch } from '../worker/run'
import type { Prepared } from './jobs'
import { withPrintPage } from './print-page'

export async function savePdf(
  session: CampaignSession,
  prepared: Prepared,
  path: string,
  { signal }: Watch = {},
): Promise<void> {
  writeWhole(path, await withPrintPage((printPage) => printPage.pdf(prepared.job), signal))
  await record(session, prepared)
}

/** One PDF per character. All are made before any is written, so cancelling leaves nothing behind. */
export async function savePdfs(
  session: CampaignSession,
  prepared: Prepared,
  folder: string,
  watch: Watch = {},
): Promise<void> {
  const { job } = prepared
  const pdfs = new Map<string, Uint8Array>()
  // Some file systems ignore letter case.
  const isTaken = (name: string): boolean => pdfs.keys().some((taken) => taken.toLowerCase() === name.toLowerCase())
  await withPrintPage(async (printPage) => {
    for (const character of job.party.characters) {
      watch.onProgress?.(pdfs.size / job.party.characters.length)
      const pdf = await printPage.pdf({ ...job, party: { ...job.party, characters: [character] } })
      pdfs.set(numbered(safeFileName(character.name), isTaken), pdf)
    }
  }, watch.signal)
  for (const [name, pdf] of pdfs) writeWhole(join(folder, `${name}.pdf`), pdf)
  await record(session, prepared)
}

export async function printOnPaper(session: CampaignSession, prepared: Prepared, { signal }: Watch): Promise<void> {
  await withPrintPage((printPage) => printPage.print(prepared.job), signal, true)
  await record(session, prepared)
}

async function record(session: CampaignSession, { snapshots }: Prepared): Promise<void> {
  if (snapshots.size === 0) return
  try {
    await session.write((file) => recordPrint(file, snapshots))
  } catch (error) {
    if (error instanceof Refused) refuse('print-not-recorded', { cause: asPhrase(error.refusal) })
    throw error
  }
}
