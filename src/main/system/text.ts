import type { Encoding } from '@shared/exchange'
import iconv from 'iconv-lite'
import { isUtf8 } from 'node:buffer'

const BYTE_ORDER_MARKS = { fffe0000: 'utf-32le', '0000feff': 'utf-32be', fffe: 'utf-16le', feff: 'utf-16be' } as const

/** The form of Unicode that a text is certainly in, if any. */
export function unicodeOf(bytes: Buffer): Encoding | undefined {
  const start = bytes.toString('hex', 0, 4)
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark))
  return marked?.[1] ?? (isUtf8(bytes) && !bytes.includes(0) ? 'utf-8' : undefined)
}

/** The program's one decoder. What is not Unicode is taken to come from a Western Windows, unless told otherwise. */
export function decodeText(bytes: Buffer, encoding = unicodeOf(bytes) ?? 'windows-1252'): string {
  return iconv.decode(bytes, encoding)
}
