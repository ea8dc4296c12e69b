import type * as z from 'zod'
import type { MessageKey, RefusalCode } from '../messages'
import { refuse, type Facts, type Phrase } from '../refusal'

export type Path = (string | number)[]
type Issue = z.core.$ZodIssue

/**
 * Parses outside data, or refuses with the `place` and the `problem` of its first fault.
 * @param within where the data stands in something larger
 */
export function checked<T>(
  schema: z.ZodType<T>,
  data: unknown,
  code: RefusalCode,
  facts: Facts = {},
  within: Path = [],
): T {
  const { data: value, error } = schema.safeParse(data, { reportInput: true })
  const issue = error?.issues[0]
  if (!issue) return value as T
  const fault = deepest({ ...issue, path: [...within, ...issue.path] })
  return refuse(code, { ...facts, place: placeOf(fault), problem: problemOf(fault) })
}

/** Of a union's alternatives, the nearest whose type matched has the useful complaint. */
function deepest(issue: Issue): Issue {
  if (issue.code !== 'invalid_union' && issue.code !== 'invalid_key') return issue
  const inner =
    issue.code === 'invalid_key' ? issue.issues : issue.errors.toSorted((a, b) => a.length - b.length).flat()
  const best = inner.find(({ code, path }) => code !== 'invalid_type' || path.length > 0) ?? inner[0]
  return best ? deepest({ ...best, path: [...issue.path, ...best.path] }) : issue
}

function placeOf(issue: Issue): string | Phrase {
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 60)}`)).join('')
  return place.replace(/^\./, '') || { phrase: 'problems.whole' }
}

function problemOf(issue: Issue): Phrase {
  const found = JSON.stringify(issue.input)?.slice(0, 40)
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return { phrase: 'problems.missing' }
      return { phrase: `problems.not-${TYPES[issue.expected] ?? 'object'}`, facts: { found } }
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') return { phrase: 'problems.empty' }
      return { phrase: 'problems.too-small', facts: { least: Number(issue.minimum), found } }
    case 'too_big': {
      const phrase = issue.origin === 'string' || issue.origin === 'array' ? 'problems.too-long' : 'problems.too-big'
      return { phrase, facts: { most: Number(issue.maximum), found } }
    }
    case 'invalid_value':
      return { phrase: 'problems.not-one-of', facts: { choices: issue.values.map(String), found } }
    case 'unrecognized_keys':
      return { phrase: 'problems.unknown-field' }
    case 'invalid_union':
      return { phrase: 'problems.unknown-value' }
    default:
      // Our own formats and refinements give their problem's key as their message.
      return {
        phrase: `problems.${issue.message}` as MessageKey,
        facts: { found, ...(issue.code === 'custom' && issue.params) },
      }
  }
}

const TYPES: Record<string, 'number' | 'text' | 'boolean' | 'list'> = {
  int: 'number',
  number: 'number',
  string: 'text',
  boolean: 'boolean',
  array: 'list',
}
