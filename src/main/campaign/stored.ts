import { isBranch, type Branch } from '@shared/changes'
import { LIMITS } from '@shared/limits'
import { refuse } from '@shared/refusal'
import { memoised } from '@shared/utilities/memoised'
import { gunzipSync } from 'node:zlib'
import * as z from 'zod'

type Parse = (json: string) => unknown

/** A campaign may come from anyone, so what it stores is checked like any other input. */
export function readStored<T>(schema: z.ZodType<T>, json: string, path: string, parse?: Parse): T {
  return parseStored(schema, json, parse) ?? refuse('file-damaged', { path })
}

export function parseStored<T>(schema: z.ZodType<T>, json: string, parse: Parse = JSON.parse): T | undefined {
  try {
    return schema.safeParse(parse(json)).data
  } catch {
    return undefined
  }
}

/** For the checks that every step passes before it is saved, which soon repay the time to compile them. */
export const compiled = memoised((schema: z.ZodType) => z.compile(schema))

/**
 * What storing a value and reading it again would give.
 * @param sound an earlier value that has passed. Of an object, only the members that differ from it are checked.
 */
export function readBack<T>(schema: z.ZodType<T>, value: unknown, sound?: unknown): T | undefined {
  if (value === sound) return value as T
  const isByMembers = schema instanceof z.ZodObject && !schema.def.checks?.length && isBranch(value) && isBranch(sound)
  const members = isByMembers ? withChangedMembers(schema.shape, value, sound) : undefined
  return (members as T | undefined) ?? parseStored(schema, JSON.stringify(value))
}

/** Parses only the members that differ. It gives undefined at the first doubt, which the whole schema then settles. */
function withChangedMembers(shape: Record<string, z.ZodType>, value: Branch, sound: Branch): Branch | undefined {
  const members = { ...value }
  for (const key of Object.keys({ ...sound, ...value })) {
    if (value[key] === sound[key]) continue
    const schema = Object.hasOwn(shape, key) ? shape[key] : undefined
    members[key] = schema && parseStored(compiled(schema), JSON.stringify(value[key]))
    if (members[key] === undefined) return undefined
  }
  return members
}

export function parseGzipped<T>(schema: z.ZodType<T>, gzipped: Buffer): T | undefined {
  try {
    return parseStored(schema, gunzipSync(gzipped, { maxOutputLength: LIMITS.unpackedBytes }).toString())
  } catch {
    return undefined
  }
}
