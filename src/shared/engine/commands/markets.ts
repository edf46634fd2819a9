import type { Id } from '../../campaign/id'
import { id, invalid, name, positive, reference } from '../../campaign/inputs'
import { availableOn, mostWares, wareOf, type Market, type Ware } from '../../campaign/market'
import { todayIn } from '../../campaign/recurring'
import { existing, find } from '../../campaign/state'
import { guessKind } from '../../campaign/stock-words'
import { expecting, z } from '../../schema'
import { formatNumber } from '../../words'
import type { Draft } from '../draft'
import { enterTyped } from '../references/enter'
import { rememberValue } from '../trade/deals'
import { amountInput, readPositiveAmount } from './amounts'
import { checkName, command, drop, idFor } from './command'

const wareInput = z.object({
  /** The good's name, or its id. */
  good: reference,
  price: amountInput.optional(),
  /** What the market has when fully stocked. Without it, it never runs out. */
  most: positive.optional(),
})

function acceptWare(
  draft: Draft,
  row: z.output<typeof wareInput>,
  path: string,
  before?: Market,
): Ware {
  const { state } = draft
  const good = enterTyped(draft, 'goods', row.good, { kind: guessKind(row.good) })
  const ware: Ware = { good }
  if (row.price !== undefined) {
    ware.price = readPositiveAmount(state, row.price, `${path}.price`)
    rememberValue(draft, good, ware.price)
  }
  const old = before && wareOf(before, good)
  if (!old && !existing(state.goods, good).price)
    throw invalid({ [`${path}.price`]: 'Enter a price: this good has no value yet.' })
  if (row.most === undefined) return ware
  // An edit leaves what was bought sold, unless it changes how much the market keeps.
  const asOf = todayIn(state)
  const left = before && old?.supply?.most === row.most ? availableOn(before, old, asOf) : row.most
  return { ...ware, supply: { most: row.most, left, asOf } }
}

export const marketCommands = {
  'market/save': command(
    z.object({
      id: id.optional(),
      name,
      wares: z
        .array(wareInput)
        .max(mostWares, `List at most ${formatNumber(mostWares)} goods.`)
        .default([]),
      /** With null, what is bought is never replaced. */
      restockDays: z
        .int(expecting('Enter whole days.'))
        .min(1)
        .max(100_000)
        .nullable()
        .default(null),
    }),
    (draft, { restockDays: days, ...input }) => {
      const { state } = draft
      const marketId = idFor(draft, 'markets', input.id, 'market')
      const before = state.markets.get(marketId)
      checkName(state.markets, { id: marketId, name: input.name })
      const listed = new Set<Id>()
      const wares = input.wares.map((row, at) => {
        const ware = acceptWare(draft, row, `wares.${at}`, before)
        if (listed.has(ware.good)) throw invalid({ [`wares.${at}.good`]: 'It is listed already.' })
        listed.add(ware.good)
        return ware
      })
      const kept = before?.restock?.days === days ? before.restock : undefined
      const restock = kept ?? (days === null ? null : { days, from: todayIn(state) })
      draft.emit({
        type: 'saved',
        shelf: 'markets',
        record: { id: marketId, name: input.name, wares, restock },
      })
      return `Save the market ${input.name}`
    },
  ),

  'market/restock': command(z.object({ id }), (draft, input) => {
    const market = find(draft.state.markets, input.id, 'market')
    for (const { good, supply } of market.wares) {
      if (supply && supply.left < supply.most)
        draft.emit({ type: 'supply', market: market.id, good, left: supply.most })
    }
    return `Restock ${market.name}`
  }),

  'market/remove': command(z.object({ id }), (draft, input) => {
    const market = find(draft.state.markets, input.id, 'market')
    drop(draft, 'markets', market.id, 'market')
    return `Remove the market ${market.name}`
  }),
}
