import iconv from 'iconv-lite'
import { isUtf8 } from 'node:buffer'

const BYTE_ORDER_MARKS = { fffe0000: 'utf-32le', '0000feff': 'utf-32be', fffe: 'utf-16le', feff: 'utf-16be' }

const WESTERN = /[àâäáãåæçéèêëíìîïñóòôöõøœúùûüßÿ’‘“”«»–—…°×•·€\u00a0]/i

/**
 * What spreadsheets write when they do not write Unicode, with the characters to expect of each. The first wins a tie.
 * Statistical detectors need more accented letters than a party's few names hold.
 */
const CODE_PAGES = {
  'windows-1252': WESTERN,
  macintosh: WESTERN,
  cp850: WESTERN,
  'windows-1250': /[áäąćčďéęěíłńňóöőřśšťúůüűýźżž’“”„–—…\u00a0]/i,
  'windows-1251': /[а-яёіїє«»–—…\u00a0]/i,
}

/** A capital inside a word, a run of accents, or two alphabets in one word. */
const GARBLED = /\p{Ll}(?![A-Z])\p{Lu}|[À-ž]{3}|[a-zA-Z][а-яА-Я]|[а-яА-Я][a-zA-Z]/gu

const SAMPLE = 200_000

export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes))
}

function encodingOf(bytes: Buffer): string {
  const start = bytes.subarray(0, 4).toString('hex')
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark))
  if (marked) return marked[1]

  const sample = bytes.subarray(0, SAMPLE)
  const zeros = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length
  const [even, odd] = [zeros(0), zeros(1)]
  if (Math.abs(odd - even) > sample.length / 10) return odd > even ? 'utf-16le' : 'utf-16be'
  if (isUtf8(bytes)) return 'utf-8'

  const scored = Object.entries(CODE_PAGES).map(([encoding, expected]) => {
    const text = iconv.decode(sample, encoding)
    const unexpected = text.match(/\P{ASCII}/gu)?.filter((character) => !expected.test(character))
    return { encoding, oddities: (unexpected?.length ?? 0) + (text.match(GARBLED)?.length ?? 0) }
  })
  return scored.reduce((best, next) => (next.oddities < best.oddities ? next : best)).encoding
}
