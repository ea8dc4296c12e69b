import jsep, { type CoreExpression, type Expression } from 'jsep'

const LONGEST = 200

const OPERATIONS = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['floor', Math.floor],
  ['ceil', Math.ceil],
  ['round', Math.round],
  ['min', Math.min],
  ['max', Math.max],
])

/**
 * A skill's base, such as `25`, `@EDU` or `floor(@DEX/2)`: arithmetic on numbers and characteristics, rounded down.
 * Anything else gives undefined. Nothing from the file is ever run.
 */
export function evaluateBase(
  formula: string,
  characteristic: (name: string) => number | undefined,
): number | undefined {
  const operate = (name: unknown, operands: Expression[]): number => {
    const [a = NaN, b = NaN] = operands.map(valueOf)
    return operands.length > 2 ? NaN : (OPERATIONS.get(String(name))?.(a, b) ?? NaN)
  }
  const valueOf = (expression: Expression): number => {
    const node = expression as CoreExpression
    if (node.type === 'Literal') return typeof node.value === 'number' ? node.value : NaN
    if (node.type === 'Identifier') return characteristic(node.name) ?? NaN
    if (node.type === 'BinaryExpression') return operate(node.operator, [node.left, node.right])
    return node.type === 'CallExpression' ? operate(node.callee.name, node.arguments) : NaN
  }

  if (formula.length > LONGEST) return undefined
  try {
    const base = Math.floor(valueOf(jsep(formula.toLowerCase().replace(/@|math\.|%\s*$/g, '') || '0')))
    return Number.isFinite(base) ? Math.max(0, base) : undefined
  } catch {
    return undefined
  }
}
