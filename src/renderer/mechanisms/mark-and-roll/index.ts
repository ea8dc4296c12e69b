import { Dices } from '@lucide/vue'
import type { MarkAndRoll } from '@main/rules/mechanisms/mark-and-roll/types'
import { defineAsyncComponent as lazy } from 'vue'
import { t } from '../../i18n'
import type { Mechanism, PartyTool, Reminder } from '../mechanism'
import { oneTally } from '../one-tally'
import ToggleCell from './ToggleCell.vue'

const logAction: PartyTool = { label: 'party.action', icon: Dices, dialog: lazy(() => import('./ActionDialog.vue')) }

export const markAndRoll: Mechanism<MarkAndRoll> = {
  screen: lazy(() => import('./ValidationScreen.vue')),
  icon: Dices,
  waitingCount: (party) => party.flatMap(({ absent, progress }) => (absent ? [] : progress.tries)).length,
  openTries: ({ progress }) => progress.tries.filter(({ skipped }) => !skipped),

  partyTools: ({ action }) => (action ? [logAction] : []),
  reminders({ progress: { tries, abilitiesDue } }) {
    const list: Reminder[] = []
    if (tries.length > 0) list.push({ screen: 'validation', text: t('party.toRoll', { count: tries.length }) })
    if (abilitiesDue > 0) list.push({ screen: 'validation', text: t('party.abilityDue'), urgent: true })
    return list
  },
  cell: ToggleCell,
  ...oneTally,

  firstRolls: lazy(() => import('./FirstRolls.vue')),
  lossesAtEnd(events) {
    const lost = events.flatMap(({ type, subject }) => (type === 'mark-lost' && subject ? subject.name : []))
    return lost.length > 0 ? [t('validation.losesMarks', { lost })] : []
  },
  keepingMarks({ marksWait = false }, present) {
    const hasMarks = present.some(({ progress }) => progress.tries.length > 0)
    const isAllRolled = !hasMarks && present.some(({ progress }) => progress.rolls.length > 0)
    return { hasMarks, isUsual: marksWait && !isAllRolled }
  },
  unsettled: ({ progress }) =>
    progress.abilitiesDue > 0 ? [{ screen: 'validation', text: t('validation.unnamedAbility') }] : [],
  journalTool: lazy(() => import('./LateRollButton.vue')),
  entryTool: lazy(() => import('./CorrectRollButton.vue')),
  gains: ['raised', 'rewarded'],
  hasBonusesAndOpposites: true,
  forms: () => import('./forms'),

  sheet: { wideRows: false, emptyTallies: [{ marks: 0, slots: 1 }] },
  perks: { heading: 'paper.abilities', alwaysListed: false },
  overview: { key: 'paper.marksKey', marksAsText: ({ traits }, trait) => (traits[trait]?.marks ? '*' : '') },
  sampleMarks: { marks: 1, slots: 1 },
}
