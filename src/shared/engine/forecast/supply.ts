import type { Hour } from '../../calendar'
import type { Amount } from '../../campaign/amount'
import { goodOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import type { Order } from '../../campaign/order'
import { find, queueOf, type Campaign } from '../../campaign/state'
import { merged } from '../../merged'
import type { Draft } from '../draft'
import { isMadeByGoal, needBehind } from '../goals/demand'
import { canWaive, isLasting, type Prerequisite } from '../orders/prerequisites'
import { sourcesOf } from '../references/orders'
import type { Game } from '../rulebook'
import { give } from '../stock/lots'
import { transfer } from '../stock/purses'
import { addTo, type Amounts } from './accounts'
import { isPermanent, type OrderHistory } from './order-history'

/** "While possible" is meant to run dry once it has begun, and so is endless work that then gives up. */
export function wantsSupply({ terms, attempts, work }: Order): boolean {
  const { kind } = terms.repeat
  const endsDry =
    kind === 'while-possible' || (kind === 'for-good' && terms.ifBlocked === 'give-up')
  return !endsDry || attempts === 0 || !!work
}

/** These orders, and those ahead of them that must end first, as they too may need supplying. */
export function withThoseAhead(game: Game, orders: readonly Order[]): Id[] {
  const { state } = game
  const wanted = new Set(orders.flatMap((order) => [order.id, ...sourcesOf(game, order)]))
  const holdsUp = (order: Order): boolean =>
    !isPermanent(order) && order.terms.ifBlocked !== 'meanwhile'
  return [...new Set(orders.map(({ character }) => character))].flatMap((character) => {
    const queue = queueOf(state, find(state.characters, character, 'character'))
    const ahead = queue.slice(0, queue.findLastIndex(({ id }) => wanted.has(id)) + 1)
    return ahead.filter((order) => wanted.has(order.id) || holdsUp(order)).map(({ id }) => id)
  })
}

/** Whether an order stopped for lack of something, and was not meant to. */
export function ranShort(order: Order, { obstacle, finish, attempts }: OrderHistory): boolean {
  const asEnded = { ...order, attempts: order.attempts + attempts, work: null }
  return !!obstacle?.checks.some(isLasting) && (finish === Infinity || wantsSupply(asEnded))
}

/**
 * The hour from which to supply each order, given a future in which none was. An order gets nothing
 * that other work or time brings, so it is supplied only once that has stopped coming.
 */
export function supplyHours(histories: ReadonlyMap<Id, OrderHistory>): Map<Id, Hour> {
  const hours = new Map<Id, Hour>()
  for (const [id, { obstacle, waits }] of histories) {
    const cameRight = [...waits.values()].some(({ checks }) => checks.some(isLasting))
    const stuck = obstacle?.checks.some(isLasting) ? obstacle : undefined
    const wasHelped = cameRight || (!!stuck && stuck.easedAt > stuck.from)
    if (!wasHelped) hours.set(id, -Infinity)
    else if (stuck) hours.set(id, stuck.easedAt)
  }
  return hours
}

/**
 * The failed check to see to next. What an order's goal makes is never supplied, and what it buys
 * comes last, since it buys once nothing else is lacking.
 */
export function nextToSupply(
  state: Campaign,
  order: Order,
  checks: readonly Prerequisite[],
): Prerequisite | undefined {
  const lacks = checks.filter((check) => isLasting(check) && !isMadeByGoal(state, order, check))
  const own = lacks.find((check) => !needBehind(state, order, check)?.isBought)
  const isAwaited = checks.some((check) => !lacks.includes(check))
  return own ?? (isAwaited ? undefined : lacks[0])
}

/** Gives an order's character some stock or money, and notes that. */
export function provide(draft: Draft, order: Order, amount: Amount, supplied: Amounts): void {
  const { good, name, quantity } = amount
  const known = good && goodOf(draft.state, good)
  draft.within(`${order.id} supplied ${draft.emitted}`)
  draft.changesOf(() => {
    if (!good)
      return transfer(draft, quantity, 'Supplied', { cause: 'entered', to: order.character })
    // The rules may ask for a good that the catalogue has yet to meet.
    const stock = known
      ? { good, kind: known.kind ?? 'goods' }
      : { good: name, kind: 'goods' as const }
    give(draft, merged(stock, { quantity }), order.character, 'Supplied')
  })
  addTo(supplied, draft.state, good, quantity)
}

/** Does what the GM would about a failed check: adds the stock or money, or else waives it. */
export function supply(draft: Draft, id: Id, check: Prerequisite, supplied: Amounts): void {
  const { state } = draft
  const order = state.orders.get(id)
  if (!order) return
  const { good, isMoney } = check.about ?? {}
  const quantity = check.lacking?.quantity ?? 0
  if (good ?? isMoney) {
    provide(draft, order, { good, name: check.about?.name ?? '', quantity }, supplied)
  } else if (canWaive(check)) {
    const { overrides = { waived: [], figures: {}, results: {}, note: '' } } = order.terms
    const waived = [...overrides.waived, check.id]
    const terms = { ...order.terms, overrides: { ...overrides, waived } }
    draft.emit({ type: 'order', id, changes: { terms } })
  }
}
