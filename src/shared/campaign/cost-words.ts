import { partition } from 'es-toolkit'
import { totalOf } from './holdings'
import type { Currency } from './money'
import { formatMoney } from './money-text'

/** One thing that an attempt uses up. Money has no `good`. */
export interface Cost {
  good?: string
  quantity: number
  isMean: boolean
  text: string
}

/** Each part of an attempt's cost. What is paid at once and what is paid later make one amount. */
export function costsInWords(currency: Currency, cost: readonly Cost[]): string[] {
  const [goods, sums] = partition(
    cost.filter(({ quantity }) => quantity > 0),
    ({ good }) => !!good,
  )
  const isMean = sums.some((sum) => sum.isMean)
  const total = totalOf(sums)
  const money = { isMean, text: formatMoney(currency, isMean ? Math.round(total) : total) }
  return [...(total > 0 ? [money] : []), ...goods].map((line) =>
    line.isMean ? `about ${line.text}` : line.text,
  )
}
