import type { Locale, Messages } from '..'
import { addedRules, advancement } from './advancement'
import { approvals, proposals } from './approvals'
import { costTerms, editor, meaning, ruleLabels } from './editor'
import { exchange, exchangeRefusals } from './exchange'
import { fileRefusals } from './file-refusals'
import { houseRuleEffects, houseRules } from './house-rules'
import { encodings, firstSteps, importing } from './importing'
import { merging } from './merge-window'
import { merge, mergeRefusals } from './merging'
import { party } from './party'
import { passAndFail } from './pass-and-fail'
import { documents, paper, print } from './printing'
import { character, forecast, history } from './records'
import { playLabels, playMeaning, rollDesk } from './roll-desk'
import { fieldKinds, formulaHelp, rules, rulesUpdate } from './rules'
import { actions, backups, guide, menus, shell, welcome } from './shell'
import { spendEditor } from './spend'
import { story } from './story'
import { table } from './table'
import { hostingRefusals } from './table-refusals'
import { terminal } from './terminal'
import { training } from './training'
import { validation } from './validation'
import { locale, onPhones } from './phone'
import { withUnbreakableSpaces } from './spacing'

const messages: Messages = {
  ...onPhones,
  refusals: { ...onPhones.refusals, ...fileRefusals, ...mergeRefusals, ...exchangeRefusals, ...hostingRefusals },
  actions: { ...onPhones.actions, ...actions },
  advancement: { ...onPhones.advancement, ...advancement },
  approvals: { ...onPhones.approvals, ...approvals },
  character: { ...onPhones.character, ...character },
  paper: { ...onPhones.paper, ...paper },
  party: { ...onPhones.party, ...party },
  shell: { ...onPhones.shell, ...shell },
  training: { ...onPhones.training, ...training },
  validation: { ...onPhones.validation, ...validation },
  addedRules,
  backups,
  costTerms,
  documents,
  editor,
  encodings,
  exchange,
  fieldKinds,
  firstSteps,
  forecast,
  formulaHelp,
  guide,
  history,
  houseRuleEffects,
  houseRules,
  importing,
  meaning,
  menus,
  merge,
  merging,
  playMeaning,
  print,
  proposals,
  rollDesk,
  rules,
  rulesUpdate,
  story,
  table,
  terminal,
  welcome,
  ruleLabels: { ...ruleLabels, ...playLabels, ...passAndFail.ruleLabels, ...spendEditor.ruleLabels },
  spendMeaning: spendEditor.meaning,
}

export const fr: Locale = { ...locale, messages: withUnbreakableSpaces(messages) }
