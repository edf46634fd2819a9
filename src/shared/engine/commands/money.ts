import { idOf } from '../../campaign/catalogue'
import { coinageSchema } from '../../campaign/coinage-schema'
import { freeOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { id, invalid, label, reference } from '../../campaign/inputs'
import { exact, isPlainCoin } from '../../campaign/lot'
import { mainCoin, mostMoney, type Coin, type Money } from '../../campaign/money'
import { formatMoney } from '../../campaign/money-text'
import { nameOf, type Campaign } from '../../campaign/state'
import { scalingMoney } from '../../forms/references'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import { formatNumber } from '../../words'
import { Draft } from '../draft'
import { reviseCampaign } from '../references/campaign'
import { reasonToMove, take } from '../stock/lots'
import { countedAsMoney, transfer } from '../stock/purses'
import {
  amountInput,
  checkFreeMoney,
  checkHolder,
  checkRoomInPurse,
  readPositiveAmount,
} from './amounts'
import { command } from './command'

function freeAmount(state: Campaign, holder: Id, given: Money | string): Money {
  const amount = readPositiveAmount(state, given)
  checkFreeMoney(state, holder, amount)
  return amount
}

/** Turns stock that is really coin into money, as far as no task has set it aside. */
function putInPurses(draft: Draft, good: string, worth: Money): void {
  const { state } = draft
  const id = idOf(state, 'goods', good)
  for (const lot of [...state.lots.values()].filter((one) => one.good === id && isPlainCoin(one))) {
    const quantity = freeOf(state, lot)
    take(draft, lot, quantity, countedAsMoney)
    transfer(draft, exact(quantity * worth), countedAsMoney, { cause: 'entered', to: lot.holder })
  }
}

export const moneyCommands = {
  'money/pay': command(
    z.object({ holder: id, amount: amountInput, reason: label.default('') }),
    (draft, input) => {
      const amount = freeAmount(draft.state, input.holder, input.amount)
      transfer(draft, amount, input.reason || 'Spent', { cause: 'entered', from: input.holder })
      return `Pay ${formatMoney(draft.state.settings.currency, amount)}`
    },
  ),

  'money/move': command(
    z.object({ from: id, to: id, amount: amountInput }),
    (draft, { from, to, ...input }) => {
      const { state } = draft
      checkHolder(state, to)
      if (to === from) throw invalid({ to: 'It is there already.' })
      const amount = freeAmount(state, from, input.amount)
      checkRoomInPurse(state, to, amount)
      transfer(draft, amount, reasonToMove(state, from, to), { cause: 'transfer', from, to })
      return `Move ${formatMoney(state.settings.currency, amount)} to ${nameOf(state, to)}`
    },
  ),

  'campaign/currency': command(
    z.object({
      currency: coinageSchema,
      /** The new coin that the old main coin becomes. Without it, the same coin, or else the new main one. */
      mainBecomes: id.optional(),
      /** Goods whose stock is from now on counted as one of the coins. */
      absorb: z.array(z.object({ good: reference, coin: id })).default([]),
    }),
    (draft, { currency: coinage, mainBecomes, absorb }) => {
      const { currency: old, rewound } = draft.state.settings
      const coin = (coinId: Id): Coin | undefined => coinage.coins.find((one) => one.id === coinId)
      const factor =
        (coin(mainBecomes ?? old.main) ?? mainCoin(coinage)).worth / mainCoin(old).worth
      if (factor !== 1 && rewound && !draft.options.isReplay) {
        // The amounts in the commands that wait to be replayed count the old smallest coin.
        const message =
          'The smallest coin cannot change while the campaign is rewound. Replay first.'
        throw new Refusal('rewind/pending', message)
      }
      if ([...draft.state.purses.values()].some((amount) => amount * factor > mostMoney)) {
        throw invalid({
          'currency.coins': `A purse holds at most ${formatNumber(mostMoney)} of the smallest coin.`,
        })
      }
      draft.emit({ type: 'currency', currency: { ...coinage, scale: old.scale * factor } })
      if (factor !== 1) reviseCampaign(draft, scalingMoney(factor))
      for (const { good, coin: coinId } of absorb) {
        const worth = coin(coinId)?.worth
        if (worth === undefined) throw invalid({ absorb: 'Choose one of the coins.' })
        putInPurses(draft, good, worth)
      }
      return 'Change the coins'
    },
  ),
}
