import { sum } from 'es-toolkit'
import { goodOf, namedLot, withName, type NamedLot } from '../../campaign/good'
import { lotsOf, purseOf, pursesFor, soonestToSpoil, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { exact, type Lot, type StockKind } from '../../campaign/lot'
import type { Money } from '../../campaign/money'
import { worthOf } from '../../campaign/price'
import type { Store } from '../../campaign/records'
import { nameOf, type Campaign } from '../../campaign/state'
import { remembered } from '../../remembered'
import { isEmptySearch, searchFor } from '../../search'
import { byName } from '../../words'
import type { Reader } from '../reader'

export interface HolderRow {
  id: Id
  name: string
  /** Missing for a character. */
  store?: Store
  lots: number
  money: Money
  /** The part of it that tasks have set aside. */
  moneySetAside: Money
  /** The other purses with money in them that a character pays from once their own is empty. */
  alsoSpends: Id[]
}

/** The stores, then the characters. The retired are listed only while they hold something. */
export function holders({ state }: Reader): HolderRow[] {
  const rowOf = ({ id, name }: { id: Id; name: string }): HolderRow => ({
    id,
    name,
    store: state.stores.get(id),
    lots: state.holdings.get(id)?.length ?? 0,
    money: purseOf(state, id),
    moneySetAside: state.reservedMoney.get(id) ?? 0,
    alsoSpends: state.stores.has(id) ? [] : pursesFor(state, id).filter((purse) => purse !== id),
  })
  const people = [...state.characters.values()].filter(
    ({ id, retired }) => !retired || state.holdings.has(id) || state.purses.has(id),
  )
  return [...[...state.stores.values()].sort(byName), ...people.sort(byName)].map(rowOf)
}

export interface StockFilter {
  holder?: Id
  find?: string
  kind?: StockKind
}

export interface LotRow extends NamedLot {
  unit?: string
  /** What it is worth, if its good has a value. Players are not told. */
  worth?: Money
  holderName: string
  free: number
  setAside: { who: string; title: string; quantity: number }[]
}

const sortedLots = remembered((state: Campaign): NamedLot[] => {
  const holderOf = ({ holder }: Lot): { name: string } => ({ name: nameOf(state, holder) })
  return [...state.lots.values()]
    .map((lot) => withName(state, lot))
    .sort((a, b) => byName(a, b) || byName(holderOf(a), holderOf(b)) || soonestToSpoil(a, b))
})

/** By name, then holder, then the soonest to spoil. */
export function lotsMatching(
  state: Campaign,
  { holder, find = '', kind }: StockFilter,
): NamedLot[] {
  const matches = searchFor(find)
  const takesAll = isEmptySearch(find)
  const mentions = ({ name, note = '', secret = '', magic }: NamedLot): boolean => {
    const powers = magic?.powers.map(({ label }) => label) ?? []
    return matches([name, note, secret, ...powers].join(' '))
  }
  return sortedLots(state).filter(
    (lot) =>
      (!holder || lot.holder === holder) &&
      (!kind || lot.kind === kind) &&
      (takesAll || mentions(lot)),
  )
}

function worthIn({ state, isForPlayers }: Reader, { good, quantity }: Lot): Money | undefined {
  const price = isForPlayers ? undefined : state.goods.get(good)?.price
  return price && worthOf(state.settings.currency, price, quantity)
}

function rowsOf(reader: Reader, lots: readonly NamedLot[]): LotRow[] {
  const { state } = reader
  const claims = new Map<Id, LotRow['setAside']>()
  for (const { character, title, work } of state.orders.values()) {
    // One line for each task, however many holds it has: their number would show a split stack.
    const sums = new Map<Id, number>()
    for (const { lot, quantity } of work?.held ?? []) {
      if (lot !== undefined) sums.set(lot, exact((sums.get(lot) ?? 0) + quantity))
    }
    for (const [lot, quantity] of sums) {
      claims.set(lot, [
        ...(claims.get(lot) ?? []),
        { who: nameOf(state, character), title, quantity },
      ])
    }
  }
  return lots.map((lot) => {
    const setAside = claims.get(lot.id) ?? []
    const free = exact(lot.quantity - totalOf(setAside))
    return {
      ...lot,
      unit: goodOf(state, lot.good)?.unit,
      worth: worthIn(reader, lot),
      holderName: nameOf(state, lot.holder),
      free,
      setAside,
    }
  })
}

interface StockPage {
  lots: LotRow[]
  /** How many lots match, on all pages. */
  count: number
  /** The kinds that this holder has, whatever the filter. */
  kinds: StockKind[]
  /** How many different books. */
  titles: number
  /** What the lots that match are worth, and how many of them have no value. */
  worth: Money
  unvalued: number
}

export function stock(
  reader: Reader,
  { limit, ...filter }: StockFilter & { limit: number },
): StockPage {
  const { state } = reader
  const matching = lotsMatching(state, filter)
  const worths = matching.flatMap((one) => worthIn(reader, one) ?? [])
  const held = filter.holder ? lotsOf(state, filter.holder) : [...state.lots.values()]
  const books = held.filter(({ kind }) => kind === 'book')
  return {
    lots: rowsOf(reader, matching.slice(0, limit)),
    count: matching.length,
    kinds: [...new Set(held.map(({ kind }) => kind))],
    titles: new Set(books.map(({ good }) => good)).size,
    worth: exact(sum(worths)),
    unvalued: matching.length - worths.length,
  }
}

export function lot(reader: Reader, { id }: { id: Id }): LotRow | null {
  const found = namedLot(reader.state, id)
  return rowsOf(reader, found ? [found] : [])[0] ?? null
}
