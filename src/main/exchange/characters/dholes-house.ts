import type { Ruleset } from '../../rules/schema/ruleset'
import type { Draft, Place } from '../draft'
import { lookalikeKey } from '../lookalikes'
import { listOf, numberIn, objectAt, otherKeys, textIn, within, type ForeignSkill, type Json } from './loose'
import { addProfile } from './profile'

export function readInvestigator(draft: Draft, ruleset: Ruleset, data: Json, place: Place): void {
  const investigator = objectAt(data, 'Investigator')
  const personal = objectAt(investigator, 'PersonalDetails')
  const skills = listOf(objectAt(investigator, 'Skills').Skill).flatMap((entry, index): ForeignSkill[] => {
    const here = within(place, `Skills.Skill[${index}]`)
    const { name, subskill, value } = objectAt(entry)
    const [group, own] = [textIn(name), textIn(subskill)]
    const isEmptySlot = lookalikeKey(own) === 'none'
    const skill = !own || isEmptySlot ? group : lookalikeKey(group) === 'misc' ? own : `${group} (${own})`
    const level = numberIn(value, here)
    // An empty slot is kept only for the points that it may still hold.
    if (isEmptySlot && !level) return []
    if (level === undefined) draft.note(here, 'exchange.noValue', { skill, text: '' })
    return level === undefined ? [] : [{ name: skill, level, place: here }]
  })
  const profile = {
    name: personal.Name,
    format: 'dholes-house',
    game: 'Call of Cthulhu',
    details: { age: personal.Age, occupations: personal.Occupation },
    attributes: objectAt(investigator, 'Characteristics'),
    skills,
    unread: [
      ...otherKeys(personal, ['Name', 'Age', 'Occupation']),
      ...otherKeys(investigator, ['Header', 'PersonalDetails', 'Characteristics', 'Skills']),
    ],
  }
  addProfile(draft, ruleset, profile, place)
}
