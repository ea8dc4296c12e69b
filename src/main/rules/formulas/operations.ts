export type Result = number | string

export interface Operation {
  takes(count: number): boolean
  apply(operands: Result[]): Result
}

/** Text counts as 0 where a number is needed. */
export function asNumber(result: Result | undefined): number {
  return typeof result === 'number' && !Number.isNaN(result) ? result : 0
}

/** Drops floating-point noise, so that 29 / 100 * 100 is 29, and is not rounded down to 28. */
function exact(value: number): number {
  const whole = Math.round(value)
  return Math.abs(value - whole) < 1e-9 ? whole : value
}

/** Below 0 if `a` is the smaller, and 0 if they are equal. */
function compare(a: number, b: number): number {
  return a === b ? 0 : exact(a - b)
}

function numeric(work: (...operands: number[]) => number | boolean): Operation {
  return {
    takes: (count) => count === work.length,
    apply: (operands) => exact(Number(work(...operands.map(asNumber)))),
  }
}

function ofAny(work: (...operands: number[]) => number): Operation {
  return { takes: (count) => count > 0, apply: (operands) => work(...operands.map(asNumber)) }
}

function operator(apply: Operation['apply']): Operation {
  return { takes: () => true, apply }
}

/** Adds numbers, and joins texts, as in `"+" + 2 + "d6"`. */
function plus([a = 0, b = 0]: Result[]): Result {
  if (typeof a === 'number' && typeof b === 'number') return exact(a + b)
  return [a, b].map((part) => (typeof part === 'number' ? Math.floor(part) : part)).join('')
}

/** `lookup(x, 12, a, 16, b, c)` is `a` up to 12, `b` up to 16, and `c` above that. */
function lookup([value, ...table]: Result[]): Result {
  for (let row = 0; row + 1 < table.length; row += 2) {
    if (compare(asNumber(value), asNumber(table[row])) <= 0) return table[row + 1] ?? 0
  }
  return table.at(-1) ?? 0
}

function isEqual([a, b]: Result[]): boolean {
  return typeof a === 'number' && typeof b === 'number' ? compare(a, b) === 0 : a === b
}

const equals = operator((operands) => Number(isEqual(operands)))

export const OPERATORS = new Map<string, Operation>([
  ['+', operator(plus)],
  ['-', numeric((a, b) => a - b)],
  ['*', numeric((a, b) => a * b)],
  ['/', numeric((a, b) => (b === 0 ? 0 : a / b))],
  ['<', numeric((a, b) => compare(a, b) < 0)],
  ['<=', numeric((a, b) => compare(a, b) <= 0)],
  ['>', numeric((a, b) => compare(a, b) > 0)],
  ['>=', numeric((a, b) => compare(a, b) >= 0)],
  ['=', equals],
  ['==', equals],
  ['!=', operator((operands) => Number(!isEqual(operands)))],
  ['&&', numeric((a, b) => a !== 0 && b !== 0)],
  ['||', numeric((a, b) => a !== 0 || b !== 0)],
  ['?', operator(([test, yes = 0, no = 0]) => (test ? yes : no))],
  ['unary -', numeric((a) => -a)],
  ['unary +', numeric((a) => a)],
  ['unary !', numeric((a) => a === 0)],
])

export const FUNCTIONS = new Map<string, Operation>([
  ['floor', numeric(Math.floor)],
  ['ceil', numeric(Math.ceil)],
  ['round', numeric((a) => Math.floor(exact(a + 0.5)))],
  ['min', ofAny(Math.min)],
  ['max', ofAny(Math.max)],
  ['lookup', { takes: (count) => count >= 4 && count % 2 === 0, apply: lookup }],
])
