import type { Hour } from '../../calendar'
import type { Discretion, Fact, LotPatch, LotPlace } from '../../campaign/events'
import { goodOf } from '../../campaign/good'
import { freeOf, lotsOfGood } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import {
  exact,
  looksAlike,
  mostCompared,
  type Lot,
  type Stock,
  type StockKind,
} from '../../campaign/lot'
import { arrivingLot, historyAfter } from '../../campaign/reduce-stock'
import { existing, nameOf, type Campaign } from '../../campaign/state'
import { sameJson } from '../../json'
import { merged } from '../../merged'
import type { Draft } from '../draft'
import { enterByRule, saveRecord } from '../references/enter'
import { referencesOf } from '../references/orders'
import type { Game, Rulebook } from '../rulebook'
import { passToRestOfStack } from './split-stacks'

export function daysKeptByRules({ state, rulebook }: Game, kind: StockKind): number | undefined {
  for (const ruleSet of rulebook.inPlay(state)) {
    const days = ruleSet.keepsDays?.(kind, state)
    if (days !== undefined) return days
  }
  return undefined
}

/** When fresh stock would spoil: by its own shelf life, or else by the rules in play. */
export function freshUntil(
  state: Campaign,
  rulebook: Rulebook,
  { good, kind }: Pick<Stock, 'good' | 'kind'>,
): Hour | null {
  const own = goodOf(state, good)?.keepsDays
  const days = own === undefined ? daysKeptByRules({ state, rulebook }, kind) : own
  return days ? state.now + days * state.settings.calendar.hoursPerDay : null
}

/** Magic items are each their own thing, and a secret belongs to one lot. */
function canMerge({ kind, secret, revealed }: Lot): boolean {
  return kind !== 'item' && !secret && !revealed
}

/** A lot that needs shelter spoils sooner anywhere else. */
function withExposure(draft: Draft, lot: Lot): Lot {
  if (lot.hoursUnsheltered === undefined || draft.state.stores.get(lot.holder)?.sheltered) {
    return lot
  }
  return { ...lot, spoils: Math.min(lot.spoils ?? Infinity, draft.now + lot.hoursUnsheltered) }
}

function placeOf({ id, holder, good }: Lot): LotPlace {
  return { lot: id, holder, good }
}

/** The event by which a lot arrives under its own id, new or out of `origin`. It holds no more than it must. */
export function arrivalOf(state: Campaign, lot: Lot, reason: string, origin?: Lot): Fact {
  const { quantity } = lot
  const to = placeOf(lot)
  const event: Fact = origin
    ? { type: 'stock', quantity, reason, from: placeOf(origin), to }
    : { type: 'stock', quantity, reason, to }
  const isToppedUp =
    state.lots.has(lot.id) && !(origin?.id === lot.id && quantity >= origin.quantity)
  if (isToppedUp) return event
  const details = differences(arrivingLot(state, to, event, origin), lot)
  if (details) event.details = details
  return event
}

/** The details in which a lot is not plain. Every gain comes here, so it builds nothing unless one differs. */
function differences(plain: Lot, lot: Lot): LotPatch | undefined {
  let patch: Record<string, unknown> | undefined
  let key: keyof Lot
  for (key in plain) if (!sameJson(plain[key], lot[key])) (patch ??= {})[key] = lot[key] ?? null
  for (key in lot) if (!(key in plain) && lot[key] !== undefined) (patch ??= {})[key] = lot[key]
  return patch
}

/** Puts a lot with its holder. It joins one that is alike, unless a task knows it by its id. */
function shelve(draft: Draft, arriving: Lot, reason: string, origin?: Lot): Id {
  const { state } = draft
  const lot = withExposure(draft, arriving)
  const isWhole = origin?.id === lot.id
  const fellows = canMerge(lot) ? lotsOfGood(state, lot.holder, lot.good, mostCompared) : []
  let alike = fellows.find(
    (other) => other.id !== lot.id && canMerge(other) && looksAlike(other, lot),
  )
  if (alike && isWhole && (state.reserved.has(lot.id) || isNamedByAnOrder(draft, lot.id)))
    alike = undefined
  const id = alike?.id ?? lot.id
  draft.emit(arrivalOf(state, alike ? merged(lot, { id }) : lot, reason, origin))
  if (origin) draft.changedLots.add(origin.id)
  if (!alike) draft.onDatedLot?.(id)
  return id
}

/** The catalogue's good for some stock. The first stock of a good settles its kind. */
export function enterGood(
  draft: Draft,
  { good, kind, newGood }: Pick<Stock, 'good' | 'kind' | 'newGood'>,
): Id {
  const id = enterByRule(draft, 'goods', good, Object.assign({ kind }, newGood))
  const record = existing(draft.state.goods, id)
  if (!record.kind) saveRecord(draft, 'goods', { ...newGood, ...record, kind })
  else if (newGood?.price && !record.price)
    saveRecord(draft, 'goods', { ...record, price: newGood.price })
  return id
}

/** Brings new stock into the campaign, and returns its lot. */
export function give(draft: Draft, stock: Stock, holder: Id, source: string): Id {
  const { now, state, rulebook } = draft
  const good = enterGood(draft, stock)
  const spoils =
    stock.spoils === undefined
      ? freshUntil(state, rulebook, { good, kind: stock.kind })
      : stock.spoils
  const quantity = exact(stock.quantity)
  const id = draft.newId()
  const lot: Lot = { id, holder, good, quantity, kind: stock.kind, spoils, source, acquired: now }
  // The rest of the stock's details are copied one by one, which is quicker than `omit` and a spread.
  for (const key in stock) {
    if (!(key in lot) && key !== 'newGood') Object.assign(lot, { [key]: stock[key as keyof Stock] })
  }
  if (lot.kind === 'item') lot.history = historyAfter(undefined, now, source)
  return shelve(draft, lot, source)
}

export function take(
  draft: Draft,
  lot: Lot,
  quantity: number,
  reason: string,
  discretion?: Discretion,
): void {
  if (quantity <= 0) return
  draft.emit({ type: 'stock', quantity, reason, from: placeOf(lot), ...discretion })
  draft.changedLots.add(lot.id)
  if (quantity >= lot.quantity) passToRestOfStack(draft, lot, draft.state.orders.values())
}

/** Takes up to a quantity from lots in order, leaving what is set aside. Returns what it got. */
export function takeFree(draft: Draft, lots: Lot[], quantity: number, reason: string): number {
  let left = exact(quantity)
  for (const lot of lots) {
    const part = Math.min(left, freeOf(draft.state, lot))
    take(draft, lot, part, reason)
    left = exact(left - part)
  }
  return exact(quantity - left)
}

function isNamedByAnOrder(game: Game, lot: Id): boolean {
  return [...game.state.orders.values()].some((order) =>
    referencesOf(game, order).some(({ referent, id }) => referent === 'lots' && id === lot),
  )
}

type Alteration = Partial<Omit<Stock, 'quantity'> & Pick<Lot, 'holder'>>

/** Changes or moves some of a lot. A whole lot keeps its id. Returns the lot that the part ends up in. */
export function alter(
  draft: Draft,
  lot: Lot,
  quantity: number,
  { newGood, ...changes }: Alteration,
  reason: string,
): Id {
  const isWhole = quantity >= lot.quantity
  const changed = { ...lot, ...changes, quantity, id: isWhole ? lot.id : draft.newId() } as Lot
  if (changes.good !== undefined) changed.good = enterGood(draft, { ...changed, newGood })
  if (changed.kind === 'item') changed.history = historyAfter(lot, draft.now, reason)
  return shelve(draft, changed, reason, lot)
}

export function reasonToMove(state: Campaign, from: Id, to: Id): string {
  return `From ${nameOf(state, from)} to ${nameOf(state, to)}`
}

export function move(draft: Draft, lot: Lot, quantity: number, to: Id): Id {
  return alter(draft, lot, quantity, { holder: to }, reasonToMove(draft.state, lot.holder, to))
}
