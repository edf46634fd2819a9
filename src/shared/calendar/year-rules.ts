import { sortBy } from 'es-toolkit'
import { mod } from './arithmetic'
import type { YearRule } from './definition'

type Term = YearRule[number]

export function applies(rule: YearRule, year: number): boolean {
  const term = rule.find(({ every, offset = 0 }) => mod(year - offset, every) === 0)
  return term !== undefined && !term.skip
}

const yearsTried = 1000

/** The last year up to this one in which a rule falls. */
export function latestYear(rule: YearRule, upTo: number): number | undefined {
  const falling = rule.filter(({ skip }) => !skip)
  for (let year = upTo, count = 0; count < yearsTried && falling.length > 0; count++, year--) {
    year -= Math.min(...falling.map(({ every, offset = 0 }) => mod(year - offset, every)))
    if (applies(rule, year)) return year
  }
  return undefined
}

/** Whether a term's years are some, but not all, of another's. */
const isWithin = (inner: Term, outer: Term): boolean =>
  inner.every > outer.every &&
  inner.every % outer.every === 0 &&
  mod((inner.offset ?? 0) - (outer.offset ?? 0), outer.every) === 0

/**
 * Orders terms as people mean them, whatever order they were written in. An exception wins over
 * what it is an exception to, and a rarer term within the exception wins over that in turn.
 */
export function exceptionsFirst(terms: YearRule): YearRule {
  const depths = new Map<Term, number>()
  for (const term of sortBy(terms, ['every'])) {
    const around = [...depths].filter(
      ([other]) => !other.skip !== !term.skip && isWithin(term, other),
    )
    depths.set(term, Math.max(term.skip ? 1 : 0, ...around.map(([, depth]) => depth + 1)))
  }
  return terms.toSorted((a, b) => (depths.get(b) ?? 0) - (depths.get(a) ?? 0))
}
