import type { PaperJob, PrintOrder, PrintStatus } from '@shared/paper'
import { refuse } from '@shared/refusal'
import type { Character } from '../rules/schema/campaign'
import type { Language } from '@shared/messages'
import type { CampaignFile } from '../campaign/file'
import { printRecordsOf, isSame, lastPrint, type SheetSnapshot } from '../campaign/prints'
import { blankCharacter } from '../rules/moves/characters'
import { everyone, partyOf } from '../rules/party'
import { sheetsView } from '../views/party'
import { changesSince, snapshotOf } from './snapshot'
import { reportOf } from './report'

export interface Prepared {
  job: PaperJob
  /** What to record once it has printed. */
  snapshots: Map<string, SheetSnapshot>
}

export function printStatusOf(file: CampaignFile): Record<string, PrintStatus> {
  const records = printRecordsOf(file)
  const statusOf = (character: Character): PrintStatus => {
    const latest = records.get(character.id)?.latest
    if (!latest) return 'never'
    return isSame(latest, snapshotOf(file.campaign, character)) ? 'current' : 'changed'
  }
  return Object.fromEntries(everyone(file.campaign).map((character) => [character.id, statusOf(character)]))
}

export function prepare(file: CampaignFile, order: PrintOrder, language: Language): Prepared {
  const { campaign } = file
  const { what, paper, who } = order
  const characters = {
    sheets: chosen(file, who),
    overview: partyOf(campaign),
    report: [],
    blank: [blankCharacter(campaign.ruleset, { id: '', name: '', rank: 0 })],
  }[what]
  if (characters.length === 0 && what !== 'report') refuse('nothing-to-print')

  const sheets = what === 'sheets' ? characters : []
  const records = printRecordsOf(file)
  const perSheet = <T>(value: (character: Character) => T): [string, T][] =>
    sheets.map((sheet) => [sheet.id, value(sheet)])
  const since = ({ id }: Character): SheetSnapshot | null =>
    records.get(id)?.[who === 'again' ? 'previous' : 'latest'] ?? null
  const job: PaperJob = {
    ...{ what, paper, language },
    party: sheetsView(campaign, characters),
    portraits: Object.fromEntries(perSheet(({ id }) => campaign.portraits[id] ?? '')),
    changes: Object.fromEntries(perSheet((sheet) => changesSince(since(sheet), campaign, sheet))),
    report: what === 'report' ? reportOf(file, order.game) : null,
  }
  return { job, snapshots: new Map(perSheet((sheet) => snapshotOf(campaign, sheet))) }
}

function chosen(file: CampaignFile, who: PrintOrder['who']): Character[] {
  const party = partyOf(file.campaign)
  if (who === 'everyone') return party
  if (Array.isArray(who)) return everyone(file.campaign).filter(({ id }) => who.includes(id))
  if (who === 'changed') {
    const status = printStatusOf(file)
    return party.filter(({ id }) => status[id] !== 'current')
  }
  const records = printRecordsOf(file)
  const last = lastPrint(records)
  return everyone(file.campaign).filter(({ id }) => records.get(id)?.print === last)
}
