import { EXPORTS, type ExportOrder } from '@shared/exchange'
import { refuse } from '@shared/refusal'
import type { Language } from '@shared/text'
import { extname } from 'node:path'
import type { Chronicle } from '../../campaign/history'
import { rulesFor } from '../../rules/table'
import { writeWhole } from '../../system/files'
import { voiceFor, type Voice } from '../../system/voice'
import { writeCsv } from '../files/csv'
import { writeXlsx } from '../files/xlsx'
import type { Cell } from '../spreadsheets/grid'
import { historyTable, ledgerTable } from './journal-tables'
import { partyJson } from './party-json'
import { partyTable, templateTable } from './party-table'

const TABLES: Record<ExportOrder['what'], (chronicle: Chronicle, voice: Voice) => Cell[][]> = {
  party: ({ campaign }, voice) => partyTable(campaign, voice),
  template: ({ campaign }, voice) => templateTable(campaign, voice),
  history: historyTable,
  ledger: ledgerTable,
}

/** Where a comma is the decimal mark, spreadsheets expect semicolons. */
const SEPARATORS: Record<Language, string> = { en: ',', fr: ';' }

export interface Export {
  what: ExportOrder['what']
  /** Its extension gives the format. */
  out: string
  language: Language
}

/** Reads the campaign at once, and only then writes, so it can be started inside a transaction. */
export function exportTo(chronicle: Chronicle, { what, out, language }: Export): Promise<void> {
  const { campaign } = chronicle
  const choices = EXPORTS[what].map((format) => `.${format}`)
  const extension = extname(out).toLowerCase()
  if (!choices.includes(extension)) refuse('export-format', { path: out, choices })
  if (what === 'ledger') rulesFor(campaign.ruleset, 'experience')

  const voice = voiceFor(language, campaign.ruleset.words)
  const write = async (content: string | Promise<Uint8Array>): Promise<void> => writeWhole(out, await content)
  if (extension === '.json') return write(`${JSON.stringify(partyJson(campaign), null, 2)}\n`)
  const rows = TABLES[what](chronicle, voice)
  if (extension === '.csv') return write(writeCsv(rows, SEPARATORS[language]))
  return write(writeXlsx(voice.t(`exchange.${what}`), rows, what === 'party' || what === 'template' ? 1 : 0))
}
