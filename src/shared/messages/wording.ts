import { compile, createMessageContext } from '@intlify/core-base'
import type { Language, Locale, PhoneMessages } from '.'
import type { Fact, Facts, Phrase } from '../refusal'
import type { Ruleset } from '@main/rules/model/ruleset'
import { inLanguage, type Text } from '../text'

export interface Reader {
  language: Language
  locale: Locale<PhoneMessages>
  words: Ruleset['words'] | undefined
}

/** Stands for the game's words while no campaign is open. */
const NO_WORDS = {}
/** A message with none of these has no placeholder, plural or link, and is said as it stands. */
const SYNTAX = /[{|@]/
const PLACEHOLDERS = /\w+(?=\})/g

/** Turns a fact into words. The game's own words are there for any message to use, as `{mark}` or `{Mark}`. */
export function word(fact: Fact, reader: Reader): string {
  if (typeof fact === 'number') return formatNumber(fact, reader.language)
  if (Array.isArray(fact)) return fact.map((item) => word(item, reader)).join(', ')
  if (!isPhrase(fact)) return inLanguage(fact, reader.language)

  const message = messageOf(fact, reader)
  if (message === undefined || !SYNTAX.test(message)) return message ?? fact.phrase
  const facts: Facts = fact.facts ?? {}
  const vocabulary = vocabularyOf(reader)
  const named: Record<string, string> = {}
  for (const key of message.match(PLACEHOLDERS) ?? []) if (vocabulary[key]) named[key] = vocabulary[key]
  for (const [key, value] of Object.entries(facts)) named[key] = word(value ?? '', reader)
  const { language, locale } = reader
  const { coin, experienceUnit } = vocabulary
  if (named.money && coin && pluralsOf(language).rules.select(moneyIn(facts)) === 'one') named.money = coin
  if (named.experience && experienceUnit && isOneXp(message, facts, language)) named.experience = experienceUnit

  const format = compile(message, { locale: language, key: fact.phrase })
  const pluralIndex = typeof facts.count === 'number' ? Math.abs(facts.count) : 1
  const plural = { locale: language, pluralIndex, pluralRules: { [language]: pluralRule(language) } }
  // The library's `translate` would also look for fallbacks and options, which takes longer than the wording itself.
  const fill = (words: Record<string, string>): string =>
    String(format(createMessageContext({ ...plural, named: words })))
  return locale.join ? locale.join(named, fill) : fill(named)
}

function messageOf({ phrase }: Phrase, { locale }: Reader): string | undefined {
  const [area = '', key = ''] = phrase.split('.')
  const messages: Record<string, Record<string, string>> = locale.messages
  const message = messages[area]?.[key]
  return typeof message === 'string' ? message : undefined
}

/** The sum that stands before `{money}`. Without one, money is plural. */
function moneyIn({ purse, debt, amount, by, count }: Facts): number {
  const sum = Number(purse ?? debt ?? amount ?? by ?? count)
  return Number.isNaN(sum) ? Infinity : Math.abs(sum)
}

/** Whether the number that stands before `{experience}` in a message, or else its count, takes the singular. */
function isOneXp(message: string, facts: Facts, language: Language): boolean {
  const [, counted = 'count'] = /\{(\w+)\}\s\{experience\}/.exec(message) ?? []
  return pluralsOf(language).rules.select(Number(facts[counted])) === 'one'
}

// A grid words a label for every cell, so these are worked out once.
const vocabularies = new WeakMap<object, Partial<Record<Language, Record<string, string>>>>()

function vocabularyOf({ words, language, locale }: Reader): Record<string, string> {
  const known = vocabularies.get(words ?? NO_WORDS) ?? {}
  vocabularies.set(words ?? NO_WORDS, known)
  return (known[language] ??= Object.fromEntries(
    Object.entries({ ...locale.messages.words, ...words }).flatMap(([key, text]) => {
      const spelling = inLanguage(text, language)
      return [
        [key, spelling],
        [capitalised(key), capitalised(spelling)],
      ]
    }),
  ))
}

function isPhrase(fact: Text | Phrase): fact is Phrase {
  return typeof fact === 'object' && 'phrase' in fact
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** A purse reads 12 or 12.50, and never 12.5. */
export const TWO_DECIMALS_OR_NONE = {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  trailingZeroDisplay: 'stripIfInteger',
} as const

const numberFormats: Partial<Record<Language, Intl.NumberFormat>> = {}

function formatNumber(value: number, language: Language): string {
  // These read the same in every language, and a page's first formatter is slow to make.
  if (Number.isInteger(value) && Math.abs(value) < 10_000) return String(value)
  numberFormats[language] ??= new Intl.NumberFormat(language, { ...TWO_DECIMALS_OR_NONE, useGrouping: 'min2' })
  return numberFormats[language].format(value)
}

const CATEGORIES: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other']

const plurals: Partial<Record<Language, { rules: Intl.PluralRules; forms: Intl.LDMLPluralRule[] }>> = {}

function pluralsOf(language: Language): NonNullable<(typeof plurals)[Language]> {
  if (plurals[language]) return plurals[language]
  const rules = new Intl.PluralRules(language)
  const { pluralCategories } = rules.resolvedOptions()
  return (plurals[language] = { rules, forms: CATEGORIES.filter((form) => pluralCategories.includes(form)) })
}

/**
 * Picks among a message's forms. A message gives its language's forms in the order of `CATEGORIES`,
 * and its last form stands for any that it leaves out.
 */
export function pluralRule(language: Language): (count: number, choices: number) => number {
  return (count, choices) => {
    const { rules, forms } = pluralsOf(language)
    return Math.min(forms.indexOf(rules.select(count)), choices - 1)
  }
}
