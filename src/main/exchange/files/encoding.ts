import { ENCODINGS, type Encoding } from '@shared/exchange'
import { detect } from 'jschardet'
import { decodeText, unicodeOf } from '../../system/text'

/** The detector takes Hélène for Czech, so it is only asked about a text that is odd in Windows-1252. */
const ODD = /[^\p{ASCII}àâäáãåæçéèêëíìîïñóòôöõøœúùûüß’‘“”«»–—…°×•·€£\u00a0]|[À-ÿ]{4}/iu

export function encodingOf(bytes: Buffer): { name: Encoding; guessed: boolean } {
  const unicode = unicodeOf(bytes)
  if (unicode) return { name: unicode, guessed: false }
  const sample = bytes.subarray(0, 200_000)
  if (!sample.includes(0) && !ODD.test(decodeText(sample, 'windows-1252')))
    return { name: 'windows-1252', guessed: true }
  // A party is mostly digits and English, which would drown its few accents.
  const words = sample
    .toString('latin1')
    .split(/[^a-z\x80-\xff]+/i)
    .filter((word) => /\P{ASCII}/u.test(word))
  const evidence = sample.includes(0) ? sample : Buffer.from(`${words.join(' ')} `, 'latin1')
  const found = detect(evidence, { detectEncodings: [...ENCODINGS] }).encoding?.toLowerCase() ?? ''
  const name = ENCODINGS.find((each) => each === found.replace('macroman', 'macintosh').replace(/-(?=[lb]e$)/, ''))
  return { name: name ?? 'windows-1252', guessed: !name?.startsWith('utf') }
}
