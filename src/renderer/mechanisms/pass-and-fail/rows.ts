import type { Outcome } from '@main/rules/mechanisms/pass-and-fail/types'
import type { TallyRow } from '../mechanism'
import type { Character } from './campaign'

export const OUTCOMES: Outcome[] = ['passes', 'fails']

export function rowOf(kind: Outcome | 'tests', marks: number, slots: number): TallyRow {
  return { marks, slots, label: { short: `tests.${kind}Letter`, full: `tallies.${kind}` } }
}

/** A skill at 0 has one row, in which passes and fails count alike. */
export function rowsOf({ progress, traits }: Character, trait: string): TallyRow[] {
  const [skill, view] = [progress.skills[trait], traits[trait]]
  if (!skill || !view || view.locked === 'never-marked') return []
  const { goal } = skill
  if (goal.kind === 'open') return [rowOf('tests', view.marks, view.slots)]
  if (goal.kind === 'none') return []
  return OUTCOMES.filter((kind) => goal[kind] > 0).map((kind) => rowOf(kind, skill[kind], goal[kind]))
}
