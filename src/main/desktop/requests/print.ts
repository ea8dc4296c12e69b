import type { Payload } from '@shared/bridge'
import { DOCUMENTS, PAGE_SIZES, type PrintOrder } from '@shared/paper'
import { id } from '@shared/schema/scalars'
import { clipboard } from 'electron'
import * as z from 'zod'
import { prepare, printStatusOf, type Prepared } from '../../printing/jobs'
import { printOnPaper, savePdf, savePdfs } from '../../printing/output'
import { withPrintPage } from '../../printing/print-page'
import { reportAsMarkdown, reportOf } from '../../printing/report'
import type { CampaignWindow } from '../campaign-window'
import { chooseFolder, chooseSavePath } from '../dialogs'
import { nothing, type Handlers } from './handler'

const order = z.object({
  what: z.enum(DOCUMENTS),
  paper: z.enum(PAGE_SIZES),
  twoSided: z.boolean().optional(),
  who: z.union([z.enum(['everyone', 'changed', 'again']), z.array(id)]),
  game: z.int().optional(),
})

export const printRequests = {
  printStatus: [nothing, (window) => window.session.read(printStatusOf)],
  printPreview: [
    order,
    async (window, order) => {
      const { signal } = window.startJob('printPreview')
      const { job } = await prepared(window, order)
      return withPrintPage((printPage) => printPage.pdf(job), signal)
    },
  ],
  print: [z.object({ order, to: z.enum(['printer', 'pdf', 'pdfs']) }), print],
  report: [z.int(), (window, game) => window.session.read((file) => reportOf(file, game))],
  copyReport: [
    z.int().nullable(),
    async (window, game) => {
      const report = await window.session.read((file) => reportOf(file, game ?? undefined))
      await clipboard.writeText(reportAsMarkdown(window.file.campaign.party.name, report, window.translator))
    },
  ],
} satisfies Partial<Handlers>

function prepared(window: CampaignWindow, order: PrintOrder): Promise<Prepared> {
  return window.session.read((file) => prepare(file, order, window.settings.environment.language))
}

async function print(window: CampaignWindow, { order, to }: Payload<'print'>): Promise<string | null> {
  const { file, session, translator } = window
  const ready = await prepared(window, order)
  const name = `${file.campaign.party.name} - ${translator.t(`documents.${order.what}`)}`
  const place =
    to === 'printer' ? null : await (to === 'pdf' ? chooseSavePath(window, name, 'pdf') : chooseFolder(window))
  const watch = window.startJob('print')
  await (place === null
    ? printOnPaper(session, ready, watch, window.browserWindow)
    : (to === 'pdf' ? savePdf : savePdfs)(session, ready, place, watch))
  return place
}
