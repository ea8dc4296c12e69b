import type * as z from 'zod'
import { fold, spellings, type Text } from '../text'
import type { Path } from './check'
import type { Ruleset } from './ruleset'

type Report = (path: Path, problem: string) => void

/** What no single field shows: repeats, dangling references, and parts that do not go together. */
export function crossCheck(ruleset: Ruleset, context: z.RefinementCtx): void {
  const report: Report = (path, message) => context.addIssue({ code: 'custom', path, message })
  checkRepeats(ruleset, report)
  checkReferences(ruleset, report)
  checkParts(ruleset, report)
}

/** A name may serve once in each list. An id serves once in all, because history knows things by id alone. */
function checkRepeats({ attributes, sections, skills }: Ruleset, report: Report): void {
  const taken = new Set<string>()
  const claim = (list: string, { id, name }: { id: string; name: Text }, path: Path): void => {
    const names = spellings(name).map((spelling) => `${list} ${fold(spelling)}`)
    if (taken.has(id)) report([...path, 'id'], 'repeated')
    if (names.some((key) => taken.has(key))) report([...path, 'name'], 'repeated')
    for (const key of [id, ...names]) taken.add(key)
  }
  for (const [list, things] of Object.entries({ attributes, sections, skills })) {
    things.forEach((thing, index) => claim(list, thing, [list, index]))
  }
  attributes.forEach(({ pool }, index) => pool && claim('attributes', pool, ['attributes', index, 'pool']))
}

function checkReferences({ attributes, sections, skills, specialities, validation }: Ruleset, report: Report): void {
  const expect = (things: { id: string }[], id: string | undefined, path: Path): void => {
    if (id !== undefined && !things.some((thing) => thing.id === id)) report(path, 'dangling')
  }
  const bonus = validation?.test?.bonus?.attribute
  skills.forEach(({ section }, index) => expect(sections, section, ['skills', index, 'section']))
  expect(sections, specialities?.looseSection, ['specialities', 'looseSection'])
  expect(attributes, bonus, ['validation', 'test', 'bonus', 'attribute'])
  validation?.rewards.forEach((reward, index) => {
    if (!('attribute' in reward)) return
    const path = ['validation', 'rewards', index, 'attribute']
    expect(attributes, reward.attribute, path)
    if (reward.attribute === bonus) report(path, 'reward-moves-test')
  })
  attributes.forEach(({ min, max }, index) => min > max && report(['attributes', index, 'min'], 'above-max'))
}

function checkParts(ruleset: Ruleset, report: Report): void {
  const pips = ruleset.mechanism === 'pips-and-level-up'
  const needed = pips ? 'levelling' : 'validation'
  const foreign = pips ? MARK_AND_ROLL_PARTS : (['levelling'] as const)
  if (!ruleset[needed]) report([needed], 'missing')
  for (const part of foreign) if (ruleset[part]) report([part], 'other-mechanism')
  if (pips) {
    if (ruleset.sections.length === 0) report(['sections'], 'empty')
    ruleset.sections.forEach(({ phase }, index) => phase || report(['sections', index, 'phase'], 'missing'))
    ruleset.skills.forEach(({ section }, index) => section || report(['skills', index, 'section'], 'missing'))
  }
  if (ruleset.budgets && !ruleset.experience) report(['experience'], 'missing')
  if (ruleset.specialities && ruleset.validation?.gain !== '1') report(['validation', 'gain'], 'gain-with-specialities')
}

const MARK_AND_ROLL_PARTS = ['validation', 'experience', 'specialities', 'action', 'training', 'budgets'] as const
