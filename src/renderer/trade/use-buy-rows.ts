import type { Money } from '@shared/campaign/money'
import { costOf } from '@shared/campaign/price'
import { formatNumber } from '@shared/words'
import { uniq } from 'es-toolkit'
import { computed, type ComputedRef, type Ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { useView } from '../app/use-view'
import { useGrowingRows } from '../forms/use-rows'
import type { KnownNames } from '../stores/use-stock-names'
import type { SelectOption } from '../ui'

/** A row that the Buy dialog opens with. */
export interface WantedPurchase {
  name: string
  quantity: number | undefined
  /** Until it is chosen, it follows the row above. */
  holder?: string
  /** Until it is chosen, it is the cheapest that has enough. `elsewhere` is none. */
  market?: string
}

interface BuyRow extends WantedPurchase {
  key: number
  /** A price that the GM typed. It holds while the row's good, quantity and market stay as they were. */
  agreed?: { total: Money | undefined; for: string }
}

interface BuyLine {
  row: BuyRow
  holder?: string
  market: string
  sellers: SelectOption[]
  total?: Money
  agree(total: Money | undefined): void
}

export const elsewhere = 'elsewhere'

/** The rows of the Buy dialog, each with its seller and its price. The last is always blank. */
export function useBuyRows(
  wanted: readonly WantedPurchase[],
  firstHolder: string | undefined,
  discount: Ref<number | undefined>,
  known: KnownNames,
): { rows: BuyRow[]; lines: ComputedRef<BuyLine[]>; isLoading: Readonly<Ref<boolean>> } {
  const campaign = useCampaign()
  const { rows } = useGrowingRows<Omit<BuyRow, 'key'>>({ name: '', quantity: 1 }, wanted)
  const { data, isLoading } = useView('offers', () => ({
    names: uniq(rows.map(({ name }) => name)),
  }))

  const lines = computed(() => {
    const offersOf = new Map(data.value)
    let holder = firstHolder
    return rows.map((row): BuyLine => {
      holder = row.holder ?? holder
      const quantity = Math.max(0, row.quantity ?? 0)
      const offers = offersOf.get(row.name) ?? []
      const usual = offers.find(({ available }) => available >= quantity) ?? offers[0]
      const offer =
        row.market === elsewhere
          ? undefined
          : (offers.find(({ market }) => market === row.market) ?? usual)
      const price = offer?.price ?? known.called(row.name)?.price
      const share = Math.max(0, 100 - (discount.value ?? 0)) / 100
      const asked = price && costOf(campaign.overview.currency, price * share, quantity)
      const market = offer?.market ?? elsewhere
      // A price that was typed for a good that has none is all there is to go by, so it stays.
      const deal = price ? JSON.stringify([row.name, quantity, market]) : ''
      const sellers = offers.map(({ market: value = '', marketName, price: each, available }) => ({
        value,
        label: `${marketName}: ${campaign.money(each)}${available < Infinity ? `, ${formatNumber(available)} left` : ''}`,
      }))
      return {
        row,
        holder,
        market,
        sellers: [
          ...sellers,
          { value: elsewhere, label: offers.length > 0 ? 'Elsewhere' : 'Any seller' },
        ],
        total: row.agreed?.for === deal ? row.agreed.total : asked,
        agree: (total) => (row.agreed = { total, for: deal }),
      }
    })
  })
  return { rows, lines, isLoading }
}
