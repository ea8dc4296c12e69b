// A proposal is a player's move that waits for the GM. The rules judge it when it is sent, and again until it is answered.
import { attempt, type Result } from '@shared/refusal'
import type { Outcome } from '@shared/views'
import { decideAgain } from './decide'
import { asPlayersMove } from './players'
import type { Campaign, Character } from './schema/campaign'
import type { Move, Ruling } from './steps'

/** What each of a character's proposals would do, after those before it. */
export function judgeInOrder(campaign: Campaign, character: Character, moves: Move[]): Result<Outcome>[] {
  // With nobody else in it, no verdict can tell of another sheet.
  let alone: Campaign = { ...campaign, characters: { [character.id]: character } }
  return moves.map((move, place) =>
    attempt(() => {
      // New ids are made from the entry's number, and no entry has these.
      const decision = decideAgain(alone, asPlayersMove(campaign.ruleset, character, move), -1 - place)
      alone = decision.campaign
      return { events: decision.events, warnings: decision.warnings, followUps: [] }
    }),
  )
}

/** What a ruling plays. A declined speciality is on record too, as a precedent. */
export function movesFor(ruling: Ruling, proposed: Move): Move[] {
  const approved = ruling.do === 'accept'
  if (proposed.do === 'request-speciality') {
    return [{ ...proposed, do: 'rule-on-speciality', approved, as: ruling.as, note: ruling.note }]
  }
  if (!approved) return []
  return [proposed.do === 'queue-training' ? { ...proposed, ...ruling.terms } : proposed]
}
