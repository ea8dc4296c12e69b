import type { Payload } from '@shared/bridge'
import { DOCUMENTS, PAPERS, type PrintOrder } from '@shared/paper'
import { id } from '@shared/schema/fields'
import { clipboard } from 'electron'
import * as z from 'zod'
import { prepare, printStatusOf, type Prepared } from '../../printing/jobs'
import { printOnPaper, savePdf, savePdfs } from '../../printing/output'
import { withPress } from '../../printing/press'
import { reportAsMarkdown, reportOf } from '../../printing/report'
import type { Desk } from '../desk'
import { chooseFolder, chooseSavePath } from '../dialogs'
import { nothing, type Handlers } from './handler'

const order = z.object({
  what: z.enum(DOCUMENTS),
  paper: z.enum(PAPERS),
  who: z.union([z.enum(['everyone', 'changed', 'again']), z.array(id)]),
  game: z.int().optional(),
})

export const printRequests = {
  printStatus: [nothing, (desk) => desk.read(printStatusOf)],
  printPreview: [
    order,
    async (desk, order) => {
      const { signal } = desk.begin('printPreview')
      const { job } = await prepared(desk, order)
      return withPress((press) => press.pdf(job), signal)
    },
  ],
  print: [z.object({ order, to: z.enum(['printer', 'pdf', 'pdfs']) }), print],
  report: [z.int(), (desk, game) => desk.read((file) => reportOf(file, game))],
  copyReport: [
    z.int().nullable(),
    async (desk, game) => {
      const report = await desk.read((file) => reportOf(file, game ?? undefined))
      await clipboard.writeText(reportAsMarkdown(desk.file.campaign.party.name, report, desk.voice))
    },
  ],
} satisfies Partial<Handlers>

function prepared(desk: Desk, order: PrintOrder): Promise<Prepared> {
  return desk.read((file) => prepare(file, order, desk.settings.environment.language))
}

async function print(desk: Desk, { order, to }: Payload<'print'>): Promise<string | null> {
  const { file, voice } = desk
  const ready = await prepared(desk, order)
  const name = `${file.campaign.party.name} - ${voice.t(`documents.${order.what}`)}`
  const place = to === 'printer' ? null : await (to === 'pdf' ? chooseSavePath(desk, name, 'pdf') : chooseFolder(desk))
  const watch = desk.begin('print')
  await (place === null
    ? printOnPaper(file, ready, watch)
    : (to === 'pdf' ? savePdf : savePdfs)(file, ready, place, watch))
  await desk.publish()
  return place
}
