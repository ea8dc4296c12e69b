// The steps that give a campaign the fields and the bases that a file defines.
import { isEqual } from '@shared/changes'
import { asPhrase, refuseIf } from '@shared/refusal'
import { english } from '@shared/text'
import { replaceMentions } from '../../rules/formulas/parse'
import { findField, findSkill, named, skillNamed } from '../../rules/model/names'
import type { Field } from '../../rules/model/fields'
import type { Ruleset } from '../../rules/model/ruleset'
import { earlierRuleset, originOf, shippedRuleset } from '../../rules/rulesets/shipped'
import { at, type GivenField, type Place, type Placed } from '../intake/intake'
import { fieldDefinition, formulaJson } from '../export/fields-json'
import type { Planning, ScriptMove } from './rehearsal'

/** Each setting of a field, with the value that removes it in a step. */
const REMOVED = {
  ...{ min: null, max: null, start: null, formula: 0, group: null, hint: null },
  ...{ private: false, inPlay: false, front: false, personal: false, columns: [], sheets: ['character'] },
  retiredColumns: [],
}
const NUMBER_RULES = ['pastEnd', 'numberColumns', 'intangible'] as const
type Setting = keyof typeof REMOVED
type Settings = Partial<Pick<GivenField, Setting>>

/** Formulas come last, because one may name a field that comes after it. */
export function writeFields(planning: Planning): void {
  const { rehearsal, intake, skills, mayEdit } = planning
  const before = planning.before.ruleset
  const released = intake.fields.size > 0 ? releasedFields(before) : []
  const pending = [...intake.fields.values()].flatMap((given) => {
    const changed = writeField(planning, given, released)
    return changed.length > 0 ? { given, changed } : []
  })
  const rewritten = (formula: string): string => inCampaignNames(planning, formula)
  // A game that the GM edited may have formulas that name an attribute which this one lacks.
  const define = (move: ScriptMove, subject: string, place: Place): void => {
    const obstacle = rehearsal.offer(move)
    if (obstacle?.code === 'bad-formula' && intake.isOfEditedGame)
      intake.note(place, 'exchange.formulaLeftOut', { subject, cause: asPhrase(obstacle) })
    else at(place, () => refuseIf(obstacle))
  }

  for (const { name, base, place } of intake.skills.values()) {
    const skill = skills.nameOf(name)
    if (skill === undefined || base === undefined) continue
    const { ruleset } = rehearsal.campaign
    const known = findSkill(ruleset, skill)
    if (formulaJson(ruleset, known.base) === base) continue
    // A skill that the GM merged another into does not take that one's base.
    const lacksBase = !skillNamed(before, skill)?.base && !skills.isMerged(skill)
    if (mayEdit || lacksBase) define({ do: 'edit-skill', skill, base: rewritten(base) }, skill, place)
    else intake.note(place, 'exchange.definitionKept', { subject: known.name })
  }
  for (const { given, changed } of pending) {
    const formulas = Object.fromEntries(changed.map((key) => [key, rewritten(String(given[key]))]))
    define({ do: 'edit-field', field: given.name, ...formulas }, given.name, given.place)
  }
  writeNumberRules(planning)
  if (mayEdit) orderFields(planning)
}

/** A loss may run on to any field, so these rules are written once all exist. One that a file omits stays as it is. */
function writeNumberRules({ rehearsal, before, intake, mayEdit }: Planning): void {
  for (const given of intake.fields.values()) {
    const { name: field, kind, place } = given
    const known = findField(rehearsal.campaign.ruleset, field)
    const own = fieldDefinition(rehearsal.campaign.ruleset, known)
    const changed = NUMBER_RULES.filter((key) => given[key] && !isEqual(own[key], given[key]))
    if (changed.length === 0 || known.kind !== kind) continue
    const settings = Object.fromEntries(changed.map((key) => [key, given[key]]))
    if (mayEdit || !named(before.ruleset.fields, field)) rehearsal.play({ do: 'edit-field', field, ...settings }, place)
    else intake.note(place, 'exchange.definitionKept', { subject: known.name })
  }
}

/** Writes every setting of a field but its formulas, and returns the keys of the formulas that differ. */
function writeField(
  { rehearsal, intake, mayEdit }: Planning,
  given: Placed<GivenField>,
  released: GivenField[],
): Setting[] {
  const { ruleset } = rehearsal.campaign
  const { name, kind, place, retired = false } = given
  const known = named(ruleset.fields, name) ?? (mayEdit ? renamedField(ruleset, given) : undefined)
  const own: Settings = known ? fieldDefinition(ruleset, known) : {}
  // What a file has just as an earlier release shipped it is no choice of the GM's, and must not undo a correction.
  const versions = [own, ...released.filter(({ id }) => id === known?.id)]
  const differs = (key: Setting): boolean =>
    versions.every((version) => !isEqual(version[key] ?? REMOVED[key], given[key] ?? REMOVED[key]))
  const changed = (Object.keys(REMOVED) as Setting[]).filter(differs)
  if (known && (known.kind !== kind || !mayEdit)) {
    if (known.kind !== kind || changed.length > 0)
      intake.note(place, 'exchange.definitionKept', { subject: known.name })
    return []
  }

  const isFormula = (key: Setting): boolean =>
    key === 'formula' || key === 'start' || (key === 'max' && kind === 'gauge')
  const settings = Object.fromEntries(changed.map((key) => [key, (isFormula(key) ? null : given[key]) ?? REMOVED[key]]))
  const field = known ? english(known.name) : name
  if (!known)
    rehearsal.play({ do: 'add-field', field, kind, ...(kind === 'derived' && { formula: 0 }), ...settings }, place)
  else if (changed.length > 0) rehearsal.play({ do: 'edit-field', field, ...settings }, place)
  if (known && !named([known], name)) rehearsal.play({ do: 'edit-field', field, name }, place)
  if (retired !== Boolean(known?.retired)) rehearsal.play({ do: 'edit-field', field: name, retired }, place)
  return changed.filter((key) => isFormula(key) && given[key] !== undefined)
}

/** The game's fields, as each earlier release defined them. */
function releasedFields(ruleset: Ruleset): GivenField[] {
  const { id = '', revision = 0 } = originOf(ruleset) ?? {}
  const releases = Array.from({ length: revision }, (_, earlier) => earlierRuleset(id, earlier) ?? []).flat()
  return releases.flatMap((release) => release.fields.map((field) => fieldDefinition(release, field)))
}

/** Finds a built-in field that the GM renamed before exporting. Only a built-in field has one id in every campaign. */
function renamedField({ id: game, fields }: Ruleset, { id }: GivenField): Field | undefined {
  const isShipped = shippedRuleset(game)?.fields.some((field) => field.id === id)
  return isShipped ? fields.find((field) => field.id === id) : undefined
}

/** Points a formula at this campaign's things, since a file's ids are another campaign's and its skills may be matched. */
function inCampaignNames({ rehearsal, intake, skills }: Planning, formula: string): string {
  const { ruleset } = rehearsal.campaign
  return replaceMentions(formula, (mention, token) => {
    if ('name' in mention) {
      const skill = skills.nameOf(mention.name)
      return skill && !skillNamed(ruleset, mention.name) ? `{${findSkill(ruleset, skill).id}}` : token
    }
    const field = [...intake.fields.values()].find(({ id }) => id === mention.id)
    return field ? `{${findField(ruleset, field.name).id}}` : token
  })
}

/** Puts the file's fields in its order, in the places that they have among the others. */
function orderFields({ rehearsal, intake }: Planning): void {
  const { campaign } = rehearsal
  const given = [...intake.fields.values()]
  const placeOf = ({ name }: GivenField): number => campaign.ruleset.fields.indexOf(findField(campaign.ruleset, name))
  for (const [index, field] of given.entries()) {
    const first = Math.min(...given.slice(index).map(placeOf))
    if (placeOf(field) > first)
      rehearsal.play({ do: 'edit-field', field: field.name, position: first + 1 }, field.place)
  }
}
