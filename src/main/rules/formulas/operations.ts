export type Result = number | string

export interface Operation {
  takes(count: number): boolean
  apply(operands: Result[]): Result
}

/** Text counts as 0 where a number is needed. */
export function asNumber(result: Result | undefined): number {
  return typeof result === 'number' && !Number.isNaN(result) ? result : 0
}

/** Drops floating-point noise first, so that 29 / 100 * 100 is not rounded down to 28. */
export function rounded(round: (value: number) => number, value: number): number {
  return round(Number(value.toPrecision(13)))
}

function numeric(work: (...operands: number[]) => number | boolean): Operation {
  return { takes: (count) => count === work.length, apply: (operands) => Number(work(...operands.map(asNumber))) }
}

function ofAny(work: (...operands: number[]) => number): Operation {
  return { takes: (count) => count > 0, apply: (operands) => work(...operands.map(asNumber)) }
}

function operator(apply: Operation['apply']): Operation {
  return { takes: () => true, apply }
}

/** Adds numbers, and joins texts, as in `"+" + 2 + "d6"`. */
function plus([a = 0, b = 0]: Result[]): Result {
  if (typeof a === 'number' && typeof b === 'number') return a + b
  return [a, b].map((part) => (typeof part === 'number' ? rounded(Math.floor, part) : part)).join('')
}

/** `lookup(x, 12, a, 16, b, c)` is `a` up to 12, `b` up to 16, and `c` above that. */
function lookup([value, ...table]: Result[]): Result {
  for (let row = 0; row + 1 < table.length; row += 2) {
    if (asNumber(value) <= asNumber(table[row])) return table[row + 1] ?? 0
  }
  return table.at(-1) ?? 0
}

const equals = operator(([a, b]) => Number(a === b))

export const OPERATORS = new Map<string, Operation>([
  ['+', operator(plus)],
  ['-', numeric((a, b) => a - b)],
  ['*', numeric((a, b) => a * b)],
  ['/', numeric((a, b) => (b === 0 ? 0 : a / b))],
  ['<', numeric((a, b) => a < b)],
  ['<=', numeric((a, b) => a <= b)],
  ['>', numeric((a, b) => a > b)],
  ['>=', numeric((a, b) => a >= b)],
  ['=', equals],
  ['==', equals],
  ['!=', operator(([a, b]) => Number(a !== b))],
  ['&&', numeric((a, b) => a !== 0 && b !== 0)],
  ['||', numeric((a, b) => a !== 0 || b !== 0)],
  ['?', operator(([test, yes = 0, no = 0]) => (test ? yes : no))],
  ['unary -', numeric((a) => -a)],
  ['unary +', numeric((a) => a)],
  ['unary !', numeric((a) => a === 0)],
])

export const FUNCTIONS = new Map<string, Operation>([
  ['floor', numeric((a) => rounded(Math.floor, a))],
  ['ceil', numeric((a) => rounded(Math.ceil, a))],
  ['round', numeric((a) => rounded(Math.round, a))],
  ['min', ofAny(Math.min)],
  ['max', ofAny(Math.max)],
  ['lookup', { takes: (count) => count >= 4 && count % 2 === 0, apply: lookup }],
])
