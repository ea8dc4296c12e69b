import type { MessageKey } from './messages'
import type { Fact, Facts, Phrase } from './refusal'
import type { Ruleset } from './schema/ruleset'
import { inLanguage, type Language, type Text } from './text'

export interface Reader {
  language: Language
  words: Ruleset['words'] | undefined
  translate(key: MessageKey, named: Record<string, string>, plural: number): string
}

const PLAIN_WORDS: Required<Ruleset['words']> = {
  character: { en: 'character', fr: 'personnage' },
  characters: { en: 'characters', fr: 'personnages' },
  mark: { en: 'mark', fr: 'marque' },
  marks: { en: 'marks', fr: 'marques' },
  money: { en: 'coins', fr: 'pièces' },
}

/** Turns a fact into words. The game's own words are there for any message to use, as `{mark}` or `{Mark}`. */
export function word(fact: Fact, reader: Reader): string {
  if (typeof fact === 'number') return figure(fact, reader.language)
  if (Array.isArray(fact)) return fact.map((item) => word(item, reader)).join(', ')
  if (!isPhrase(fact)) return inLanguage(fact, reader.language)

  const facts: Facts = fact.facts ?? {}
  const named = { ...vocabularyOf(reader) }
  for (const [key, value] of Object.entries(facts)) named[key] = word(value ?? '', reader)
  return reader.translate(fact.phrase, named, typeof facts.count === 'number' ? Math.abs(facts.count) : 1)
}

// A grid words a label for every cell, so these are worked out once.
const vocabularies = new WeakMap<object, Partial<Record<Language, Record<string, string>>>>()

function vocabularyOf({ words = PLAIN_WORDS, language }: Reader): Record<string, string> {
  const known = vocabularies.get(words) ?? {}
  vocabularies.set(words, known)
  return (known[language] ??= Object.fromEntries(
    Object.entries({ ...PLAIN_WORDS, ...words }).flatMap(([key, text]) => {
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

const numberFormats: Partial<Record<Language, Intl.NumberFormat>> = {}

function figure(value: number, language: Language): string {
  // These read the same in every language, and a page's first formatter is slow to make.
  if (Number.isInteger(value) && Math.abs(value) < 10_000) return String(value)
  numberFormats[language] ??= new Intl.NumberFormat(language, { maximumFractionDigits: 2, useGrouping: 'min2' })
  return numberFormats[language].format(value)
}

/** French keeps the singular for 0. A message without a plural has one choice. */
export const PLURAL_RULES: Record<Language, (count: number, choices: number) => number> = {
  en: (count, choices) => (choices > 1 && count !== 1 ? 1 : 0),
  fr: (count, choices) => (choices > 1 && count >= 2 ? 1 : 0),
}
