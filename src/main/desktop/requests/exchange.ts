import type { Payload } from '@shared/bridge'
import { EXPORTS, type ImportChoices, type ImportPreview } from '@shared/exchange'
import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import { name } from '@shared/schema/fields'
import { closeSync, openSync, readSync } from 'node:fs'
import { basename } from 'node:path'
import * as z from 'zod'
import type { CampaignFile } from '../../campaign/file'
import type { Source } from '../../exchange/files/sources'
import type { PreparedImport } from '../../exchange/import'
import { onFile, sizeWithin } from '../../system/files'
import { runJob } from '../../worker/run'
import type { Desk } from '../desk'
import { chooseFiles, chooseSavePath } from '../dialogs'
import { nothing, type Handlers } from './handler'

/** What the GM has offered to a campaign. `previewed` is the state of both that the GM last saw. */
interface Offer {
  sources: Source[]
  previewed?: Pick<PreparedImport, 'seen' | 'digest'>
}

const offers = new WeakMap<CampaignFile, Offer>()

const skills = z.array(z.object({ name, as: name.nullable() })).max(LIMITS.skills)

export const exchangeRequests = {
  importChoose: [
    nothing,
    async (desk) => {
      const filter = { name: desk.voice.t('exchange.fileKinds'), extensions: ['xlsx', 'csv', 'tsv', 'txt', 'json'] }
      offerFiles(desk, await chooseFiles(desk, filter, true))
    },
  ],
  importPaste: [z.string(), (desk, text) => offer(desk, [{ name: desk.voice.t('exchange.pasted'), text }])],
  importPreview: [skills, preview],
  importApply: [z.object({ update: z.array(name).max(LIMITS.characters), skills }), apply],
  export: [
    z.object({ what: z.enum(['party', 'history', 'ledger', 'template']), format: z.enum(EXPORTS.party) }),
    exportAs,
  ],
} satisfies Partial<Handlers>

/** A campaign opens. Anything else is offered to the campaign that is open. */
export function drop(desk: Desk, paths: string[]): void {
  const [first = refuse('drop-no-file')] = paths
  if (paths.some(isCampaign)) return paths.length === 1 ? desk.open(first) : refuse('drop-one-campaign')
  if (!desk.isOpen) refuse('import-needs-campaign', { file: basename(first) })
  offerFiles(desk, paths)
}

function isCampaign(path: string): boolean {
  if (/\.campaign$/i.test(path)) return true
  if (sizeWithin(path, LIMITS.campaignBytes) === 0) return false
  const start = Buffer.alloc(6)
  onFile(path, () => {
    const descriptor = openSync(path, 'r')
    try {
      readSync(descriptor, start)
    } finally {
      closeSync(descriptor)
    }
  })
  return start.toString() === 'SQLite'
}

function offerFiles(desk: Desk, paths: string[]): void {
  const sources = paths.map((path) => ({ path }))
  offer(desk, sources)
}

function offer(desk: Desk, sources: Source[]): void {
  offers.set(desk.file, { sources })
  desk.notify({ type: 'offered' })
}

function offerTo({ file }: Desk): Offer {
  return offers.get(file) ?? refuse('not-chosen')
}

function prepare(desk: Desk, { sources }: Offer, choices: ImportChoices): Promise<PreparedImport> {
  const { language } = desk.settings.environment
  return runJob('prepareImport', { path: desk.file.path, sources, choices, language }, desk.begin('import'))
}

/** Shows every update that could be made, so that the GM can choose among them. */
async function preview(desk: Desk, skills: Payload<'importPreview'>): Promise<ImportPreview> {
  const offered = offerTo(desk)
  const { preview, seen, digest } = await prepare(desk, offered, { update: 'everyone', skills })
  offered.previewed = { seen, digest }
  return preview
}

async function apply(desk: Desk, choices: Payload<'importApply'>): Promise<void> {
  const { file } = desk
  const offered = offerTo(desk)
  const { step, seen, digest } = await prepare(desk, offered, choices)
  if (seen !== offered.previewed?.seen) refuse('stale-view')
  if (digest !== offered.previewed.digest) refuse('import-changed')
  if (step) await desk.apply(step, seen)
  offers.delete(file)
}

async function exportAs(desk: Desk, { what, format }: Payload<'export'>): Promise<string> {
  const { file, voice } = desk
  const out = await chooseSavePath(desk, `${file.campaign.party.name} - ${voice.t(`exchange.${what}`)}`, format)
  await runJob('export', { path: file.path, what, out, language: voice.language }, desk.begin('export'))
  return out
}
