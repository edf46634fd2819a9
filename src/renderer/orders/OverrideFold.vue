<script setup lang="ts">
import { isMoneyFigure } from '@shared/campaign/figure-keys'
import { hasOverrides, type Overrides } from '@shared/campaign/terms'
import type { Quote } from '@shared/engine/quote/quote'
import { formatNumber } from '@shared/words'
import { omit, xor } from 'es-toolkit'
import { computed, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { focusFirstField } from '../forms/focus'
import FormFold from '../forms/FormFold.vue'
import MoneyField from '../money/MoneyField.vue'
import { UiButton, UiCheckbox, UiField, UiInput, UiNumber, UiSelect } from '../ui'
import { noOverrides } from './use-order-form'

const { quote } = defineProps<{ quote: Quote; errors: Readonly<Record<string, string>> }>()
const overrides = defineModel<Overrides>({ required: true })
const campaign = useCampaign()
const why = useTemplateRef('why')
const isUsed = computed(() => hasOverrides(overrides.value))
const waivable = computed(() =>
  quote.checks.filter(({ met, waived, canWaive }) => waived || (!met && canWaive)),
)

function set(changes: Partial<Overrides>): void {
  overrides.value = { ...overrides.value, ...changes }
}

function put<T>(record: Record<string, T>, key: string, value?: T): Record<string, T> {
  return value === undefined ? omit(record, [key]) : { ...record, [key]: value }
}

// A waiver given in the quote needs its reason next.
watch(
  () => overrides.value.waived.length,
  async (count, before) => {
    if (count > before && !overrides.value.note) await focusFirstField(() => why.value)
  },
  { flush: 'post' },
)

/** Whether a figure is the first of several about one thing: "Binding 2: hours", "Binding 2: points". */
function startsGroup(at: number): boolean {
  const [before, own, after] = [at - 1, at, at + 1].map(
    (place) => quote.figures[place]?.label.split(':')[0],
  )
  return own !== before && own === after
}
</script>

<template>
  <FormFold
    title="Override the rules"
    :gist="isUsed ? overrides.note : 'A requirement, a number or the result'"
    :opened="isUsed && (!overrides.note || !!errors['terms.overrides.note'])"
  >
    <UiCheckbox
      v-for="check in waivable"
      :key="check.id"
      :label="`Count as met: ${check.label}`"
      :model-value="overrides.waived.includes(check.id)"
      @update:model-value="set({ waived: xor(overrides.waived, [check.id]) })"
    />
    <div class="fields figures">
      <template v-for="({ key, label, value }, at) in quote.figures" :key="key">
        <MoneyField
          v-if="isMoneyFigure(key)"
          shows-zero
          placeholder=""
          :label="`${label}, in place of ${campaign.money(value)}`"
          :error="errors[`terms.overrides.figures.${key}`]"
          :model-value="overrides.figures[key]"
          @update:model-value="set({ figures: put(overrides.figures, key, $event) })"
        />
        <UiField
          v-else
          :class="{ 'starts-row': startsGroup(at) }"
          :label="`${label}, in place of ${formatNumber(value)}`"
          :error="errors[`terms.overrides.figures.${key}`]"
        >
          <UiNumber
            :model-value="overrides.figures[key]"
            @update:model-value="set({ figures: put(overrides.figures, key, $event) })"
          />
        </UiField>
      </template>
      <template v-for="({ label, outcomes }, at) in quote.steps" :key="at">
        <UiField v-if="outcomes.length > 1" :label="`${label}: result`">
          <UiSelect
            optional
            placeholder="As the dice fall"
            :options="outcomes.map((value) => ({ value, label: value }))"
            :model-value="overrides.results[at]"
            @update:model-value="set({ results: put(overrides.results, String(at), $event) })"
          />
        </UiField>
      </template>
    </div>
    <div ref="why">
      <UiField label="Reason for the override" :error="errors['terms.overrides.note']">
        <UiInput
          placeholder="Kept in the journal"
          :model-value="overrides.note"
          @update:model-value="set({ note: $event })"
        />
      </UiField>
    </div>
    <div v-if="isUsed">
      <UiButton small @click="overrides = noOverrides">Clear the overrides</UiButton>
    </div>
  </FormFold>
</template>

<style scoped>
/* A task's figures come in pairs, such as its skill and its difficulty. */
.figures {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  /* The boxes line up, though one label takes two lines. */
  align-items: end;
}
</style>
