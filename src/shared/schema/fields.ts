import * as z from 'zod'
import { LIMITS } from '../limits'
import { tidy } from '../text'

// Compiling a parser costs more than the few parses of a command-line run save.
z.config({ jitless: true })

/** Ids are keys of plain objects, so none may shadow what every object inherits. */
export const id = z.string().regex(/^(?!constructor$)[a-z][a-z0-9-]{0,63}$/, 'id')
export const name = z
  .string()
  .overwrite(tidy)
  .min(1)
  .max(LIMITS.nameLength)
  .refine((value) => value.isWellFormed() && !/\p{Cc}/u.test(value), 'control-character')
export const line = z.string().trim().max(LIMITS.nameLength)
export const note = z.string().max(LIMITS.noteLength)
export const level = z.int().min(0).max(LIMITS.level)
export const count = z.int().min(0).max(LIMITS.amount)
export const amount = z.int().min(-LIMITS.amount).max(LIMITS.amount)
export const portrait = z
  .string()
  .max(LIMITS.portraitLength)
  .regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/]+=*$/, 'portrait')

function translated(spelling: z.ZodString): z.ZodType<string | { en: string; [language: string]: string }> {
  const byLanguage = z
    .object({ en: spelling })
    .catchall(spelling)
    .refine((text) => Object.keys(text).every((code) => /^[a-z]{2,3}$/.test(code)), 'language')
  return z.union([spelling, byLanguage])
}

export const translatedName = translated(name).meta({ id: 'name' })
export const translatedNote = translated(note).meta({ id: 'text' })
