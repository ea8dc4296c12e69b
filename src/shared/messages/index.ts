import { LANGUAGES, type Language } from '../text'
import type { Catalogue } from './catalogue'
import { approvals, party, rest, training, validation } from './evening'
import { character, forecast, history, rules } from './records'
import { events, journal } from './events'
import { exchange, exchangeRefusals } from './exchange'
import { fileRefusals } from './file-refusals'
import { houseRuleChoices, houseRuleEffects, houseRules } from './house-rules'
import { problems, ruleRefusals, warnings } from './refusals'
import { documents, paper, print } from './printing'
import { actions, backups, common, guide, menus, shell, welcome } from './shell'
import { details, fields, figures, parts, phases, working } from './terms'
import { terminal } from './terminal'

const catalogues = {
  refusals: { ...ruleRefusals, ...fileRefusals, ...exchangeRefusals },
  problems,
  warnings,
  events,
  journal,
  details,
  figures,
  fields,
  parts,
  phases,
  working,
  houseRules,
  houseRuleEffects,
  houseRuleChoices,
  exchange,
  terminal,
  actions,
  menus,
  common,
  shell,
  guide,
  backups,
  welcome,
  documents,
  paper,
  print,
  party,
  validation,
  rest,
  training,
  approvals,
  character,
  history,
  forecast,
  rules,
} satisfies Record<string, Catalogue>

type Catalogues = typeof catalogues

export type MessageKey = { [Area in keyof Catalogues]: `${Area}.${keyof Catalogues[Area] & string}` }[keyof Catalogues]
/** The closed list of reasons for a refusal. Scripts rely on these codes. */
export type RefusalCode = keyof Catalogues['refusals']
/** The closed list of what can happen. Campaign files hold these. */
export type EventType = keyof Catalogues['events']

export function messagesIn(language: Language): Record<string, Record<string, string>> {
  const column = LANGUAGES.indexOf(language)
  const pick = (catalogue: Catalogue): Record<string, string> =>
    Object.fromEntries(Object.entries(catalogue).map(([key, message]) => [key, message[column] ?? '']))
  return Object.fromEntries(Object.entries(catalogues).map(([area, catalogue]) => [area, pick(catalogue)]))
}
