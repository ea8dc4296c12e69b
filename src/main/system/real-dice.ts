import { randomInt } from 'node:crypto'

/** `randomInt` rejects samples instead of taking a remainder, so no face is favoured. */
export function realDice(sides: number): number {
  return randomInt(1, sides + 1)
}
