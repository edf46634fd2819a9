import { omit } from 'es-toolkit'
import { dateAt } from '../../../calendar/hours'
import { idOf } from '../../../campaign/catalogue'
import type { Id } from '../../../campaign/id'
import {
  exact,
  isPlainCoin,
  type Lot,
  type LotDetails,
  type Magic,
  type StockKind,
} from '../../../campaign/lot'
import type { Money } from '../../../campaign/money'
import type { MoneyCause } from '../../../campaign/money-cause'
import { existing } from '../../../campaign/state'
import { enterByRule } from '../../../engine/references/enter'
import { noteOnMoney } from '../../../engine/stock/bookkeeping'
import { arrivalOf, enterGood, take } from '../../../engine/stock/lots'
import { countedAsMoney, transfer } from '../../../engine/stock/purses'
import { asObject } from '../../../forms/read'
import type { JsonObject } from '../../../json'
import { Conversion } from './conversion'
import { keepSort, withOwnUses } from './knave-items'
import type { OldArrival, OldDeparture, OldDetails, OldEvent, OldLot } from './types'

function magicFrom({ draft, isMoney }: Conversion, magic: Magic, before?: Lot): Magic {
  const { madeFrom, ...data } = omit(asObject(magic.data) as JsonObject, ['form'])
  if (magic.ruleSet !== 'knave' || !Array.isArray(madeFrom)) return magic
  const stock = madeFrom
    .map(String)
    .filter((name) => !isMoney(name) && !name.startsWith('blessing of '))
  return {
    ...withOwnUses(magic, before),
    data,
    ...(stock.length > 0 && { madeFrom: stock.map((name) => enterByRule(draft, 'goods', name)) }),
  }
}

/** Coins under another name than the money's stay stock, since nothing says what they are worth. */
export function kindFrom(kind: OldLot['kind']): StockKind {
  return kind === 'money' ? 'valuables' : kind
}

function detailsFrom<T extends OldDetails>(
  conversion: Conversion,
  { kind, magic, ...old }: T,
  before: Lot | undefined,
): Omit<T, 'kind'> & Partial<LotDetails> {
  const details: Partial<LotDetails> = old
  if (kind) details.kind = kindFrom(kind)
  if (magic) details.magic = magicFrom(conversion, magic, before)
  return details as never
}

function lotFrom(conversion: Conversion, { name, ...old }: OldLot, origin?: Lot): Lot {
  const kind = kindFrom(old.kind)
  const good = enterGood(conversion.draft, { good: name, kind })
  keepSort(conversion, good, old.magic)
  return Object.assign(detailsFrom(conversion, old, origin), { kind, good })
}

/** What a purse cannot keep of a lot of money, for a note in the journal. */
export function remarksOn(
  { draft }: Conversion,
  { note, secret, spoils }: OldDetails,
): Pick<LotDetails, 'note' | 'secret'> {
  const date = typeof spoils === 'number' && `It was to spoil on ${dateAt(draft.calendar, spoils)}.`
  return { note: [note, date].filter(Boolean).join(' '), secret }
}

function noteRemarks(conversion: Conversion, lot: Id, details: OldDetails, amount: Money): void {
  const { draft, memory } = conversion
  const { holder } = existing(memory.moneyLots, lot)
  noteOnMoney(draft, `${lot} ${draft.now} ${draft.emitted}`, {
    holder,
    amount,
    ...remarksOn(conversion, details),
  })
}

function countMoney({ memory }: Conversion, lot: Id, holder: Id, by: number): void {
  const quantity = exact((memory.moneyLots.get(lot)?.quantity ?? 0) + by)
  if (quantity > 0) memory.moneyLots.set(lot, { holder, quantity })
  else memory.moneyLots.delete(lot)
}

/** Format 1 moved or changed stock by taking it out and putting it in. Only new stock has its reason for its source. */
export function isOneMovement(
  out: OldDeparture,
  next: OldEvent | undefined,
): next is OldEvent & OldArrival {
  return (
    next?.type === 'stock/in' &&
    next.reason === out.reason &&
    next.lot.quantity === out.quantity &&
    next.lot.source !== out.reason
  )
}

/** Stock or money that left, arrived, or did both. */
export function convertMovement(
  conversion: Conversion,
  out: OldDeparture | undefined,
  arrival: OldArrival | undefined,
  cause: MoneyCause,
): void {
  const { draft, state, memory, departures } = conversion
  const { reason } = (out ?? arrival) as OldArrival
  const quantity = out?.quantity ?? arrival?.lot.quantity ?? 0
  const origin = out && !memory.moneyLots.has(out.lot) ? existing(state.lots, out.lot) : undefined
  const from = out && !origin ? out.holder : undefined
  const lot = arrival?.lot
  const isTopUp =
    !!lot && lot.id !== out?.lot && (state.lots.has(lot.id) || memory.moneyLots.has(lot.id))
  const to =
    lot && (isTopUp ? memory.moneyLots.has(lot.id) : conversion.isMoneyLot(lot))
      ? lot.holder
      : undefined

  if (out && from) countMoney(conversion, out.lot, from, -quantity)
  if (lot && to) countMoney(conversion, lot.id, to, quantity)
  if (from !== to)
    transfer(draft, quantity, reason, { cause: from && to ? 'transfer' : cause, from, to })
  if (origin) draft.changedLots.add(origin.id)
  if (lot && !to) draft.emit(arrivalOf(state, lotFrom(conversion, lot, origin), reason, origin))
  else if (origin) take(draft, origin, quantity, reason)
  if (lot && to && !from) noteRemarks(conversion, lot.id, lot, quantity)

  if (lot && !out) conversion.newKinds.push(lot.kind)
  if (!out || (origin && !to)) return
  conversion.haveHoldsMoved ||= !!lot
  const departure = {
    holder: out.holder,
    quantity,
    wasMoney: !origin,
    arrived: lot && { ...lot, isMoney: !!to },
  }
  departures.set(out.lot, [...(departures.get(out.lot) ?? []), departure])
}

export function convertDetails(conversion: Conversion, lot: Id, changes: OldDetails): void {
  const money = conversion.memory.moneyLots.get(lot)
  if (money) noteRemarks(conversion, lot, changes, money.quantity)
  else
    conversion.draft.emit({
      type: 'stock/details',
      lot,
      changes: detailsFrom(conversion, changes, conversion.state.lots.get(lot)),
    })
}

/** Stock that already had the money's new name became money with the rename. */
export function absorbIntoPurses(conversion: Conversion, name: string): void {
  const { draft, state } = conversion
  const good = idOf(state, 'goods', name)
  for (const lot of [...state.lots.values()].filter(
    (one) => one.good === good && isPlainCoin(one),
  )) {
    take(draft, lot, lot.quantity, countedAsMoney)
    transfer(draft, lot.quantity, countedAsMoney, { cause: 'entered', to: lot.holder })
    countMoney(conversion, lot.id, lot.holder, lot.quantity)
    noteRemarks(conversion, lot.id, lot, lot.quantity)
    conversion.haveHoldsMoved = true
  }
}
