import { existsSync } from 'node:fs'
import { join } from 'node:path'

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

/** A user's text as a file name that every system accepts, and that stays in its folder. */
export function safeFileName(text: string): string {
  // 60 characters of up to 4 bytes leave room for an extension within 255.
  const plain = [...text.replace(/[\p{Cc}\p{Cf}\\/:*?"<>|]+/gu, ' ').replace(/\s+/g, ' ')].slice(0, 60).join('')
  const name = plain.replace(/^[. ]+|[. ]+$/g, '') || '_'
  return RESERVED_ON_WINDOWS.test(name) ? `_${name}` : name
}

/** `Name`, then `Name 2`, and so on, until one is not taken. */
export function numbered(name: string, isTaken: (name: string) => boolean): string {
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? name : `${name} ${copy}`
    if (!isTaken(candidate)) return candidate
  }
}

export function freePath(folder: string, text: string, extension: string): string {
  const pathOf = (name: string): string => join(folder, `${name}.${extension}`)
  return pathOf(numbered(safeFileName(text), (name) => existsSync(pathOf(name))))
}
