import { DETAILS, type Detail } from '@shared/details'
import { refuse } from '@shared/refusal'
import { count, line, name, note, portrait } from '@shared/schema/scalars'
import * as z from 'zod'
import { refuseIfFull } from '../counts'
import { mechanismOf } from '../mechanisms'
import { defineMove, reference } from '../move'
import { named } from '../names'
import { anyoneById, characterById, everyone } from '../party'
import { aCharacter, anyCharacter } from '../references'
import type { Character } from '../schema/campaign'
import type { Ruleset } from '../schema/ruleset'
import { ref, type WorkingCopy } from '../working-copy'
import { FIGURES_BY_KEY, FIGURES_BY_NAME, resolveFigures, writeFigures } from './corrections'

const details = {
  nickname: line.optional(),
  player: line.optional(),
  age: z.union([line, count]).transform(String).optional(),
  occupations: note.optional(),
  description: note.optional(),
  notes: note.optional(),
}

export const characterMoves = {
  'add-character': defineMove({
    about: reference({
      byName: { character: name, ...FIGURES_BY_NAME },
      byId: { name, ...FIGURES_BY_KEY },
      resolve(campaign, given) {
        refuseTakenName(everyone(campaign), given.character)
        return { name: given.character, ...resolveFigures(campaign.ruleset, [], given) }
      },
    }),
    fields: details,
    play(campaign, move) {
      const others = everyone(campaign)
      refuseIfFull('characters', others.length)
      refuseTakenName(others, move.name)
      const rank = (others.at(-1)?.rank ?? 0) + 1
      const character = blankCharacter(campaign.ruleset, { id: campaign.newId(), name: move.name, rank })
      campaign.characters[character.id] = character
      writeDetails(character, move)
      writeFigures(campaign, character, move)
      campaign.record({ type: 'joined', character: ref(character), xp: move.figures?.xp || undefined })
    },
  }),

  describe: defineMove({
    about: anyCharacter,
    fields: details,
    effect: 'overwrites',
    play(campaign, move) {
      const character = anyoneById(campaign, move.character)
      for (const detail of writeDetails(character, move)) recordEdit(campaign, character, detail)
    },
  }),

  portrait: defineMove({
    about: anyCharacter,
    fields: { picture: portrait.nullable() },
    effect: 'overwrites',
    play(campaign, move) {
      const character = anyoneById(campaign, move.character)
      const { [character.id]: previous, ...others } = campaign.portraits
      campaign.portraits = move.picture ? { ...others, [character.id]: move.picture } : others
      recordEdit(campaign, character, 'portrait')
    },
  }),

  'rename-character': defineMove({
    about: anyCharacter,
    fields: { name },
    play(campaign, move) {
      const character = anyoneById(campaign, move.character)
      const others = everyone(campaign).filter((other) => other !== character)
      refuseTakenName(others, move.name)
      campaign.record({ type: 'renamed', character: ref(character), facts: { from: character.name, to: move.name } })
      character.name = move.name
    },
  }),

  retire: defineMove({
    about: aCharacter,
    play(campaign, move) {
      const character = characterById(campaign, move.character)
      character.retired = true
      campaign.record({ type: 'retired', character: ref(character) })
    },
  }),

  'bring-back': defineMove({
    about: anyCharacter,
    play(campaign, move) {
      const character = anyoneById(campaign, move.character)
      if (!character.retired) refuse('not-retired', { name: character.name })
      character.retired = false
      campaign.record({ type: 'brought-back', character: ref(character) })
    },
  }),
}

export function blankCharacter(ruleset: Ruleset, identity: Pick<Character, 'id' | 'name' | 'rank'>): Character {
  return {
    ...identity,
    retired: false,
    absent: false,
    details: {},
    values: {},
    overrides: {},
    levels: {},
    purse: 0,
    perks: [],
    xp: { kept: 0, fresh: 0 },
    specialities: [],
    requests: [],
    training: null,
    deeds: [],
    progress: mechanismOf(ruleset).newProgress(),
  }
}

/** Returns the details that changed. */
function writeDetails({ details }: Character, given: Character['details']): Detail[] {
  const changed = DETAILS.filter((detail) => given[detail] !== undefined && given[detail] !== (details[detail] ?? ''))
  for (const detail of changed) {
    if (given[detail]) details[detail] = given[detail]
    else delete details[detail]
  }
  return changed
}

function recordEdit(campaign: WorkingCopy, character: Character, detail: Detail | 'portrait'): void {
  campaign.record({ type: 'described', character: ref(character), facts: { detail } })
}

function refuseTakenName(others: Character[], name: string): void {
  const twin = named(others, name)
  if (twin) refuse('duplicate-character', { name: twin.name })
}
