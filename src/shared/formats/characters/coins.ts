import { mapValues, round, sumBy } from 'es-toolkit'
import { formatNumber } from '../../words'
import type { JsonRecord } from '../loose-json'
import { derived } from './derived'
import type { Coin, Price, Purse, Term } from './types'
import { characterFileLimits, countOf } from './values'

const COPPER_IN: Record<Coin, number> = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 }

export const COINS = Object.keys(COPPER_IN) as Coin[]

export function coinOf(value: unknown): Coin | undefined {
  return COINS.find((coin) => coin === value)
}

interface Pile {
  counts: JsonRecord
  /** The container that holds it, if it is kept apart from the rest. */
  container?: string
}

export function purseOf(piles: Pile[], doubts: string[] = []): Purse {
  const coins = mapValues(COPPER_IN, () => 0)
  const terms: Term[] = []
  for (const { counts, container } of piles) {
    const where = container ? ` in ${container}` : ''
    for (const coin of COINS) {
      const count = countOf(counts[coin], `the ${coin}${where}`, 0)
      if (count === 0) continue
      coins[coin] += count
      const value = Math.trunc(round(count * COPPER_IN[coin], 6))
      terms.push({ label: `${formatNumber(count)} ${coin}${where}`, value })
    }
  }
  const isOverspent = sumBy(terms, ({ value }) => value) < 0
  const overspent = isOverspent ? ['The coins add up to less than nothing.'] : []
  return { coins, copper: derived(terms, [...doubts, ...overspent]) }
}

/** Both games store a missing price as 0. Half a copper piece each becomes 5 for 10. */
export function priceOf(amounts: [count: number, coin: Coin][], per = 1): Price | null {
  const copper = sumBy(amounts, ([count, coin]) => count * COPPER_IN[coin])
  const scale = [1, 10, 100].find((times) => Number.isInteger(round(copper * times, 6))) ?? 1000
  const price = { copper: Math.round(copper * scale), per: per * scale }
  return price.copper > 0 && copper <= characterFileLimits.quantity * COPPER_IN.gp ? price : null
}
