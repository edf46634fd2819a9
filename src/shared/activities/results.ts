import { clamp } from 'es-toolkit'
import { nameIn } from '../campaign/catalogue'
import { rangeOf } from '../dice/dice'
import { roll, type Procedure } from '../dice/procedure'
import {
  numbersFor,
  withTargetRaised,
  rollCheck,
  totalAndMargin,
  type OrderAnswers,
  type ScoredContext,
} from './checks'
import type { Formulas } from './formulas'
import type { Result } from './part-fields'
import { longestWork, type ActivityRules, type CheckRule, type Grading } from './rules'

/** How the checks went. `total` and `margin` are those of the last. */
export type Grade = Record<'result' | 'total' | 'margin' | 'successes', number>

/** The rolls of work whose checks are not made yet, or are read by no formula. */
export const noRolls: Omit<Grade, 'result'> = { total: 0, margin: 0, successes: 0 }

export function checksMade({ checks }: Grading, formulas: Formulas): CheckRule[] {
  return checks.filter(({ onlyIf }) => formulas.holds(onlyIf))
}

export function nameOfCheck(check: CheckRule, { formulas, state }: ScoredContext): string {
  return (
    formulas.text(check.name ?? '') || nameIn(state, 'scores', formulas.record(check.score ?? ''))
  )
}

/** Gives 1 for the best roll of a check's dice, −1 for the worst, and otherwise 0. */
function shiftOfNatural({ dice, under }: CheckRule, natural: number): number {
  const { min, max } = rangeOf(dice)
  const [best, worst] = under ? [min, max] : [max, min]
  return Number(natural === best) - Number(natural === worst)
}

/** Makes each check in turn, and finds the result that they come to. */
export function* makeChecks(
  grading: Grading,
  order: OrderAnswers,
  context: ScoredContext,
  title: string,
): Procedure<Grade> {
  const { measure, naturals, results, readsTotal } = grading
  const checks = checksMade(grading, context.formulas)
  let [total, margin, successes, shift] = [0, 0, 0, 0]
  for (const [at, check] of checks.entries()) {
    const { dice, targetDice } = check
    const name = checks.length > 1 && nameOfCheck(check, context)
    const purpose = name ? `${title}: ${name} check` : `${title} check`
    const soFar = `${at} ${successes}`
    const rolled = targetDice
      ? yield* roll(targetDice, `${purpose}, target`, { world: true, soFar })
      : 0
    const numbers = withTargetRaised(numbersFor(check, order, context), rolled)
    const isPassOrFail = at < checks.length - 1 || !readsTotal
    const cases = { ...(isPassOrFail && { edges: [] }), ...(at > 0 && !targetDice && { soFar }) }
    const natural = dice ? yield* rollCheck(check, numbers, purpose, cases) : 0
    ;({ total, margin } = totalAndMargin(check, numbers, natural))
    if (margin >= 0) successes++
    shift = dice ? shiftOfNatural(check, natural) : 0
  }
  const reached = { total, margin, successes }[measure]
  const band = results.findLastIndex(
    ({ from }, at) => at === 0 || context.formulas.number(from) <= reached,
  )
  const steps = { none: 0, step: 1, extreme: results.length }[naturals]
  return { result: clamp(band + shift * steps, 0, results.length - 1), total, margin, successes }
}

/** A result's formulas, and how many more days it asks for. `fit` keeps those to what can be done. */
export function afterResult(
  { name, more: written }: Result,
  { total, margin, successes }: Omit<Grade, 'result'>,
  before: Formulas,
  { unitDays }: ActivityRules,
  fit = (days: number): number => Math.min(days, longestWork),
): { formulas: Formulas; more: number } {
  const graded = before.given({ Result: name, Total: total, Margin: margin, Successes: successes })
  const asked = graded.given({ 'More time': 0 }).number(written)
  const more = fit(Math.max(0, Math.ceil(asked * unitDays)))
  return { formulas: graded.given({ 'More time': more / unitDays }), more }
}

/** The formulas as they stand after the least of the successes, which is what an order counts on. */
export function onPlainSuccess(rules: ActivityRules, formulas: Formulas): Formulas {
  const { results = [] } = rules.grading ?? {}
  const result = results.find(({ tone }) => tone === 'success') ?? results.at(-1)
  return result
    ? afterResult(result, noRolls, formulas, rules).formulas
    : formulas.given({ Result: 'Success', Total: 0 })
}
