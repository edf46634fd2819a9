import { sumBy } from 'es-toolkit'
import { goalOfOrder, goalTitle, ordersOfGoal, type Goal } from '../../campaign/goal'
import type { Id } from '../../campaign/id'
import { exact } from '../../campaign/lot'
import type { Money } from '../../campaign/money'
import { formatMoney } from '../../campaign/money-text'
import type { Hold, Order } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import { counted } from '../../words'
import type { Draft } from '../draft'
import { suspend } from '../orders/interrupt'

export function moneyHeld(holds: readonly Hold[]): Money {
  return sumBy(holds, ({ purse, quantity }) => (purse ? quantity : 0))
}

export function whyStopped(
  { settings }: Campaign,
  { stopped, budget, spent, setbacks, needed = spent }: Goal,
): string {
  if (stopped === 'setbacks')
    return `It has had ${counted(setbacks, 'setback')}, and its budget allows ${budget.setbacks}.`
  const [used, least, most] = [spent, needed, budget.money ?? 0].map((sum) =>
    formatMoney(settings.currency, sum),
  )
  return `It has spent ${used}, and going on would bring that to ${least}. Its budget is ${most}.`
}

/** The character under whose name the journal tells of a goal. */
export function leaderOf({ steps, makers }: Goal): Id | null {
  return makers.map((at) => steps[at]).find((step) => !step?.isDropped)?.character ?? null
}

/** Pauses a goal's orders, so its characters go on to other work until the GM decides. */
export function stopGoal(draft: Draft, goal: Goal, why: Pick<Goal, 'stopped' | 'needed'>): void {
  const record = { ...goal, ...why }
  draft.emit({ type: 'saved', shelf: 'goals', record })
  for (const order of ordersOfGoal(draft.state, goal)) {
    suspend(draft, order, 'Its goal ran out of budget.')
    if (!order.paused) draft.emit({ type: 'order', id: order.id, changes: { paused: true } })
  }
  const title = `Stopped work toward ${goalTitle(draft.state, goal)}`
  const detail = whyStopped(draft.state, record)
  draft.record(
    { character: leaderOf(goal), name: 'Out of budget', tone: 'failure', title, detail },
    `${goal.key} stopped ${draft.now}`,
  )
}

/** Stops a goal if it cannot spend this much, on top of what it has spent and set aside. Returns true if so. */
export function stopIfTooDear(draft: Draft, goal: Goal, more: Money): boolean {
  if (goal.budget.money === null) return false
  const setAside = sumBy(ordersOfGoal(draft.state, goal), ({ work }) => moneyHeld(work?.held ?? []))
  const needed = exact(goal.spent + setAside + more)
  if (needed > goal.budget.money) stopGoal(draft, goal, { stopped: 'money', needed })
  return needed > goal.budget.money
}

/** Stops the goal of an order that is about to begin, if it cannot spend what the order would hold. */
export function stopIfOverBudget(draft: Draft, order: Order, holds: readonly Hold[]): boolean {
  const goal = goalOfOrder(draft.state, order)
  return !!goal && stopIfTooDear(draft, goal, moneyHeld(holds))
}
