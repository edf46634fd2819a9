<script setup lang="ts">
import { Download, FileSpreadsheet, Gem, HandCoins, Plus, ShoppingBasket, Store } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { useView } from '../app/use-view'
import GoodList from '../goods/GoodList.vue'
import PrintCardsDialog from '../handouts/PrintCardsDialog.vue'
import ImportSpreadsheetDialog from '../spreadsheets/ImportSpreadsheetDialog.vue'
import BuyDialog from '../trade/BuyDialog.vue'
import LootDialog from '../trade/LootDialog.vue'
import { UiButton, UiMenu, UiPage, UiSplit, type MenuItem } from '../ui'
import AddStockDialog from './AddStockDialog.vue'
import { exportCsv } from '../app/export-csv'
import HolderList from './HolderList.vue'
import HolderStock from './HolderStock.vue'
import RoomList from './RoomList.vue'

const { holder } = defineProps<{ holder?: string }>()
const campaign = useCampaign()
const { data: holders } = useView('holders', null)
const current = computed(() => holders.value?.find(({ id }) => id === holder))
const showsRooms = computed(() => holder === 'rooms')
const showsGoods = computed(() => holder === 'goods' && !campaign.isForPlayers)

const router = useRouter()
const trade: MenuItem[] = [
  {
    label: 'Buy…',
    icon: ShoppingBasket,
    run: () => openDialog(BuyDialog, { holder: current.value?.id }),
  },
  { label: 'Split loot…', icon: Gem, run: () => openDialog(LootDialog, {}) },
  {
    label: 'Markets',
    hint: 'Prices, selling share',
    icon: Store,
    run: () => router.push({ name: 'accounts', params: { tab: 'markets' } }),
  },
]

const exports = computed((): MenuItem[] => {
  const { id, name } = current.value ?? {}
  return [
    {
      label: 'Print item cards…',
      run: () => openDialog(PrintCardsDialog, { holder: id }),
    },
    { label: 'All stock', hint: 'CSV', run: () => exportCsv('stock', 'stockCsv', {}) },
    ...(name
      ? [
          {
            label: `The stock of ${name}`,
            hint: 'CSV',
            run: () => exportCsv(`${name} stock`, 'stockCsv', { holder: id }),
          },
        ]
      : []),
    { label: 'Characters', hint: 'CSV', run: () => exportCsv('characters', 'charactersCsv', null) },
  ]
})
</script>

<template>
  <UiPage title="Stores" fill>
    <template v-if="!campaign.isForPlayers" #actions>
      <UiMenu label="Export" show-label variant="quiet" :icon="Download" :items="exports" />
      <UiMenu
        v-if="campaign.overview.usesEconomy || campaign.overview.hasPrices"
        label="Trade"
        show-label
        :icon="HandCoins"
        variant="quiet"
        :items="trade"
      />
      <UiButton
        :icon="FileSpreadsheet"
        @click="openDialog(ImportSpreadsheetDialog, { holder: current?.id })"
        >Import</UiButton
      >
      <UiButton
        variant="primary"
        :icon="Plus"
        @click="openDialog(AddStockDialog, { holder: current?.id })"
        >Add stock</UiButton
      >
    </template>
    <UiSplit v-if="holders" width="clamp(12rem, 19%, 18rem)">
      <template #list>
        <HolderList :holders="holders" :current="showsRooms || showsGoods ? holder : current?.id" />
      </template>
      <RoomList v-if="showsRooms" />
      <GoodList v-else-if="showsGoods" />
      <HolderStock v-else :holder="current" :holders="holders" />
    </UiSplit>
  </UiPage>
</template>
