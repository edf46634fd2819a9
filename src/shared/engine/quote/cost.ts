import { sumBy } from 'es-toolkit'
import { amountOf } from '../../campaign/good'
import { exact } from '../../campaign/lot'
import { formatMoney } from '../../campaign/money-text'
import type { Campaign } from '../../campaign/state'
import type { Terms } from '../../campaign/terms'
import type { Weighted } from '../../dice/dice'
import type { Plan } from '../api/activity'
import { firstStepOf } from '../orders/assess'
import type { Quote, StepQuote } from './quote'

/** What one attempt uses up. `balances` and `refunded` are the money that goes by its result. */
export function costOfAttempt(
  state: Campaign,
  plan: Plan,
  steps: StepQuote[],
  { headStart, buy }: Terms,
  { balances, refunded }: { balances: readonly Weighted<number>[]; refunded: number },
): Quote['cost'] {
  // What it buys depends on the stock and the markets at each turn, which only trials can follow.
  if (buy) return []
  const line = (
    good: string | undefined,
    quantity: number,
    isMean = false,
  ): Quote['cost'][number] => {
    const rounded = isMean
      ? Math.round(quantity * (good ? 10 : 1)) / (good ? 10 : 1)
      : exact(quantity)
    const text = good
      ? amountOf(state, good, rounded)
      : formatMoney(state.settings.currency, rounded)
    return { good, quantity, isMean, text }
  }
  const once = (plan.needs ?? [])
    .filter((need) => !need.keep)
    .map((need) => line(need.good ?? state.lots.get(need.lot)?.good ?? need.name, need.quantity))
  const wages = plan.steps.flatMap(({ upkeep = [], wage }, index) => {
    if (index < firstStepOf(plan, { headStart })) return []
    const track = steps[index]?.track
    const [turns, isMean] = [track?.meanTurns ?? 1, !!track && !track.isFixed]
    return [
      ...(wage ? [line(undefined, wage * turns, isMean)] : []),
      ...upkeep.map(({ good, quantity }) => line(good, quantity * turns, isMean)),
    ]
  })
  const owed = sumBy(balances, ({ value, chance }) => value * chance)
  const isSure = balances.every(({ value }) => Math.abs(value - owed) < 1e-6)
  const later = [...wages, ...(owed > 0 ? [line(undefined, owed, !isSure)] : [])]
  if (headStart?.inputsSpent) return later
  return [
    ...(plan.cost ? [line(undefined, plan.cost - refunded, refunded > 0)] : []),
    ...once,
    ...later,
  ]
}
