import { SCREENS, type Screen } from '@shared/screens'
import type { PartyView, Preview, SheetsView } from '@shared/views'
import type { Decision } from '../rules/decide'
import { houseRulesOf, valueOf } from '../rules/house-rules'
import { mechanismOf } from '../rules/mechanisms'
import { everyone } from '../rules/party'
import type { Campaign, Character } from '../rules/schema/campaign'
import type { Ruleset } from '../rules/schema/ruleset'
import { approvalsOf } from './approvals'
import { characterView, figureViews } from './character'
import { rowsOf } from './rows'

/** The allow-list for paper and for players: whatever is not named here, or in `characterView`, never reaches them. */
export function sheetsView(campaign: Campaign, characters: Character[]): SheetsView {
  const { ruleset, party } = campaign
  return {
    name: party.name,
    game: party.game,
    day: party.day,
    ruleset,
    progress: mechanismOf(ruleset).partyView(campaign),
    characters: characters.map((character) => characterView(campaign, character)),
    rows: rowsOf(ruleset, characters),
  }
}

export function partyView(campaign: Campaign): PartyView {
  const { ruleset, party } = campaign
  const characters = everyone(campaign)
  return {
    ...sheetsView(campaign, characters),
    games: party.games,
    screens: screensOf(ruleset),
    houseRules: houseRuleViews(ruleset),
    approvals: approvalsOf(campaign),
    blankFigures: figureViews(ruleset),
    notes: Object.fromEntries(characters.map(({ id, details }) => [id, details.notes ?? ''])),
  }
}

/** A screen that a game has no use for is absent. */
export function screensOf(ruleset: Ruleset): PartyView['screens'] {
  const { screenTitle, playAverageGame } = mechanismOf(ruleset)
  const needs: Partial<Record<Screen, unknown>> = {
    training: ruleset.training,
    approvals: ruleset.specialities,
    forecast: playAverageGame,
  }
  return SCREENS.filter((screen) => !(screen in needs) || needs[screen]).map((screen) => ({
    screen,
    title: screen === 'validation' ? screenTitle : `actions.${screen}`,
  }))
}

export function houseRuleViews(ruleset: Ruleset): PartyView['houseRules'] {
  return houseRulesOf(ruleset).map((rule) => ({ rule, value: valueOf(ruleset, rule) }))
}

export function previewOf(before: Campaign, { campaign, events, warnings, followUps }: Decision): Preview {
  const changed = everyone(campaign).filter((character) => character !== before.characters[character.id])
  return { events, warnings, followUps, characters: changed.map((character) => characterView(campaign, character)) }
}
