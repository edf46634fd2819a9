<script setup lang="ts" generic="Amount extends RolledMoney">
import { mainCoin, type RolledMoney } from '@shared/campaign/money'
import { formatRolledMoney, readMoney, readRolledMoney } from '@shared/campaign/money-text'
import { isEqual } from 'es-toolkit'
import { computed, ref, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { UiField, UiInput } from '../ui'

const { rolled, showsZero } = defineProps<{
  label: string
  hideLabel?: boolean
  help?: string
  error?: string
  placeholder?: string
  /** It also takes dice: "2d6x10 gp". */
  rolled?: boolean
  /** An amount of 0 means something else than an empty field. */
  showsZero?: boolean
}>()
/** In the smallest coin, and undefined while it is empty. It stays as it was while the text cannot be read. */
const amount = defineModel<Amount | undefined>()
const campaign = useCampaign()
const currency = computed(() => campaign.overview.currency)
const format = (value?: RolledMoney): string =>
  value === undefined || (value === 0 && !showsZero) ? '' : formatRolledMoney(currency.value, value)
const text = ref(format(amount.value))
/** An amount is not called wrong while it is half typed. */
const isTyping = ref(false)

const reading = computed((): { amount?: RolledMoney; fault?: string } => {
  if (text.value.trim() === '') return {}
  // A stored amount stands, even a fraction of a coin that could no longer be typed.
  if (text.value === format(amount.value)) return { amount: amount.value }
  return (rolled ? readRolledMoney : readMoney)(currency.value, text.value)
})

function enter(typed = ''): void {
  text.value = typed
  isTyping.value = true
  if (!reading.value.fault) amount.value = reading.value.amount as Amount | undefined
}

/** Writing it out shows how it was read: "3.5" becomes "3 gp 5 sp". */
function finish(): void {
  isTyping.value = false
  if (!reading.value.fault) text.value = format(reading.value.amount)
}

watch(amount, (value) => {
  if (!isEqual(value, reading.value.amount)) text.value = format(value)
})
</script>

<template>
  <UiField
    :label="label"
    :hide-label="hideLabel"
    :help="help"
    :error="(!isTyping && reading.fault) || error"
  >
    <UiInput
      class="num"
      :placeholder="placeholder ?? `In ${mainCoin(currency).name}`"
      :data-unreadable="reading.fault && ''"
      :model-value="text"
      @update:model-value="enter"
      @blur="finish"
      @keydown.enter="finish"
    />
  </UiField>
</template>
