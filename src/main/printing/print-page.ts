import type { PaperJob } from '@shared/paper'
import { refusal, refuse, Refused } from '@shared/refusal'
import { BrowserWindow } from 'electron'
import { once } from 'node:events'
import { LOCKED_DOWN, pageUrl } from '../system/pages'
import { Spare } from '../system/spare'

/** A PDF takes its size from the page's own `@page` rule. A printer has no paper of a phone's size. */
const PAGE_SIZES = { a4: 'A4', letter: 'Letter', phone: 'A6' } as const

/** An unseen page that lays out a job and turns it into a PDF or paper. It has no bridge to the app. */
export interface PrintPage {
  pdf(job: PaperJob): Promise<Uint8Array>
  print(job: PaperJob): Promise<void>
}

const spare = new Spare<BrowserWindow>(60_000, close)
const keepers = new Set<BrowserWindow>()

/** While this window is open, a page that has made a PDF waits a minute for the next. It must not keep the app alive. */
export function keepPrintPageFor(window: BrowserWindow): void {
  if (keepers.has(window)) return
  keepers.add(window)
  window.once('closed', () => {
    keepers.delete(window)
    spare.letGo()
  })
}

/** @param parent for paper: the window that the system's print dialog belongs to */
export async function withPrintPage<T>(
  work: (printPage: PrintPage) => Promise<T>,
  signal?: AbortSignal,
  parent?: BrowserWindow,
): Promise<T> {
  const warm = parent ? undefined : takeSpare()
  // With no display only an offscreen window survives, but the system's print dialog needs an ordinary one.
  const window =
    warm ?? new BrowserWindow({ show: false, parent, webPreferences: { ...LOCKED_DOWN, offscreen: !parent } })
  const page = window.webContents
  const cancelled = new Promise<never>((_, reject) => {
    signal?.addEventListener('abort', () => reject(new Refused(refusal('cancelled'))))
  })
  const done = new AbortController()
  const crashed = once(page, 'render-process-gone', done).then(([, { reason }]) =>
    refuse('print-failed', { cause: reason }),
  )

  // The page resolves once its data, pictures and fonts are all in place.
  const layOut = (job: PaperJob): Promise<void> =>
    page.executeJavaScript(`layOut(JSON.parse(${JSON.stringify(JSON.stringify(job))}))`)

  let printing: Promise<unknown> = Promise.resolve()
  const printPage: PrintPage = {
    async pdf(job) {
      await layOut(job)
      if (signal?.aborted) refuse('cancelled')
      const options = { pageSize: PAGE_SIZES[job.paper], printBackground: true, preferCSSPageSize: true }
      const pdf = page.printToPDF({ ...options, generateTaggedPDF: true, generateDocumentOutline: true })
      printing = pdf
      return pdf
    },
    async print(job) {
      if ((await page.getPrintersAsync()).length === 0) refuse('no-printer')
      await layOut(job)
      if (signal?.aborted) refuse('cancelled')
      const answered = new Promise<string | null>((resolve) => {
        page.print({ pageSize: PAGE_SIZES[job.paper], printBackground: true }, (done, why) =>
          resolve(done ? null : why),
        )
      })
      printing = answered
      const cause = await answered
      if (cause !== null) refuse(/cancel/i.test(cause) ? 'cancelled' : 'print-failed', { cause })
    },
  }

  try {
    const loaded = warm ? Promise.resolve() : window.loadURL(pageUrl('paper'))
    const result = await Promise.race([cancelled, crashed, loaded.then(() => work(printPage))])
    done.abort()
    if (parent || keepers.size === 0) close(window)
    else spare.keep(window)
    return result
  } catch (error) {
    // Closing a page in the middle of a PDF makes Electron fail every later one, and it leaves a print dialog open.
    void Promise.race([printing, crashed])
      .catch(() => {})
      .then(() => close(window))
    throw error
  }
}

function takeSpare(): BrowserWindow | undefined {
  const window = spare.take()
  if (!window || window.isDestroyed()) return undefined
  return window.webContents.isCrashed() ? void close(window) : window
}

function close(window: BrowserWindow): void {
  // It closes with its parent.
  if (!window.isDestroyed()) window.destroy()
}
