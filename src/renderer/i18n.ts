import { messagesIn, type Language, type MessageKey } from '@shared/messages'
import type { Fact, Facts, Refusal } from '@shared/refusal'
import type { Ruleset } from '@main/rules/schema/ruleset'
import { PLURAL_RULES, word, type Reader } from '@shared/wording'
import { shallowReactive } from 'vue'
import { createI18n } from 'vue-i18n'
import { inWindowWords } from './field-names'

const { global: i18n } = createI18n({ legacy: false, pluralRules: PLURAL_RULES, warnHtmlMessage: false })

const reader = shallowReactive<Reader>({
  language: 'en',
  words: undefined,
  translate: (key, named, plural) => i18n.t(key, named, plural),
})

export function setLanguage(language: Language): void {
  if (!i18n.te('common.game', language)) i18n.setLocaleMessage(language, messagesIn(language))
  i18n.locale.value = reader.language = document.documentElement.lang = language
}

export function setWords(words: Ruleset['words'] | undefined): void {
  reader.words = words
}

/** Words a name, a number, a list or a phrase from the main process. */
export function say(fact: Fact): string {
  return word(fact, reader)
}

export function t(phrase: MessageKey, facts?: Facts): string {
  return say({ phrase, facts })
}

/** Words a refusal, or passes on that there is none. */
export function why(refusal: Refusal | null | undefined): string | undefined {
  return refusal ? say(inWindowWords(refusal)) : undefined
}

export function percent(chance: number): string {
  return chance.toLocaleString(reader.language, { style: 'percent', maximumFractionDigits: 2 })
}

export function signed(amount: number): string {
  return amount
    .toLocaleString(reader.language, { signDisplay: 'exceptZero', maximumFractionDigits: 2 })
    .replace('-', '−')
}

/** Takes a calendar day, or a moment. */
export function date(iso: string): string {
  const isDay = !iso.includes('T')
  const style = isDay ? ({ timeZone: 'UTC' } as const) : ({ timeStyle: 'short' } as const)
  // The system's own variant of the language, if it has one: British dates are not American ones.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${reader.language}-`)) ?? reader.language
  return new Date(iso).toLocaleString(locale, { dateStyle: 'medium', ...style })
}
