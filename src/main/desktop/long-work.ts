// What the main process must not do in one go, because a window takes no input meanwhile.
import type { Campaign } from '@shared/schema/campaign'
import type { Step } from '@shared/schema/steps'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { CampaignFile } from '../campaign/file'
import { everyone } from '../rules/names'
import { characterView } from '../views/character'

/** Deciding more moves than this at once could be felt. */
const MANY = 100

/** Whether a step belongs on the worker: it may replay years of history, or look for many best orders. */
export function isLong(step: Step, file: CampaignFile): boolean {
  if (step.do === 'batch') return step.steps.length > MANY
  if (step.do === 'validate-all') return everyone(file.campaign).some(({ bestOrder }) => bestOrder)
  return step.do === 'take-back' && file.read(() => file.journal.nextNumber()) - step.entry > MANY
}

/** Builds the views that hold a best order, one a turn. They are remembered, so the party's view then costs little. */
export async function viewAhead(campaign: Campaign): Promise<void> {
  for (const character of everyone(campaign).filter(({ bestOrder }) => bestOrder)) {
    characterView(campaign, character)
    await nextTurn()
  }
}
