import {
  goalTitle,
  orderOfStep,
  ordersOfGoal,
  type Goal,
  type GoalNeed,
  type GoalStep,
} from '../../campaign/goal'
import type { Id } from '../../campaign/id'
import { formatMoney } from '../../campaign/money-text'
import type { Order } from '../../campaign/order'
import { existing } from '../../campaign/state'
import { sameJson } from '../../json'
import { counted, listed } from '../../words'
import { productOf } from '../api/products'
import type { Draft } from '../draft'
import { endOrder } from '../orders/repeat'
import { leaderOf, stopGoal, stopIfTooDear } from './budget'
import { dealOut, lackOf, lotFor } from './demand'
import { giveOrder, repeatFor } from './give'
import { mostAttemptsAhead, wouldSpoilAgain } from './perishables'

interface Pursuing {
  /** Where in a queue the goal's first order goes. Work that is taken up again goes to the front. */
  place?: (queue: readonly Order[]) => number
}

/**
 * Makes the queues hold just the orders that a goal now lacks. It works back from the thing itself:
 * each step is wanted as often as the step that it supplies is short.
 */
class Pursuit {
  constructor(
    private readonly draft: Draft,
    private readonly id: Id,
    private readonly options: Pursuing,
  ) {}

  private get goal(): Goal {
    return existing(this.draft.state.goals, this.id)
  }

  private orderOf(at: number): Order | undefined {
    return orderOfStep(this.draft.state, this.goal, at)
  }

  /** Has some steps make a quantity between them. */
  want(makers: readonly number[], quantity: number): void {
    const { steps } = this.goal
    const able = makers.filter((at) => !steps[at]?.isDropped && !this.orderOf(at)?.paused)
    const successes = Math.ceil(quantity / (steps[able[0] ?? 0]?.each ?? 1) - 1e-9)
    const dealt = dealOut(
      successes,
      able.map((at) => !!this.orderOf(at)?.work),
    )
    for (const at of makers) this.carryOut(at, dealt[able.indexOf(at)] ?? 0)
  }

  private carryOut(at: number, successes: number): void {
    const { draft, goal } = this
    const step = goal.steps[at]
    const before = this.orderOf(at)
    if (!step) return
    if (!before) {
      if (successes > 0) giveOrder(draft, goal, at, successes, this.options.place ?? (() => 0))
    } else if (successes > 0) {
      const repeat = repeatFor(step, before.counted + successes)
      const changes = { terms: { ...before.terms, repeat } }
      if (!sameJson(repeat, before.terms.repeat))
        draft.emit({ type: 'order', id: before.id, changes })
    } else if (!before.paused) endOrder(draft, before.id)

    const order = successes > 0 ? this.orderOf(at) : undefined
    for (const need of step.needs) {
      if (!order) this.want(need.makers, 0)
      else if (need.field) this.supplyLot(at, need, need.field)
      else this.supplyGood(order, need, successes - Number(!!order.work))
    }
  }

  private supplyGood(order: Order, need: GoalNeed, attempts: number): void {
    const { draft, goal } = this
    const ahead = Math.min(attempts, mostAttemptsAhead(draft, goal, order, need))
    const lack = lackOf(draft.state, order, need, ahead)
    this.want(need.makers, lack > 0 && wouldSpoilAgain(draft, goal, order, need) ? 0 : lack)
  }

  /** Puts a lot in an order's form, or else the product of the order that will make one. */
  private supplyLot(at: number, need: GoalNeed, field: string): void {
    const { draft } = this
    const choose = (value: string): void => {
      const order = this.orderOf(at)
      if (!order || order.input[field] === value) return
      draft.emit({
        type: 'order',
        id: order.id,
        changes: { input: { ...order.input, [field]: value } },
      })
    }
    const order = this.orderOf(at)
    if (!order || order.work) return this.want(need.makers, 0)
    const lot = lotFor(draft.state, order, need)
    // An order that waits for another's product would be handed that as the other ends.
    if (lot) choose(lot.id)
    this.want(need.makers, lot ? 0 : 1)
    if (lot) return
    const source = need.makers.map((maker) => this.orderOf(maker)).find(Boolean)
    choose(source ? productOf(source.id) : '')
  }
}

/** Takes a goal and its orders away. */
export function endGoal(draft: Draft, goal: Goal): void {
  for (const { id } of ordersOfGoal(draft.state, goal)) endOrder(draft, id)
  draft.emit({ type: 'dropped', shelf: 'goals', id: goal.id })
}

function reach(draft: Draft, goal: Goal): void {
  const { spent, setbacks, began } = goal
  endGoal(draft, goal)
  const took = [
    draft.now > began && draft.calendar.formatSpan(draft.now - began),
    spent > 0 && formatMoney(draft.state.settings.currency, spent),
  ].filter((part) => part !== false)
  const despite = setbacks > 0 ? `, with ${counted(setbacks, 'setback')}` : ''
  draft.record(
    {
      character: leaderOf(goal),
      name: 'Goal reached',
      tone: 'success',
      title: `Reached the goal: ${goalTitle(draft.state, goal)}`,
      ...(took.length > 0 && { detail: `It took ${listed(took)}${despite}.` }),
    },
    `${goal.key} reached`,
  )
}

/** Drops the steps of those who have retired or left. Returns the goal as it then is. */
function withoutLeavers(draft: Draft, goal: Goal): Goal {
  const hasLeft = ({ character, isDropped }: GoalStep): boolean =>
    !isDropped && (draft.state.characters.get(character)?.retired ?? true)
  if (!goal.steps.some(hasLeft)) return goal
  const steps = goal.steps.map((step) => (hasLeft(step) ? { ...step, isDropped: true } : step))
  const record = { ...goal, steps }
  draft.emit({ type: 'saved', shelf: 'goals', record })
  return record
}

function giveUp(draft: Draft, goal: Goal): void {
  endGoal(draft, goal)
  const character = goal.steps[goal.makers[0] ?? 0]?.character ?? ''
  if (!draft.state.characters.get(character)?.retired) return
  draft.record(
    {
      character,
      name: 'Given up',
      tone: 'neutral',
      title: `Gave up the goal: ${goalTitle(draft.state, goal)}`,
      detail: 'Nobody is left to make it.',
    },
    `${goal.key} given up`,
  )
}

/** Brings a goal's orders up to date. Doing it twice does nothing more. */
export function pursue(draft: Draft, before: Goal, options: Pursuing = {}): void {
  if (before.made >= before.quantity) return reach(draft, before)
  const goal = withoutLeavers(draft, before)
  if (goal.makers.every((at) => goal.steps[at]?.isDropped)) return giveUp(draft, goal)
  if (goal.stopped) return
  new Pursuit(draft, goal.id, options).want(goal.makers, goal.quantity - goal.made)
  const present = existing(draft.state.goals, goal.id)
  if (goal.setbacks > goal.budget.setbacks) stopGoal(draft, present, { stopped: 'setbacks' })
  else stopIfTooDear(draft, present, 0)
}
