import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import { gunzipSync } from 'node:zlib'
import type * as z from 'zod'

/** A campaign may come from anyone, so what it stores is checked like any other input. */
export function readStored<T>(schema: z.ZodType<T>, json: string, path: string): T {
  return parseStored(schema, json) ?? refuse('file-damaged', { path })
}

export function parseStored<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(json)).data
  } catch {
    return undefined
  }
}

export function parseGzipped<T>(schema: z.ZodType<T>, gzipped: Buffer): T | undefined {
  try {
    return parseStored(schema, gunzipSync(gzipped, { maxOutputLength: LIMITS.unpackedBytes }).toString())
  } catch {
    return undefined
  }
}
