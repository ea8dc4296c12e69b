import { refuse } from '@shared/refusal'
import type { Character } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import type { Move } from '@shared/schema/steps'
import type { Fame, FameView } from '@shared/views'
import { findCharacter, findSection, skillById } from './names'
import { ref, rulesFor, sum, type Table } from './table'
import { levelOf } from './traits'

export function deed(table: Table, move: Move<'deed'>): void {
  const { deeds } = rulesFor(table.ruleset, 'fame')
  const character = findCharacter(table, move.character)
  const section = move.section ? findSection(table.ruleset, move.section) : undefined
  const fame = move.fame ?? Math.round(deeds[move.outcome ?? refuse('no-fame-given')] * (move.multiplier ?? 1))
  character.deeds.push({ fame, section: section?.id ?? null, reason: move.reason ?? '', game: table.party.game })
  table.record({ type: 'deed', character: ref(character), facts: { fame }, note: move.reason })
}

type Sources = Pick<Fame, 'skills' | 'specialities' | 'deeds'>

/** Fame is never stored, so it is current after every step. */
export function fameOf(ruleset: Ruleset, character: Character): FameView | null {
  if (!ruleset.fame) return null
  const { scales, perSpecialityLevel } = ruleset.fame
  const apart = ruleset.specialities?.looseSection

  const bySection = new Map<string | undefined, Sources>(ruleset.sections.map(({ id }) => [id, noFame()]))
  const book = (section: string | undefined, source: keyof Sources, points: number): void => {
    const sources = bySection.get(section) ?? noFame()
    sources[source] += points
    bySection.set(section, sources)
  }
  for (const [id, level] of Object.entries(character.levels)) {
    const skill = skillById(ruleset, id)
    if (skill) book(skill.section, 'skills', level)
  }
  for (const speciality of character.specialities) {
    const section = speciality.skill ? skillById(ruleset, speciality.skill)?.section : apart
    book(section, 'specialities', perSpecialityLevel * levelOf(character, speciality))
  }
  for (const { section, fame } of character.deeds) book(section ?? undefined, 'deeds', fame)

  const counted = [...bySection].filter(([id]) => id === undefined || id !== apart).map(([, sources]) => sources)
  const sections = ruleset.sections.map(({ id }) => {
    return [id, tally([bySection.get(id) ?? noFame()], id === apart ? scales.apart : scales.section)]
  })
  return { total: tally(counted, scales.total), sections: Object.fromEntries(sections) }
}

function noFame(): Sources {
  return { skills: 0, specialities: 0, deeds: 0 }
}

function tally(parts: Sources[], scale: number[]): Fame {
  const all = (source: keyof Sources): number => sum(parts.map((part) => part[source]))
  const sources = { skills: all('skills'), specialities: all('specialities'), deeds: all('deeds') }
  const points = sum(Object.values(sources))
  return { ...sources, points, skulls: scale.filter((threshold) => points >= threshold).length }
}
