import { mapValues } from 'es-toolkit'
import { amountOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { formatMoney } from '../../campaign/money-text'
import type { Order } from '../../campaign/order'
import { heldUpAlert } from '../../campaign/records'
import { find, queueOf, type Campaign } from '../../campaign/state'
import { isSingle, type Repeat } from '../../campaign/terms'
import { productOf } from '../api/products'
import type { Draft } from '../draft'
import { sourcesOf, swapProducts } from '../references/orders'
import { isFulfilled } from '../schedule/choose'
import { abandon, spanForJournal } from './interrupt'
import { retitle } from './titles'

/** The id of the journal line that tells why an order ended before its work was done. */
export function endingId(order: Id): Id {
  return `${order} ended`
}

export function recordGivingUp(draft: Draft, order: Order, why: string): void {
  const hadBegun = order.counted > 0
  draft.record(
    {
      character: order.character,
      order: order.id,
      name: hadBegun ? 'Ended' : 'Given up',
      tone: 'neutral',
      title: `${hadBegun ? 'Stopped' : 'Gave up'}: ${order.title}`,
      detail: why,
    },
    endingId(order.id),
  )
}

function whyFulfilled(state: Campaign, repeat: Repeat): string {
  if (repeat.kind === 'until-stock')
    return `The target of ${amountOf(state, repeat.good, repeat.quantity)} was already in stock.`
  if (repeat.kind === 'until-money')
    return `The target of ${formatMoney(state.settings.currency, repeat.amount)} was already at hand.`
  return 'Its last date had come.'
}

/** Tells of an order whose date or target was reached by something other than its own work. */
export function recordFulfilled(draft: Draft, order: Order): void {
  const detail = whyFulfilled(draft.state, order.terms.repeat)
  const name = order.attempts > 0 ? 'Ended' : 'Not begun'
  const title = `${order.attempts > 0 ? 'Stopped' : name}: ${order.title}`
  draft.record(
    { character: order.character, order: order.id, name, tone: 'neutral', title, detail },
    endingId(order.id),
  )
}

export function dismissAlertsAbout(draft: Draft, order: Id): void {
  const id = heldUpAlert(order)
  if (draft.state.alerts.has(id)) draft.emit({ type: 'dropped', shelf: 'alerts', id })
}

/** Takes an order off its queue, and hands its product to the orders that wait for it. */
export function endOrder(draft: Draft, id: Id): void {
  const { state } = draft
  const order = find(state.orders, id, 'order')
  abandon(draft, order)
  draft.emit({ type: 'order/removed', id })
  dismissAlertsAbout(draft, id)
  for (const { id: laterId } of queueOf(state, draft.character(order.character))) {
    const later = state.orders.get(laterId)
    if (!later || !sourcesOf(draft, later).includes(id)) continue
    const { product } = order
    if (product === null && later.goal) {
      // Its goal finds it another lot, whenever there is one.
      const input = mapValues(later.input, (value) => (value === productOf(id) ? '' : value))
      draft.emit({ type: 'order', id: later.id, changes: { input } })
    } else if (product === null) {
      recordGivingUp(draft, later, `“${order.title}” made nothing to work on.`)
      endOrder(draft, later.id)
    } else {
      const input = swapProducts(draft, later, (source) => (source === id ? product : undefined))
      draft.emit({ type: 'order', id: later.id, changes: { input } })
      retitle(draft, later.id)
    }
  }
}

/** Lets go of all that an attempt held, and counts it toward the order's repeat. */
export function endAttempt(draft: Draft, order: Order, succeeded: boolean): void {
  const { onFailure, repeat } = order.terms
  const counts = succeeded || (onFailure === 'go-on' && repeat.kind !== 'until-success')
  const span = spanForJournal(draft, order)
  draft.emit({ type: 'attempt/ended', order: order.id, counts, ...(span && { span }) })
}

/** Whether an order has had all the attempts that its repeat asks for. */
export function hasRunItsCount({ terms: { repeat }, counted }: Order): boolean {
  return counted >= (isSingle(repeat) ? 1 : repeat.kind === 'times' ? repeat.times : Infinity)
}

/** Decides what an ended attempt means for its order: again, done, or wait for the GM. */
export function concludeAttempt(draft: Draft, id: Id, succeeded: boolean): void {
  const order = find(draft.state.orders, id, 'order')
  const { onFailure } = order.terms
  if (!succeeded && onFailure === 'stop') {
    const stopped = draft.character(order.character).stopped ?? `“${order.title}” failed.`
    draft.emit({ type: 'character', id: order.character, changes: { stopped } })
    return
  }
  const givesUp = !succeeded && onFailure === 'give-up'
  if (givesUp || hasRunItsCount(order) || isFulfilled(draft.state, order)) endOrder(draft, id)
}
