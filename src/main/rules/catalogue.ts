import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import type { Ruleset, Section, Skill } from '@shared/schema/ruleset'
import type { Move } from '@shared/schema/steps'
import { findSection, findSkill, named, skillNamed } from './names'
import { ref, type Table } from './table'
import { looseSection } from './traits'

export function addSkill(table: Table, move: Move<'add-skill'>): void {
  const { ruleset } = table
  if (ruleset.skills.length >= LIMITS.skills) refuse('too-many', { most: LIMITS.skills })
  if (skillNamed(ruleset, move.skill)) refuse('duplicate-skill', { name: move.skill })
  const skill: Skill = { id: table.newId(), name: move.skill }
  const section = sectionForSkill(ruleset, move.section)
  if (section) skill.section = section.id
  if (move.neverMarked) skill.neverMarked = true
  table.ruleset = { ...ruleset, skills: [...ruleset.skills, skill] }
  table.record({ type: 'catalogue-added', subject: ref(skill) })
}

export function editSkill(table: Table, move: Move<'edit-skill'>): void {
  const { ruleset } = table
  const old = findSkill(ruleset, move.skill)
  const skill = { ...old }
  if (move.name && (skillNamed(ruleset, move.name) ?? old) !== old) refuse('duplicate-skill', { name: move.name })
  renameOrRetire(table, skill, move)
  if (move.section !== undefined) {
    const section = sectionForSkill(ruleset, move.section)
    Object.assign(skill, { section: section?.id, guessed: undefined })
    table.record({ type: 'catalogue-moved', subject: ref(skill), facts: { to: section?.name ?? '—' } })
  }
  if (move.neverMarked !== undefined) {
    skill.neverMarked = move.neverMarked
    table.record({ type: move.neverMarked ? 'never-marked' : 'markable', subject: ref(skill) })
  }
  table.ruleset = { ...ruleset, skills: ruleset.skills.with(ruleset.skills.indexOf(old), skill) }
}

export function addSection(table: Table, move: Move<'add-section'>): void {
  const { ruleset } = table
  if (ruleset.sections.length >= LIMITS.sections) refuse('too-many', { most: LIMITS.sections })
  if (named(ruleset.sections, move.section)) refuse('duplicate-section', { name: move.section })
  const section: Section = { id: table.newId(), name: move.section }
  if (ruleset.levelling) section.phase = move.phase ?? 'adventure'
  table.ruleset = { ...ruleset, sections: [...ruleset.sections, section] }
  table.record({ type: 'catalogue-added', subject: ref(section) })
}

export function editSection(table: Table, move: Move<'edit-section'>): void {
  const { ruleset } = table
  const old = findSection(ruleset, move.section)
  const section = { ...old }
  const others = ruleset.sections.filter((other) => other !== old)
  if (move.name && named(others, move.name)) refuse('duplicate-section', { name: move.name })
  if (move.name) delete section.short
  renameOrRetire(table, section, move)
  if (move.position) table.record({ type: 'catalogue-moved', subject: ref(section), facts: { to: move.position } })
  const place = move.position ? move.position - 1 : ruleset.sections.indexOf(old)
  table.ruleset = { ...ruleset, sections: others.toSpliced(place, 0, section) }
}

function renameOrRetire(table: Table, thing: Skill | Section, edit: { name?: string; retired?: boolean }): void {
  if (edit.name !== undefined) {
    table.record({ type: 'renamed', subject: ref(thing), facts: { from: thing.name, to: edit.name } })
    thing.name = edit.name
  }
  if (edit.retired !== undefined) {
    table.record({ type: edit.retired ? 'catalogue-retired' : 'catalogue-restored', subject: ref(thing) })
    thing.retired = edit.retired
  }
}

/** Where pips depend on the section, every skill needs one: the first, unless the GM names another. */
function sectionForSkill(ruleset: Ruleset, name: string | null | undefined): Section | undefined {
  if (!name) return ruleset.levelling && (ruleset.sections.find(({ retired }) => !retired) ?? ruleset.sections[0])
  const section = findSection(ruleset, name)
  return section === looseSection(ruleset) ? refuse('section-takes-no-skills', { section: section.name }) : section
}
