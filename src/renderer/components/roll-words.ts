// A try and its roll in words, for the window and the phone.
import type { TryView } from '@shared/views'
import { t } from '../i18n'

/** Empty, if there is no test. */
export function needsAsText({ needs: [face, second] }: TryView): string {
  if (!face) return ''
  return second ? t('validation.needsTwo', { face, second }) : t('validation.needs', { face })
}

/** "4 → 5", or that the level stays. */
export function resultAsText({ from, to }: { from: number; to: number }): string {
  return to === from ? t('validation.stays', { level: from }) : `${from} → ${to}`
}

/** The dice, what they needed and the price, for a roll that had them. */
export function rollDetails({ dice, needs = [], cost }: { dice: number[]; needs?: string[]; cost: number }): string[] {
  return [
    dice.length > 0 && t('journal.rolled', { dice }),
    needs.length > 0 && t('journal.needed', { needs }),
    cost > 0 && t('journal.cost', { xp: cost }),
  ].filter((detail) => detail !== false)
}
