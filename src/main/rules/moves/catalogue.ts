import { refuse } from '@shared/refusal'
import { count, flag, id, name } from '@shared/schema/scalars'
import * as z from 'zod'
import { refuseIfFull } from '../counts'
import { mechanismOf } from '../mechanisms'
import { both, defineMove, reference } from '../move'
import { findSection, named, skillNamed, withId } from '../names'
import { aSectionOrNone, aSkill } from '../references'
import type { Ruleset, Section, Skill } from '../schema/ruleset'
import { looseSection } from '../traits'
import { ref, type WorkingCopy } from '../working-copy'

const phase = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.enum(['adventure', 'combat']))

export const catalogueMoves = {
  'add-skill': defineMove({
    about: aSectionOrNone,
    fields: { skill: name, neverMarked: flag },
    play(campaign, move) {
      const { ruleset } = campaign
      refuseIfFull('skills', ruleset.skills.length)
      if (skillNamed(ruleset, move.skill)) refuse('duplicate-skill', { name: move.skill })
      const skill: Skill = { id: campaign.newId(), name: move.skill }
      const section = sectionForSkill(ruleset, move.section)
      if (section) skill.section = section.id
      if (move.neverMarked) skill.neverMarked = true
      campaign.ruleset = { ...ruleset, skills: [...ruleset.skills, skill] }
      campaign.record({ type: 'catalogue-added', subject: ref(skill) })
    },
  }),

  'edit-skill': defineMove({
    about: both(aSkill, aSectionOrNone),
    fields: { name: name.optional(), neverMarked: flag, retired: flag },
    play(campaign, move) {
      const { ruleset } = campaign
      const old = withId(ruleset.skills, move.skill, 'unknown-skill')
      const skill = { ...old }
      if (move.name && (skillNamed(ruleset, move.name) ?? old) !== old) refuse('duplicate-skill', { name: move.name })
      renameOrRetire(campaign, skill, move)
      if (move.section !== undefined) {
        const section = sectionForSkill(ruleset, move.section)
        Object.assign(skill, { section: section?.id, guessed: undefined })
        campaign.record({ type: 'catalogue-moved', subject: ref(skill), facts: { to: section?.name ?? '—' } })
      }
      if (move.neverMarked !== undefined) {
        skill.neverMarked = move.neverMarked
        campaign.record({ type: move.neverMarked ? 'never-marked' : 'markable', subject: ref(skill) })
      }
      campaign.ruleset = { ...ruleset, skills: ruleset.skills.with(ruleset.skills.indexOf(old), skill) }
    },
  }),

  'add-section': defineMove({
    fields: { section: name, phase: phase.optional() },
    play(campaign, move) {
      const { ruleset } = campaign
      refuseIfFull('sections', ruleset.sections.length)
      if (named(ruleset.sections, move.section)) refuse('duplicate-section', { name: move.section })
      const section: Section = { id: campaign.newId(), name: move.section }
      if (mechanismOf(ruleset).sectionsHavePhases) section.phase = move.phase ?? 'adventure'
      campaign.ruleset = { ...ruleset, sections: [...ruleset.sections, section] }
      campaign.record({ type: 'catalogue-added', subject: ref(section) })
    },
  }),

  'edit-section': defineMove({
    about: reference({
      byName: { section: name },
      byId: { section: id },
      resolve: ({ ruleset }, { section }) => ({ section: findSection(ruleset, section).id }),
    }),
    fields: { name: name.optional(), position: count.min(1).optional(), retired: flag },
    play(campaign, { position, ...move }) {
      const { ruleset } = campaign
      const old = withId(ruleset.sections, move.section, 'unknown-section')
      const section = { ...old }
      const others = ruleset.sections.filter((other) => other !== old)
      if (move.name && named(others, move.name)) refuse('duplicate-section', { name: move.name })
      if (move.name) delete section.short
      renameOrRetire(campaign, section, move)
      if (position) campaign.record({ type: 'catalogue-moved', subject: ref(section), facts: { to: position } })
      const place = position ? position - 1 : ruleset.sections.indexOf(old)
      campaign.ruleset = { ...ruleset, sections: others.toSpliced(place, 0, section) }
    },
  }),
}

function renameOrRetire(
  campaign: WorkingCopy,
  thing: Skill | Section,
  edit: { name?: string; retired?: boolean },
): void {
  if (edit.name !== undefined) {
    campaign.record({ type: 'renamed', subject: ref(thing), facts: { from: thing.name, to: edit.name } })
    thing.name = edit.name
  }
  if (edit.retired !== undefined) {
    campaign.record({ type: edit.retired ? 'catalogue-retired' : 'catalogue-restored', subject: ref(thing) })
    thing.retired = edit.retired
  }
}

/** Where the section says when a skill teaches, every skill needs one: the first, unless the GM names another. */
function sectionForSkill(ruleset: Ruleset, id: string | null | undefined): Section | undefined {
  const { sections } = ruleset
  if (id) {
    const section = withId(sections, id, 'unknown-section')
    return section === looseSection(ruleset) ? refuse('section-takes-no-skills', { section: section.name }) : section
  }
  return mechanismOf(ruleset).sectionsHavePhases ? (sections.find(({ retired }) => !retired) ?? sections[0]) : undefined
}
