import { nameIn } from '../campaign/catalogue'
import { roll, sumOf, type Modifier, type Procedure } from '../dice/procedure'
import type { Context } from '../engine/api/activity'
import type { Scores } from '../engine/api/scores'
import { isName } from '../formula/parse'
import { merged } from '../merged'
import type { Formulas } from './formulas'
import { drawFrom, turningPoints, type DrawnRow } from './outcome-table'
import type { ActivityRules, CheckRule } from './rules'

/** The two answers that every order for a designed activity has, whatever else the design asks. */
export type OrderAnswers = {
  subject: string
  bonus: number
}

/** A house activity is open to every game, so it is told where the character's scores are. */
export type ScoredContext = Context & { scores: Scores; formulas: Formulas }

export function titleOf(
  { state, formulas }: ScoredContext,
  rules: ActivityRules,
  { subject }: OrderAnswers,
): string {
  if (rules.title) return formulas.text(rules.title) || rules.name
  return subject
    ? `${rules.name} (${state.scores.has(subject) ? nameIn(state, 'scores', subject) : subject})`
    : rules.name
}

export interface CheckNumbers {
  modifiers: Modifier[]
  target: number
  /** This is the lowest roll of the dice that passes, or the highest when rolling under. */
  needed: number
  keep: CheckRule['keep']
}

const labelOf = (plus: number | string): string =>
  isName(String(plus)) ? String(plus) : 'Modifier'

/** The score is read at each check, so raising it changes later rolls only. */
export function numbersFor(
  check: CheckRule,
  { subject, bonus }: OrderAnswers,
  context: ScoredContext,
): CheckNumbers {
  const { formulas } = context
  const { suffix = '' } = check
  const named = check.score === null ? subject : formulas.record(check.score)
  const plus = formulas.number(check.plus)
  const name = nameIn(context.state, 'scores', named)
  const score = context.scores.get(named)
  const modifiers = [
    ...(score === undefined
      ? []
      : [{ label: name, value: context.figure(`score${suffix}`, name, score) }]),
    ...(plus === 0 ? [] : [{ label: labelOf(check.plus), value: plus }]),
    ...(bonus === 0 || !check.dice ? [] : [{ label: 'Bonus', value: bonus }]),
  ]
  const target = context.figure(`target${suffix}`, `Target${suffix}`, formulas.number(check.target))
  const needed = check.under
    ? Math.floor(target + sumOf(modifiers))
    : Math.ceil(target - sumOf(modifiers))
  const keep = check.dice && formulas.holds(check.twiceIf) ? check.keep : 'only'
  return { modifiers, target, needed, keep }
}

/** What a natural roll comes to. Rolling under, the modifiers go on the target and not the total. */
export function totalAndMargin(
  { under }: CheckRule,
  { modifiers, needed }: CheckNumbers,
  natural: number,
): { total: number; margin: number } {
  return under
    ? { total: natural, margin: needed - natural }
    : { total: natural + Math.floor(sumOf(modifiers)), margin: natural - needed }
}

/** The same numbers, once dice have been added to the target. */
export function withTargetRaised(numbers: CheckNumbers, by: number): CheckNumbers {
  return { ...numbers, target: numbers.target + by, needed: numbers.needed + by }
}

/**
 * Rolls a check's dice, twice if it has advantage or disadvantage, and gives the roll that counts.
 * `edges` are the totals after which the outcome changes, besides passing. Without them, each total
 * is a case of its own.
 */
export function* rollCheck(
  { dice, under }: CheckRule,
  { modifiers, target, needed, keep }: CheckNumbers,
  purpose: string,
  { edges, soFar }: { edges?: readonly number[]; soFar?: string },
): Procedure<number> {
  const added = under ? 0 : Math.floor(sumOf(modifiers))
  const cuts = edges && [under ? needed : needed - 1, ...edges.map((edge) => edge - added)]
  const options = merged(
    under ? { target: needed, under } : { target, modifiers },
    cuts ? { cuts: cuts.sort((a, b) => a - b) } : {},
  )
  const first = yield* roll(dice, purpose, { ...options, ...(soFar && { soFar }) })
  if (keep === 'only') return first
  const second = yield* roll(dice, `${purpose}, again (the ${keep} counts)`, options)
  return (keep === 'better') === under ? Math.min(first, second) : Math.max(first, second)
}

export interface CheckResult {
  /** What the check adds to the work: 0 if it fails. */
  gain: number
  /** Work without a check has none. */
  total?: number
}

export function* makeCheck(
  check: CheckRule,
  numbers: CheckNumbers,
  purpose: string,
): Procedure<CheckResult> {
  const { counts, edges, isRead } = check
  const natural = yield* rollCheck(
    check,
    numbers,
    purpose,
    counts === 'one' && !isRead ? { edges } : {},
  )
  const { total, margin } = totalAndMargin(check, numbers, natural)
  return { gain: margin < 0 ? 0 : Math.max(1, { one: 1, total, margin }[counts]), total }
}

export function* rollComplication(
  { complications }: ActivityRules,
  { gain, total }: CheckResult,
): Procedure<DrawnRow | undefined> {
  if (!complications || (gain > 0 && complications.onlyFailed)) return undefined
  const { table, chance } = complications
  const cuts = turningPoints(table)
  if (chance < 100) {
    const odds = cuts.length > 0 ? { cuts: [chance] } : { detail: true }
    const rolled = yield* roll('1d100', 'Is there a complication?', {
      target: chance,
      under: true,
      world: true,
      ...odds,
    })
    if (rolled > chance) return undefined
  }
  return yield* drawFrom(table, 'Complication', total, cuts)
}
