import { mapValues } from '@shared/utilities/map-values'
import { memoised } from '@shared/utilities/memoised'
import type { Campaign, Character, Party, Ruleset } from './format-1'

interface Upgrades {
  party(party: Party): object
  character(character: Character): object
}

export const UPGRADES: Record<Ruleset['mechanism'], Upgrades> = {
  'mark-and-roll': {
    party: memoised(({ phase, ...party }) => ({ ...party, progress: { mechanism: 'mark-and-roll' } })),
    character: memoised((character) => {
      const { marked, skipped, flat, bestOrder, rolls, stopped, abilitiesDue } = character
      const marks = marked.map((trait) => ({ trait, skipped: skipped.includes(trait), flat: flat.includes(trait) }))
      return withProgress(character, { mechanism: 'mark-and-roll', marks, bestOrder, rolls, stopped, abilitiesDue })
    }),
  },
  'pips-and-level-up': {
    party: memoised(({ phase, ...party }) => ({ ...party, progress: { mechanism: 'pips-and-level-up', phase } })),
    character: memoised((character) => {
      const { level, pips, rest } = character
      return withProgress(character, { mechanism: 'pips-and-level-up', level, pips, rest })
    }),
  },
}

/** Format 1 gave every character the state of both mechanisms. */
function withProgress(character: Character, progress: object): object {
  const {
    attributes,
    pools,
    marked,
    skipped,
    flat,
    bestOrder,
    rolls,
    stopped,
    abilitiesDue,
    level,
    pips,
    rest,
    ...unchanged
  } = character
  return { ...unchanged, values: attributes, overrides: pools, progress }
}

export const upgradeRuleset = memoised((ruleset: Ruleset): object => ({ ...ruleset, fields: [] }))

export const upgradeCampaign = memoised(({ ruleset, party, characters, portraits }: Campaign): object => {
  const upgrade = UPGRADES[ruleset.mechanism]
  return {
    ruleset: upgradeRuleset(ruleset),
    party: upgrade.party(party),
    characters: mapValues(characters, upgrade.character),
    portraits,
  }
})
