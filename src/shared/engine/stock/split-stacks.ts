import { lotsOfGood } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { looksAlike, mostCompared, type Lot } from '../../campaign/lot'
import type { Order } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import type { Draft } from '../draft'
import { referencesOf, rewriteOrder } from '../references/orders'

/** Another lot that would be one stack with this one, were it not for a secret. */
function restOfStack(state: Campaign, lot: Lot): Id | undefined {
  if (lot.kind === 'item') return undefined
  return lotsOfGood(state, lot.holder, lot.good, mostCompared).find(
    (other) => other.id !== lot.id && (lot.secret || other.secret) && looksAlike(other, lot),
  )?.id
}

/**
 * Has the orders that name a lot go on with the rest of its stack. If they stopped short of what the
 * players can see in stock, that would give the secret away.
 */
export function passToRestOfStack(draft: Draft, lot: Lot, orders: Iterable<Order>): void {
  const rest = restOfStack(draft.state, lot)
  if (!rest) return
  const isIt = (referent: string, id: Id): boolean => referent === 'lots' && id === lot.id
  for (const order of [...orders]) {
    if (!referencesOf(draft, order).some(({ referent, id }) => isIt(referent, id))) continue
    const { input } = rewriteOrder(draft, order, {
      id: (referent, id) => (isIt(referent, id) ? rest : id),
    })
    draft.emit({ type: 'order', id: order.id, changes: { input } })
  }
}
