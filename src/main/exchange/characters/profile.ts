import type { Detail } from '@shared/details'
import { named } from '../../rules/names'
import type { Ruleset } from '../../rules/schema/ruleset'
import type { Draft, Place } from '../draft'
import { addSkills, noteUnread, numberIn, textIn, within, type ForeignSkill } from './loose'

/** What another program's file says of its one character. */
export interface Profile {
  name: unknown
  /** As a ruleset names it in `characterFiles`. */
  format: string
  game: string
  details: Partial<Record<Detail, unknown>>
  attributes: Record<string, unknown>
  skills: ForeignSkill[]
  unread: string[]
}

export function addProfile(draft: Draft, ruleset: Ruleset, profile: Profile, place: Place): void {
  const character = draft.character(textIn(profile.name), place)
  const unread = [...profile.unread]
  if (!ruleset.characterFiles?.includes(profile.format)) draft.note(place, 'exchange.otherGame', { game: profile.game })
  for (const [name, given] of Object.entries(profile.details) as [Detail, unknown][]) {
    const value = textIn(given)
    if (value) draft.add(character, { kind: 'detail', name, value }, place)
  }
  for (const [name, given] of Object.entries(profile.attributes)) {
    const isKept = named(ruleset.attributes, name)
    const value = isKept && numberIn(given, within(place, name))
    if (value !== undefined) draft.add(character, { kind: 'attribute', name, value }, within(place, name))
    else if (!isKept && textIn(given)) unread.push(name)
  }
  addSkills(draft, character, profile.skills)
  noteUnread(draft, place, unread)
}
