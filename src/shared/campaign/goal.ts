import type { Hour } from '../calendar'
import type { Id } from './id'
import type { Money } from './money'
import type { Order } from './order'
import type { SavedOrder } from './records'
import type { Campaign } from './state'
import { thingName } from './things'

/** Something that a step needs, and where more of it comes from. */
export interface GoalNeed {
  /** A good, or `anyOf` a kind. */
  thing: string
  /** The field of the step's form that takes one lot of it. */
  field?: string
  /** What one attempt uses up of it, and what it needs and gives back. A lot has neither. */
  usage?: { quantity: number; kept: number }
  /** The steps that make it. Several share the work. */
  makers: readonly number[]
  /** It is bought, wherever it is cheapest, as each attempt needs it. */
  isBought?: boolean
}

/** An order that a goal gives whenever what it makes is lacking. */
export interface GoalStep extends SavedOrder {
  character: Id
  /** What one success brings. */
  each: number
  /** The good to count, where the dice decide how much of it a success brings. */
  counts?: string
  needs: readonly GoalNeed[]
  /** How many orders it has given, which keys their dice. */
  given: number
  /** The GM cancelled it, or something that it names is gone. */
  isDropped?: boolean
}

export interface Budget {
  /** With null, only the purses limit what it spends. */
  money: Money | null
  /** How often the last step may fail and be tried again. */
  setbacks: number
}

/** A plan that is being carried out. */
export interface Goal {
  id: Id
  /** The id of its first order. The others' ids follow from it. */
  key: Id
  /** What it makes: a good, or `anyOf` a kind. */
  thing: string
  quantity: number
  /** A step comes after all that supply it. */
  steps: readonly GoalStep[]
  /** The steps that make the thing itself. */
  makers: readonly number[]
  budget: Budget
  began: Hour
  due?: Hour
  made: number
  spent: Money
  setbacks: number
  /** The part of the budget that ran out, while it waits for the GM. */
  stopped: keyof Budget | null
  /** While it waits for more money: the least budget with which it could go on. */
  needed?: Money
}

/** The order that a step has in its character's queue, if it has one. */
export function orderOfStep(state: Campaign, goal: Goal, at: number): Order | undefined {
  const queue = state.characters.get(goal.steps[at]?.character ?? '')?.queue ?? []
  for (const id of queue) {
    const order = state.orders.get(id)
    if (order?.goal?.id === goal.id && order.goal.step === at) return order
  }
  return undefined
}

export function goalOfOrder(state: Campaign, { goal }: Order): Goal | undefined {
  return goal && state.goals.get(goal.id)
}

export function stepOfOrder(state: Campaign, { goal }: Order): GoalStep | undefined {
  return goal && state.goals.get(goal.id)?.steps[goal.step]
}

/** The fields of an order's form in which its goal puts a lot. They are blank while there is none. */
export function fieldsFilledByGoal(state: Campaign, order: Order): string[] {
  return stepOfOrder(state, order)?.needs.flatMap(({ field }) => field ?? []) ?? []
}

export function ordersOfGoal(state: Campaign, goal: Goal): Order[] {
  return goal.steps.flatMap((_, at) => orderOfStep(state, goal, at) ?? [])
}

export function goalTitle(
  state: Campaign,
  { thing, quantity }: Pick<Goal, 'thing' | 'quantity'>,
): string {
  const name = thingName(state, thing)
  // The quantity goes first, since in a recap "×3" after a line means that it happened three times.
  return quantity === 1 ? name : `${quantity} × ${name}`
}
