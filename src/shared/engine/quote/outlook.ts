import { sumBy } from 'es-toolkit'
import type { Hour } from '../../calendar'
import { amountInWords } from '../../campaign/amount'
import { idOf } from '../../campaign/catalogue'
import { totalOf } from '../../campaign/holdings'
import { firstDays } from '../../campaign/horizon'
import type { Campaign } from '../../campaign/state'
import { groupsOf } from '../../groups'
import type { OrderForecast, Spread } from '../forecast/forecast'
import type { MeanAmount } from '../forecast/summary'
import { shoppingList, shortagesOfOrders, type Lack } from '../planning/shopping-list'
import type { Quote } from './quote'

/** The whole order at its place in the queue, from the forecast of the campaign that has it. */
export interface Outlook {
  /** The forecast for the first of those who get the order. */
  forecast: OrderForecast
  /** When theirs ends if it gets what it lacks. `isExact` if that is counted, and not sampled. */
  finish: Spread
  isExact: boolean
  /** The median hour by which all who get the order are done, if they get what they lack. */
  allDone: Hour | null
  /** These three are added up for all who get the order. */
  cost: MeanAmount[]
  made: MeanAmount[]
  missing: Lack[]
}

function addedUp(amounts: readonly MeanAmount[]): MeanAmount[] {
  return groupsOf(amounts, ({ good }) => good ?? '').map((alike) => ({
    ...alike[0],
    quantity: totalOf(alike),
    error: Math.hypot(...alike.map(({ error }) => error)),
  }))
}

/** An attempt's exact mean cost is better than a sampled one, where the sample bears it out. */
function sharpened(state: Campaign, amount: MeanAmount, { cost }: Quote): MeanAmount {
  const lines = cost.filter(({ good }) => (good && idOf(state, 'goods', good)) === amount.good)
  const quantity = sumBy(lines, (line) => line.quantity)
  const isBorneOut = lines.length > 0 && Math.abs(quantity - amount.quantity) < 3 * amount.error
  return isBorneOut ? { ...amount, quantity } : amount
}

/** `quoted` is the state for which the quote of the first character's attempt was worked out. */
export function outlookOf(
  [forecast, ...others]: readonly [OrderForecast, ...OrderForecast[]],
  quote: Quote,
  quoted: Campaign,
): Outlook {
  const { whole } = forecast
  const all = [forecast, ...others]
  const isExact = whole.isOneSitting && whole.start[1] === quoted.now && !forecast.isCertain
  const ownCost = isExact ? whole.used.map((one) => sharpened(quoted, one, quote)) : whole.used
  const finish = isExact ? quote.finish : whole.finish
  const ends = [finish[1], ...others.map((other) => other.whole.finish[1])]
  return {
    forecast,
    finish,
    isExact,
    allDone: ends.every((end) => end !== null) ? Math.max(...ends) : null,
    cost: addedUp([...ownCost, ...others.flatMap((other) => other.whole.used)]),
    made: addedUp(all.flatMap((one) => one.whole.made)),
    missing: shoppingList(shortagesOfOrders(all)),
  }
}

function lackInWords({ settings }: Campaign, lack: Lack, cost: readonly MeanAmount[]): string {
  const inWords = (quantity: number): string =>
    amountInWords(settings.currency, { ...lack, quantity })
  const span = lack.isOpenEnded ? `for the first ${firstDays} days` : 'in all'
  const total = cost.find(({ good }) => good === lack.good)
  if (lack.isChancy) {
    const days = lack.isOpenEnded ? ` ${span}` : ''
    return `${inWords(lack.quantity)} more${days}, to have enough 9 times in 10`
  }
  if (!total || total.error > 0 || total.quantity < lack.quantity)
    return `${inWords(lack.quantity)} more ${span}`
  return `${inWords(total.quantity)} ${span} (${inWords(lack.quantity)} missing)`
}

/** An attempt's checks, with what the whole order lacks in place of what one attempt does. */
export function wholeChecks(
  state: Campaign,
  checks: Quote['checks'],
  { missing, cost }: Outlook,
): Quote['checks'] {
  return missing.reduce((all, lack) => {
    const alike = all.filter(
      ({ about, waived }) => !waived && (lack.good ? about?.good === lack.good : about?.isMoney),
    )
    const first = alike.find(({ met }) => !met) ?? alike[0]
    if (first?.lacking?.quantity === lack.quantity) return all
    const { name, quantity, good } = lack
    const whole: Quote['checks'][number] = {
      id: first?.id ?? '',
      label: lackInWords(state, lack, cost),
      met: false,
      cause: 'stock',
      lacking: { name, quantity, good, isMoney: !good },
      canWaive: !!first,
    }
    return [...all.filter((check) => !alike.includes(check)), whole]
  }, checks)
}
