import { sumBy } from 'es-toolkit'
import { calendarOf } from '../../calendar'
import { goodOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { exact } from '../../campaign/lot'
import type { Money } from '../../campaign/money'
import { formatMoney } from '../../campaign/money-text'
import type { Hold, MoneyHold } from '../../campaign/order'
import { costOf } from '../../campaign/price'
import type { Campaign } from '../../campaign/state'
import type { Terms } from '../../campaign/terms'
import { formatNumber, listed } from '../../words'
import { moneyCheck, withWaivers, type Prerequisite } from '../orders/prerequisites'
import { allotMoney } from '../stock/purses'
import { atMarket, type Deal } from './deals'
import { offersFor, type Offer } from './prices'

/** A deal that an order will make, with the purses that pay for it. */
export type Purchase = Deal & { payment: MoneyHold[] }

/** Takes a quantity from offers in turn, less what other deals have taken. It may fall short. */
export function dealsFor(
  state: Campaign,
  offers: readonly Offer[],
  { good, quantity: wanted }: Pick<Deal, 'good' | 'quantity'>,
  others: readonly Deal[] = [],
): Deal[] {
  let left = wanted
  return offers.flatMap(({ market, price, available }) => {
    const taken = sumBy(others, (deal) =>
      deal.good === good && deal.market === market ? deal.quantity : 0,
    )
    const quantity = exact(Math.min(left, available - taken))
    if (quantity <= 0) return []
    left = exact(left - quantity)
    return { good, quantity, market, total: costOf(state.settings.currency, price, quantity) }
  })
}

export function totalCost(deals: readonly Deal[]): Money {
  return exact(sumBy(deals, ({ total }) => total))
}

/** Chooses the purses for each deal in turn, leaving the money that `besides` holds. It may fall short. */
export function withPayments(
  state: Campaign,
  character: Id,
  deals: readonly Deal[],
  besides: readonly Hold[],
): Purchase[] {
  const promised = [...besides]
  return deals.map((deal) => {
    const payment = allotMoney(state, character, deal.total, 'task', promised)
    promised.push(...payment)
    return { ...deal, payment }
  })
}

/** Why an order cannot buy all that it lacks of a good. */
function whyNot(
  state: Campaign,
  offers: readonly Offer[],
  [cheapEnough]: readonly Offer[],
): string {
  const [cheapest] = offers
  if (!cheapest) return state.markets.size > 0 ? 'no market sells it' : 'it has no price'
  if (!cheapEnough)
    return `at ${formatMoney(state.settings.currency, cheapest.price)} it costs too much`
  const { market, restocksOn } = cheapEnough
  const until =
    restocksOn === undefined
      ? ''
      : ` until ${calendarOf(state.settings.calendar).formatDay(restocksOn)}`
  return `too little for sale${atMarket(state, market)}${until}`
}

/** Adds a remark to the brackets at the end of a check's label. */
function remarked({ label }: Prerequisite, remark: string): string {
  return `${label.slice(0, -1)}; ${remark})`
}

function asBought(state: Campaign, check: Prerequisite, deals: readonly Deal[]): Prerequisite {
  const words = deals.map(
    ({ quantity, market, total }) =>
      `${formatNumber(quantity)}${atMarket(state, market)} for ${formatMoney(state.settings.currency, total)}`,
  )
  const { id, cause, about } = check
  return { id, cause, about, met: true, label: remarked(check, `buys ${listed(words)}`) }
}

/**
 * For an order that buys what it lacks: its checks as they stand once it has, and what it buys now.
 * It buys only if nothing else holds it up. What a market has too little of, it gathers restock by
 * restock, and the rest waits until that is complete.
 */
export function withPurchases<T extends { checks: Prerequisite[]; holds: readonly Hold[] }>(
  state: Campaign,
  character: Id,
  terms: Terms,
  assessment: T,
): T & { purchases?: Purchase[] } {
  if (!terms.buy) return assessment
  const { upTo = Infinity } = terms.buy
  const deals: Deal[] = []
  const gathered: Deal[] = []
  const awaited = new Set<Prerequisite>()
  const checks = assessment.checks.map((check) => {
    const { good: named, quantity = 0 } = check.lacking ?? {}
    if (check.met || named === undefined) return check
    const good = goodOf(state, named)?.id ?? named
    const all = offersFor(state, good)
    const offers = all.filter(({ price }) => price <= upTo)
    const found = dealsFor(state, offers, { good, quantity }, deals)
    deals.push(...found)
    if (exact(sumBy(found, (deal) => deal.quantity)) >= quantity)
      return asBought(state, check, found)
    const unmet = { ...check, label: remarked(check, whyNot(state, all, offers)) }
    if (offers.some(({ restocksOn }) => restocksOn !== undefined)) {
      awaited.add(unmet)
      gathered.push(...found)
    }
    return unmet
  })

  const cost = totalCost(deals)
  const payment = allotMoney(state, character, cost, 'task', assessment.holds)
  const funds = moneyCheck(state, character, 'purchases', cost, payment, 'all')
  checks.push(...withWaivers([funds], terms))
  const mayBuy = funds?.met && checks.every((check) => check.met || awaited.has(check))
  const wantedNow = awaited.size > 0 ? gathered : deals
  const purchases = mayBuy ? withPayments(state, character, wantedNow, assessment.holds) : []
  return { ...assessment, checks, ...(purchases.length > 0 && { purchases }) }
}
