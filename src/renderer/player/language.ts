import type { Language, Locale } from '@shared/messages'
import { ref } from 'vue'
import { setLanguage } from '../i18n'
import { stored } from './stored'

/** Only the one that is read is fetched. */
export const LANGUAGES: Record<Language, { name: string; load(): Promise<Locale> }> = {
  en: { name: 'English', load: async () => (await import('@shared/messages/en')).en },
  fr: { name: 'Français', load: async () => (await import('@shared/messages/fr')).fr },
}

const chosen = stored('language')
export const language = ref<Language>('en')

export function preferredLanguage(): Language {
  const wishes = [chosen.value, ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase())
  return wishes.find((wish): wish is Language => Object.hasOwn(LANGUAGES, wish)) ?? 'en'
}

export async function loadLanguage(next: Language): Promise<void> {
  setLanguage(next, await LANGUAGES[next].load())
  language.value = next
}

export function chooseLanguage(next: Language): Promise<void> {
  chosen.value = next
  return loadLanguage(next)
}
