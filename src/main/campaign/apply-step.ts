// What a step does to the journal and the campaign, inside the file's transaction.
import type { Author } from '@shared/history'
import { stageOf, type Progress } from '@shared/progress'
import { refuse } from '@shared/refusal'
import type { Outcome } from '@shared/views'
import { decide, type Decision } from '../rules/decide'
import type { Roller } from '../rules/dice'
import type { Campaign } from '../rules/schema/campaign'
import { isStale } from '../rules/staleness'
import type { Step, TakeBack } from '../rules/steps'
import { takeBack } from '../rules/take-back'
import { realDice } from '../system/real-dice'
import type { Entry, Journal } from './journal'
import { validated } from './sheets'

/** About this much of a take-back is spent going back, and the rest on deciding again. */
const REWIND_SHARE = 0.2

export interface Applied extends Outcome {
  /** The number of the entry made, undone or redone. */
  entry: number
}

/** The campaign as someone saw it, with the entries that Undo and Redo stood for. */
export interface Baseline {
  revision: string
  campaign: Campaign
  undo: string
  redo: string
}

export interface ApplyOptions {
  author?: Author
  roll?: Roller
  /** What the author was looking at. Given a revision alone, any change since then makes the step stale. */
  seen?: Baseline | string
  /** A batch and a take-back report theirs. */
  onProgress?: Progress
}

interface Present {
  revision: string
  campaign: Campaign
  journal: Journal
}

/** Writes the journal, and returns the campaign that is then to be stored. */
export function applyStep(now: Present, step: Step, options: ApplyOptions): Applied & { campaign: Campaign } {
  const { author = 'script', roll = realDice, seen, onProgress: progress } = options
  const { journal } = now
  const older = olderView(now, seen)
  if (step.do === 'undo' || step.do === 'redo') return undoOrRedo(now, step.do, older)

  const entry = journal.nextNumber()
  let decision: Decision<Entry['step']>
  if (step.do === 'take-back') decision = decideTakeBack(now, step, entry, progress)
  else {
    const decided = decide(now.campaign, step, entry, roll, { progress, entriesAbout: journal.entriesAbout })
    decision = older && isStale(older.campaign, decided, entry) ? refuse('stale-view') : decided
  }
  journal.append({ number: entry, game: now.campaign.party.game, author }, decision)
  const { events, warnings, followUps, campaign } = decision
  return { entry, events, warnings, followUps, campaign }
}

export function baselineOf({ revision, campaign, journal }: Present): Baseline {
  return { revision, campaign, undo: identityOf(journal.toUndo()), redo: identityOf(journal.toRedo()) }
}

/** What the author saw, if the file has changed since. */
function olderView({ revision }: Present, seen: ApplyOptions['seen']): Baseline | undefined {
  if (typeof seen !== 'string') return seen?.revision === revision ? undefined : seen
  return seen === revision ? undefined : refuse('stale-view')
}

function decideTakeBack(
  { campaign, journal }: Present,
  step: TakeBack,
  entry: number,
  progress?: Progress,
): Decision<TakeBack> {
  const rewinding = stageOf(progress, 0, REWIND_SHARE)
  const past = journal.rewind(campaign).map((moment) => {
    rewinding(Math.min(1, (entry - moment.entry.number) / Math.max(1, entry - step.entry)))
    return moment
  })
  const decision = takeBack(campaign, step, past, stageOf(progress, REWIND_SHARE, 1))
  refuseUnsound(journal, decision.campaign, entry)
  return decision
}

function undoOrRedo(now: Present, way: 'undo' | 'redo', older: Baseline | undefined): Applied & { campaign: Campaign } {
  const { journal } = now
  const next = way === 'undo' ? journal.toUndo() : journal.toRedo()
  if (older && older[way] !== identityOf(next)) refuse('stale-view')
  const entry = next ?? refuse(`nothing-to-${way}`)
  const campaign = journal.across(now.campaign, entry, way === 'undo' ? 'before' : 'after')
  refuseUnsound(journal, campaign, entry.number)
  journal.setStatus(entry, way === 'undo' ? 'undone' : 'done')
  return { entry: entry.number, events: entry.events, warnings: [], followUps: [], campaign }
}

/** Stored changes could say anything, so what they lead to is checked before it is written. */
function refuseUnsound(journal: Journal, campaign: Campaign, entry: number): void {
  validated(campaign, () => journal.brokenAt(entry))
}

/** A restore can give an entry's number to another, but not its time as well. */
function identityOf(entry: Entry | undefined): string {
  return entry ? `${entry.number} ${entry.at}` : ''
}
