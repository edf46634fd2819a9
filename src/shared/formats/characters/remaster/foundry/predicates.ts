import { isRecord, list, numberIn, record, text } from '../../../loose-json'

/** Deeper than any real predicate, which nests three or four levels. */
const deepest = 12

/** The facts that follow from the sheet alone, so that one that is missing is known to be false. */
const SETTLED = /^(self:)?(level|feat|feature|class|ancestry|heritage|background|skill)(:|$)/

const COMPARISONS = new Map<string, (a: number, b: number) => boolean>([
  ['eq', (a, b) => a === b],
  ['gt', (a, b) => a > b],
  ['gte', (a, b) => a >= b],
  ['lt', (a, b) => a < b],
  ['lte', (a, b) => a <= b],
])

/** Older files write a predicate as `{ all, any, not }`. */
export function statementsOf(predicate: unknown): unknown[] {
  if (!isRecord(predicate)) return list(predicate)
  const [any, not] = [list(predicate.any), list(predicate.not)]
  return [
    ...list(predicate.all),
    ...(any.length > 0 ? [{ or: any }] : []),
    ...(not.length > 0 ? [{ nor: not }] : []),
  ]
}

function partsOf(statement: unknown): [operator: string, parts: unknown[]] {
  if (Array.isArray(statement)) return ['and', statement]
  const [operator = '', operand] = Object.entries(record(statement))[0] ?? []
  return [operator, Array.isArray(operand) ? operand : [operand]]
}

/** What is true of a character, such as "class:wizard", and the conditions tested against it. */
export class Facts {
  private readonly facts = new Set<string>()
  private readonly numbers = new Map<string, number>()

  add(fact: string): void {
    this.facts.add(fact)
    const [, name, digits] = /^(.+):(-?\d+)$/.exec(fact) ?? []
    if (name) this.numbers.set(name, Number(digits))
  }

  /**
   * How true a statement is: 1 or 0, or `unsettled` where it depends on what the character is
   * doing. Passing 0 for that gives the answer for a character who is doing nothing special.
   */
  private truthOf(
    statement: unknown,
    fill: (text: string) => string,
    unsettled: number,
    depth = 0,
  ): number {
    const absent = (fact: string): number => (SETTLED.test(fact) ? 0 : unsettled)
    if (typeof statement === 'string')
      return this.facts.has(fill(statement)) ? 1 : absent(fill(statement))
    if (depth > deepest) return unsettled
    const [operator, parts] = partsOf(statement)
    const compare = COMPARISONS.get(operator)
    if (compare) {
      const [a, b] = parts.map((part) => numberIn(part) ?? this.numbers.get(fill(text(part))))
      return a === undefined || b === undefined ? absent(text(parts[0])) : Number(compare(a, b))
    }
    const truths = parts.map((part) => this.truthOf(part, fill, unsettled, depth + 1))
    const all = truths.reduce((least, truth) => Math.min(least, truth), 1)
    const any = truths.reduce((most, truth) => Math.max(most, truth), 0)
    if (operator === 'and' || operator === 'or') return operator === 'and' ? all : any
    if (operator === 'not' || operator === 'nand') return 1 - all
    return operator === 'nor' ? 1 - any : unsettled
  }

  /** `fill` puts the player's choices into a statement's placeholders. */
  holds(statements: unknown[], fill: (text: string) => string): 'yes' | 'at times' | 'no' {
    if (this.truthOf(statements, fill, 0) === 1) return 'yes'
    return this.truthOf(statements, fill, 0.5) > 0 ? 'at times' : 'no'
  }
}

/** A condition in rough words: `["alchemical", "action:craft"]` is "alchemical and craft". */
export function conditionWords(
  statement: unknown,
  fill: (text: string) => string,
  depth = 0,
): string {
  if (typeof statement === 'string')
    return fill(statement)
      .replace(/^.*:(?=\D)/, '')
      .replace(/[-:]/g, ' ')
  const [operator, parts] = partsOf(statement)
  if (depth > deepest || !/^(n?and|n?or|not)$/.test(operator)) return 'some cases'
  const words = parts.map((part) => conditionWords(part, fill, depth + 1))
  return (
    (operator.startsWith('n') ? 'not ' : '') +
    words.join(operator.endsWith('or') ? ' or ' : ' and ')
  )
}
