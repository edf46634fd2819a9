import jsep from 'jsep'
import { numberIn, text } from '../../loose-json'

const longestFormula = 500

/** What `when` gives if its condition fails, for `match` to pass over. */
const NO_MATCH = -Infinity

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most)

const OPERATIONS = new Map<string, (...values: number[]) => number>(
  Object.entries({
    '+': (a: number, b: number) => a + b,
    '-': (a: number, b: number) => a - b,
    '*': (a: number, b: number) => a * b,
    '/': (a: number, b: number) => a / b,
    abs: Math.abs,
    ceil: Math.ceil,
    floor: Math.floor,
    round: Math.round,
    max: Math.max,
    min: Math.min,
    clamp,
    clamped: clamp,
    eq: (a: number, b: number) => Number(a === b),
    ne: (a: number, b: number) => Number(a !== b),
    gt: (a: number, b: number) => Number(a > b),
    gte: (a: number, b: number) => Number(a >= b),
    lt: (a: number, b: number) => Number(a < b),
    lte: (a: number, b: number) => Number(a <= b),
    btwn: (value: number, least: number, most: number) => Number(value >= least && value <= most),
    ternary: (test: number, yes: number, no: number) => (test ? yes : no),
    when: (test: number, value: number) => (test ? value : NO_MATCH),
    match: (...values: number[]) => values.find((value) => value !== NO_MATCH) ?? 0,
  }),
)

function operate(name: unknown, operands: jsep.Expression[]): number {
  const values = operands.map(valueOf)
  return values.some(Number.isNaN) ? NaN : (OPERATIONS.get(text(name))?.(...values) ?? NaN)
}

function valueOf(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression
  switch (node.type) {
    case 'Literal':
      return typeof node.value === 'number' ? node.value : NaN
    case 'UnaryExpression':
      return operate(node.operator, [{ type: 'Literal', value: 0 }, node.argument])
    case 'BinaryExpression':
      return operate(node.operator, [node.left, node.right])
    case 'CallExpression':
      return operate(node.callee.name, node.arguments)
    default:
      return NaN
  }
}

function parsed(formula: string): jsep.Expression | undefined {
  try {
    return jsep(formula)
  } catch {
    return undefined
  }
}

/**
 * Works out a number or a formula such as "max(1, @abilities.wis.mod)", which is parsed and never
 * run. Dice, a reference that `lookUp` does not know and anything but arithmetic give undefined.
 */
export function workOut(
  value: unknown,
  lookUp: (path: string) => number | undefined,
): number | undefined {
  const formula = text(value)
  if (formula.length > longestFormula) return undefined
  const arithmetic = formula
    .replace(/\[[^\]]*\]/g, '')
    .replace(/@([\w.]+(?:-[a-z][\w.]*)*)/gi, (_, path: string) => `(${lookUp(path)})`)
  const expression = parsed(arithmetic)
  const result = numberIn(expression && valueOf(expression))
  return result !== undefined && Math.abs(result) <= 1000 ? result : undefined
}
