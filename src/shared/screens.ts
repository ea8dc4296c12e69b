import type { Ruleset } from './schema/ruleset'

export const SCREENS = [
  'party',
  'validation',
  'training',
  'approvals',
  'character',
  'history',
  'forecast',
  'rules',
  'print',
] as const
export type Screen = (typeof SCREENS)[number]

/** A screen that a game has no use for is absent. */
export function screensOf({ training, specialities, validation }: Ruleset): Screen[] {
  const needs: Partial<Record<Screen, unknown>> = { training, approvals: specialities, forecast: validation }
  return SCREENS.filter((screen) => !(screen in needs) || needs[screen])
}
