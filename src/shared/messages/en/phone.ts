// All that a player's phone can show. The window's catalogue extends it.
import type { EventType } from '@main/rules/model/events'
import type { Locale, PhoneMessages } from '..'
import { creation } from './creation'
import { events, journal } from './events'
import { houseRuleChoices } from './house-rules'
import { passAndFail, tests } from './pass-and-fail'
import { pipQuestions, rest } from './pips-and-level-up'
import { player, unsent } from './player'
import { sheet } from './records'
import { problems, ruleRefusals, warnings } from './refusals'
import { inPlay, noMark, rolling } from './rolling'
import { common } from './shell'
import { spend, spending } from './spend'
import { report } from './story'
import { tableRefusals } from './table-refusals'
import { counted, details, fields, figures, holds, noNumber, parts, phases, tallies, words, working } from './terms'

export const onPhones = {
  refusals: { ...ruleRefusals, ...inPlay.refusals, ...tableRefusals, ...passAndFail.refusals, ...spend.refusals },
  problems: { ...problems, ...inPlay.problems, ...passAndFail.problems },
  warnings: { ...warnings, ...inPlay.warnings },
  events: { ...events, ...inPlay.events, ...passAndFail.events, ...spend.events } satisfies Record<EventType, string>,
  parts: { ...parts, ...inPlay.parts, ...passAndFail.parts, ...spend.parts },
  tallies: { ...tallies, ...passAndFail.tallies },
  common,
  counted,
  creation,
  details,
  fields,
  figures,
  holds,
  journal,
  noMark,
  houseRuleChoices,
  noNumber,
  phases,
  pipQuestions,
  player,
  report,
  rest,
  rolling,
  sheet,
  spending,
  tests,
  unsent,
  words,
  working,

  // The window has more in each of these areas.
  actions: {
    validation: '{Validation}',
    training: 'Training',
  },
  advancement: {
    questions: 'Questions: {count} yes',
    place: 'Place the {mark}',
    unplaced: '{count} {mark} is still to be placed. | {count} {marks} are still to be placed.',
    rolledPoints: '{dice} points',
    spendOn: 'What rises',
    points: 'Points',
    spend: 'Spend',
    unspent: '{source} has points that are not spent.',
  },
  approvals: {
    narrow: 'One narrow field under the skill',
    deed: 'The deed behind it',
  },
  character: {
    add: 'New {character}',
    deeds: 'Latest deeds',
    addSpeciality: 'Add a speciality',
    addPerk: 'Add one, then Enter',
    remove: 'Remove {subject}',
    died: 'Died in game {game}',
    diedOf: 'Died in game {game}: {cause}',
  },
  paper: {
    abilities: 'Abilities',
  },
  party: {
    due: 'due',
    logIt: 'Log it',
    criticalSuccess: 'A critical success?',
    criticalFailure: 'A critical failure?',
    howItWent: 'In this {phase} phase',
    phaseOnly: '{phase} only',
    inPlay: 'In play',
  },
  shell: {
    dismiss: 'Dismiss',
  },
  training: {
    toGo: '{count} day to go | {count} days to go',
    teacher: 'Teacher',
    then: 'Then',
  },
  validation: {
    bestForAll: 'Best order',
    roll: 'Roll',
    rollFor: 'Let the app roll: {name}',
    die: 'd{sides}',
    nextDie: 'Now a d{sides}.',
    flat: 'Take a flat {gain}',
    stop: 'Stop',
    moveUp: 'Move {subject} up',
    skip: 'Skip {subject}',
    unskip: 'Try {subject} after all',
    stays: 'stays {level}',
    lastXpTip: 'If this roll leaves 0 XP, all the other {marks} go at once.',
    absentNote: 'Absent, so nothing is gained or lost.',
    done: 'Done: nothing is left to roll.',
    stuck: 'Nothing here can be tried as things stand.',
    'out-of-xp': 'Stopped: the last XP is spent.',
    'by-choice': 'Stopped by choice.',
    nameAbility: 'Name the ability earned',
    needs: 'Needs {face}',
    needsTwo: 'Needs {face}, then {second}',
    nextDieFor: 'Now a d{sides}, for the {purpose} gained.',
    unnamedAbility: 'An ability has no name yet.',
    nextDieForLater: 'The later roll for {laterRoll} now needs a d{sides} too.',
    useDie: 'Use this die',
  },
}

export const locale: Locale<PhoneMessages> = { messages: onPhones, csvSeparator: ',' }
