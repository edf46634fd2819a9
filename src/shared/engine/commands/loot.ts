import { uniqBy } from 'es-toolkit'
import { id, invalid, label } from '../../campaign/inputs'
import { splitLoot } from '../../campaign/loot-split'
import { sellingShare } from '../../campaign/price'
import { expecting, z } from '../../schema'
import { transfer } from '../stock/purses'
import { amountInput, checkHolder, checkRoomInPurse, readAmount } from './amounts'
import { command } from './command'
import { addLot, newLot } from './add-stock'
import { openAccounts } from './trade'

const fate = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('kept'), holder: id }),
  z.object({ kind: z.literal('dealt') }),
  z.object({ kind: z.literal('sold') }),
])

const share = z.object({
  holder: id,
  weight: z.number(expecting('Enter a number of shares.')).min(0.01).max(1000).default(1),
})

export const lootCommands = {
  'loot/split': command(
    z.object({
      source: label.default(''),
      money: amountInput.default(0),
      things: z
        .array(newLot.omit({ holder: true, source: true }).extend({ fate }))
        .max(2000)
        .default([]),
      shares: z.array(share).max(1000),
      countsThings: z.boolean().default(true),
    }),
    (draft, { things, shares, countsThings, ...input }) => {
      const { state } = draft
      const { currency, trade } = state.settings
      const source = input.source || 'Loot'
      const money = readAmount(state, input.money, 'money')
      if (money === 0 && things.length === 0) throw invalid({ money: 'Enter some loot.' })
      if (shares.length === 0 && (money > 0 || things.some((thing) => thing.fate.kind !== 'kept')))
        throw invalid({ shares: 'Choose who shares it.' })
      if (uniqBy(shares, ({ holder }) => holder).length < shares.length)
        throw invalid({ shares: 'Someone is listed twice.' })
      const priced = things.map((thing, at) => {
        const price = readAmount(state, thing.price ?? 0, `things.${at}.price`)
        if (price === 0 && thing.fate.kind === 'sold')
          throw invalid({ [`things.${at}.price`]: 'Enter its value, or keep it.' })
        return { ...thing, price, share: sellingShare(trade, thing) }
      })
      openAccounts(draft)
      for (const cut of splitLoot(currency, { money, things: priced, shares, countsThings })) {
        const { holder } = cut
        checkHolder(state, holder)
        checkRoomInPurse(state, holder, cut.money, 'money')
        transfer(draft, cut.money, source, { cause: 'loot', to: holder })
        for (const { thing: at, quantity } of cut.things) {
          const thing = priced[at]
          if (thing) addLot(draft, { ...thing, holder, quantity, source }, `things.${at}`)
        }
      }
      return 'Split the loot'
    },
  ),
}
