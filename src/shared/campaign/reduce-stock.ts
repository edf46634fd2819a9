import { omit } from 'es-toolkit'
import type { Hour } from '../calendar/types'
import { merged } from '../merged'
import type { EventOf, LotPatch, LotPlace } from './events'
import { anyMoney, holdingKey, lotsOfGood, purseOf } from './holdings'
import type { Id } from './id'
import { link, placeBehind } from './links'
import { exact, looksAlike, mostCompared, type Lot } from './lot'
import { fromJournal, type Money } from './money'
import { existing, type Campaign } from './state'

const mostHistory = 50

function makerCounted({ kind, magic }: Lot): Id | undefined {
  return kind === 'item' ? magic?.maker?.id : undefined
}

function indexGood(state: Campaign, { id, holder, good }: Lot, present: boolean): void {
  const key = holdingKey(holder, good)
  const wasHeld = state.holdingsByGood.has(key)
  link(state.holdingsByGood, key, id, present)
  if (state.stores.has(holder) && wasHeld !== state.holdingsByGood.has(key)) {
    link(state.storesByGood, good, holder, present)
  }
}

/**
 * A lot that only a secret keeps out of a stack is listed beside that stack. So stock is used up in
 * the order that it would be without the secret, and the players can tell nothing from what is left.
 */
function keepStackTogether(state: Campaign, lot: Lot): void {
  const key = holdingKey(lot.holder, lot.good)
  if (lot.kind === 'item' || state.holdingsByGood.get(key)?.length === 1) return
  const stack = lotsOfGood(state, lot.holder, lot.good, mostCompared).findLast(
    (other) => other.id !== lot.id && looksAlike(other, lot),
  )
  if (!stack) return
  placeBehind(state.holdingsByGood, key, lot.id, stack.id)
  placeBehind(state.holdings, lot.holder, lot.id, stack.id)
}

function indexLot(state: Campaign, lot: Lot, present: boolean): void {
  link(state.holdings, lot.holder, lot.id, present)
  indexGood(state, lot, present)
  const maker = makerCounted(lot)
  if (maker !== undefined) link(state.made, maker, lot.id, present)
}

function patched(lot: Lot, patch: LotPatch): Lot {
  const changed = merged<object, LotPatch>(lot, patch)
  const cleared = (Object.keys(patch) as (keyof LotPatch)[]).filter(
    (key) => patch[key] === null && key !== 'spoils',
  )
  return (cleared.length > 0 ? omit(changed, cleared) : changed) as Lot
}

/** A magic item's story once something more has happened to it. */
export function historyAfter(lot: Lot | undefined, at: Hour, text: string): Lot['history'] {
  return [...(lot?.history ?? []), { at, text }].slice(-mostHistory)
}

/** The new lot that a movement makes. `origin` is the lot that it was taken from, if any. */
export function arrivingLot(
  state: Campaign,
  { lot: id, holder, good }: LotPlace,
  { quantity, reason, details }: Pick<EventOf<'stock'>, 'quantity' | 'reason' | 'details'>,
  origin: Lot | undefined,
): Lot {
  const { now: at } = state
  const kind = existing(state.goods, good).kind ?? 'goods'
  const plain: Lot = origin
    ? merged(origin, { id, holder, good, quantity })
    : { id, holder, good, quantity, kind, spoils: null, source: reason, acquired: at }
  if ((details?.kind ?? plain.kind) === 'item') {
    plain.history = historyAfter(origin, at, reason)
  }
  return details ? patched(plain, details) : plain
}

export function moveStock(state: Campaign, event: EventOf<'stock'>): void {
  const { from, to, quantity } = event
  if (!(quantity > 0)) throw new Error(`An event moves a quantity of ${quantity}`)
  const origin = from && existing(state.lots, from.lot)
  if (origin) {
    const left = exact(origin.quantity - quantity)
    if (left < 0) throw new Error(`An event takes more ${origin.good} than there is`)
    if (left > 0) state.lots.set(origin.id, merged(origin, { quantity: left }))
    else {
      state.lots.delete(origin.id)
      indexLot(state, origin, false)
    }
  }
  if (!to) return
  const present = state.lots.get(to.lot)
  const lot = present
    ? merged(present, {
        quantity: exact(present.quantity + quantity),
        acquired: Math.min(present.acquired, origin?.acquired ?? Infinity),
      })
    : arrivingLot(state, to, event, origin)
  state.lots.set(lot.id, lot)
  if (present) return
  indexLot(state, lot, true)
  keepStackTogether(state, lot)
}

export function changeDetails(
  state: Campaign,
  { lot: id, changes, good }: EventOf<'stock/details'>,
): void {
  const before = existing(state.lots, id)
  const after = { ...patched(before, changes), good: good ?? before.good }
  state.lots.set(id, after)
  if (after.good !== before.good) {
    indexGood(state, before, false)
    indexGood(state, after, true)
    keepStackTogether(state, after)
  }
  const [was, is] = [makerCounted(before), makerCounted(after)]
  if (was === is) return
  if (was !== undefined) link(state.made, was, id, false)
  if (is !== undefined) link(state.made, is, id, true)
}

function addToPurse(state: Campaign, holder: Id, amount: Money): void {
  const total = exact(purseOf(state, holder) + amount)
  if (total < 0) throw new Error(`An event takes more money than ${holder} has`)
  if (state.stores.has(holder) && state.purses.has(holder) !== total > 0) {
    link(state.storesByGood, anyMoney, holder, total > 0)
  }
  if (total > 0) state.purses.set(holder, total)
  else state.purses.delete(holder)
}

export function moveMoney(state: Campaign, { from, to, amount }: EventOf<'money'>): void {
  if (!(amount > 0)) throw new Error(`An event moves an amount of ${amount}`)
  if (from !== undefined) addToPurse(state, from, -amount)
  if (to !== undefined) addToPurse(state, to, amount)
}

export function changeCurrency(state: Campaign, { currency }: EventOf<'currency'>): void {
  const { scale } = state.settings.currency
  for (const [holder, amount] of state.purses) {
    state.purses.set(holder, fromJournal(currency, { amount, scale }))
  }
  state.settings = { ...state.settings, currency }
}

export function changeSupply(
  state: Campaign,
  { market: id, good, left, at }: EventOf<'supply'>,
): void {
  const market = existing(state.markets, id)
  const asOf = Math.floor(at / state.settings.calendar.hoursPerDay)
  const wares = market.wares.map((ware) =>
    ware.good === good && ware.supply ? { ...ware, supply: { ...ware.supply, left, asOf } } : ware,
  )
  state.markets.set(id, { ...market, wares })
}
