import { parseDice } from '@shared/dice-expression'
import type { Text } from '@shared/text'
import type { TryView } from '@shared/views'

/** Dice that are only added up, as a die box takes them. */
export function plainDice({ id, name }: { id: string; name: Text }, gain: string): TryView {
  const dice = parseDice(gain)
  return {
    subject: { id, name, skill: null, speciality: null },
    gain,
    firstDie: dice?.count ? dice.sides : null,
    ...{ level: 0, test: [], needs: [], chance: 1, cost: 0, working: [], obstacle: null },
  }
}
