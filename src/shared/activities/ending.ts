import type { Outcome } from '../campaign/entry'
import type { Effect, StepResult } from '../campaign/step'
import type { Procedure } from '../dice/procedure'
import type { StepContext } from '../engine/api/activity'
import { merged } from '../merged'
import { titleOf, type OrderAnswers, type ScoredContext } from './checks'
import { applicable, daysLostTo, effectsOf, lostTimeEffects } from './consequences'
import { drawFrom, type DrawnRow } from './outcome-table'
import { gainsOf } from './outputs'
import type { Result } from './part-fields'
import type { ActivityRules } from './rules'
import { productsOf } from './stock'

export type DesignedTurn = StepContext &
  ScoredContext & { rules: ActivityRules; isPastLimit?: boolean }
export type Ending = 'Success' | 'Failure' | 'Out of time'

export function isFatal(complication?: DrawnRow): boolean {
  return complication?.consequences.some(({ kind }) => kind === 'fail') ?? false
}

/** Ends the work. `result` is the one that its checks picked, if it has results of its own. */
export function* endWork(
  turn: DesignedTurn,
  order: OrderAnswers,
  name: Ending,
  { complication, total }: { complication?: DrawnRow; total?: number },
  result?: Result,
): Procedure<StepResult> {
  const { rules } = turn
  const formulas = result ? turn.formulas : turn.formulas.given({ Result: name, Total: total ?? 0 })
  const reason = titleOf(turn, rules, order)
  const succeeded = name === 'Success'
  const { outputs, always, table } = succeeded ? rules.success : rules.failure
  const drawn = table && (yield* drawFrom(table, rules.name, total))
  const all = applicable(formulas, [
    ...always,
    ...(result?.effects ?? []),
    ...(drawn?.consequences ?? []),
    ...(complication?.consequences ?? []),
  ])
  const effects = yield* effectsOf(merged(turn, { formulas }), all, { reason, ...order })
  const verb = { Success: 'Finished', Failure: 'Failed', 'Out of time': 'Ran out of time' }[name]
  const named = result && result.name !== name && result.name
  const told = [formulas.text(result?.text ?? '') || named, drawn?.text].filter(Boolean).join('. ')
  const outcome: Outcome = {
    name: result?.name ?? name,
    tone: result?.tone ?? (succeeded ? 'success' : 'failure'),
    title: told ? `${succeeded ? reason : `${verb}: ${reason}`} — ${told}` : `${verb}: ${reason}`,
    ...(complication && { detail: `Complication: ${complication.text}` }),
    ...(rules.routine && !complication && { routine: true }),
  }
  const gains = gainsOf(productsOf(outputs, formulas))
  const alerts = [...formulas.findings.faults].map((fault): Effect => ({
    type: 'alert',
    text: `${reason}: there was no value for ${fault}, so it counted as 0.`,
  }))
  return {
    next: succeeded ? 'on' : 'failed',
    outcome,
    effects: [...gains, ...effects, ...alerts, ...lostTimeEffects(turn, daysLostTo(all))],
  }
}
