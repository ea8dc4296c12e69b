import { LIMITS } from '@shared/limits'
import { amount, count, note } from '@shared/schema/scalars'
import { totalCorrected, type Figure } from '../figure'
import { defineMove } from '../move'
import { oneOrPresent } from '../party'
import { aCharacterOrEveryone } from '../references'
import type { Character } from '../schema/campaign'
import type { Ruleset } from '../schema/ruleset'
import { ref, type WorkingCopy } from '../working-copy'

export const purseMoves = {
  pay: defineMove({
    about: aCharacterOrEveryone,
    fields: { amount, reason: note.optional() },
    play(campaign, move) {
      for (const character of oneOrPresent(campaign, move.character)) pay(campaign, character, move.amount, move.reason)
    },
  }),

  /** Equal shares. What does not divide stays with the GM. */
  'share-loot': defineMove({
    fields: { amount: count, reason: note.optional() },
    play(campaign, { amount, reason }) {
      const present = oneOrPresent(campaign, undefined)
      const count = present.length
      const share = Math.floor(amount / count)
      campaign.record({ type: 'loot-shared', facts: { amount, count, share, left: amount % count }, note: reason })
      for (const character of present) pay(campaign, character, share)
    },
  }),
}

export function purseFigure({ words }: Ruleset): Figure {
  return {
    key: 'purse',
    kind: 'total',
    label: { phrase: 'figures.purse' },
    unit: words.money,
    hidden: !words.money,
    read: ({ purse }) => purse,
    correction: {
      min: -LIMITS.total,
      max: LIMITS.total,
      write(character, to) {
        const event = totalCorrected('purse', character.purse, to)
        character.purse = to
        return event
      },
    },
  }
}

function pay(campaign: WorkingCopy, character: Character, amount: number, reason?: string): void {
  const type = amount < 0 ? 'charged' : 'paid'
  campaign.record({ type, character: ref(character), facts: { amount: Math.abs(amount) }, note: reason })
  credit(campaign, character, amount)
}

/** A purse that is too light is a warning, and may go into debt. */
export function credit(campaign: WorkingCopy, character: Character, amount: number): void {
  character.purse += amount
  if (amount < 0 && character.purse < 0) {
    campaign.warn({ phrase: 'warnings.debt', facts: { name: character.name, debt: -character.purse } })
  }
}
