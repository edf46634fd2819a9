<script setup lang="ts">
import { X } from '@lucide/vue'
import { exact } from '@shared/campaign/lot'
import { listed } from '@shared/words'
import { sumBy } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { useView } from '../app/use-view'
import { useWhenFresh } from '../app/use-when-fresh'
import { useRowErrors } from '../forms/use-rows'
import { useUndoable } from '../forms/use-undoable'
import MoneyField from '../money/MoneyField.vue'
import { usePurseWords } from '../money/use-purse-words'
import { holderChoices, usualHolder } from '../stores/choices'
import { useStockNames } from '../stores/use-stock-names'
import { UiDialog, UiField, UiIconButton, UiInput, UiNotice, UiNumber, UiSelect } from '../ui'
import { elsewhere, useBuyRows, type WantedPurchase } from './use-buy-rows'

const props = defineProps<{
  holder?: string
  wanted?: readonly WantedPurchase[]
  /** Says what of a shopping list cannot be bought. */
  leftOut?: string
}>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const { submit, finish } = useUndoable(() => emit('close'))
const known = useStockNames()
const purseInWords = usePurseWords()
const holders = holderChoices(campaign.overview)
const { data: markets } = useView('markets', null)
const discount = ref<number>()
const firstHolder = props.holder ?? usualHolder(campaign.overview)
const { rows, lines, isLoading } = useBuyRows(props.wanted ?? [], firstHolder, discount, known)
const filled = computed(() => lines.value.filter(({ row, total }) => row.name.trim() || total))
const sum = computed(() => exact(sumBy(filled.value, ({ total = 0 }) => total)))
const purse = ref<string>()
const toSend = computed(() => (filled.value.length > 0 ? filled.value : lines.value.slice(0, 1)))
const input = computed(() => ({
  rows: toSend.value.map(({ row, holder = '', market, total = 0 }) => ({
    good: known.spelling(row.name),
    quantity: row.quantity ?? 0,
    total,
    holder,
    purse: purse.value,
    market: market === elsewhere ? undefined : market,
  })),
}))
const { data: payers, problem } = useView('payers', () => (sum.value > 0 ? input.value : undefined))
const purseHelp = computed(() => {
  if (purse.value) return purseInWords(purse.value)
  const paid = payers.value?.map(
    ({ purse: id, amount }) => `${campaign.money(amount)} from ${campaign.nameOf(id)}`,
  )
  if (paid?.length) return `${listed(paid)}.`
  return problem.value?.message ?? 'Their own purse, and then shared money that they may spend.'
})

const unpriced = ref<number[]>([])
const { noteSent, errorOf } = useRowErrors(submit, 'rows')

const buy = useWhenFresh(isLoading, async () => {
  unpriced.value = filled.value.flatMap(({ row, total }) => (total === undefined ? row.key : []))
  if (unpriced.value.length > 0) return
  noteSent(toSend.value.map(({ row }) => row))
  await finish('trade/buy', input.value)
})
</script>

<template>
  <UiDialog
    title="Buy"
    size="large"
    submit-label="Buy"
    :busy="submit.isBusy"
    @submit="buy"
    @close="emit('close')"
  >
    <div class="lines" :class="{ 'with-markets': markets?.length }">
      <div class="line caps" aria-hidden="true">
        <span>Name</span><span>Quantity</span><span>For</span
        ><span v-if="markets?.length">Seller</span><span>Price in all</span>
      </div>
      <div
        v-for="({ row, holder: to, market, sellers, total, agree }, at) in lines"
        :key="row.key"
        class="line"
        role="group"
        :aria-label="`Row ${at + 1}`"
      >
        <UiField label="Name" hide-label :error="errorOf(row, 'good')">
          <UiInput
            v-model="row.name"
            :suggestions="known.suggest(row.name)"
            :placeholder="at === 0 ? 'Rope' : 'Another…'"
          />
        </UiField>
        <UiField class="quantity" label="Quantity" hide-label :error="errorOf(row, 'quantity')">
          <UiNumber v-model="row.quantity" min="0" :unit="known.called(row.name)?.unit" />
        </UiField>
        <UiField label="For" hide-label :error="errorOf(row, 'holder')">
          <UiSelect
            :model-value="to"
            :options="holders"
            @update:model-value="row.holder = $event"
          />
        </UiField>
        <UiField v-if="markets?.length" label="Seller" hide-label :error="errorOf(row, 'market')">
          <UiSelect
            :model-value="market"
            :options="sellers"
            @update:model-value="row.market = $event"
          />
        </UiField>
        <MoneyField
          label="Price in all"
          hide-label
          shows-zero
          placeholder=""
          :model-value="total"
          :error="
            total === undefined && unpriced.includes(row.key)
              ? 'Enter a price.'
              : errorOf(row, 'total')
          "
          @update:model-value="agree"
        />
        <UiIconButton
          v-if="at < rows.length - 1"
          label="Remove this row"
          :icon="X"
          @click="rows.splice(at, 1)"
        />
      </div>
    </div>
    <UiNotice v-if="leftOut" kind="info">{{ leftOut }}</UiNotice>
    <div class="terms">
      <UiField label="Paid by" :help="purseHelp">
        <UiSelect v-model="purse" :options="holders" placeholder="Whoever it is for" optional />
      </UiField>
      <UiField label="Haggled down by" help="Or type over any price.">
        <UiNumber v-model="discount" max="100" unit="%" />
      </UiField>
    </div>
    <UiNotice v-if="submit.message" kind="danger">{{ submit.message }}</UiNotice>
    <template #footer>
      <p class="grow" role="status">
        In all <span class="sum serif num">{{ campaign.money(sum) }}</span>
      </p>
    </template>
  </UiDialog>
</template>

<style scoped>
.lines {
  --seller: ;
  display: grid;
  gap: var(--space-2);
}
.with-markets {
  --seller: 14rem;
}
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 6rem 10rem var(--seller) 8.5rem 2.25rem;
  align-items: start;
  gap: var(--space-2);
}
/* A fault is too long for the narrow field that it is about. */
.quantity :deep(.fault) {
  width: 16rem;
}
.terms {
  display: grid;
  grid-template-columns: minmax(0, 24rem) 11rem;
  gap: var(--space-4);
}
.sum {
  margin-left: var(--space-1);
  font-size: var(--text-xl);
}
</style>
