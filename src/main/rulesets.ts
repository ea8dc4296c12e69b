import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import { checked } from '@shared/schema/check'
import { rulesetSchema, type Ruleset } from './rules/schema/ruleset'
import { existsSync } from 'node:fs'
import { decodeJsonText, readWithin, writeWhole } from './system/files'

// Whatever is in the folder is a game. Its file names set the order.
const files = import.meta.glob<unknown>('../../resources/rulesets/*.json', { eager: true, import: 'default' })

export function builtInRulesets(): Ruleset[] {
  return Object.entries(files).map(([path, data]) => checked(rulesetSchema, data, 'bad-ruleset', { path }))
}

export function builtInRuleset(id: string): Ruleset {
  const rulesets = builtInRulesets()
  const choices = rulesets.map((ruleset) => ruleset.id)
  return rulesets[choices.indexOf(id.toLowerCase())] ?? refuse('unknown-ruleset', { name: id, choices })
}

export function rulesetByIdOrPath(name: string): Ruleset {
  const isFile = existsSync(name) && !builtInRulesets().some(({ id }) => id === name)
  return isFile ? readRuleset(name) : builtInRuleset(name)
}

export function readRuleset(path: string): Ruleset {
  const text = decodeJsonText(readWithin(path, LIMITS.rulesetBytes))
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch (error) {
    refuse('bad-ruleset-json', { path, cause: (error as SyntaxError).message })
  }
  if (data instanceof Object && 'format' in data && Number(data.format) > 1) refuse('ruleset-too-new', { path })
  return checked(rulesetSchema, data, 'bad-ruleset', { path })
}

export function writeRuleset(path: string, { $schema, ...ruleset }: Ruleset): void {
  writeWhole(path, `${JSON.stringify(ruleset, null, 2)}\n`)
}
