// Players share one template, so what the GM said of one file serves for the next.
import { isEqual } from '@shared/changes'
import {
  holdsForTemplate,
  isFor,
  type FilePreview,
  type FormPreview,
  type ImportChoices,
  type ImportPreview,
  type SkillChoice,
  type TabReading,
} from '@shared/exchange'
import { REMEMBERED, type ImportMemory, type TemplateReading } from '@shared/schema/readings'
import { fold } from '@shared/text'
import type { Move } from '../../rules/engine/steps'

const NOTHING: ImportMemory = { readings: [], skills: [] }

/** The GM's choices, after those that the campaign remembers. */
export function withMemory(choices: ImportChoices, memory = NOTHING): ImportChoices {
  const { readings, skills } = choices.afresh ? NOTHING : memory
  return { ...choices, readings: [...readings, ...(choices.readings ?? [])], rememberedSkills: skills }
}

/**
 * What an import teaches the campaign, and whether anything that it remembered was of use.
 * @param choices as `withMemory` gave them
 */
export function learnFrom(
  preview: ImportPreview,
  choices: ImportChoices,
  memory = NOTHING,
): { steps: Move[]; remembered: boolean } {
  const met = readingsByTemplate(preview.sources, choices.readings ?? [])
  const wasMet = ({ template }: TemplateReading): boolean => met.has(template)
  const learnt: ImportMemory = {
    readings: [...memory.readings.filter((reading) => !wasMet(reading)), ...met.values()]
      .filter((reading) => reading !== null)
      .slice(-REMEMBERED.templates),
    skills: withMatches(memory.skills, choices.skills),
  }
  return {
    steps: !isEqual(memory, learnt) ? [{ do: 'remember-imports', ...learnt }] : [],
    remembered: !choices.afresh && (memory.readings.some(wasMet) || mayHaveMatched(memory.skills, preview)),
  }
}

/** An import that was stopped lists no skills, and an old match may be what stopped it. */
function mayHaveMatched(matches: SkillChoice[], { skills, questions }: ImportPreview): boolean {
  const listed = new Set(skills.map(({ name }) => fold(name)))
  const isStopped = questions.length > 0 && skills.length === 0
  return matches.some(({ name }) => isStopped || listed.has(fold(name)))
}

/** A template's reading is null where there is nothing to remember, or where tabs of one template were read in different ways. */
function readingsByTemplate(sources: FilePreview[], readings: TabReading[]): Map<string, TemplateReading | null> {
  const byTemplate = new Map<string, TemplateReading | null>()
  for (const source of sources) {
    if (source.form) byTemplate.set(source.form.template, matchesOf(source.name, source.form, readings))
    for (const { name, template } of source.tabs) {
      const own = readings.filter((reading) => isFor(reading, source.name, name, template))
      const reading = merged(template, own)
      const differs = byTemplate.has(template) && !isEqual(byTemplate.get(template), reading)
      byTemplate.set(template, differs ? null : reading)
    }
  }
  return byTemplate
}

/** Gathers the GM's matches for a form. Where a box was matched twice, the later match is kept. */
function matchesOf(
  file: string,
  { template, fields: own }: FormPreview,
  readings: TabReading[],
): TemplateReading | null {
  const names = new Set(own.map(({ name }) => name))
  const said = readings.flatMap((reading) => (isFor(reading, file, undefined, template) && reading.fields) || [])
  const fields = [...new Map(said.map((match) => [match.name, match])).values()].filter(({ name }) => names.has(name))
  return fields.length > 0 ? { template, pointers: [], fields } : null
}

/** A tab that was left out is not remembered so, since the next one like it may be a player's only sheet. */
function merged(template: string, readings: TabReading[]): TemplateReading | null {
  const pointers = readings.flatMap((reading) => reading.pointers).filter(holdsForTemplate)
  const include = readings.findLast((reading) => reading.include !== undefined)?.include
  // Half a reading could give other values than the whole.
  if (pointers.length > REMEMBERED.pointers) return null
  if (include) return { template, include, pointers }
  return pointers.length > 0 ? { template, pointers } : null
}

/** Adding a skill, or leaving it out, forgets its match. */
function withMatches(known: SkillChoice[], choices: SkillChoice[]): SkillChoice[] {
  const chosen = new Set(choices.map(({ name }) => fold(name)))
  const matches = choices.filter(({ name, as }) => as !== null && fold(as) !== fold(name))
  return [...known.filter(({ name }) => !chosen.has(fold(name))), ...matches].slice(-REMEMBERED.skills)
}
