// A waiting proposal, with its step as a script would write it.
import { inLanguage, type Text } from '@shared/text'
import type { ProposalView } from '@shared/views'
import { fieldsOf } from '../../rules/sheet/fields'
import { figureByKey } from '../../rules/sheet/figures'
import { skillById } from '../../rules/names'
import type { Campaign, Character } from '../../rules/schema/campaign'
import type { Ruleset } from '../../rules/schema/ruleset'
import { traitWithId } from '../../rules/sheet/traits'

/** The fields of a player's move that go by id. */
interface ById {
  trait?: string
  skill?: string | null
  figure?: string
  list?: string
  details?: Record<string, string>
}

export function proposalsJson(
  campaign: Campaign,
  waiting: Pick<ProposalView, 'id' | 'character' | 'step'>[],
): object[] {
  return waiting.flatMap(({ id, character, step }) => {
    const owner = campaign.characters[character]
    if (!owner) return []
    const { trait, skill, figure, list, details, ...rest } = step as ById
    const names = namesOf(campaign.ruleset, owner, { trait, skill, figure, list, details })
    return { id, character: owner.name, step: { ...rest, character: owner.name, ...names } }
  })
}

function namesOf(ruleset: Ruleset, owner: Character, { details, ...ids }: ById): object {
  const nameOf = (thing: { name: Text } | undefined): string | undefined => thing && inLanguage(thing.name, 'en')
  const trait = traitWithId(ruleset, owner, ids.trait ?? '')
  const list = fieldsOf(ruleset).find(({ id }) => id === ids.list)
  const columns = list?.kind === 'list' ? list.columns : []
  const detailsByName = columns.flatMap((column) =>
    details && column.id in details ? [[nameOf(column), details[column.id]]] : [],
  )
  return {
    skill: nameOf(trait?.skill ?? skillById(ruleset, ids.skill ?? null)),
    ...(trait?.speciality && { speciality: trait.speciality.name }),
    field: ids.figure === 'purse' ? 'Purse' : nameOf(figureByKey(ruleset, owner, ids.figure ?? '')?.subject),
    list: nameOf(list),
    details: details && Object.fromEntries(detailsByName),
  }
}
