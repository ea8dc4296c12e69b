import { refuse, refuseIf, refusal, type Fact } from '@shared/refusal'
import { checked } from '@shared/schema/check'
import { amount, count, level, line, note } from '@shared/schema/fields'
import type { Ruleset } from '@shared/schema/ruleset'
import { fold, inLanguage } from '@shared/text'
import type { ZodType } from 'zod'
import { named, poolsOf } from '../rules/names'
import { at, checkedName, excerpt, where, type Draft, type DraftCharacter, type Figure, type Placed } from './draft'
import type { SkillMatches } from './skills'

const TOTALS = { xp: count, keptXp: count, purse: amount, level: level.min(1), fame: amount }
const TOTAL_NEEDS = { xp: 'experience', keptXp: 'experience', level: 'levelling', fame: 'fame' } as const
const SHORT_DETAILS = ['nickname', 'player', 'age']

/** A character's figures under the campaign's own names, each once. Two that disagree refuse the import. */
export function settle(
  ruleset: Ruleset,
  draft: Draft,
  character: DraftCharacter,
  skills: SkillMatches,
): Placed<Figure>[] {
  const settled = new Map<string, Placed<Figure>>()
  for (const written of character.figures) {
    if (!belongs(ruleset, written)) {
      // A figure of 0 says nothing that the game lacks.
      if (written.value) draft.note(written.place, 'exchange.notInThisGame', { subject: subjectOf(written) })
      continue
    }
    const figure = renamed(ruleset, written, skills)
    if (!figure) continue
    vet(ruleset, figure)
    const key = keyOf(figure)
    const earlier = settled.get(key)
    if (!earlier) settled.set(key, figure)
    else if (JSON.stringify(earlier.value) !== JSON.stringify(figure.value)) {
      const [first, second] = [earlier, figure].map((one) => ({
        phrase: 'exchange.valueAt' as const,
        facts: { value: shown(one), place: where(one.place) },
      }))
      refuse('import-conflict', { name: character.name, subject: subjectOf(figure), first, second })
    }
  }
  return [...settled.values()]
}

function belongs(ruleset: Ruleset, figure: Figure): boolean {
  if (figure.kind === 'total') return figure.name === 'purse' || Boolean(ruleset[TOTAL_NEEDS[figure.name]])
  if (figure.kind === 'attribute') return Boolean(named(ruleset.attributes, figure.name))
  if (figure.kind === 'pool') return Boolean(named(poolsOf(ruleset), figure.name))
  if (figure.kind === 'deeds') return Boolean(ruleset.fame)
  return !('skill' in figure && figure.speciality) || Boolean(ruleset.specialities)
}

function renamed(ruleset: Ruleset, figure: Placed<Figure>, skills: SkillMatches): Placed<Figure> | undefined {
  if ('skill' in figure) {
    const skill = figure.skill === null ? null : skills.nameOf(figure.skill)
    const speciality = figure.speciality && checkedName(figure.speciality, figure.place)
    return skill === undefined ? undefined : { ...figure, skill, speciality }
  }
  if (figure.kind !== 'attribute' && figure.kind !== 'pool' && figure.kind !== 'deeds') return figure
  const things = { attribute: ruleset.attributes, pool: poolsOf(ruleset), deeds: ruleset.sections }[figure.kind]
  const thing = named(things, figure.name ?? '')
  return thing ? { ...figure, name: inLanguage(thing.name, 'en') } : figure
}

/** The steps would refuse these too, but could not name the cell. */
function vet(ruleset: Ruleset, figure: Placed<Figure>): void {
  const check = (schema: ZodType): void => {
    if (schema.safeParse(figure.value).success) return
    checked(schema, figure.value, 'import-bad-value', { where: where(figure.place), subject: subjectOf(figure) })
  }
  if (figure.kind === 'level' || figure.kind === 'marks') check(level)
  else if (figure.kind === 'total') check(TOTALS[figure.name])
  else if (figure.kind === 'pool') check(count)
  else if (figure.kind === 'detail') check(SHORT_DETAILS.includes(figure.name) ? line : note)
  else if (figure.kind === 'attribute') {
    const { name: subject, min = 0, max = 0 } = named(ruleset.attributes, figure.name) ?? {}
    const found = figure.value
    at(figure.place, () =>
      refuseIf(found < min || found > max ? refusal('out-of-range', { subject, min, max, found }) : null),
    )
  }
}

function keyOf(figure: Figure): string {
  const names = 'skill' in figure ? [figure.skill, figure.speciality] : 'name' in figure ? [figure.name] : []
  return [figure.kind, ...names.map((name) => fold(name ?? ''))].join('\n')
}

function subjectOf(figure: Figure): Fact {
  if ('skill' in figure) return excerpt([figure.skill, figure.speciality].filter(Boolean).join(': '))
  switch (figure.kind) {
    case 'total':
      return { phrase: `figures.${figure.name}` }
    case 'detail':
      return { phrase: `details.${figure.name}` }
    case 'portrait':
      return { phrase: 'details.portrait' }
    case 'perks':
      return { phrase: 'figures.perks' }
    case 'retired':
    case 'deeds':
      return { phrase: `exchange.${figure.kind}` }
    default:
      return excerpt(figure.name)
  }
}

function shown(figure: Figure): Fact {
  if (figure.kind === 'marks') return { phrase: 'exchange.markCount', facts: { count: figure.value } }
  return figure.kind === 'deeds' ? figure.value.map(({ fame }) => fame) : excerpt(String(figure.value))
}
