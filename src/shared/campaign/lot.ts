import type { Hour } from '../calendar'
import { sameJson, type Json } from '../json'
import type { Good } from './good'
import type { Id } from './id'

export const stockKinds = {
  ingredient: 'Ingredient',
  mineral: 'Mineral',
  goods: 'Goods',
  valuables: 'Valuables',
  book: 'Book',
  formula: 'Formula',
  spellbook: 'Spellbook',
  scroll: 'Scroll',
  potion: 'Potion',
  item: 'Magic item',
} as const

export type StockKind = keyof typeof stockKinds

export interface Power {
  label: string
  /** This tells the power's effect, in the game's numbers. */
  detail?: string
  /** The uses of this power alone. Those that all of an item's powers share are in its magic. */
  charges?: Pick<Charges, 'unit' | 'left' | 'most'>
  /** Read by the rule set alone. Players can see it, so it holds no secret. */
  data?: Json
}

export interface Charges {
  /** This is what the game calls them, such as "charges", "uses" or "ST". */
  unit: string
  left: number
  most: number
  /** An item that recharges by itself regains one charge this often. */
  everyHours?: number
  nextAt?: Hour
}

export interface Magic {
  ruleSet: string
  powers: readonly Power[]
  maker?: { id: Id; name: string }
  charges?: Charges
  /** The goods that went into it. */
  madeFrom?: readonly Id[]
  data?: Json
}

/** What sets one lot of a good apart from another. */
export interface LotDetails {
  /** Usually its good's kind, but one sword of several can be a magic item. */
  kind: StockKind
  /**
   * The stock spoils at this hour, or never if it is null. If new stock leaves it out, the shelf
   * life decides.
   */
  spoils?: Hour | null
  /** Such stock keeps until its date only under shelter. Anywhere else it lasts this many hours. */
  hoursUnsheltered?: number
  /** It fetches its whole price, whatever share other goods sell for. */
  sellsInFull?: true
  note?: string
  magic?: Magic
  /** What the GM knows and the players do not, such as a curse. */
  secret?: string
  /** These were secrets, until they were revealed to the players. */
  revealed?: readonly { at: Hour; text: string }[]
}

/** Stock as a rule describes it. */
export interface Stock extends LotDetails {
  /** The good's id, or the name that the rules give it. */
  good: string
  quantity: number
  /** What the catalogue notes, if this is the first of its good. A good with no price takes this one. */
  newGood?: Partial<Pick<Good, 'name' | 'effects' | 'traits' | 'price'>>
}

export interface Lot extends LotDetails {
  id: Id
  good: Id
  quantity: number
  /** The holder is a character or a store. */
  holder: Id
  spoils: Hour | null
  source: string
  /** When the oldest of its stock entered the campaign. */
  acquired: Hour
  /** Only a magic item keeps the story of what has happened to it. */
  history?: readonly { at: Hour; text: string }[]
}

/** The sources of stock for which the GM gave none. */
export const enteredByGm = 'Entered by the GM'
export const imported = 'Imported'

export const mostQuantity = 1e9

/** Quantities have six decimals, so that sums such as 0.1 + 0.2 stay exact. */
export function exact(quantity: number): number {
  if (Number.isInteger(quantity)) return quantity
  // Past this, scaling up would itself round, and move a quantity that is already exact.
  if (Math.abs(quantity) > 2 ** 31) return Number(quantity.toFixed(6))
  return Math.round(quantity * 1e6) / 1e6
}

/** Whether a lot could go into a purse with nothing lost. Ore named like a coin is still ore. */
export function isPlainCoin({ kind, magic, secret }: LotDetails): boolean {
  return (kind === 'goods' || kind === 'valuables') && !magic && !secret
}

/** New stock is compared with this many of the holder's newest lots of its good, so cost has a bound. */
export const mostCompared = 200

/** Whether two lots of a good differ in nothing but their secrets. */
export function looksAlike(a: Lot, b: Lot): boolean {
  return (
    a.spoils === b.spoils &&
    a.kind === b.kind &&
    a.hoursUnsheltered === b.hoursUnsheltered &&
    a.sellsInFull === b.sellsInFull &&
    (a.note ?? '') === (b.note ?? '') &&
    sameJson(a.revealed, b.revealed) &&
    sameJson(a.magic, b.magic)
  )
}
