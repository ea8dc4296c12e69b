import type { PaperJob } from '@shared/paper'
import { isDeepStrictEqual } from 'node:util'
import { withPrintPage } from './print-page'

let latest: { job: PaperJob; pdf: Uint8Array } | undefined

/** A job holds all that its pages show, so a PDF that was previewed, or made ahead, is not made again. */
export async function pdfOf(job: PaperJob, signal?: AbortSignal): Promise<Uint8Array> {
  if (latest && isDeepStrictEqual(latest.job, job)) return latest.pdf
  const pdf = await withPrintPage((printPage) => printPage.pdf(job), signal)
  latest = { job, pdf }
  return pdf
}
