import { sumBy } from 'es-toolkit'
import { idOf } from '../../campaign/catalogue'
import { goalOfOrder, stepOfOrder, type GoalNeed, type GoalStep } from '../../campaign/goal'
import { goodOf } from '../../campaign/good'
import { freeOf, holdersFor, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { exact, type Lot } from '../../campaign/lot'
import { isRunning, stepOf, type Order } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import { lotsAtHand } from '../../campaign/things'
import type { Plan } from '../api/activity'
import { planFor } from '../orders/assess'
import type { Prerequisite } from '../orders/prerequisites'
import type { Game } from '../rulebook'

/** What one attempt needs of a good. */
interface Usage {
  /** It is used up. Stock for each turn counts as if every turn made one point. */
  quantity: number
  /** It is given back. */
  kept: number
  good: string
}

export function usageOf(state: Campaign, plan: Plan): Map<Id, Usage> {
  const usage = new Map<Id, Usage>()
  const add = (good: string, part: 'quantity' | 'kept', quantity: number): void => {
    const id = idOf(state, 'goods', good)
    const sum = usage.get(id) ?? { good, quantity: 0, kept: 0 }
    usage.set(id, { ...sum, [part]: exact(sum[part] + quantity) })
  }
  for (const { good, keep, quantity } of plan.needs ?? [])
    if (good) add(good, keep ? 'kept' : 'quantity', quantity)
  for (const { upkeep = [], goal = 1 } of plan.steps)
    for (const { good, quantity } of upkeep) add(good, 'quantity', quantity * goal)
  return usage
}

/** A step with what its form now needs of each good. Working that out at every hour would be slow. */
export function withUsage({ state, rulebook }: Game, step: GoalStep): GoalStep {
  const character = state.characters.get(step.character)
  if (!character || step.isDropped || step.needs.every(({ field }) => field)) return step
  const used = usageOf(state, planFor(state, rulebook, character, step))
  const needs = step.needs.map((need) => {
    const { quantity = 0, kept = 0 } = used.get(idOf(state, 'goods', need.thing)) ?? {}
    return need.field ? need : { ...need, usage: { quantity, kept } }
  })
  return { ...step, needs }
}

/** What the attempt under way has yet to use of a good, turn by turn. */
function upkeepAhead(state: Campaign, order: Order, good: Id): number {
  if (!order.work) return 0
  const { upkeep = [], goal = 1 } = stepOf(order.work)
  const turns = Math.max(1, goal - order.work.points) - Number(isRunning(order))
  return sumBy(upkeep, (need) =>
    idOf(state, 'goods', need.good) === good ? need.quantity * turns : 0,
  )
}

/** How much of a good an order lacks for so many attempts, besides the one under way. */
export function lackOf(
  state: Campaign,
  order: Order,
  { thing, usage }: GoalNeed,
  attempts: number,
): number {
  if (!usage) return 0
  const lots = lotsAtHand(state, order.character, thing)
  const free = sumBy(lots, (lot) => freeOf(state, lot))
  const used = usage.quantity * attempts + upkeepAhead(state, order, idOf(state, 'goods', thing))
  // A tool that someone is using comes back, so it counts.
  const tools = attempts > 0 ? usage.kept - totalOf(lots) : 0
  return Math.max(0, exact(used - free), exact(tools + (tools > 0 ? used : 0)))
}

/** The need of a goal's step that a failed check is about. A lot that is not yet chosen fails one that is about nothing. */
export function needBehind(
  state: Campaign,
  order: Order,
  { about, cause }: Prerequisite,
): GoalNeed | undefined {
  return stepOfOrder(state, order)?.needs.find(({ thing, field }) =>
    about ? idOf(state, 'goods', thing) === about.good : !!field && cause === 'stock',
  )
}

/** Whether another step of an order's goal makes what a failed check asks for. */
export function isMadeByGoal(state: Campaign, order: Order, check: Prerequisite): boolean {
  const steps = goalOfOrder(state, order)?.steps
  return !!needBehind(state, order, check)?.makers.some((at) => !steps?.[at]?.isDropped)
}

/** The lots that could be worked on. One sword of several may be magic, and is not meant. */
export function plainLots(state: Campaign, character: Id, thing: string): Lot[] {
  const kind = goodOf(state, thing)?.kind
  return lotsAtHand(state, character, thing).filter((lot) => !kind || lot.kind === kind)
}

/** The lot that an order should take next. After a failure it keeps to the same, half-made or not. */
export function lotFor(
  state: Campaign,
  order: Order,
  { thing, field = '' }: GoalNeed,
): Lot | undefined {
  const chosen = state.lots.get(String(order.input[field]))
  const isInReach = chosen && holdersFor(state, order.character).includes(chosen.holder)
  if (isInReach && chosen.id !== order.product && order.attempts > order.counted) return chosen
  const lots = plainLots(state, order.character, thing).filter(
    (lot) => lot.id !== order.product && freeOf(state, lot) >= 1,
  )
  return lots.find((lot) => lot === chosen) ?? lots[0]
}

/** Deals some successes out among those who share the work. Each who is at it keeps one. */
export function dealOut(wanted: number, areAtWork: readonly boolean[]): number[] {
  const dealt = areAtWork.map(Number)
  const left = Math.max(0, wanted - sumBy(dealt, Number))
  const even = Math.floor(left / dealt.length)
  // Those who are free get the odd ones first.
  const order = [...dealt.keys()].sort((a, b) => (dealt[a] ?? 0) - (dealt[b] ?? 0))
  return dealt.map((own, at) => own + even + Number(order.indexOf(at) < left % dealt.length))
}
