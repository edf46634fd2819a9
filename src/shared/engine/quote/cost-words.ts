import { partition } from 'es-toolkit'
import { totalOf } from '../../campaign/holdings'
import type { Currency } from '../../campaign/money'
import { formatMoney } from '../../campaign/money-text'
import type { Quote } from './quote'

/** Each part of an attempt's cost. What is paid at once and what is paid later make one amount. */
export function costsInWords(currency: Currency, { cost }: Quote): string[] {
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
