import { idOf } from '../../campaign/catalogue'
import { goalOfOrder, stepOfOrder, type GoalNeed } from '../../campaign/goal'
import { totalOf } from '../../campaign/holdings'
import type { Order } from '../../campaign/order'
import { existing, type Campaign } from '../../campaign/state'
import type { Draft } from '../draft'
import { assessNext } from '../orders/assess'
import type { Prerequisite } from '../orders/prerequisites'
import type { Choice } from '../schedule/choose'
import type { Deal } from '../trade/deals'
import { makePurchases } from '../trade/order-trade'
import { offersFor } from '../trade/prices'
import { dealsFor, totalCost, withPayments } from '../trade/purchases'
import { moneyHeld, stopIfTooDear } from './budget'
import { pursue } from './pursue'

/** What an order would buy, if the things that its goal buys are all that it lacks. */
function dealsToBegin(
  state: Campaign,
  order: Order,
  needs: readonly GoalNeed[],
  checks: readonly Prerequisite[],
): Deal[] {
  const lots = needs.filter(({ field, isBought }) => isBought && field && order.input[field] === '')
  const wanted = lots.map(({ thing }) => ({ good: idOf(state, 'goods', thing), quantity: 1 }))
  let unchosen = lots.length
  for (const { cause, about, lacking } of checks) {
    const need = needs.find(
      ({ thing, isBought }) => isBought && idOf(state, 'goods', thing) === about?.good,
    )
    if (need && about?.good && lacking)
      wanted.push({ good: about.good, quantity: lacking.quantity })
    // A lot that is not yet chosen fails a check that is about nothing.
    else if (cause !== 'stock' || about || unchosen-- <= 0) return []
  }
  return wanted.flatMap((row) => dealsFor(state, offersFor(state, row.good), row))
}

/**
 * Buys what a goal's order lacks as its turn comes, so that nothing is bought early and spoils.
 * Returns true if it did anything, and then the choice must be made afresh.
 */
export function buyForGoal(draft: Draft, { blocked }: Choice): boolean {
  const { state } = draft
  for (const { order } of blocked) {
    const goal = goalOfOrder(state, order)
    const needs = stepOfOrder(state, order)?.needs ?? []
    if (!goal || !needs.some(({ isBought }) => isBought)) continue
    // The scheduler's own checks may be those of an earlier hour.
    const character = draft.character(order.character)
    const { checks, holds } = assessNext(draft, character, order)
    const deals = dealsToBegin(
      state,
      order,
      needs,
      checks.filter(({ met }) => !met),
    )
    if (deals.length === 0) continue
    if (stopIfTooDear(draft, goal, totalCost(deals) + moneyHeld(holds))) return true
    const purchases = withPayments(state, order.character, deals, holds)
    if (purchases.some(({ payment, total }) => totalOf(payment) < total)) continue
    makePurchases(draft, order, purchases)
    pursue(draft, existing(state.goals, goal.id))
    return true
  }
  return false
}
