import type { Character } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import { pipsOf } from '../rules/pips/pips'

/** Files count a circle, a tick and a pip alike. */
export function marksOf({ levelling }: Ruleset, sheet: Character, trait: { id: string }): number {
  return levelling ? pipsOf(sheet, trait) : Number(sheet.marked.includes(trait.id))
}
