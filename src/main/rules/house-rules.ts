import { applyChanges, valueAt } from '@shared/changes'
import { HOUSE_RULES, type HouseRule } from '@shared/house-rules'
import { refuse, type Fact } from '@shared/refusal'
import { checked } from '@shared/schema/check'
import { rulesetSchema, type Ruleset } from '@shared/schema/ruleset'
import type { Move } from '@shared/schema/steps'
import { fold } from '@shared/text'
import type { Table } from './table'

export function houseRulesOf(ruleset: Ruleset): HouseRule[] {
  return (Object.keys(HOUSE_RULES) as HouseRule[]).filter(
    (rule) => valueOf(ruleset, rule) !== undefined && !MOOT[rule]?.(ruleset),
  )
}

/** Rules whose place exists in the ruleset, but which this game makes no use of. */
const MOOT: Partial<Record<HouseRule, (ruleset: Ruleset) => boolean>> = {
  gain: ({ specialities }) => Boolean(specialities),
  'ridicule-fame-scale': ({ specialities }) => !specialities?.looseSection,
  'skill-training-days': ({ training }) => Boolean(training?.hoursPerDay),
  'skill-training-xp': ({ experience }) => !experience,
}

export function valueOf(ruleset: Ruleset, rule: HouseRule): unknown {
  return valueAt(ruleset, HOUSE_RULES[rule].path.split('.'))
}

/** The ruleset's own schema judges the new value, so a house rule can be anything that a ruleset file could say. */
export function houseRule(table: Table, move: Move<'house-rule'>): void {
  const choices = houseRulesOf(table.ruleset)
  const rule =
    choices.find((key) => key === fold(move.rule)) ?? refuse('unknown-house-rule', { rule: move.rule, choices })
  const changed = applyChanges(table.ruleset, [{ path: HOUSE_RULES[rule].path.split('.'), after: move.value ?? null }])
  const from = shown(valueOf(table.ruleset, rule))
  table.ruleset = checked(rulesetSchema, changed, 'bad-house-rule', { rule })
  table.record({ type: 'house-rule', facts: { rule, from, to: shown(valueOf(table.ruleset, rule)) } })
}

function shown(value: unknown): Fact {
  if (typeof value === 'boolean') return value ? '✓' : '✗'
  return Array.isArray(value) && value.length === 0 ? '—' : (value as Fact)
}
