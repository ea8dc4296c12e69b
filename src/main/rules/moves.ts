import type { Move, Moves } from '@shared/schema/steps'
import * as catalogue from './catalogue'
import * as characters from './characters'
import { deed } from './fame'
import * as games from './games'
import { houseRule } from './house-rules'
import { award } from './mark-and-roll/experience'
import * as marks from './mark-and-roll/marks'
import * as order from './mark-and-roll/order'
import * as specialities from './mark-and-roll/specialities'
import * as training from './mark-and-roll/training'
import * as validation from './mark-and-roll/validation'
import { enterPhase, levelUp } from './pips/level-up'
import * as pips from './pips/pips'
import { pay, shareLoot } from './purse'
import { correct } from './sheet'
import type { Table } from './table'

const MOVES: { [Kind in keyof Moves]: (table: Table, move: Move<Kind>) => void } = {
  'add-character': characters.addCharacter,
  correct,
  describe: characters.describe,
  portrait: characters.setPortrait,
  'rename-character': characters.rename,
  retire: characters.retire,
  'bring-back': characters.bringBack,

  mark: (table, move) => (table.ruleset.levelling ? pips.addPip : marks.mark)(table, move),
  unmark: (table, move) => (table.ruleset.levelling ? pips.removePip : marks.unmark)(table, move),
  action: marks.action,

  attendance: games.attendance,
  award,
  order: order.setOrder,
  skip: order.skip,
  'take-flat': order.takeFlat,
  validate: validation.validate,
  'validate-all': validation.validateAll,
  'name-ability': validation.nameAbility,
  stop: validation.stop,
  reopen: validation.reopen,
  'end-game': games.endGame,
  'title-game': games.titleGame,
  'rename-campaign': games.renameCampaign,

  'request-speciality': specialities.request,
  'approve-speciality': specialities.approve,
  'decline-speciality': specialities.decline,
  'rename-speciality': specialities.rename,
  'remove-speciality': specialities.remove,

  'start-training': training.startTraining,
  'pass-days': training.passDays,
  'finish-training': training.finishTraining,
  'abandon-training': training.abandonTraining,

  pay,
  'share-loot': shareLoot,
  deed,

  phase: enterPhase,
  use: pips.use,
  'level-up': levelUp,

  'house-rule': houseRule,
  'add-skill': catalogue.addSkill,
  'edit-skill': catalogue.editSkill,
  'add-section': catalogue.addSection,
  'edit-section': catalogue.editSection,
}

export function perform<Kind extends keyof Moves>(table: Table, move: Move<Kind> & { do: Kind }): void {
  MOVES[move.do](table, move)
}
