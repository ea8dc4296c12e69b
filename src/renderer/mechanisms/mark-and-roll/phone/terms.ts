import type { TryView } from '@shared/views'
import { t } from '../../../i18n'

/** Empty, if there is no test. */
export function needsAsText({ needs: [face, second] }: TryView): string {
  if (!face) return ''
  return second ? t('validation.needsTwo', { face, second }) : t('validation.needs', { face })
}
