import type { Id } from '../../campaign/id'
import { fiveCoins, mainCoin, payable, type Money } from '../../campaign/money'
import { dayAfter } from '../../campaign/recurring'
import type { Campaign } from '../../campaign/state'
import type { Economy, Rate } from '../../engine/api/economy'

/** DND-17: gold pieces a day. A wretched life is free, and so needs no upkeep. */
const lifestyles = {
  Squalid: 0.1,
  Poor: 0.2,
  Modest: 1,
  Comfortable: 2,
  Wealthy: 4,
  Aristocratic: 10,
}

const daily = { count: 1, unit: 'days' } as const

export const economy: Economy = {
  // DND-1, DND-2: five coins. Things sell for half, and valuables in full.
  coinage: fiveCoins,
  trade: { sellingShare: 50, valuablesInFull: true },
  rates: ({ daysInWeek }) => [
    // The price is by the day, so the periods are too: weeks and months can differ in length.
    ...[...new Set([daysInWeek, 30])].flatMap((count) =>
      Object.entries(lifestyles).map(([name, price]): Rate => ({
        name: `${name} lifestyle`,
        kind: 'living',
        amount: price * count,
        every: { count, unit: 'days' },
      })),
    ),
    // DND-18: a hireling's daily wage.
    { name: 'Skilled', kind: 'wage', amount: 2, every: daily },
    { name: 'Untrained', kind: 'wage', amount: 0.2, every: daily },
  ],
}

/** A price in gold pieces, in the campaign's money. */
export function gold({ settings: { currency } }: Campaign, count: number): Money {
  return payable(currency, count * mainCoin(currency).worth)
}

/** The gold pieces that a character's lifestyle costs them each day. */
export function dailyLivingCost(state: Campaign, character: Id): number {
  let sum = 0
  for (const { isLiving, kind, holder, amount, schedule } of state.upkeep.values()) {
    if (!isLiving || holder !== character || kind !== 'expense') continue
    if (schedule && typeof amount === 'number')
      sum += amount / (dayAfter(state, schedule, schedule.next) - schedule.next)
  }
  return sum / mainCoin(state.settings.currency).worth
}
