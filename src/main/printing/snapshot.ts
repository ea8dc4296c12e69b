// What a sheet showed when it was printed, and what differs from that now.
import type { SheetChange } from '@shared/paper'
import { hash } from 'node:crypto'
import type { SheetSnapshot } from '../campaign/prints'
import type { Figure } from '../rules/figure'
import { figuresOf, traitFigures } from '../rules/figures'
import { mechanismOf } from '../rules/mechanisms'
import type { Campaign, Character } from '../rules/schema/campaign'
import type { Ruleset } from '../rules/schema/ruleset'
import { traitsOf } from '../rules/traits'
import { publicDetails } from '../views/character'

/** In the order of a sheet's list of changes: skills first, and totals last. */
function printedFigures(ruleset: Ruleset, character: Character): Figure[] {
  const shown = figuresOf(ruleset).filter(({ hidden }) => !hidden)
  const isTotal = ({ kind }: Figure): number => Number(kind === 'total')
  return [...traitFigures(ruleset, character), ...shown.toSorted((a, b) => isTotal(a) - isTotal(b))]
}

export function snapshotOf({ ruleset, portraits }: Campaign, character: Character): SheetSnapshot {
  const { id, name, perks, training } = character
  const { marksOn } = mechanismOf(ruleset)
  const details = Object.entries(publicDetails(character)).sort()
  const marks = traitsOf(ruleset, character)
    .map((trait) => [trait.id, marksOn(character, trait).marks])
    .filter(([, count]) => count !== 0)
    .sort()
  const traitNames = traitFigures(ruleset, character).map(({ label }) => label)
  const rest = JSON.stringify([name, details, marks, perks, training?.trait, traitNames, portraits[id]])
  return {
    numbers: Object.fromEntries(printedFigures(ruleset, character).map(({ key, read }) => [key, read(character) ?? 0])),
    rest: hash('sha256', rest, 'base64'),
  }
}

/** A first print marks nothing. */
export function changesSince(then: SheetSnapshot | null, { ruleset }: Campaign, character: Character): SheetChange[] {
  if (!then) return []
  return printedFigures(ruleset, character)
    .map(({ key, label, read }) => ({ key, label, from: then.numbers[key] ?? null, to: read(character) ?? 0 }))
    .filter(({ from, to }) => from !== to)
}
