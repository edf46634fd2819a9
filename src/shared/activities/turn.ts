import type { Outcome } from '../campaign/entry'
import type { Effect, StepResult } from '../campaign/step'
import type { Procedure } from '../dice/procedure'
import { merged } from '../merged'
import { formatNumber } from '../words'
import {
  rollComplication,
  makeCheck,
  numbersFor,
  titleOf,
  type CheckResult,
  type OrderAnswers,
} from './checks'
import { daysLostTo, effectsOf } from './consequences'
import { endWork, isFatal, type Ending, type DesignedTurn } from './ending'
import { gradedTurn } from './graded-turn'
import type { DrawnRow } from './outcome-table'
import type { ActivityRules } from './rules'
import { afterSearch, type PriorSearch } from './search'

type CheckAndComplication = CheckResult & { complication?: DrawnRow }

/** Makes the activity's check, if it has one, and then rolls for a complication. */
function* tryOnce(turn: DesignedTurn, order: OrderAnswers): Procedure<CheckAndComplication> {
  const { rules } = turn
  const { check } = rules
  const checked = check
    ? yield* makeCheck(
        check,
        numbersFor(check, order, turn),
        `${titleOf(turn, rules, order)} check`,
      )
    : { gain: 1 }
  return merged(checked, { complication: yield* rollComplication(rules, checked) })
}

function dailyPayOf({ rules, formulas, character, helpers }: DesignedTurn): Effect[] {
  if (rules.dailyPay === 0) return []
  return [character, ...helpers].flatMap((worker): Effect[] => {
    const amount = formulas.of(worker).money(rules.dailyPay)
    return amount > 0 ? [{ type: 'earn', amount, to: worker.id }] : []
  })
}

/**
 * Resolves a turn of work that has a fixed length. If it is paid by the day, its points are the
 * days done.
 */
function* fixedTurn(turn: DesignedTurn, order: OrderAnswers): Procedure<StepResult> {
  const points = turn.points + 1
  const pay = dailyPayOf(turn)
  if (points < (turn.step.goal ?? 1)) return { next: 'again', points, effects: pay }
  const tried = yield* tryOnce(turn, order)
  const name = tried.gain > 0 && !isFatal(tried.complication) ? 'Success' : 'Failure'
  const ended = yield* endWork(turn, order, name, tried)
  return merged(ended, { points, effects: [...(ended.effects ?? []), ...pay] })
}

/**
 * What work toward a goal remembers between turns. `failed` counts checks, and the rest count days.
 * Each stops counting once it no longer matters,
 * which leaves the quote few states to follow. For that reason too, `total` is kept only from the
 * last check, and only for a table that will go by it.
 */
type TrackMemo = Record<'worked' | 'sinceCheck' | 'lost' | 'spent' | 'failed', number> & {
  total?: number
}

function* trackTurn(
  turn: DesignedTurn,
  order: OrderAnswers,
  track: NonNullable<ActivityRules['track']>,
): Procedure<StepResult> {
  const { rules } = turn
  const { goal = 1 } = turn.step
  let { points } = turn
  // Work that was entered part done took at least one check for each success.
  const checksMade = rules.check?.counts === 'one' ? points : Math.min(points, 1)
  const worked = Math.min(rules.days, checksMade * track.every)
  const memo: TrackMemo = { worked, sinceCheck: 0, lost: 0, spent: 0, failed: 0, ...turn.memo }
  if (track.limit > 0) memo.spent += rules.turnDays
  if (memo.lost > 0) memo.lost -= rules.turnDays
  else {
    memo.worked = Math.min(rules.days, memo.worked + rules.turnDays)
    if (points < goal) memo.sinceCheck += rules.turnDays
  }

  const tried = memo.sinceCheck >= track.every ? yield* tryOnce(turn, order) : undefined
  const complication = tried?.complication
  if (tried) {
    points = Math.min(goal, points + tried.gain)
    memo.sinceCheck = 0
    memo.lost += daysLostTo(complication?.consequences ?? [])
    if (tried.gain === 0 && track.failures > 0) memo.failed++
    const isLast =
      points >= goal || (track.limit > 0 && memo.spent + memo.lost + track.every > track.limit)
    if (isLast && (rules.success.table?.byTotal || rules.failure.table?.byTotal))
      memo.total = tried.total
  }

  let ending: Ending | undefined
  if (isFatal(complication) || (track.failures > 0 && memo.failed >= track.failures))
    ending = 'Failure'
  else if (points >= goal && memo.worked >= rules.days && memo.lost <= 0) ending = 'Success'
  else if (track.limit > 0 && memo.spent >= track.limit) ending = 'Out of time'
  if (ending)
    return { ...(yield* endWork(turn, order, ending, tried ?? { total: memo.total })), points }
  if (!tried) return { next: 'again', points, memo }

  const reason = titleOf(turn, rules, order)
  const effects = yield* effectsOf(turn, complication?.consequences ?? [], {
    reason,
    ...order,
  })
  const passed = tried.gain > 0
  const name = passed ? 'Check passed' : 'Check failed'
  const progress = `${passed ? 'passed' : 'failed'} a check (${formatNumber(points)} of ${formatNumber(goal)})`
  const lost =
    memo.lost > 0
      ? [`The work is set back ${turn.calendar.formatSpan(memo.lost * turn.calendar.hoursPerDay)}.`]
      : []
  const outcome: Outcome = complication
    ? {
        name,
        tone: 'mixed',
        title: `${reason} — ${complication.text}`,
        detail: [`A complication, having ${progress}.`, ...lost].join(' '),
      }
    : {
        name,
        tone: passed ? 'success' : 'neutral',
        title: `${reason} — ${progress}`,
        routine: true,
      }
  return { next: 'again', points, memo, outcome, effects }
}

/** Resolves one turn of a designed activity. */
export function resolveDesignedTurn(
  order: OrderAnswers,
  turn: DesignedTurn,
  search?: PriorSearch,
): Procedure<StepResult> {
  const { track, grading } = turn.rules
  if (search) return afterSearch(turn, search, (found) => fixedTurn(found, order))
  if (grading) return gradedTurn(turn, order, grading)
  return track ? trackTurn(turn, order, track) : fixedTurn(turn, order)
}
