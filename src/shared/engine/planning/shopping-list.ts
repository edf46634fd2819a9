import { groupBy, uniq } from 'es-toolkit'
import type { Amount } from '../../campaign/amount'
import { totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { existing, type Campaign } from '../../campaign/state'
import { groupsOf } from '../../groups'
import { byName } from '../../words'
import type { CommissionLack } from '../forecast/commission-lacks'
import type { OrderForecast } from '../forecast/forecast'
import type { RecipeBook } from './book'

export interface Lack extends Amount {
  /** Who lacks it, and how much. For a commission, that may be a store. */
  for: { character: Id; quantity: number }[]
  /** Those whose commissions lack some of it. */
  clients: string[]
  /** Some of it is for the first weeks of work that has no end. */
  isOpenEnded: boolean
  /** The dice decide how much is needed. */
  isChancy: boolean
  /** What the recipe book could get it by: "Harvest". */
  gotBy?: string
}

/** What one order or commission is short of. */
type Shortage = Amount & Pick<Lack, 'isOpenEnded' | 'isChancy'> & { holder: Id; client?: string }

export function shortagesOfOrders(orders: readonly OrderForecast[]): Shortage[] {
  return orders.flatMap(({ missing, character: holder, whole: { isOpenEnded } }) =>
    missing.map((amount) => ({ ...amount, holder, isOpenEnded })),
  )
}

/** A plain good that must be enchanted is left out, since to buy it would not fill the commission. */
export function shortagesOfCommissions(
  state: Campaign,
  lacks: readonly CommissionLack[],
): Shortage[] {
  return lacks.flatMap(({ commission: { holder, client }, lacking }) =>
    lacking.flatMap(({ good, quantity, magic }) => {
      const { name, unit, kind } = existing(state.goods, good)
      if (magic && kind !== 'item') return []
      return { good, name, unit, quantity, holder, client, isOpenEnded: false, isChancy: false }
    }),
  )
}

/** Adds shortages up by their good. */
export function shoppingList(shortages: readonly Shortage[], book?: RecipeBook): Lack[] {
  const lacks = groupsOf(shortages, ({ good }) => good ?? '').map((alike): Lack => {
    const [{ good, name, unit }] = alike
    return {
      good,
      name,
      unit,
      gotBy: good && book?.making(good)[0]?.activity.label,
      quantity: totalOf(alike),
      for: Object.entries(groupBy(alike, ({ holder }) => holder)).map(([character, theirs]) => ({
        character,
        quantity: totalOf(theirs),
      })),
      clients: uniq(alike.flatMap(({ client }) => client ?? [])),
      isOpenEnded: alike.some(({ isOpenEnded }) => isOpenEnded),
      isChancy: alike.some(({ isChancy }) => isChancy),
    }
  })
  return lacks.sort(byName)
}
