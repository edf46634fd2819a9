<script setup lang="ts">
import { mainCoin, type Coinage } from '@shared/campaign/money'
import { formatNumber } from '@shared/words'
import { isEqual, omit } from 'es-toolkit'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { plain } from '../app/service'
import { useView } from '../app/use-view'
import { useWhenFresh } from '../app/use-when-fresh'
import { useUndoable } from '../forms/use-undoable'
import { UiCheckbox, UiDialog, UiField, UiNotice, UiSelect } from '../ui'
import { checkCoinage, fiveCoinsAfter, heirOfMain } from './coinage'
import CoinageEditor from './CoinageEditor.vue'

/** `start` is what the editor opens with, in place of the campaign's coins. */
const { start } = defineProps<{ start?: Coinage }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const { submit, finish } = useUndoable(() => emit('close'))
const old: Coinage = omit(campaign.overview.currency, ['scale'])
const oldMain = mainCoin(old)
const draft = shallowRef(start ?? old)
const checked = computed(() => checkCoinage(draft.value))
const wasRefused = ref(false)

const isMainKept = computed(() => draft.value.coins.some(({ id }) => id === old.main))
const heir = ref<string>()
watch(
  () => draft.value.coins.map(({ id }) => id).join(),
  () => (heir.value = undefined),
)

const { data: alike, isLoading } = useView(
  'stockLikeCoins',
  () => checked.value.coinage && { coinage: checked.value.coinage },
)
const ticked = reactive(new Map<string, boolean>())
const offered = computed(() =>
  (alike.value ?? []).flatMap((stock) => {
    const coin = draft.value.coins.find(({ id }) => id === stock.coin)
    const isTicked = ticked.get(stock.good) ?? !stock.isDoubtful
    return coin ? { ...stock, coinName: coin.name, isTicked } : []
  }),
)

const input = computed(() => {
  const { coinage: currency } = checked.value
  const absorb = offered.value.flatMap(({ good, coin, isTicked }) =>
    isTicked ? { good, coin } : [],
  )
  return currency && { currency, mainBecomes: heir.value ?? heirOfMain(old, currency), absorb }
})
const { data: change, problem } = useView('coinChange', input)
const converted = computed(
  () => change.value?.coins.filter(({ was, becomes }) => was !== becomes) ?? [],
)
const isTotalChanged = computed(() => change.value?.total.was !== change.value?.total.becomes)

const save = useWhenFresh(isLoading, async () => {
  wasRefused.value = !input.value
  if (!input.value) return
  const isSame = isEqual(plain(input.value.currency), old) && input.value.absorb.length === 0
  if (isSame) emit('close')
  else await finish('campaign/currency', input.value, 'The coins are changed')
})
</script>

<template>
  <UiDialog
    title="Change the coins"
    size="large"
    submit-label="Save coins"
    :busy="submit.isBusy"
    @submit="save"
    @close="emit('close')"
  >
    <CoinageEditor
      v-model="draft"
      :five="fiveCoinsAfter(old)"
      :errors="wasRefused ? checked.errors : {}"
    />
    <section
      v-if="input && (converted.length + offered.length > 0 || !isMainKept || isTotalChanged)"
      class="outcome stack"
      aria-label="What becomes of the money"
    >
      <h3>What becomes of the money</h3>
      <div class="parts">
        <div class="stack">
          <UiField
            v-if="!isMainKept && draft.coins.length > 1"
            :label="`The old ${oldMain.name} become`"
          >
            <UiSelect
              :options="draft.coins.map(({ id, name }) => ({ value: id, label: name }))"
              :model-value="input.mainBecomes"
              @update:model-value="heir = $event"
            />
          </UiField>
          <UiCheckbox
            v-for="{ good, name, quantity, coinName, isTicked } in offered"
            :key="good"
            :label="`Count the ${formatNumber(quantity)} “${name}” in stock as money${name === coinName ? '' : ` (${coinName})`}`"
            :model-value="isTicked"
            @update:model-value="ticked.set(good, !!$event)"
          />
        </div>
        <div v-if="change" class="stack tight" role="status">
          <p v-for="{ was, becomes } in converted" :key="was">
            {{ was }} becomes <b>{{ becomes }}</b>.
          </p>
          <p v-if="isTotalChanged">
            All purses together hold {{ change.total.was }} now, and then
            <b>{{ change.total.becomes }}</b>.
          </p>
          <p v-if="converted.length > 0" class="muted small">
            Prices, orders and the journal are converted too, and nothing is rounded away.
          </p>
        </div>
      </div>
    </section>
    <UiNotice v-if="problem ?? submit.cause" kind="danger">
      {{ problem?.message ?? submit.cause }}
    </UiNotice>
  </UiDialog>
</template>

<style scoped>
.outcome {
  padding-top: var(--space-3);
  border-top: var(--double-rule);
}
.parts {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-5);
}
.parts > :not(:has(*)) {
  display: none;
}
</style>
