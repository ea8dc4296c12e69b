import { localeOf, type Language, type MessageKey } from '@shared/messages'
import type { Fact, Facts } from '@shared/refusal'
import type { Ruleset } from '@main/rules/model/ruleset'
import { word } from '@shared/messages/wording'

/** Words things outside a page. */
export interface Translator {
  language: Language
  say(fact: Fact): string
  t(key: MessageKey, facts?: Facts): string
}

/** The language must have been loaded. */
export function translatorFor(language: Language, words?: Ruleset['words']): Translator {
  const reader = { language, locale: localeOf(language), words }
  return { language, say: (fact) => word(fact, reader), t: (phrase, facts) => word({ phrase, facts }, reader) }
}
