import type { Order } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import type { Draft } from '../draft'

/** The orders that a command has given or edited. A command that moves the clock gives none. */
export function ordersGiven(draft: Draft, before: Campaign): Order[] {
  if (draft.now !== before.now) return []
  const given = draft.events.flatMap((event) => {
    if (event.type === 'order/added') return event.order.id
    return event.type === 'order' && event.changes.input ? event.id : []
  })
  return given.flatMap((order) => draft.state.orders.get(order) ?? [])
}
