import { inLanguage, type Text } from '@shared/text'

/** JSON is for programs, so its names are in English whatever the language. */
export function english(name: Text): string {
  return inLanguage(name, 'en')
}
