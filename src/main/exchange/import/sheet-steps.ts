// The ordinary steps that bring one character's sheet to what a file says.
import { isEqual } from '@shared/changes'
import { LIMITS } from '@shared/limits'
import { asPhrase } from '@shared/refusal'
import { sum } from '@shared/utilities/sum'
import { fameOf } from '../../rules/features/fame'
import { figureKey } from '../../rules/model/figure'
import { gameOf, mechanismOf } from '../../rules/mechanisms'
import type { Counts, Tallies } from '../../rules/model/mechanism'
import { blankCharacter } from '../../rules/features/characters'
import { resolveFigures } from '../../rules/features/figures-by-name'
import { findAttribute, findOwner, findSection, named } from '../../rules/model/names'
import { findParentSkill, findTrait } from '../../rules/sheet/references'
import type { Character, Sheet, Trait } from '../../rules/model/campaign'
import type { Field } from '../../rules/model/fields'
import { SheetValues } from '../../rules/sheet/values'
import { talliesInWords } from '../../rules/engine/marks'
import { attributeTrait, under } from '../../rules/sheet/traits'
import {
  at,
  excerpt,
  type Intake,
  type GivenCharacter,
  type Statement,
  type Place,
  type Placed,
} from '../intake/intake'
import { TrialSheet } from './trial-sheet'
import type { Merges } from './former-skills'
import { changedStatements, fileToKeep, withKeptNames } from './kept-file'
import { marksOf } from '../intake/marks'
import type { Planning, Rehearsal, ScriptMove } from './rehearsal'
import { asCharacter, isCharacter } from '../../rules/model/party'

type Of<Kind extends Statement['kind']> = Placed<Statement> & { kind: Kind }

interface SheetTerms {
  existing: Sheet | undefined
  reason: string
  merges: Merges
  /** Only the marks are taken for a character who is already in the campaign. */
  marksOnly?: boolean
}

export function writeSheet({ rehearsal, intake, skills }: Planning, read: GivenCharacter, terms: SheetTerms): void {
  const { campaign } = rehearsal
  const { existing, merges } = terms
  const given =
    existing && read.file ? { ...read, statements: withKeptNames(campaign, existing, read.statements) } : read
  const marksOnly = Boolean(existing && terms.marksOnly)
  const changed =
    existing && given.file
      ? changedStatements(campaign, intake, asCharacter(existing), given.statements, merges)
      : given.statements
  const statements = changed.filter(({ kind }) => !marksOnly || kind === 'marks' || kind === 'attributeMarks')
  writeStatements(rehearsal, intake, { ...given, statements }, terms)
  if (!given.file) return

  const sheet = asCharacter(findOwner(campaign, given.name))
  raiseImpliedFlags(rehearsal, intake, sheet, given, statements)
  const file = fileToKeep(campaign, intake, sheet, given, { skills, marksOnly })
  rehearsal.playById({ do: 'keep-file', character: sheet.id, file }, given.place)
}

/**
 * A file that has no box for Unconscious still says so, by Hit points at or below the game's threshold.
 * @param written those of its statements that this import took
 */
function raiseImpliedFlags(
  rehearsal: Rehearsal,
  intake: Intake,
  sheet: Character,
  { statements, place }: GivenCharacter,
  written: Statement[],
): void {
  const { ruleset } = rehearsal.campaign
  const isAbout = (field: Field) => (statement: Statement) =>
    statement.kind === 'field' && named([field], statement.name)
  for (const { number, when, reaches, onlyIf, sets } of ruleset.thresholds ?? []) {
    const [gauge, flag] = [number, sets].map((id) => ruleset.fields.find((field) => field.id === id && !field.retired))
    if (when !== 'falls-to' || onlyIf || !gauge || !flag || sheet.values[flag.id]) continue
    if (statements.some(isAbout(flag)) || !written.some(isAbout(gauge))) continue
    const [value, threshold] = [sheet.values[number], new SheetValues(ruleset, sheet).evaluate(reaches)]
    if (typeof value !== 'number' || typeof threshold !== 'number' || value > threshold) continue
    const figures = { [figureKey('field', flag)]: true }
    rehearsal.playById({ do: 'correct', character: sheet.id, figures, imported: true }, place)
    intake.note(place, 'exchange.flagImplied', { flag: flag.name, subject: gauge.name, value })
  }
}

function writeStatements(
  rehearsal: Rehearsal,
  intake: Intake,
  { name: character, place, holding, statements }: GivenCharacter,
  { existing, reason }: SheetTerms,
): void {
  const { campaign } = rehearsal
  const all = <Kind extends Statement['kind']>(kind: Kind): Of<Kind>[] =>
    statements.filter((statement): statement is Of<Kind> => statement.kind === kind)
  const byName = <T>(list: { name: string; value: T }[]): Record<string, T> =>
    Object.fromEntries(list.map(({ name, value }) => [name, value]))

  const { fame, ...totals } = byName(all('total'))
  const levels = all('level')
  const numbers: Omit<ScriptMove<'correct'>, 'do' | 'character'> = {
    ...totals,
    attributes: byName(all('attribute')),
    pools: byName(all('pool')),
    skills: Object.fromEntries(levels.flatMap(({ skill, speciality, value }) => (speciality ? [] : [[skill, value]]))),
    specialities: levels.flatMap(({ skill, speciality: name, value: level }) => (name ? { name, skill, level } : [])),
    perks: all('perks')[0]?.value,
  }
  const held = existing && isCharacter(existing) ? existing.specialities : []
  const resolved = at(place, () => resolveFigures(gameOf(campaign.ruleset), held, numbers))
  const owner = existing ?? (holding ? addHolding(rehearsal, character, holding, place) : undefined)
  const blank = blankCharacter(gameOf(campaign.ruleset), { name: character })
  const trial = new TrialSheet(campaign, intake, owner ?? blank)
  trial.write(resolved.figures ?? {}, place)
  trial.writeFields(statements)

  const byId = { ...resolved, figures: trial.figures, imported: true }
  const details = byName(all('detail'))
  if (owner) {
    rehearsal.playById({ do: 'correct', character: owner.id, ...byId, reason }, place)
    rehearsal.play({ do: 'describe', character, ...details }, place)
  } else rehearsal.playById({ do: 'add-character', name: character, ...byId, ...details }, place)

  const sheet = owner ?? findOwner(campaign, character)
  const characterAt = (place: Place): Character => at(place, () => asCharacter(sheet))
  const retired = all('retired')[0]?.value ?? sheet.retired
  if (sheet.retired && !retired) rehearsal.play({ do: 'bring-back', character }, place)
  for (const { value: picture, place } of all('portrait')) {
    if (picture !== campaign.portraits[sheet.id]) rehearsal.play({ do: 'portrait', character, picture }, place)
  }
  for (const { name: perk, value: text, place } of all('perkText')) {
    const isKnown = characterAt(place).perkTexts?.some((each) => each.perk === perk && each.text === text)
    if (!isKnown) rehearsal.play({ do: 'describe-perk', character, perk, text }, place)
  }
  for (const kept of [...all('pointsSpent'), ...all('favoured')]) {
    const step = mechanismOf(campaign.ruleset).output.restore?.(campaign.ruleset, character, kept)
    const isLost = !step || rehearsal.offer(step as Parameters<typeof rehearsal.offer>[0])
    if (isLost && kept.value) intake.note(kept.place, 'exchange.notInThisGame', { subject: excerpt(kept.name) })
  }
  for (const marks of [...all('attributeMarks'), ...all('marks')])
    writeMarks(rehearsal, intake, characterAt(marks.place), marks)
  for (const deeds of all('deeds')) writeDeeds(rehearsal, characterAt(deeds.place), deeds, reason)

  // Fame is worked out, never stored, so what the levels do not explain was earned by deeds.
  const gap = fame === undefined ? 0 : fame - (fameOf(campaign.ruleset, characterAt(place))?.total.points ?? 0)
  if (gap !== 0) {
    playDeed(rehearsal, { do: 'deed', character, reason }, gap, place)
    intake.note(place, 'exchange.fameGap', { name: character, fame, gap })
  }
  const [death] = all('death')
  if (death && !characterAt(death.place).death)
    rehearsal.play({ do: 'die', character, cause: death.value }, death.place)
  else if (retired && !sheet.retired) rehearsal.play({ do: 'retire', character }, place)
}

/** An imported holding starts blank, so that it has no starting value that the file does not give. */
function addHolding(rehearsal: Rehearsal, holding: string, kind: string, place: Place): Sheet {
  rehearsal.play({ do: 'add-holding', holding, kind }, place)
  const sheet = findOwner(rehearsal.campaign, holding)
  const figures = Object.fromEntries(Object.keys(sheet.values).map((id) => [figureKey('field', { id }), null]))
  rehearsal.playById({ do: 'correct', character: sheet.id, figures, imported: true }, place)
  return sheet
}

type MarksStatement = Of<'marks' | 'attributeMarks'>

function markedTrait(rehearsal: Rehearsal, sheet: Character, statement: MarksStatement): Trait {
  const { ruleset } = rehearsal.campaign
  if (statement.kind === 'attributeMarks') return attributeTrait(findAttribute(ruleset, statement.name))
  const { skill, speciality, place } = statement
  if (speciality && !named(under(findParentSkill(ruleset, skill), sheet.specialities), speciality)) {
    const specialities = [{ name: speciality, skill, level: 0 }]
    rehearsal.play({ do: 'correct', character: sheet.name, specialities }, place)
  }
  return at(place, () => findTrait(ruleset, sheet, statement))
}

/** A mark that a click could not make is reported, and the rest of the import stands. */
function writeMarks(rehearsal: Rehearsal, intake: Intake, sheet: Character, statement: MarksStatement): void {
  const trait = markedTrait(rehearsal, sheet, statement)
  const { ruleset } = rehearsal.campaign
  const { value, place } = statement
  const tallies = mechanismOf(ruleset).marks?.tallies
  if (tallies) return writeTallies(rehearsal, intake, sheet, trait, tallies, statement)
  const held = marksOf(ruleset, sheet, trait)
  const aim =
    'name' in statement ? { attribute: statement.name } : { skill: statement.skill, speciality: statement.speciality }
  for (let left = Math.abs(value - held); left > 0; left--) {
    const obstacle = rehearsal.offer({ do: value > held ? 'mark' : 'unmark', character: sheet.name, ...aim })
    if (obstacle) return intake.note(place, 'exchange.markRefused', { cause: asPhrase(obstacle) })
  }
}

/** Passes and fails are set outright, since marking them one by one could raise the level. */
function writeTallies(
  rehearsal: Rehearsal,
  intake: Intake,
  sheet: Character,
  trait: Trait,
  { kinds, on, fitting }: Tallies,
  { value, tallies: given, place }: MarksStatement,
): void {
  const wanted = Object.fromEntries(
    kinds.map(({ id }, order) => [id, given ? (given[id] ?? 0) : order === 0 ? value : 0]),
  )
  const { ruleset } = rehearsal.campaign
  const tallies = fitting(ruleset, sheet, trait, wanted)
  const isOther = (counts: Counts): boolean => !isEqual(counts, tallies)
  if (isOther(on(sheet, trait)))
    rehearsal.playById({ do: 'set-tallies', character: sheet.id, trait: trait.id, tallies }, place)
  if (!isOther(wanted)) return
  const facts = { name: sheet.name, subject: trait.name, counted: talliesInWords(ruleset, wanted) }
  intake.note(place, 'exchange.talliesCut', facts)
}

/** Deeds are never removed, so a section that has some already gets one more, for the difference. */
function writeDeeds(rehearsal: Rehearsal, sheet: Character, statement: Of<'deeds'>, reason: string): void {
  const { name: section, value: deeds, place } = statement
  const id = section === null ? null : findSection(rehearsal.campaign.ruleset, section).id
  const done = sheet.deeds.filter((deed) => deed.section === id)
  const gap = sum(deeds.map(({ fame }) => fame)) - sum(done.map(({ fame }) => fame))
  for (const deed of done.length === 0 ? deeds : [{ fame: gap }]) {
    if (deed.fame !== 0 || deed.reason)
      playDeed(rehearsal, { do: 'deed', character: sheet.name, section, reason, ...deed }, deed.fame, place)
  }
}

/** More Fame than one step may give takes several. The plan refuses an import that has run out of steps. */
function playDeed(rehearsal: Rehearsal, deed: ScriptMove<'deed'>, fame: number, place: Place): void {
  let left = fame
  do {
    const part = Math.max(-LIMITS.amount, Math.min(left, LIMITS.amount))
    rehearsal.play({ ...deed, fame: part }, place)
    left -= part
  } while (left !== 0 && rehearsal.steps.length <= LIMITS.stepsInBatch)
}
