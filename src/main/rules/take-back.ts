import { applyChanges, changesBetween, type Change } from '@shared/changes'
import { entryPhrase, type GameEvent } from '@shared/events'
import { attempt, refuse, type Phrase } from '@shared/refusal'
import type { Campaign } from '@shared/schema/campaign'
import type { Batch, Move } from '@shared/schema/steps'
import { decide, type Decision } from './decide'
import { typedDice } from './dice'
import { xpOf } from './mark-and-roll/experience'
import { ref } from './table'

export type TakeBack = { do: 'take-back'; entry: number }

export interface PastEntry {
  number: number
  step: Move | Batch | TakeBack
  events: GameEvent[]
  changes: Change[]
}

/** The entries in force, newest first, each with the campaign as it found it. */
export type Past = Iterable<{ entry: PastEntry; before: Campaign }>

const MOST_NAMED = 3
/** Once the answer is no, this many more entries are searched for others to name. */
const LOOK_AHEAD = 500

/** Only what concerns characters alone can leave the order of history. */
export function mayTakeBack({ events, changes }: PastEntry): boolean {
  return (
    events.some(({ character, type }) => character && type !== 'taken-back') &&
    changes.every(({ path }) => path[0] === 'characters' || path[0] === 'portraits')
  )
}

/**
 * Rewinds to before an entry, and decides everything after it again with the recorded dice. An entry that is now
 * refused, or turns out differently, depends on it. The journal only grows: the result is one more entry.
 */
export function takeBack(now: Campaign, step: TakeBack, past: Past): Decision<TakeBack> {
  const { start, since, struck } = rewind(now, step.entry, past)
  const target = since.find(({ number }) => number === step.entry)
  if (!target || struck.has(step.entry)) refuse('unknown-entry', { entry: step.entry })
  if (!mayTakeBack(target)) refuse('not-one-character', { entry: step.entry })

  let campaign = start
  const dependents: Phrase[] = []
  let last = Infinity
  for (const { number, step: later, events } of since) {
    if (number > last || dependents.length === MOST_NAMED) break
    if (later.do === 'take-back' || number === step.entry || struck.has(number)) continue
    const again = attempt(() => decide(campaign, later, number, typedDice([])))
    if (again.ok) campaign = again.value.campaign
    if (again.ok && outcome(again.value.events) === outcome(events)) continue
    dependents.push({ phrase: 'journal.numbered', facts: { entry: number, event: entryPhrase(events) } })
    last = Math.min(last, number + LOOK_AHEAD)
  }
  if (dependents.length > 0) refuse('later-entry-depends', { entry: step.entry, dependents })

  const changes = changesBetween(now, campaign)
  return { step, events: eventsOf(target, now, campaign), changes, warnings: [], campaign: applyChanges(now, changes) }
}

/** Goes further back when an earlier take-back struck an older entry, since that one must be left out again. */
function rewind(
  now: Campaign,
  entry: number,
  past: Past,
): { start: Campaign; since: PastEntry[]; struck: Set<number> } {
  const since: PastEntry[] = []
  const struck = new Set<number>()
  let [start, oldest] = [now, entry]
  for (const { entry: earlier, before } of past) {
    if (earlier.number < oldest) break
    if (earlier.step.do === 'take-back') {
      struck.add(earlier.step.entry)
      oldest = Math.min(oldest, earlier.step.entry)
    }
    start = before
    since.push(earlier)
  }
  return { start, since: since.reverse(), struck }
}

/** Names are left out, because a rename changes no result. */
function outcome(events: GameEvent[]): string {
  return JSON.stringify(
    events.map((event) => [event.type, event.character?.id, event.subject?.id, event.xp, event.facts]),
  )
}

function eventsOf(target: PastEntry, before: Campaign, after: Campaign): GameEvent[] {
  const touched = new Set(target.events.map(({ character }) => character?.id))
  const events = Object.values(before.characters)
    .filter(({ id }) => touched.has(id))
    .map((character): GameEvent => {
      const restored = after.characters[character.id]
      const xp = (restored ? xpOf(restored) : 0) - xpOf(character)
      return { type: 'taken-back', character: ref(character), xp: xp || undefined, facts: { entry: target.number } }
    })
  // The subject lets a number's story show that its roll was struck.
  const subject = target.events[0]?.subject
  return events.map((event) => ({ ...event, subject }))
}
