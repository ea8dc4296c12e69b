// What the main process must not do in one go, because no client is answered meanwhile.
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { CampaignFile } from '../campaign/file'
import { mechanismOf } from '../rules/mechanisms'
import { definitionOf } from '../rules/moves'
import { everyone } from '../rules/party'
import type { Campaign } from '../rules/schema/campaign'
import { movesOf, type Step } from '../rules/steps'
import { characterView } from '../views/character'

/** Deciding more moves than this at once could be felt. */
const MANY = 100

/** Whether a step belongs on the worker: it may replay years of history, or look for many best orders. */
export function isLong(step: Step, file: CampaignFile): boolean {
  if (step.do === 'take-back') return file.read(() => file.journal.nextNumber()) - step.entry > MANY
  const moves = movesOf(step)
  return moves.length > MANY || moves.some((move) => definitionOf(move).isSlow?.(file.campaign))
}

/** Builds the slow views one a turn. They are remembered, so the party's view then costs little. */
export async function buildSlowViews(campaign: Campaign): Promise<void> {
  const { isSlowToView } = mechanismOf(campaign.ruleset)
  for (const character of everyone(campaign).filter((each) => isSlowToView?.(each))) {
    characterView(campaign, character)
    await nextTurn()
  }
}
