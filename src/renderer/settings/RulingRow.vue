<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import type { FieldView } from '@shared/forms/describe'
import type { Json } from '@shared/json'
import { isEqual } from 'es-toolkit'
import { computed, ref, shallowRef, useId, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { faultOf } from '../app/replies'
import FormControl from '../forms/FormControl.vue'
import { UiBadge, UiButton } from '../ui'

const { ruleSet, field, saved, usual } = defineProps<{
  ruleSet: string
  field: FieldView
  saved: Json
  usual: Json
}>()
const campaign = useCampaign()
const id = useId()
const value = shallowRef(saved)
/** What will be saved once the commands on their way have landed. */
let sent = saved
const error = ref<string>()
const yesAndNo = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
]
const readings = computed(() =>
  field.kind === 'toggle' ? yesAndNo : field.kind === 'choice' ? field.options : undefined,
)
const usualInWords = computed(() =>
  [[usual].flat().join(', ') || 'none', field.unit].join(' ').trim(),
)
watch(
  () => JSON.stringify(saved),
  () => {
    value.value = sent = saved
    error.value = undefined
  },
)

async function commit(wanted: Json = value.value): Promise<void> {
  value.value = wanted
  error.value = undefined
  if (isEqual(wanted, sent)) return
  sent = wanted
  const reply = await campaign.attempt('rulings/set', { ruleSet, values: { [field.key]: wanted } })
  if (reply.ok) campaign.offerUndo(reply.value, `Ruling changed: ${field.label}`)
  else {
    sent = saved
    error.value = faultOf(reply.problem)
  }
}

/** What is typed waits for Enter or for the focus to leave, so that half a number is not saved. */
function enter(entered: Json): void {
  if (field.kind === 'number' || field.kind === 'text') value.value = entered
  else void commit(entered)
}
</script>

<template>
  <li class="ruling">
    <div>
      <h3 :id="id" class="name">{{ field.label }}</h3>
      <p :id="`${id}-why`" class="muted small">{{ field.help }}</p>
    </div>
    <div
      v-if="readings"
      :class="field.kind === 'toggle' ? 'row loose' : 'stack tight'"
      role="radiogroup"
      :aria-labelledby="id"
      :aria-describedby="`${id}-why`"
    >
      <label v-for="reading in readings" :key="reading.label">
        <input
          type="radio"
          :name="id"
          :checked="reading.value === value"
          @change="commit(reading.value)"
        />
        <span>{{ reading.label }} <UiBadge v-if="reading.value === usual">Default</UiBadge></span>
      </label>
      <p v-if="error" class="small" role="alert">{{ error }}</p>
    </div>
    <div v-else class="entered" :class="field.kind">
      <div @change="field.kind === 'tags' || commit()">
        <FormControl
          :field="{ ...field, help: undefined }"
          :error="error"
          :model-value="value"
          @update:model-value="enter"
        />
      </div>
      <UiBadge v-if="isEqual(value, usual)">Default</UiBadge>
      <UiButton v-else small variant="quiet" :icon="RotateCcw" @click="commit(usual)">
        Back to {{ usualInWords }}<span class="sr-only"> for {{ field.label }}</span>
      </UiButton>
    </div>
  </li>
</template>

<style scoped>
.ruling {
  position: relative;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: center;
  gap: var(--space-6);
  padding-block: var(--space-3);
}
label {
  display: flex;
  gap: var(--space-2);
  width: fit-content;
  cursor: pointer;
}
input {
  flex: none;
  width: 1rem;
  height: 1rem;
  margin: 0.14rem 0;
}
.entered {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-3);
}
.entered > div {
  flex: 1 1 14rem;
}
.entered.number > div {
  flex: 0 0 10rem;
}
/* The heading beside it already shows the label. */
.entered :deep(.ui-field > label) {
  position: absolute;
  clip-path: inset(50%);
}
</style>
