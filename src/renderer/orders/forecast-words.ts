import type { Hour } from '@shared/calendar'
import { amountInWords } from '@shared/campaign/amount'
import { totalOf } from '@shared/campaign/holdings'
import type { OrderForecast, Stall, Wait } from '@shared/engine/forecast/forecast'
import type { MeanAmount } from '@shared/engine/forecast/summary'
import { counted, listed } from '@shared/words'
import { difference, lowerFirst } from 'es-toolkit'
import type { useCampaign } from '../app/campaign'

/** What of the open campaign it takes to put dates and names into words. */
export type WordingContext = Pick<
  ReturnType<typeof useCampaign>,
  'calendar' | 'dateOf' | 'nameOf' | 'overview'
>

/** A short date, with its year only if that is far off. */
export function briefDate({ calendar, dateOf, overview }: WordingContext, hour: Hour): string {
  const days = Math.abs(hour - overview.now) / calendar.hoursPerDay
  return dateOf(hour, days > calendar.daysInYear / 2 ? 'medium' : 'short')
}

/** A share of sampled futures, which claims no decimals. */
export function roughly(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%'
  return chance < 1 && chance > 0.99 ? '>99%' : `${Math.round(chance * 100)}%`
}

export function waitInWords({ calendar }: WordingContext, { hours }: Pick<Wait, 'hours'>): string {
  return hours === Infinity ? 'Waits with no end in sight' : `Waits ${calendar.formatSpan(hours)}`
}

/** A stall as a sentence: "Runs out of Ink on 7 Mar", or "35% risk of running out of money". */
export function stallInWords(
  campaign: WordingContext,
  forecast: OrderForecast,
  stall: Stall,
): string {
  const { cause, chance, hasBegun, endsOrder } = stall
  const label = ['queue', 'product', 'fulfilled'].includes(cause)
    ? lowerFirst(stall.label)
    : stall.label
  if (cause === 'answer') return `No dates until you answer: ${label}`
  const risk = chance < 1 && `${roughly(chance)} risk of`
  const things = listed(stall.outOf)
  if (!hasBegun) {
    const why = things ? ` for lack of ${things}` : `: ${label}`
    if (endsOrder && cause !== 'fulfilled') return `${risk ? `${risk} being` : 'Is'} given up${why}`
    // The work ahead may yet end, after the day at which the forecast stopped.
    if (cause === 'queue' && forecast.followedTo !== undefined)
      return risk ? `${risk} a long wait to begin${why}` : `No start in sight${why}`
    return risk ? `${risk} never beginning${why}` : `Never begins${why}`
  }
  const isNow = stall.from <= campaign.overview.now
  const when = isNow
    ? ''
    : `${stall.isAtFixedHour ? ' on' : risk ? ', about' : ' about'} ${briefDate(campaign, stall.from)}`
  if (!things) {
    const stops = isNow ? 'Has stalled' : endsOrder ? 'Ends early' : 'Stalls'
    return `${risk ? `${risk} ${endsOrder ? 'ending early' : 'stalling'}` : stops}${when}: ${label}`
  }
  const runs = risk ? `${risk} running` : isNow ? 'Has run' : 'Runs'
  return `${runs} out of ${things}${when}${endsOrder && !risk ? ', and ends there' : ''}`
}

/** When an order ends, in the futures in which it does: "Usually 3 days, ending about 4 Mar". */
export function endInWords(campaign: WordingContext, { ifEnding, finish }: OrderForecast): string {
  if (!ifEnding) return ''
  const [soon, middle, late] = ifEnding.finish.map((hour) => briefDate(campaign, hour))
  if (finish[1] === null) return `If it ends at all, about ${middle}`
  const isSure = finish[2] !== null
  if (soon === late && isSure) return `Ends ${campaign.dateOf(ifEnding.finish[1])}`
  const { hoursPerDay } = campaign.calendar
  const { hours } = ifEnding
  const span =
    hours >= 2 * hoursPerDay
      ? counted(Math.round(hours / hoursPerDay), 'day')
      : campaign.calendar.formatSpan(hours)
  const tail = isSure && late !== middle ? `, and 9 times in 10 by ${late}` : ''
  return `Usually ${span}, ending ${soon === late ? '' : 'about '}${middle}${tail}`
}

/** Fewer trials than this give only a rough guess. */
export const fewRuns = 50

/** Says so wherever a forecast sampled or stopped early. */
export function sourceInWords(campaign: WordingContext, forecast: OrderForecast): string {
  const { runs, isCertain, followedTo } = forecast
  const isFew = runs < fewRuns
  const sample = `${isFew ? 'A rough guess, from' : 'From'} ${counted(runs, 'trial')} with other dice.`
  const reach = followedTo !== undefined && `Followed as far as ${briefDate(campaign, followedTo)}.`
  return [!isCertain && sample, reach].filter(Boolean).join(' ')
}

/** A mean with no more digits than a sample can give. */
export function rounded({ good, quantity, error }: MeanAmount): number {
  if (error === 0) return quantity
  const size = Math.abs(quantity)
  if (size < 1) return Number(quantity.toPrecision(1))
  // Tenths say nothing unless the true mean is all but sure to lie within half a unit.
  return good && size < 10 && error < 0.25 ? Math.round(quantity * 10) / 10 : Math.round(quantity)
}

const mostListed = 5

/** A good that only some trials happened on has a mean below one, or hardly more than its error. */
const isUsual = ({ quantity, error }: MeanAmount): boolean =>
  error === 0 || (quantity >= 1 && quantity > 2 * error)

/** Money first, and then the largest amounts: "about 30 coins, 2 Ink". A long list names only what is usual. */
export function amountsInWords(
  { overview }: WordingContext,
  amounts: readonly MeanAmount[],
): string {
  const all = amounts.toSorted(
    (a, b) => Number(!!a.good) - Number(!!b.good) || b.quantity - a.quantity,
  )
  const named =
    all.length > mostListed + 1
      ? all.filter((one) => !one.good || isUsual(one)).slice(0, mostListed)
      : all
  const words = named.map((amount) => {
    const text = amountInWords(overview.currency, { ...amount, quantity: rounded(amount) })
    return amount.error > 0 ? `about ${text}` : text
  })
  const rest = difference(all, named)
  if (rest.length === 0) return words.join(', ')
  if (rest.every(({ error }) => error === 0)) return `${words.join(', ')} and ${rest.length} more`
  const total = Math.max(1, Math.round(totalOf(rest)))
  return named.length > 0
    ? `${words.join(', ')} and about ${counted(total, 'other thing')}`
    : `about ${counted(total, 'thing')} of various kinds`
}
