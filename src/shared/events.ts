import type { EventType, MessageKey } from './messages'
import type { Facts, Phrase } from './refusal'
import type { Text } from './text'

/** The name is the one it had then, for when the thing itself has been undone. */
export interface Ref {
  id: string
  name: Text
}

/** A fact, with its dice, target and price, so that no later rule changes how the past reads. */
export interface GameEvent {
  type: EventType
  character?: Ref
  /** The skill, speciality, attribute or pool concerned. */
  subject?: Ref
  /** XP gained, or spent if negative. The ledger is the events that have this. */
  xp?: number
  facts?: Facts
  /** The GM's own words. */
  note?: string
}

/** Facts that are stored as a key, and the messages that word them. */
const KEYED_FACTS = { phase: 'phases', figure: 'figures', detail: 'details', rule: 'houseRules' }

/** An event in full: what happened, the dice and price, and the GM's note. */
export function eventPhrase(event: GameEvent): Phrase {
  const { xp = 0, facts: { dice, needs } = {}, note } = event
  const details: Phrase[] = []
  if (Array.isArray(dice) && dice.length > 0) details.push({ phrase: 'journal.rolled', facts: { dice } })
  if (Array.isArray(needs) && needs.length > 0) details.push({ phrase: 'journal.needed', facts: { needs } })
  if (dice && xp < 0) details.push({ phrase: 'journal.cost', facts: { xp: -xp } })

  let phrase = headline(event)
  if (details.length > 0) phrase = { phrase: 'journal.detailed', facts: { event: phrase, details } }
  return note ? { phrase: 'journal.noted', facts: { event: phrase, note } } : phrase
}

function headline({ type, character, subject, xp, facts = {} }: GameEvent): Phrase {
  const worded: Facts = { ...facts, name: character?.name, subject: subject?.name, xp: Math.abs(xp ?? 0) }
  for (const [fact, messages] of Object.entries(KEYED_FACTS)) {
    if (fact in facts) worded[fact] = { phrase: `${messages}.${String(facts[fact])}` as MessageKey }
  }
  return { phrase: `events.${type}`, facts: worded }
}

/** What Undo and refusals call an entry. An event about nobody in particular sums up the rest. */
export function entryPhrase([first, ...rest]: GameEvent[]): Phrase {
  if (!first) return { phrase: 'journal.nothing' }
  const event = headline(first)
  if (rest.length === 0 || (!first.character && !first.subject)) return event
  return { phrase: 'journal.andMore', facts: { event, count: rest.length } }
}
