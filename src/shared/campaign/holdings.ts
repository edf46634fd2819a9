import { sum, sumBy } from 'es-toolkit'
import { rememberedForText } from '../remembered'
import { idOf } from './catalogue'
import type { Id } from './id'
import { exact, looksAlike, type Lot } from './lot'
import type { Money } from './money'
import type { Store } from './records'
import { employerOf, find, type Campaign } from './state'

export function lotsOf(state: Campaign, holder: Id): Lot[] {
  return (state.holdings.get(holder) ?? []).map((id) => find(state.lots, id, 'lot'))
}

/** The magic items that a character made and that still exist. */
export function itemsMadeBy(state: Campaign, maker: Id): Lot[] {
  return (state.made.get(maker) ?? []).flatMap((id) => state.lots.get(id) ?? [])
}

/** Whether a store or a room is open to a character. What is open to an employer is open to their staff. */
export function mayUse(
  state: Campaign,
  { id, users }: { id: Id; users: readonly Id[] | null },
  character: Id,
): boolean {
  if (users === null || users.includes(character)) return true
  const { employer, room } = state.characters.get(character) ?? {}
  return id === room || id === employer || (!!employer && users.includes(employer))
}

/** A character, and then the character whom they work for, if there is one. */
export function withEmployer(state: Campaign, character: Id): Id[] {
  const employer = employerOf(state, character)
  return employer && state.characters.has(employer) ? [character, employer] : [character]
}

/** Whether a character may pay from a store's purse. */
export function maySpend(state: Campaign, { id, users, spenders }: Store, character: Id): boolean {
  return mayUse(state, { id, users: spenders ?? users }, character)
}

/** The character and their employer, then each store that they may draw on. */
export function holdersFor(state: Campaign, character: Id): Id[] {
  const holders = withEmployer(state, character)
  for (const store of state.stores.values())
    if (mayUse(state, store, character)) holders.push(store.id)
  return holders
}

/** Stands for money in `storesByGood`. No good has such an id. */
export const anyMoney = ' money'

/** A cache of where each store stands on its shelf. Adding or removing one never reorders the others. */
const storePlaces = new WeakMap<Campaign['stores'], Map<Id, number>>()

/** The stores within a character's reach that hold a good, the oldest store first. */
function storesWith(state: Campaign, character: Id, good: Id): Id[] {
  const { stores } = state
  const may = good === anyMoney ? maySpend : mayUse
  const ids = (state.storesByGood.get(good) ?? []).filter((id) =>
    may(state, find(stores, id, 'store'), character),
  )
  if (ids.length < 2) return ids
  const known = storePlaces.get(stores)
  const places =
    known && ids.every((id) => known.has(id))
      ? known
      : new Map([...stores.keys()].map((id, at) => [id, at]))
  storePlaces.set(stores, places)
  return ids.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0))
}

export function lotsFor(state: Campaign, character: Id): Lot[] {
  return holdersFor(state, character).flatMap((holder) => lotsOf(state, holder))
}

// Looking up a text that was only just joined is several times slower than one that was met before.
const holdingKeys = rememberedForText((holder) => rememberedForText((good) => `${holder} ${good}`))

export function holdingKey(holder: Id, good: Id): string {
  return holdingKeys(holder)(good)
}

export function lotsOfGood(state: Campaign, holder: Id, good: Id, newest = Infinity): Lot[] {
  const ids = state.holdingsByGood.get(holdingKey(holder, good)) ?? []
  return (ids.length > newest ? ids.slice(-newest) : ids).map((id) => find(state.lots, id, 'lot'))
}

export function soonestToSpoil(a: Lot, b: Lot): number {
  const never = Number.MAX_SAFE_INTEGER
  return (a.spoils ?? never) - (b.spoils ?? never)
}

/** What a character can draw on of one good: the soonest to spoil first, then their own. */
export function supplyOf(state: Campaign, character: Id, good: string): Lot[] {
  const id = idOf(state, 'goods', good)
  const lots = lotsOfGood(state, character, id)
  const [, employer] = withEmployer(state, character)
  if (employer) lots.push(...lotsOfGood(state, employer, id))
  for (const store of storesWith(state, character, id)) lots.push(...lotsOfGood(state, store, id))
  return lots.length > 1 ? lots.sort(soonestToSpoil) : lots
}

/** How much of a lot no task has set aside. */
export function freeOf(state: Campaign, lot: Lot): number {
  return exact(lot.quantity - (state.reserved.get(lot.id) ?? 0))
}

export function totalOf(lots: readonly { quantity: number }[]): number {
  return exact(lots.reduce((total, lot) => total + lot.quantity, 0))
}

export function purseOf(state: Campaign, holder: Id): Money {
  return state.purses.get(holder) ?? 0
}

/** What one purse holds, or all of them together. */
export function moneyIn(state: Campaign, purse?: Id): Money {
  return purse ? purseOf(state, purse) : exact(sum([...state.purses.values()]))
}

/** How much of a purse no task has set aside. */
export function freeMoneyOf(state: Campaign, holder: Id): Money {
  return exact(purseOf(state, holder) - (state.reservedMoney.get(holder) ?? 0))
}

/** The purses that a character may pay from, their own first. */
export function pursesFor(state: Campaign, character: Id): Id[] {
  const shared = storesWith(state, character, anyMoney)
  return [...withEmployer(state, character).filter((id) => state.purses.has(id)), ...shared]
}

/** All the money in the purses that a character may pay from. */
export function moneyFor(state: Campaign, character: Id): Money {
  return exact(sumBy(pursesFor(state, character), (holder) => purseOf(state, holder)))
}

/** A holder's lots as the players count them: one for each stack, however secrets have split it. */
export function stacksOf(state: Campaign, holder: Id): Lot[] {
  return lotsOf(state, holder).filter((lot, at, lots) => {
    const before = lots[at - 1]
    return lot.kind === 'item' || before?.good !== lot.good || !looksAlike(before, lot)
  })
}
