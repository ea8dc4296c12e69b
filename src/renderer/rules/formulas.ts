import { say } from '../i18n'
import { useCampaign } from '../stores/campaign'

/** A stored formula as the GM would type it, or nothing for none. */
export function asTyped(formula: string | undefined): string {
  return formula ? say(useCampaign().view.formulas[formula] ?? formula) : ''
}
