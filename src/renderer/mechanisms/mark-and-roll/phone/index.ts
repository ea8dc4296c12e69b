import { Dices } from '@lucide/vue'
import type { MarkAndRoll } from '@main/rules/mechanisms/mark-and-roll/types'
import type { PhonePart } from '../../../player/phone-part'
import { oneTally } from '../../one-tally'
import RollsPage from './RollsPage.vue'

export const phonePart: PhonePart<MarkAndRoll> = {
  tallies: oneTally.tallies,
  pencils: ({ step }) => (step.do === 'mark' ? [1] : step.do === 'unmark' ? [-1] : []),
  page: {
    title: 'player.rolls',
    icon: Dices,
    component: RollsPage,
    waitingCount: ({ absent, progress: { tries, marksToChoose, abilitiesDue } }) =>
      absent ? 0 : tries.filter(({ skipped, obstacle }) => !skipped && !obstacle).length + marksToChoose + abilitiesDue,
  },
  perksHeading: 'paper.abilities',
}
