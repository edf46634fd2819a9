import type { JsonObject } from '../json'
import { merged } from '../merged'
import { formatNumber } from '../words'
import { nameIn, recordOf, type Catalogued } from './catalogue'
import type { Id } from './id'
import type { Lot, StockKind } from './lot'
import type { Money } from './money'
import type { Campaign } from './state'

/** A sort of thing that can be held, such as Iron or a Potion of Healing. Its stock lies in lots. */
export interface Good extends Catalogued {
  /** The kind that new stock of it has. A good that has only been named has none yet. */
  kind?: StockKind
  /** What a quantity counts, such as "lb" or "doses". */
  unit?: string
  description?: string
  /** What it does or is good for, a word or two each: "Fire", "Healing". */
  effects?: readonly string[]
  /** How many days fresh stock keeps, where null is for ever. Without it, the rules decide. */
  keepsDays?: number | null
  /** What one unit is worth. */
  price?: Money
  /** What the GM has set of the traits that each rule set otherwise guesses from the name. */
  traits?: Readonly<Record<string, JsonObject>>
}

export function goodOf(state: Campaign, idOrName: string): Good | undefined {
  return recordOf(state, 'goods', idOrName)
}

export function goodName(state: Campaign, idOrName: string): string {
  return nameIn(state, 'goods', idOrName)
}

/** Writes a quantity of a good in words: "3 Iron", or "3 lb Iron" if the good has a unit. */
export function amountOf(state: Campaign, good: string, quantity: number): string {
  const unit = goodOf(state, good)?.unit
  return `${formatNumber(quantity)} ${unit ? `${unit} ` : ''}${goodName(state, good)}`
}

/** A lot with the present name of its good, for rules and screens to show. */
export type NamedLot = Lot & { name: string }

export function withName(state: Campaign, lot: Lot): NamedLot {
  return merged(lot, { name: goodName(state, lot.good) })
}

export function namedLot(state: Campaign, id: Id): NamedLot | undefined {
  const lot = state.lots.get(id)
  return lot && withName(state, lot)
}
