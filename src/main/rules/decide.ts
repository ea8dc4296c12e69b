import { applyChanges, changesBetween, type Change } from '@shared/changes'
import type { GameEvent } from '@shared/events'
import { refuse, type Phrase } from '@shared/refusal'
import type { Campaign } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import type { Batch, Move } from '@shared/schema/steps'
import { klona } from 'klona/json'
import { noting, typedDice, type Roller } from './dice'
import { perform } from './moves'
import { poolsOf } from './names'
import type { Table } from './table'

export interface Decision<S = Move | Batch> {
  /** The step with every die written in, so that deciding it again needs no randomness. */
  step: S
  events: GameEvent[]
  changes: Change[]
  warnings: Phrase[]
  campaign: Campaign
}

export function newCampaign(ruleset: Ruleset, name: string): Campaign {
  return { ruleset, party: { name, game: 1, day: 0, phase: 'adventure', games: {} }, characters: {}, portraits: {} }
}

/** What a step would do, as journal entry number `entry`. The campaign passed in is left as it was. */
export function decide(before: Campaign, step: Move | Batch, entry: number, random: Roller): Decision {
  const { table, events, warnings } = layTable(before, entry, random)
  if (step.do === 'batch' && step.title) table.record({ type: 'batch', facts: { title: step.title } })
  const played =
    step.do === 'batch'
      ? { ...step, steps: step.steps.map((move) => play(table, move, random)) }
      : play(table, step, random)

  const { ruleset, party, characters, portraits } = table
  const changes = changesBetween(before, { ruleset, party, characters, portraits })
  return { step: played, events, changes, warnings, campaign: applyChanges(before, changes) }
}

export function layTable(
  campaign: Campaign,
  entry: number,
  roll: Roller,
): { table: Table; events: GameEvent[]; warnings: Phrase[] } {
  const events: GameEvent[] = []
  const warnings: Phrase[] = []
  let made = 0
  const table: Table = {
    ...campaign,
    party: klona(campaign.party),
    characters: klona(campaign.characters),
    entry,
    roll,
    // Made from the entry's number, so that taking an earlier entry back moves no id.
    newId: () => freeId(campaign, `e${entry}-${++made}`),
    pin: () => {},
    record: (event) => events.push(event),
    warn: (warning) => warnings.some((given) => changesBetween(given, warning).length === 0) || warnings.push(warning),
  }
  return { table, events, warnings }
}

/** A ruleset saved from another campaign holds ids that were made the same way. */
function freeId(campaign: Campaign, id: string): string {
  const { ruleset, characters } = campaign
  const lists = [ruleset.skills, ruleset.sections, ruleset.attributes, poolsOf(ruleset)]
  const taken = id in characters || lists.some((things) => things.some((thing) => thing.id === id))
  return taken ? freeId(campaign, `${id}x`) : id
}

function play(table: Table, move: Move, random: Roller): Move {
  const typed = 'dice' in move ? move.dice : undefined
  const rest = 'rollRest' in move && move.rollRest ? random : undefined
  const played = { ...move }
  const dice: number[] = []
  table.roll = noting(typed ? typedDice(typed, rest) : random, dice)
  table.pin = (fields) => Object.assign(played, fields)
  perform(table, move)
  if (typed && typed.length > dice.length) refuse('too-many-dice', { count: dice.length, given: typed.length })
  if (dice.length > 0) table.pin({ dice })
  return played
}
