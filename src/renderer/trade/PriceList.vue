<script setup lang="ts">
import { Pencil, RefreshCw, Trash2 } from '@lucide/vue'
import { searchFor } from '@shared/search'
import type { MarketPage, WareRow } from '@shared/views/accounts/markets'
import { counted, formatNumber } from '@shared/words'
import { computed, ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { remove } from '../app/warnings'
import { priceInWords } from '../goods/price'
import { UiButton, UiCard, UiMenu, UiSearch, type MenuItem } from '../ui'
import BuyDialog from './BuyDialog.vue'
import MarketDialog from './MarketDialog.vue'

const { market } = defineProps<{ market: MarketPage }>()
const campaign = useCampaign()
const query = ref('')
const shown = computed(() => {
  const matches = searchFor(query.value)
  return market.wares.filter(({ name }) => matches(name))
})
const isLimited = computed(() => market.wares.some(({ most }) => most !== undefined))
const restocking = computed(() => {
  const { restockDays: days, restocksOn: day } = market
  if (!days || day === undefined) return 'What is bought here is not replaced.'
  return `It restocks every ${days === 1 ? 'day' : counted(days, 'day')}, next on ${campaign.calendar.formatDay(day)}.`
})
const actions = computed((): MenuItem[] => [
  {
    label: 'Restock now',
    icon: RefreshCw,
    disabled: market.wares.every(({ left, most }) => left === most),
    run: async () => campaign.offerUndo(await campaign.send('market/restock', { id: market.id })),
  },
  {
    label: 'Remove the market',
    icon: Trash2,
    danger: true,
    run: () => remove(market.name, { type: 'market/remove', input: { id: market.id } }),
  },
])

function buy({ name, left = 1 }: WareRow): void {
  openDialog(BuyDialog, { wanted: [{ name, quantity: Math.min(1, left), market: market.id }] })
}
</script>

<template>
  <UiCard :title="market.name" flush>
    <template #actions>
      <UiSearch
        v-if="market.wares.length > 12"
        v-model="query"
        class="search"
        label="Search the price list"
      />
      <UiButton :icon="Pencil" @click="openDialog(MarketDialog, { market })">Edit</UiButton>
      <UiMenu label="Change the market" :items="actions" />
    </template>
    <table v-if="market.wares.length > 0" class="ledger" aria-label="Price list">
      <thead>
        <tr>
          <th scope="col">Good</th>
          <th scope="col" class="num">Price</th>
          <th v-if="isLimited" scope="col" class="num">In stock</th>
          <th scope="col"><span class="sr-only">Buy</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="ware in shown" :key="ware.good">
          <th scope="row">{{ ware.name }}</th>
          <td class="num">
            {{
              priceInWords(campaign.overview.currency, {
                price: ware.price ?? ware.value,
                unit: ware.unit,
              }) || 'No price'
            }}
          </td>
          <td v-if="isLimited" class="num" :class="{ muted: !ware.left }">
            {{
              ware.most === undefined
                ? 'No limit'
                : ware.left
                  ? `${formatNumber(ware.left)} of ${formatNumber(ware.most)}`
                  : 'Sold out'
            }}
          </td>
          <td class="act">
            <UiButton
              small
              :disabled="ware.left === 0"
              :aria-label="`Buy ${ware.name}`"
              @click="buy(ware)"
              >Buy…</UiButton
            >
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted pad">It lists nothing yet. Edit it to add goods.</p>
    <p v-if="isLimited" class="foot muted small">{{ restocking }}</p>
  </UiCard>
</template>

<style scoped>
.search {
  width: 12rem;
}
.act {
  width: 6rem;
  text-align: right;
}
.foot {
  padding: var(--space-2) var(--space-4);
  border-top: var(--hairline);
}
</style>
