import type { Effect, StepResult } from '../campaign/step'
import type { Procedure } from '../dice/procedure'
import { rollComplication, titleOf, type OrderAnswers } from './checks'
import { daysLostTo, effectsOf, lostTimeEffects } from './consequences'
import { endWork, isFatal, type DesignedTurn } from './ending'
import { isFailure } from './part-fields'
import { afterResult, noRolls, makeChecks, type Grade } from './results'
import type { Grading } from './rules'

/**
 * What graded work remembers between turns, once its checks are made.
 * `more` is the days that the result added, and `goal` the step's when it did. The rolls are kept
 * only if something will read them.
 */
type GradedMemo = Partial<Grade> & { more?: number; goal?: number }

/** Resolves a turn of work whose checks pick a result, which may make the work go on. Points are days. */
export function* gradedTurn(
  turn: DesignedTurn,
  order: OrderAnswers,
  grading: Grading,
): Procedure<StepResult> {
  const { rules, step } = turn
  const kept: GradedMemo = turn.memo
  const points = turn.points + rules.turnDays
  const goal = step.goal ?? rules.days
  // Unless a result can add days, the goal is the day of the checks, wherever the GM has put it.
  const checkDay = grading.results.some(({ more }) => more !== 0)
    ? Math.min(rules.days, goal)
    : goal
  if (points < checkDay) return { next: 'again', points }

  const title = titleOf(turn, rules, order)
  const isNew = kept.result === undefined
  const grade = isNew
    ? yield* makeChecks(grading, order, turn, title)
    : { result: 0, ...noRolls, ...kept }
  const result = grading.results[grade.result]
  if (!result) return { next: 'on' }
  const { total } = grade
  const complication = isNew
    ? yield* rollComplication(rules, { gain: Number(!isFailure(result)), total })
    : undefined
  if (isFatal(complication)) return yield* endWork(turn, order, 'Failure', { complication, total })

  // An edit to the order can end the work sooner or later, with no new roll.
  const fit = (days: number): number =>
    (kept.goal === goal ? kept.more : undefined) ??
    Math.max(points - checkDay, Math.min(days, goal - checkDay))
  const { formulas, more } = afterResult(result, grade, turn.formulas, rules, fit)
  const income = formulas.money(result.income) * (isNew ? points : rules.turnDays)
  const earned: Effect[] = income > 0 ? [{ type: 'earn', amount: income }] : []
  const after = { ...turn, formulas }
  if (points >= checkDay + more) {
    const name = isFailure(result) ? 'Failure' : 'Success'
    const ended = yield* endWork(after, order, name, { complication, total }, result)
    const balance = formulas.money(result.balance)
    const effects = [...earned, ...(ended.effects ?? [])]
    return { ...ended, points, effects, ...(balance > 0 && { balance }) }
  }
  if (!isNew) return { next: 'again', points, effects: earned }

  const setbacks = complication?.consequences ?? []
  const effects = yield* effectsOf(after, setbacks, { reason: title, ...order })
  return {
    next: 'again',
    points,
    memo: { ...(grading.keepsRolls && grade), result: grade.result, more, goal },
    effects: [...earned, ...effects, ...lostTimeEffects(turn, daysLostTo(setbacks))],
    outcome: {
      name: result.name,
      tone: result.tone,
      title: `${title} — ${result.name}, with ${rules.inWords(checkDay + more - points)} to go`,
      ...(complication ? { detail: `Complication: ${complication.text}` } : { routine: true }),
    },
  }
}
