// A move changes its copy of the campaign in place. Most read a few parts of one sheet, so only what is read is copied.
import { mapValues } from '@shared/utilities/map-values'
import { klona } from 'klona/json'

/** Behind each copy: the object that it fills, and the one that it was made from. */
const sources = new WeakMap<object, { own: object; original: object }>()

/** Acts as a deep copy. Each property is copied when it is first read. */
export function copyOnRead<T extends object>(original: T, copyOf: (value: object) => object = klona): T {
  const own = { ...original }
  const copy = new Proxy(own, {
    get(_, key) {
      const value = Reflect.get(own, key)
      if (value !== Reflect.get(original, key) || typeof value !== 'object' || !value) return value
      return (own[key as keyof T] = copyOf(value) as T[keyof T])
    },
  })
  sources.set(copy, { own, original })
  return copy
}

/** As a plain object, in which whatever was never read is still the original's, and so is quick to compare. */
export function asItStands<T extends object>(copy: T): T {
  return (sources.get(copy)?.own ?? copy) as T
}

/** Does the same for a record whose members are themselves copied on reading. */
export function eachAsItStands<T extends object>(copy: Record<string, T>): Record<string, T> {
  return mapValues(asItStands(copy), asItStands)
}

/** The values that have been read or written. No other can have changed. */
export function valuesTouched<T>(copy: Record<string, T>): T[] {
  const { original = {} } = sources.get(copy) ?? {}
  const own = asItStands(copy)
  return Object.keys(own)
    .filter((key) => own[key] !== Reflect.get(original, key))
    .map((key) => own[key] as T)
}
