import { exact } from '@shared/campaign/lot'
import type { Lack } from '@shared/engine/planning/shopping-list'
import type { ShoppingCost } from '@shared/views/desk/shopping-costs'
import { formatNumber, listed } from '@shared/words'
import { pick, sumBy } from 'es-toolkit'
import { computed, type ComputedRef, type Ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { useView } from '../app/use-view'
import BuyDialog from './BuyDialog.vue'
import { elsewhere } from './use-buy-rows'

interface ShoppingCosts {
  /** Whether anything on the list has a price. If not, the list says nothing of costs. */
  isPriced: ComputedRef<boolean>
  canBuy: ComputedRef<boolean>
  /** Whether the costs are still those of an earlier list. */
  isPricing: Readonly<Ref<boolean>>
  costOf(lack: Lack): string
  total: ComputedRef<string>
  buy(): void
}

const shortOf = ({ short }: ShoppingCost): number => exact(sumBy(short, ({ quantity }) => quantity))

/** What a shopping list costs, and the way to buy it. */
export function useShoppingCosts(lacks: Readonly<Ref<readonly Lack[]>>): ShoppingCosts {
  const campaign = useCampaign()
  const { data, isLoading } = useView('shoppingCosts', () =>
    lacks.value.length > 0
      ? { lacks: lacks.value.map((lack) => pick(lack, ['good', 'name', 'for'])) }
      : undefined,
  )
  const costs = computed(() => data.value ?? [])
  return {
    isPriced: computed(() => costs.value.some(({ hasPrice }) => hasPrice)),
    canBuy: computed(() => costs.value.some(({ deals }) => deals.length > 0)),
    isPricing: isLoading,
    total: computed(() => campaign.money(exact(sumBy(costs.value, ({ total }) => total)))),
    costOf({ good, quantity }) {
      const cost = costs.value.find((one) => one.good === good)
      if (!cost) return ''
      if (cost.deals.length === 0) return cost.hasPrice ? 'Sold out' : 'No price'
      const part =
        cost.short.length > 0 ? ` for ${formatNumber(exact(quantity - shortOf(cost)))}` : ''
      return campaign.money(cost.total) + part
    },
    buy() {
      const wanted = costs.value.flatMap(({ name, deals }) =>
        deals.map(({ quantity, holder, market = elsewhere }) => ({
          name,
          quantity,
          holder,
          market,
        })),
      )
      const short = costs.value.flatMap((cost) =>
        cost.short.length > 0
          ? `${formatNumber(shortOf(cost))} ${cost.name} (${cost.hasPrice ? 'not for sale today' : 'no price'})`
          : [],
      )
      openDialog(BuyDialog, {
        wanted,
        leftOut: short.length > 0 ? `Left on the list: ${listed(short)}.` : undefined,
      })
    },
  }
}
