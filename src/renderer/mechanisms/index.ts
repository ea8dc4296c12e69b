// The registry. Only this file and `phones.ts` may import from a mechanism's folder.
import type { AnyMechanism, MechanismId } from '@main/rules/mechanisms'
import { markAndRoll } from './mark-and-roll'
import type { Mechanism } from './mechanism'
import { passAndFail } from './pass-and-fail'
import { pipsAndLevelUp } from './pips-and-level-up'

const MECHANISMS = {
  'mark-and-roll': markAndRoll,
  'pips-and-level-up': pipsAndLevelUp,
  'pass-and-fail': passAndFail,
}

/** A view is always of its ruleset's mechanism. */
export function mechanismOf({ mechanism }: { mechanism: MechanismId }): Mechanism<AnyMechanism> {
  return MECHANISMS[mechanism] as Mechanism<AnyMechanism>
}

export const MECHANISM_GAINS = Object.values(MECHANISMS).flatMap(({ gains }) => gains)
