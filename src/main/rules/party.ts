import { refuse } from '@shared/refusal'
import type { Campaign, Character } from './schema/campaign'

type MemberOf<C extends Campaign> = C['characters'][string]

/** Every character, retired or not, in the party's order. */
export function everyone<C extends Campaign>({ characters }: C): MemberOf<C>[] {
  return Object.values(characters).sort((a, b) => a.rank - b.rank) as MemberOf<C>[]
}

export function partyOf<C extends Campaign>(campaign: C): MemberOf<C>[] {
  return everyone(campaign).filter(({ retired }) => !retired)
}

export function anyoneById<C extends Campaign>({ characters }: C, id: string): MemberOf<C> {
  return (characters[id] ?? refuse('unknown-character', { name: id, hint: '' })) as MemberOf<C>
}

/** A character who is in play. */
export function characterById<C extends Campaign>(campaign: C, id: string): MemberOf<C> {
  return inPlay(anyoneById(campaign, id))
}

export function inPlay<C extends Character>(character: C): C {
  return character.retired ? refuse('character-retired', { name: character.name }) : character
}

/** The one given, or else everyone at this game. */
export function oneOrPresent<C extends Campaign>(campaign: C, id: string | undefined): MemberOf<C>[] {
  if (id !== undefined) return [characterById(campaign, id)]
  const present = partyOf(campaign).filter(({ absent }) => !absent)
  return present.length > 0 ? present : refuse('nobody-present')
}
