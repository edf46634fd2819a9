import { sumBy } from 'es-toolkit'
import { promisesIn } from '../../campaign/commission'
import { freeOf, holdersFor, lotsOfGood, purseOf, supplyOf, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { exact, type Lot } from '../../campaign/lot'
import { mostMoney } from '../../campaign/money'
import type { Order } from '../../campaign/order'
import { proceedsOf } from '../../campaign/price'
import { queueOf, type Campaign } from '../../campaign/state'
import { groupsOf } from '../../groups'
import { listed } from '../../words'
import { isMovement, type Draft, type Untold } from '../draft'
import { sourcesOf } from '../references/orders'
import type { Choice } from '../schedule/choose'
import { bookkeeping } from '../stock/bookkeeping'
import { buy, dealInWords, sell, type Deal } from './deals'
import { bidsFor } from './prices'
import type { Purchase } from './purchases'

function titleOf(state: Campaign, verb: string, deals: readonly Deal[]): string {
  return `${verb} ${listed(deals.map((deal) => dealInWords(state, deal)))}`
}

/** Buys for an order, into its character's own pack. */
export function makePurchases(draft: Draft, order: Order, purchases: readonly Purchase[]): void {
  const { id, character, work } = order
  const key = `${id} bought ${draft.now}`
  draft.within(key)
  const changes = draft.changesOf(() => {
    for (const purchase of purchases) buy(draft, purchase, character, purchase.payment)
  })
  const line = bookkeeping('Bought', titleOf(draft.state, 'Bought', purchases))
  draft.record({
    ...line,
    character,
    order: id,
    changes,
    traded: true,
    ...(work && { interim: true }),
  })
}

/** Makes the purchases that a choice calls for. If it made any, the choice must be made afresh. */
export function buyForChoice(draft: Draft, choice: Choice): boolean {
  const buyer =
    choice.blocked.find(({ purchases }) => purchases) ??
    (choice.kind === 'work'
      ? { order: choice.order, purchases: choice.assessment.purchases }
      : undefined)
  if (buyer?.purchases) makePurchases(draft, buyer.order, buyer.purchases)
  return !!buyer?.purchases
}

/** What a turn has made, by lot. What it only changed counts once the attempt has succeeded. */
export function madeIn(movements: readonly Untold[], succeeded: boolean): Map<Id, number> {
  const made = new Map<Id, number>()
  for (const event of movements) {
    if (!isMovement(event) || event.type !== 'stock' || !event.to || (event.from && !succeeded))
      continue
    made.set(event.to.lot, exact((made.get(event.to.lot) ?? 0) + event.quantity))
  }
  return made
}

/**
 * How much of a lot can be sold and leave a reserve. What the character can reach counts toward that,
 * and what lies where the lot went. What is kept for a commission is neither counted nor sold.
 */
function surplusOf(state: Campaign, character: Id, lot: Lot, reserve: number): number {
  const { holder, good } = lot
  const { promised } = promisesIn(state)
  const promisedOf = ({ id }: Lot): number => promised.get(id) ?? 0
  const isApart = !holdersFor(state, character).includes(holder)
  const counted = [
    ...supplyOf(state, character, good),
    ...(isApart ? lotsOfGood(state, holder, good) : []),
  ]
  const spare = totalOf(counted) - sumBy(counted, promisedOf) - reserve
  return Math.min(spare, freeOf(state, lot) - promisedOf(lot))
}

/**
 * Sells what an order has just made, as far as that is above its reserve. The money goes to whoever
 * held the goods. Nothing is sold for nothing, or while a later order waits to work on it.
 */
export function sellSurplus(
  draft: Draft,
  order: Order,
  made: ReadonlyMap<Id, number>,
  key: string,
): void {
  const { state } = draft
  const { id, character, terms } = order
  const queue = queueOf(state, draft.character(character))
  if (!terms.sell || queue.some((later) => sourcesOf(draft, later).includes(id))) return
  const { keep } = terms.sell
  const deals: Deal[] = []
  const changes = draft.changesOf(() => {
    for (const [lotId, gained] of made) {
      const lot = state.lots.get(lotId)
      const [bid] = lot ? bidsFor(state, lot) : []
      if (!lot || !bid) continue
      const quantity = exact(Math.min(gained, surplusOf(state, character, lot, keep)))
      const total = proceedsOf(state.settings.currency, bid, quantity)
      if (total <= 0 || purseOf(state, lot.holder) + total > mostMoney) continue
      const deal = { good: lot.good, quantity, total, market: bid.market }
      sell(draft, lot, deal, lot.holder)
      deals.push(deal)
    }
  })
  if (deals.length === 0) return
  // Lots that only a secret keeps apart are told as one.
  const told = groupsOf(deals, ({ good }) => good).map((alike) => ({
    ...alike[0],
    quantity: totalOf(alike),
  }))
  const line = bookkeeping('Sold', titleOf(state, 'Sold', told))
  draft.record({ ...line, character, order: id, changes, traded: true }, `${key} sold`)
}
