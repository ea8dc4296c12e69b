// "de {name}" is "d’Anne" before a vowel. Only a message's own words are elided, and never a user's text.

/** A noncharacter, so it is in no text. It marks where a fact begins with a vowel. */
const SEAM = '\uFFFF'

// An h or a y may or may not elide, and is never wrong without.
const VOWEL = /^[aeiouàâäéèêëîïôöùûüœæ]/i

const BEFORE_A_VOWEL: Record<string, string> = { de: 'd’', que: 'qu’', ce: 'cet ', nouveau: 'nouvel ' }

export function withElision(facts: Record<string, string>, fill: (facts: Record<string, string>) => string): string {
  const marked = Object.entries(facts).map(([key, text]) => [key, VOWEL.test(text) ? SEAM + text : text])
  const sentence = fill(Object.fromEntries(marked))
  if (!sentence.includes(SEAM)) return sentence
  return sentence.replace(/(\p{L}+) \uFFFF/gu, (whole, word: string) => elided(word) ?? whole).replaceAll(SEAM, '')
}

function elided(word: string): string | undefined {
  const key = word.toLowerCase()
  // Its own first letter keeps the capital.
  return Object.hasOwn(BEFORE_A_VOWEL, key) ? word.charAt(0) + BEFORE_A_VOWEL[key]?.slice(1) : undefined
}
