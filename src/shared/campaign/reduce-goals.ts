import { idOf } from './catalogue'
import type { Entry } from './entry'
import type { Goal } from './goal'
import { exact } from './lot'
import { fromJournal } from './money'
import type { Order } from './order'
import type { Campaign } from './state'

// A goal's progress follows from the events of its orders, so it has no events of its own.

function change(
  state: Campaign,
  order: Order | undefined,
  changes: (goal: Goal, step: number) => Partial<Goal>,
): void {
  const goal = order?.goal && state.goals.get(order.goal.id)
  if (goal && order.goal) state.goals.set(goal.id, { ...goal, ...changes(goal, order.goal.step) })
}

export function countOrder(state: Campaign, order: Order): void {
  change(state, order, ({ steps }, step) => ({
    steps: steps.map((one, at) => (at === step ? { ...one, given: one.given + 1 } : one)),
  }))
}

export function countAttempt(state: Campaign, order: Order, succeeded: boolean): void {
  if (!order.goal) return
  change(state, order, ({ makers, steps, made, setbacks }, at) => {
    const step = steps[at]
    if (!step || !makers.includes(at)) return {}
    if (!succeeded) return { setbacks: setbacks + 1 }
    return step.counts ? {} : { made: exact(made + step.each) }
  })
}

export function countChanges(state: Campaign, { order, changes }: Entry): void {
  if (!order || !changes || state.goals.size === 0) return
  change(state, state.orders.get(order), ({ makers, steps, made, spent }, at) => {
    const counts = makers.includes(at) ? steps[at]?.counts : undefined
    const good = counts && idOf(state, 'goods', counts)
    for (const one of changes) {
      if (one.type === 'money' && one.amount < 0) spent -= fromJournal(state.settings.currency, one)
      if (one.type === 'stock' && one.good === good && one.by > 0) made += one.by
    }
    return { made: exact(made), spent: exact(spent) }
  })
}
