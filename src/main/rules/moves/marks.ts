// A circle, a tick or a pip, by hand. What one is, and when one is allowed, is for the mechanism to say.
import { asPhrase, refuse, refuseIf } from '@shared/refusal'
import { mechanismOf } from '../mechanisms'
import { defineMove } from '../move'
import { aTrait } from '../references'
import type { Character } from '../schema/campaign'
import { aimOf, type Trait } from '../traits'
import { ref, type WorkingCopy } from '../working-copy'

export const markMoves = {
  mark: defineMove({
    about: aTrait,
    play(campaign, move) {
      const { character, trait } = aimOf(campaign, move)
      const mechanism = mechanismOf(campaign.ruleset)
      refuseIf(mechanism.whyNotMark(campaign.ruleset, character, trait))
      mechanism.addMark(campaign, character, trait)
    },
  }),

  unmark: defineMove({
    about: aTrait,
    play(campaign, move) {
      const { character, trait } = aimOf(campaign, move)
      const mechanism = mechanismOf(campaign.ruleset)
      const { marks } = mechanism.marksOn(campaign.ruleset, character, trait)
      if (marks === 0) refuse('not-marked', { name: character.name, subject: trait.name })
      mechanism.removeMark(character, trait)
      campaign.record({ type: 'unmarked', character: ref(character), subject: ref(trait) })
    },
  }),
}

/** For a mark that comes with something else, which stands either way. */
export function markOrWarn(campaign: WorkingCopy, character: Character, trait: Trait): void {
  const mechanism = mechanismOf(campaign.ruleset)
  const obstacle = mechanism.whyNotMark(campaign.ruleset, character, trait)
  if (obstacle) campaign.warn(asPhrase(obstacle))
  else mechanism.addMark(campaign, character, trait)
}
