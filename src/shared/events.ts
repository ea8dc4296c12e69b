// Events in words.
import type { GameEvent } from '@main/rules/model/events'
import { HOUSE_RULES } from './house-rules'
import type { MessageKey } from './messages'
import type { Fact, Facts, Phrase } from './refusal'
import { circumstancesOf, isRoll, noMarkPhrase, resultOf, type RollFacts } from './rolls'

/** Facts that are stored as a key, and the messages that word them. */
const KEYED_FACTS = {
  phase: 'phases',
  figure: 'figures',
  detail: 'details',
  rule: 'houseRules',
  tally: 'tallies',
  addition: 'addedRules',
}

/** An event in full: what happened, the dice and price, and the GM's note. */
export function eventPhrase(event: GameEvent): Phrase {
  return withDetails(headline(event), event)
}

/** The same, with other words for what happened. They are given the event's facts, beside their own. */
export function rewordedPhrase(event: GameEvent, { phrase, facts }: Phrase): Phrase {
  return withDetails({ phrase, facts: { ...headline(event).facts, ...facts } }, event)
}

function withDetails(what: Phrase, event: GameEvent): Phrase {
  const { note } = event
  const cost = costOf(event)
  const { dice, needs, by, leftOver, ranOn, unrounded }: Facts = event.facts ?? {}
  const details: Fact[] = isRoll(event) ? rollDetails(event.facts) : []
  if (Array.isArray(dice) && dice.length > 0) details.push({ phrase: 'journal.rolled', facts: { dice } })
  if (Array.isArray(needs) && needs.length > 0) details.push({ phrase: 'journal.needed', facts: { needs } })
  if (leftOver) details.push({ phrase: 'journal.leftOver', facts: { by: Math.abs(Number(by)), count: leftOver } })
  if (ranOn) details.push({ phrase: 'journal.ranOn', facts: { by: Math.abs(Number(by)), count: ranOn } })
  if (unrounded) details.push({ phrase: 'journal.unrounded', facts: { amount: unrounded } })
  if (dice && cost > 0) details.push({ phrase: 'journal.cost', facts: { xp: cost } })

  const phrase: Phrase = details.length > 0 ? { phrase: 'journal.detailed', facts: { event: what, details } } : what
  return note ? { phrase: 'journal.noted', facts: { event: phrase, note } } : phrase
}

/** A correction moves only the difference in XP, but its words give what the roll now costs. */
function costOf(event: GameEvent): number {
  if (event.type !== 'roll-corrected' && event.type !== 'roll-rejudged') return -(event.xp ?? 0)
  return event.facts.dice.length > 0 ? (event.facts.cost ?? 0) : 0
}

/** A roll that is held against the skill's level has its own sentences, which say why it earned no mark. */
function rollDetails(facts: RollFacts): Fact[] {
  const { level, noMark, manner } = facts
  const isSaid = level !== undefined && noMark !== 'difficulty' && noMark !== 'extraDice' && noMark !== 'secret'
  return [
    ...(manner === 'secret' ? [{ phrase: 'rolling.secret' } as const] : []),
    ...circumstancesOf(facts),
    ...(noMark && !isSaid ? [noMarkPhrase(noMark)] : []),
  ]
}

/** What happened, without the dice or the price. */
export function headline(event: GameEvent): Phrase {
  const { type, character, subject, other, xp } = event
  const facts: Facts = event.facts ?? {}
  const worded: Facts = {
    ...facts,
    name: character?.name,
    subject: subject?.name,
    other: other?.name,
    xp: Math.abs(xp ?? 0),
  }
  for (const [fact, messages] of Object.entries(KEYED_FACTS)) {
    if (fact in facts)
      worded[fact] = { phrase: `${messages}.${String(facts[fact])}` as MessageKey, facts: { subject: subject?.name } }
  }
  if (event.type === 'house-rule') {
    for (const side of ['from', 'to'] as const) {
      const choice = HOUSE_RULES[event.facts.rule]?.choices?.find((each) => each === facts[side])
      if (choice) worded[side] = { phrase: `houseRuleChoices.${choice}` as MessageKey }
    }
  }
  if (isRoll(event) && event.facts.level === undefined)
    return { phrase: 'rolling.told', facts: { ...worded, result: resultOf(event) } }
  return { phrase: `events.${type}`, facts: worded }
}

/** What Undo and refusals call an entry. An event about nobody in particular sums up the rest. */
export function entryPhrase([first, ...rest]: GameEvent[]): Phrase {
  if (!first) return { phrase: 'journal.nothing' }
  const event = headline(first)
  const sumsUp =
    first.type === 'party-adjusted' || first.type === 'party-rolled' || (!first.character && !first.subject)
  if (rest.length === 0 || sumsUp) return event
  return { phrase: 'journal.andMore', facts: { event, count: rest.length } }
}
