import { idOf } from '../../campaign/catalogue'
import { goalOfOrder, goalTitle, stepOfOrder } from '../../campaign/goal'
import { invalid } from '../../campaign/inputs'
import type { Order } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import { thingName } from '../../campaign/things'
import { sameJson } from '../../json'
import { Refusal } from '../../refusal'
import type { Intent } from '../orders/context'
import type { Game } from '../rulebook'
import { madeBy } from './step-products'

// What the GM may not do to a goal's orders, since the goal could then never be reached.

/** A goal decides how often each of its orders is done, what follows a failure, and what is made. */
export function checkGoalEdit(game: Game, order: Order, edited: Intent): void {
  const step = stepOfOrder(game.state, order)
  if (!step) return
  const term = (['repeat', 'onFailure', 'ifBlocked', 'buy', 'sell'] as const).find(
    (one) => !sameJson(order.terms[one], edited.terms[one]),
  )
  const message = 'This order belongs to a goal, which decides that. Edit the goal on the Desk.'
  if (term) throw invalid({ [`terms.${term}`]: message })
  if (edited.activity !== order.activity) throw new Refusal('order/goal', message)
  const key = (good: string): string => idOf(game.state, 'goods', good)
  const after = madeBy(game, step, edited.input).map(key)
  const lost = madeBy(game, step, order.input).find(
    (good) => !after.includes(key(good)) && key(step.counts ?? good) === key(good),
  )
  if (lost === undefined) return
  throw new Refusal(
    'order/goal',
    `Its goal needs this order to bring ${thingName(game.state, lost)}. For something else, cancel the goal and plan again.`,
  )
}

export function checkGoalGoesOn(state: Campaign, order: Order): void {
  const goal = goalOfOrder(state, order)
  if (!goal?.stopped) return
  throw new Refusal(
    'order/goal',
    `The goal ${goalTitle(state, goal)} is out of budget. Raise its budget on the Desk.`,
  )
}
