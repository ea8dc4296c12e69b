import type { Campaign, Speciality } from '@shared/schema/campaign'
import type { Ruleset } from '@shared/schema/ruleset'
import type { ApprovalView, PartyView, Preview } from '@shared/views'
import type { Decision } from '../rules/decide'
import { houseRulesOf, valueOf } from '../rules/house-rules'
import { waitingRequests } from '../rules/mark-and-roll/specialities'
import { everyone, nearest, partyOf } from '../rules/names'
import { levelOf, specialityTrait } from '../rules/traits'
import { characterView } from './character'
import { subjectView } from './tries'

export function partyView(campaign: Campaign): PartyView {
  const { ruleset, party } = campaign
  return {
    ...party,
    ruleset,
    houseRules: houseRuleViews(ruleset),
    characters: everyone(campaign).map((character) => characterView(campaign, character)),
    approvals: approvalsOf(campaign),
  }
}

export function houseRuleViews(ruleset: Ruleset): PartyView['houseRules'] {
  return houseRulesOf(ruleset).map((rule) => ({ rule, value: valueOf(ruleset, rule) }))
}

export function previewOf(before: Campaign, { campaign, events, warnings }: Decision): Preview {
  const changed = everyone(campaign).filter((character) => character !== before.characters[character.id])
  return { events, warnings, characters: changed.map((character) => characterView(campaign, character)) }
}

function approvalsOf(campaign: Campaign): ApprovalView[] {
  return partyOf(campaign).flatMap((character) =>
    waitingRequests(character).map((asked) => {
      const trait = specialityTrait(campaign.ruleset, asked)
      return {
        character: character.name,
        subject: subjectView(trait),
        reason: asked.reason,
        game: asked.game,
        skillLevel: trait.skill ? levelOf(character, trait.skill) : null,
        precedents: precedentsFor(campaign, asked),
      }
    }),
  )
}

/** What the party holds or was refused, under the same skill or by much the same name. */
function precedentsFor(campaign: Campaign, asked: Speciality): ApprovalView['precedents'] {
  const isLike = (other: Speciality): boolean => other.skill === asked.skill || Boolean(nearest([other], asked.name))
  return everyone(campaign).flatMap((character) => {
    const precedent = (like: Speciality, level: number | null, note: string): ApprovalView['precedents'][number] => {
      return { character: character.name, name: specialityTrait(campaign.ruleset, like).name, level, note }
    }
    const refused = character.requests.filter(({ status }) => status === 'declined')
    return [
      ...character.specialities.filter(isLike).map((held) => precedent(held, levelOf(character, held), '')),
      ...refused.filter(isLike).map((request) => precedent(request, null, request.note)),
    ]
  })
}
