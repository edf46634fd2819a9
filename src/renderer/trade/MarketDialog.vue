<script setup lang="ts">
import { ListPlus, X } from '@lucide/vue'
import type { Money } from '@shared/campaign/money'
import type { MarketPage } from '@shared/views/accounts/markets'
import { nameKey } from '@shared/words'
import { pick } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '../app/campaign'
import { useGrowingRows, useRowErrors } from '../forms/use-rows'
import { useSubmit } from '../forms/use-submit'
import MoneyField from '../money/MoneyField.vue'
import { useStockNames } from '../stores/use-stock-names'
import { UiButton, UiDialog, UiField, UiIconButton, UiInput, UiNotice, UiNumber } from '../ui'

interface Row {
  name: string
  price?: Money
  most?: number
}

const { market } = defineProps<{ market?: MarketPage }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const router = useRouter()
const submit = useSubmit()
const known = useStockNames()
const name = ref(market?.name ?? '')
const restockDays = ref(market ? (market.restockDays ?? undefined) : campaign.calendar.daysInWeek)
const { rows, newRow } = useGrowingRows<Row>(
  { name: '' },
  (market?.wares ?? []).map((ware) => pick(ware, ['name', 'price', 'most'])),
)
const isLimited = computed(() => rows.some(({ most }) => most !== undefined))
const unlisted = computed(() => {
  const listed = new Set(rows.map((row) => nameKey(row.name)))
  return known.all().filter((good) => known.called(good)?.price && !listed.has(nameKey(good)))
})

function valueOf(row: Row): string {
  const value = known.called(row.name)?.price
  return value ? campaign.money(value) : ''
}

const { noteSent, errorOf } = useRowErrors(submit, 'wares')

async function save(): Promise<void> {
  const filled = rows.filter((row) => row.name.trim() || row.price || row.most)
  noteSent(filled)
  const receipt = await submit.send('market/save', {
    id: market?.id,
    name: name.value,
    restockDays: restockDays.value ?? null,
    wares: filled.map((row) => ({
      good: known.spelling(row.name),
      price: row.price,
      most: row.most,
    })),
  })
  if (!receipt) return
  emit('close')
  if (!market)
    await router.push({
      name: 'accounts',
      params: { tab: 'markets' },
      query: { market: receipt.saved.at(-1) },
    })
}
</script>

<template>
  <UiDialog
    :title="market ? 'Edit the market' : 'Add a market'"
    description="A town, a shop or a pedlar. An empty price follows the good’s value, and an empty supply never runs out."
    size="large"
    :submit-label="market ? 'Save' : 'Add market'"
    :busy="submit.isBusy"
    @submit="save"
    @close="emit('close')"
  >
    <div class="head">
      <UiField label="Name" :error="submit.errors.name"><UiInput v-model="name" /></UiField>
      <UiField
        v-if="isLimited"
        label="Restocks every"
        help="If empty, it never does."
        :error="submit.errors.restockDays"
      >
        <UiNumber v-model="restockDays" min="1" unit="days" />
      </UiField>
    </div>
    <div class="lines">
      <div class="line caps" aria-hidden="true">
        <span>Good</span><span>Price of one</span><span>Supply</span>
      </div>
      <div
        v-for="(row, at) in rows"
        :key="row.key"
        class="line"
        role="group"
        :aria-label="`Row ${at + 1}`"
      >
        <UiField label="Good" hide-label :error="errorOf(row, 'good')">
          <UiInput
            v-model="row.name"
            :suggestions="at >= rows.length - 2 ? known.suggest(row.name) : undefined"
            :placeholder="at === 0 ? 'Iron' : 'Another…'"
          />
        </UiField>
        <MoneyField
          v-model="row.price"
          label="Price of one"
          hide-label
          :placeholder="valueOf(row)"
          :error="errorOf(row, 'price')"
        />
        <UiField label="Supply" hide-label :error="errorOf(row, 'most')">
          <UiNumber
            v-model="row.most"
            min="0"
            placeholder="No limit"
            :unit="known.called(row.name)?.unit"
          />
        </UiField>
        <UiIconButton
          v-if="at < rows.length - 1"
          label="Remove this row"
          :icon="X"
          @click="rows.splice(at, 1)"
        />
      </div>
    </div>
    <UiNotice v-if="submit.message || submit.errors.wares" kind="danger">{{
      submit.cause
    }}</UiNotice>
    <template #footer>
      <div class="grow">
        <UiButton
          v-if="unlisted.length > 0"
          variant="quiet"
          :icon="ListPlus"
          @click="rows.splice(-1, 0, ...unlisted.map((good) => newRow({ name: good })))"
        >
          List all goods that have a value
        </UiButton>
      </div>
    </template>
  </UiDialog>
</template>

<style scoped>
.lines {
  display: grid;
  gap: var(--space-2);
}
.head,
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 13rem 10rem 2.25rem;
  align-items: start;
  gap: var(--space-2);
}
</style>
