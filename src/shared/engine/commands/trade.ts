import { omit } from 'es-toolkit'
import { amountOf } from '../../campaign/good'
import { totalOf } from '../../campaign/holdings'
import { id, invalid, positive, reference } from '../../campaign/inputs'
import { exact } from '../../campaign/lot'
import { availableOn, usualTradeRulings, wareOf } from '../../campaign/market'
import { formatMoney } from '../../campaign/money-text'
import { sellingShare } from '../../campaign/price'
import { todayIn } from '../../campaign/recurring'
import { find, nameOf, type Campaign } from '../../campaign/state'
import { guessKind } from '../../campaign/stock-words'
import { expecting, z } from '../../schema'
import { counted } from '../../words'
import type { Draft } from '../draft'
import { enterTyped } from '../references/enter'
import { allotMoney } from '../stock/purses'
import { buy, rememberValue, sell, type Deal } from '../trade/deals'
import { totalCost } from '../trade/purchases'
import { amountInput, checkFreeMoney, checkHolder, checkRoomInPurse, readAmount } from './amounts'
import { command } from './command'
import { forgetIfGone, freePart } from './stock'

const purchase = z.object({
  /** The good's name, or its id. */
  good: reference,
  quantity: positive,
  /** What is paid for all of it, after any haggling. */
  total: amountInput,
  holder: id,
  /** Without it the holder pays, and a character from all the purses that they may spend from. */
  purse: id.optional(),
  market: id.optional(),
})

/** A campaign's first deal fixes its rulings on trade, and so brings out the Accounts screen. */
export function openAccounts(draft: Draft): void {
  if (!draft.state.settings.trade)
    draft.emit({ type: 'settings', changes: { trade: usualTradeRulings } })
}

function checkSupply(
  state: Campaign,
  { market: marketId, good, quantity }: Deal,
  path: string,
): void {
  if (marketId === undefined) return
  const market = find(state.markets, marketId, 'market')
  const ware = wareOf(market, good)
  if (!ware) throw invalid({ [`${path}.market`]: `${market.name} does not sell it.` })
  const available = availableOn(market, ware, todayIn(state))
  if (quantity > available)
    throw invalid({
      [`${path}.quantity`]: `${market.name} has only ${amountOf(state, good, available)}.`,
    })
}

function buyRow(draft: Draft, row: z.output<typeof purchase>, path: string): Deal {
  const { state } = draft
  const { holder, market, purse = state.stores.has(holder) ? holder : undefined } = row
  checkHolder(state, holder)
  const total = readAmount(state, row.total, `${path}.total`)
  const good = enterTyped(draft, 'goods', row.good, { kind: guessKind(row.good) })
  const deal = { good, quantity: exact(row.quantity), total, market }
  checkSupply(state, deal, path)
  if (purse !== undefined) checkFreeMoney(state, purse, total, `${path}.total`)
  const payment =
    purse === undefined ? allotMoney(state, holder, total) : [{ purse, quantity: total }]
  if (totalOf(payment) < total) {
    const found = formatMoney(state.settings.currency, totalOf(payment))
    throw invalid({ [`${path}.total`]: `${nameOf(state, holder)} can spend only ${found}.` })
  }
  rememberValue(draft, good, total / deal.quantity)
  buy(draft, deal, holder, payment)
  return deal
}

export const tradeCommands = {
  'trade/buy': command(
    z.object({
      rows: z.array(purchase).min(1, 'Add a row.').max(5000, 'Buy at most 5,000 rows at once.'),
    }),
    (draft, { rows }) => {
      const { state } = draft
      openAccounts(draft)
      const deals = rows.map((row, at) => buyRow(draft, row, `rows.${at}`))
      const [first] = deals
      const what =
        first && deals.length === 1
          ? amountOf(state, first.good, first.quantity)
          : counted(deals.length, 'lot')
      return `Buy ${what} for ${formatMoney(state.settings.currency, totalCost(deals))}`
    },
  ),

  'trade/sell': command(
    z.object({
      lot: id,
      quantity: positive.optional(),
      /** What is paid for all of it, after any haggling. */
      total: amountInput,
      /** Without it, the money goes to whoever held the lot. */
      purse: id.optional(),
      market: id.optional(),
    }),
    (draft, { market, ...input }) => {
      const { state } = draft
      const { lot, quantity } = freePart(draft, input.lot, input.quantity)
      const [total, purse] = [readAmount(state, input.total, 'total'), input.purse ?? lot.holder]
      checkHolder(state, purse)
      checkRoomInPurse(state, purse, total, 'total')
      if (market !== undefined) find(state.markets, market, 'market')
      openAccounts(draft)
      // The value is the one at which the next such sale would fetch the same.
      rememberValue(
        draft,
        lot.good,
        (100 * total) / sellingShare(state.settings.trade, lot) / quantity,
      )
      sell(draft, omit(lot, ['name']), { quantity, total, market }, purse)
      forgetIfGone(draft, [lot])
      return `Sell ${amountOf(state, lot.good, quantity)} for ${formatMoney(state.settings.currency, total)}`
    },
  ),

  'trade/rulings': command(
    z.object({
      sellingShare: z.number(expecting('Enter a percentage.')).min(1).max(100),
      valuablesInFull: z.boolean().default(false),
    }),
    (draft, trade) => {
      draft.emit({ type: 'settings', changes: { trade } })
      return 'Change the rulings on trade'
    },
  ),
}
