import type { PassAndFail } from '@main/rules/mechanisms/pass-and-fail/types'
import type { PhonePart } from '../../../player/phone-part'
import { rowsOf } from '../rows'
import TestForm from './TestForm.vue'

export const phonePart: PhonePart<PassAndFail> = {
  tallies: rowsOf,
  pencils({ step }, { progress }) {
    if (step.do !== 'tally') return []
    const hasOneRow = progress.skills[step.trait]?.goal.kind === 'open'
    return step.passed || hasOneRow ? [1] : [0, 1]
  },
  useForm: TestForm,
  perksHeading: 'figures.perks',
}
