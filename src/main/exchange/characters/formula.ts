import { sum } from '../../rules/table'

/**
 * A skill's base, such as `25`, `@EDU` or `floor(@DEX/2)`: sums of products of numbers and characteristics, rounded down.
 * Anything else gives undefined. Nothing from the file is ever run.
 */
export function evaluateBase(
  formula: string,
  characteristic: (name: string) => number | undefined,
): number | undefined {
  const plain = formula.toLowerCase().replace(/\s/g, '')
  const terms = (/^(?:(?:math\.)?floor)?\((.*)\)$/.exec(plain)?.[1] ?? plain).split('+')
  const valueOf = (word: string): number =>
    /^\d+(\.\d+)?$/.test(word) ? Number(word) : (characteristic(word.replace(/^@/, '')) ?? NaN)
  const productOf = (term: string): number =>
    `*${term}`
      .split(/(?=[*/])/)
      .reduce(
        (value, factor) => (factor[0] === '/' ? value / valueOf(factor.slice(1)) : value * valueOf(factor.slice(1))),
        1,
      )
  const total = plain === '' ? 0 : Math.floor(sum(terms.map(productOf)))
  return Number.isFinite(total) ? total : undefined
}
