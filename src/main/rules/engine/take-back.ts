// Takes one entry out of the past, if nothing that followed depends on it.
import { applyChanges, changesBetween, changesFit, isEqual, valueAt, type Change } from '@shared/changes'
import { entryPhrase } from '@shared/events'
import { reporting, type Progress } from '@shared/progress'
import { attempt, refuse, type Phrase } from '@shared/refusal'
import { xpOf } from '../features/experience'
import type { Campaign } from '../model/campaign'
import type { GameEvent } from '../model/events'
import { everySheet } from '../model/party'
import { ref } from '../model/working-copy'
import { decideAgain, isSameOutcome, type Decision } from './decide'
import { kindOf } from './events'
import { definitionOf } from './moves'
import { isRuleStep, type Merge, type RuleStep, type TakeBack } from './steps'

export interface PastEntry {
  number: number
  step: RuleStep | TakeBack | Merge
  events: GameEvent[]
  changes: Change[]
}

/** An entry in force, with the campaign as it found it. */
interface EntryInPlace {
  entry: PastEntry
  before: Campaign
}

/** The past is newest first. */
export type Past = Iterable<EntryInPlace>

const MOST_NAMED = 3
/** Once the answer is no, this many more entries are searched for others to name. */
const LOOK_AHEAD = 500

/** Only what concerns characters alone can leave the order of history. */
export function mayTakeBack({ events, changes }: PastEntry): boolean {
  return (
    events[0]?.type !== 'merged' &&
    events.some(({ character, type }) => character && type !== 'taken-back') &&
    changes.every(({ path }) => ['characters', 'holdings', 'portraits', 'keptFiles'].includes(String(path[0])))
  )
}

/**
 * Rewinds to before an entry, and decides everything after it again with the recorded dice. An entry that is now
 * refused, or turns out differently, depends on it. The journal only grows: the result is one more entry.
 * @param forMerge says whether a later entry still stands. A merge may take back any entry that the other copy undid.
 */
export function takeBack(
  now: Campaign,
  step: TakeBack,
  past: Past,
  progress?: Progress,
  forMerge?: typeof isSameOutcome,
): Decision<TakeBack> {
  const { since, struck } = rewind(step.entry, past)
  const target = since.find(({ entry }) => entry.number === step.entry)?.entry
  if (!target || struck.has(step.entry)) refuse('unknown-entry', { entry: step.entry })
  if (!forMerge && !mayTakeBack(target)) refuse('not-one-character', { entry: step.entry })

  /** These changes lead from the campaign as it was at each point, to what it would have been without the entry. */
  let changes: Change[] = []
  const dependents: Phrase[] = []
  let last = Infinity
  for (const [place, moment] of reporting([...since.entries()], progress)) {
    const { number } = moment.entry
    if (number > last || dependents.length === MOST_NAMED) break
    const isLeftOut = number === step.entry || struck.has(number)
    if (!isLeftOut && isUnaffected(moment.entry, changes)) continue
    const correctsIt = !isLeftOut && moment.entry.events.some((event) => corrects(event, step.entry))
    const campaign = applyChanges(moment.before, changes)
    const again = isLeftOut ? { campaign, isSame: true } : replay(campaign, moment, forMerge)
    changes = changesBetween(since[place + 1]?.before ?? now, again.campaign)
    if (again.isSame && !correctsIt) continue
    const { events } = moment.entry
    dependents.push({ phrase: 'journal.numbered', facts: { entry: number, event: entryPhrase(events) } })
    last = Math.min(last, number + LOOK_AHEAD)
  }
  if (dependents.length > 0) refuse('later-entry-depends', { entry: step.entry, dependents })

  const campaign = applyChanges(now, changes)
  return { step, events: eventsOf(target, now, campaign), changes, warnings: [], campaign }
}

/** A correction holds what it found, so it would replay the same without the entry that it put right. */
function corrects(event: GameEvent, entry: number): boolean {
  const { facts = {} } = event
  return Boolean(kindOf(event).isCorrection) && 'entry' in facts && facts.entry === entry
}

/** Most entries are marks and rolls, which read one sheet. Those on a sheet that is as it was need no second look. */
function isUnaffected({ step, changes }: PastEntry, differences: Change[]): boolean {
  if (!isRuleStep(step) || step.do === 'batch' || step.byName || !('character' in step)) return false
  const kind = definitionOf(step).player?.kind
  if (!step.character || !kind || kind === 'request') return false
  const sheets = [step.character, ...changes.map(({ path }) => path[1])]
  return differences.every(
    ({ path: [part, id] }) => (part === 'characters' || part === 'holdings') && !sheets.includes(id),
  )
}

function replay(
  campaign: Campaign,
  { entry, before }: EntryInPlace,
  isAlike = isSameOutcome,
): { campaign: Campaign; isSame: boolean } {
  const { step, number, events, changes } = entry
  if (step.do === 'take-back') return { campaign, isSame: true }
  const fits = (): boolean => canApply(campaign, changes)
  // A merge's own changes settle the order of its steps, and hold for as long as they find what they found then.
  if (step.do === 'merge') return { campaign: fits() ? applyChanges(campaign, changes) : campaign, isSame: true }
  const again = attempt(() => decideAgain(campaign, step, number))
  const redone = again.ok && isAlike(again.value.events, events) ? again.value : undefined
  if (redone && areAlike(redone.changes, changes)) return { campaign: redone.campaign, isSame: true }

  // A later release may have corrected the rule. If that alone makes the difference, the entry stands as it was made.
  const today = attempt(() => decideAgain(before, step, number))
  if (redone) {
    const toOldRule = today.ok ? changesBetween(today.value.campaign, applyChanges(before, changes)) : []
    const asItWas = canApply(redone.campaign, toOldRule) ? applyChanges(redone.campaign, toOldRule) : redone.campaign
    return { campaign: asItWas, isSame: true }
  }
  const agree = again.ok && today.ok ? isSameOutcome(again.value.events, today.value.events) : again.ok === today.ok
  if (agree && fits()) return { campaign: applyChanges(campaign, changes), isSame: true }
  // A later release may also record more of an entry, and still make all its changes. It is then as good as one made
  // today.
  const isRetold = agree && today.ok && changesFit(today.value.campaign, changes, 'after')
  return { campaign: again.ok ? again.value.campaign : campaign, isSame: isRetold }
}

function canApply(campaign: Campaign, changes: Change[]): boolean {
  return changesFit(campaign, changes, 'before') && !leavesGap(campaign, changes)
}

/** A change to a list's second item cannot be applied as it was once the first item is gone. */
function leavesGap(campaign: Campaign, changes: Change[]): boolean {
  const result = applyChanges(campaign, changes)
  return changes.some(({ path, after }) => {
    const place = path.at(-1)
    if (typeof place !== 'number' || place === 0 || after === undefined) return false
    return valueAt(result, [...path.slice(0, -1), place - 1]) === undefined
  })
}

/** Where an item joins its list makes no difference. */
function areAlike(some: Change[], others: Change[]): boolean {
  const anywhere = ({ at, ...change }: Change): Change => change
  return isEqual(some.map(anywhere), others.map(anywhere))
}

/** Goes further back when an earlier take-back struck an older entry, since that one must be left out again. */
function rewind(number: number, past: Past): { since: EntryInPlace[]; struck: Set<number> } {
  const since: EntryInPlace[] = []
  const struck = new Set<number>()
  let oldest = number
  for (const moment of past) {
    const { step, number } = moment.entry
    if (number < oldest) break
    if (step.do === 'take-back') {
      struck.add(step.entry)
      oldest = Math.min(oldest, step.entry)
    }
    since.push(moment)
  }
  return { since: since.reverse(), struck }
}

function xpIn({ characters }: Campaign, id: string): number {
  return characters[id] ? xpOf(characters[id]) : 0
}

function eventsOf(target: PastEntry, before: Campaign, after: Campaign): GameEvent[] {
  const touched = new Set(target.events.flatMap(({ character, other }) => [character?.id, other?.id]))
  const events = everySheet(before)
    .filter(({ id }) => touched.has(id))
    .map((character): GameEvent => {
      const xp = xpIn(after, character.id) - xpIn(before, character.id)
      return { type: 'taken-back', character: ref(character), xp: xp || undefined, facts: { entry: target.number } }
    })
  // The subject lets a number's story show that its roll was struck.
  const subject = target.events[0]?.subject
  return events.map((event) => ({ ...event, subject }))
}
