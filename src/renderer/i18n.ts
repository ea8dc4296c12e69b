import { loadLanguage, type Language, type MessageKey } from '@shared/messages'
import type { Fact, Facts, Refusal } from '@shared/refusal'
import type { Ruleset } from '@main/rules/model/ruleset'
import { TWO_DECIMALS_OR_NONE, word, type Reader } from '@shared/messages/wording'
import { computed, shallowReactive } from 'vue'
import { inWindowWords } from './field-names'

// Every page sets its language before it says anything.
const reader = shallowReactive({} as Reader)

export async function setLanguage(language: Language): Promise<void> {
  setLocale(language, await loadLanguage(language))
}

export function setLocale(language: Language, locale: Reader['locale']): void {
  Object.assign(reader, { language, locale })
  document.documentElement.lang = language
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
  return refusal ? say(inWindowWords(refusal, reader.locale.messages)) : undefined
}

/** Joins the parts that are there, with a dot between them. */
export function inOneLine(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ')
}

// A formatter is slow to make, and a board shows a chance for every try.
const percents = computed(() => new Intl.NumberFormat(reader.language, { style: 'percent', maximumFractionDigits: 2 }))

export function percent(chance: number): string {
  return percents.value.format(chance)
}

export function signed(amount: number): string {
  return amount
    .toLocaleString(reader.language, { ...TWO_DECIMALS_OR_NONE, signDisplay: 'exceptZero' })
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
