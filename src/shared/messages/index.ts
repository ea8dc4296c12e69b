// English sets the keys, and the compiler holds every other language to them. The syntax is vue-i18n's.
import { en, type messages } from './en'
import { fr } from './fr'

export type Messages = typeof messages

export interface Locale {
  /** In the language itself. */
  name: string
  messages: Messages
  /** Whether a count takes the second form of a message. */
  isPlural(count: number): boolean
  /** Fills a message with its facts, in a language where they change the words around them. */
  join?(facts: Record<string, string>, fill: (facts: Record<string, string>) => string): string
  /** Where a comma is the decimal mark, spreadsheets expect semicolons. */
  csvSeparator: string
}

export const LOCALES = { en, fr }

export type Language = keyof typeof LOCALES
export const LANGUAGES = Object.keys(LOCALES) as Language[]

export type MessageKey = { [Area in keyof Messages]: `${Area}.${keyof Messages[Area] & string}` }[keyof Messages]
/** The closed list of reasons for a refusal. Scripts rely on these codes. */
export type RefusalCode = keyof Messages['refusals']

export function messagesIn(language: Language): Record<string, Record<string, string>> {
  return LOCALES[language].messages
}

export function languageOf(locale: string | undefined): Language {
  return LANGUAGES.find((language) => locale?.toLowerCase().startsWith(language)) ?? 'en'
}
