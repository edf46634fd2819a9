import { goodOf } from '../../campaign/good'
import type { Order } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import { read } from '../../forms/read'
import type { Draft } from '../draft'
import { ordersGiven } from '../orders/given'
import { saveRecord } from '../references/enter'

/**
 * Notes the value that each order which a command gave or edited puts on what it makes. A good that
 * has a value keeps it, unless that came from the same order before the edit.
 */
export function keepValuesOfOrders(draft: Draft, before: Campaign): void {
  const { state, rulebook } = draft
  const valueIn = ({ activity: id, input }: Order): { good: string; price: number } | undefined => {
    const activity = rulebook.findActivity(state, id)
    return activity?.valueGiven?.(read(activity.fields, input))
  }
  for (const order of ordersGiven(draft, before)) {
    const given = valueIn(order)
    const good = given && goodOf(state, given.good)
    if (!good || !given.price || given.price === good.price) continue
    const earlier = before.orders.get(order.id)
    const was = earlier && valueIn(earlier)
    if (!good.price || (was?.good === given.good && was.price === good.price))
      saveRecord(draft, 'goods', { ...good, price: given.price })
  }
}
