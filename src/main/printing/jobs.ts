import type { PaperJob, PrintOrder, PrintStatus } from '@shared/paper'
import { refuse } from '@shared/refusal'
import type { Character } from '@shared/schema/campaign'
import type { Language } from '@shared/text'
import type { CampaignFile } from '../campaign/file'
import { bookmarksOf, isSame, lastPrint, type Impression } from '../campaign/prints'
import { blankCharacter } from '../rules/characters'
import { everyone, partyOf } from '../rules/names'
import { characterView } from '../views/character'
import { partyView } from '../views/party'
import { changesSince, impressionOf } from './figures'
import { reportOf } from './report'

export interface Prepared {
  job: PaperJob
  /** What to bookmark once it has printed. */
  impressions: Map<string, Impression>
}

export function printStatusOf(file: CampaignFile): Record<string, PrintStatus> {
  const bookmarks = bookmarksOf(file)
  const statusOf = (character: Character): PrintStatus => {
    const latest = bookmarks.get(character.id)?.latest
    if (!latest) return 'never'
    return isSame(latest, impressionOf(file.campaign, character)) ? 'current' : 'changed'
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
    blank: [blankCharacter('', '', 0)],
  }[what]
  if (characters.length === 0 && what !== 'report') refuse('nothing-to-print')

  const sheets = what === 'sheets' ? characters : []
  const bookmarks = bookmarksOf(file)
  const perSheet = <T>(value: (character: Character) => T): [string, T][] =>
    sheets.map((sheet) => [sheet.id, value(sheet)])
  const since = ({ id }: Character): Impression | null =>
    bookmarks.get(id)?.[who === 'again' ? 'previous' : 'latest'] ?? null
  const views = characters.map((character) => {
    const { notes, ...details } = character.details
    return characterView(campaign, { ...character, details, bestOrder: false })
  })
  const job: PaperJob = {
    ...{ what, paper, language },
    party: { ...partyView(campaign), characters: views, approvals: [] },
    portraits: Object.fromEntries(perSheet(({ id }) => campaign.portraits[id] ?? '')),
    changes: Object.fromEntries(perSheet((sheet) => changesSince(since(sheet), campaign, sheet))),
    report: what === 'report' ? reportOf(file, order.game) : null,
  }
  return { job, impressions: new Map(perSheet((sheet) => impressionOf(campaign, sheet))) }
}

function chosen(file: CampaignFile, who: PrintOrder['who']): Character[] {
  const party = partyOf(file.campaign)
  if (who === 'everyone') return party
  if (Array.isArray(who)) return everyone(file.campaign).filter(({ id }) => who.includes(id))
  if (who === 'changed') {
    const status = printStatusOf(file)
    return party.filter(({ id }) => status[id] !== 'current')
  }
  const bookmarks = bookmarksOf(file)
  const last = lastPrint(bookmarks)
  return everyone(file.campaign).filter(({ id }) => bookmarks.get(id)?.print === last)
}
