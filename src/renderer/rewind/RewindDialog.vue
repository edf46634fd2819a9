<script setup lang="ts">
import { History } from '@lucide/vue'
import { mod, type Hour } from '@shared/calendar'
import { dawnOf } from '@shared/campaign/working-hours'
import { range } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { timeOfDay } from '../app/words'
import DateField from '../forms/DateField.vue'
import { useSubmit } from '../forms/use-submit'
import { UiButton, UiDialog, UiEmpty, UiField, UiNotice, UiSelect } from '../ui'

const { at } = defineProps<{ at?: Hour }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const form = useSubmit()
const { now, began, rewound } = campaign.overview
const { hoursPerDay, daysInWeek } = campaign.calendar

const day = ref<number>()
const dawn = dawnOf(0, hoursPerDay)
const time = ref(dawn)
const times = range(hoursPerDay).map((value) => ({
  value,
  label: `${timeOfDay(value)}${value === dawn ? ', dawn' : ''}`,
}))
const isTried = ref(false)

function pick(hour: Hour): void {
  day.value = campaign.dayOf(hour)
  time.value = mod(hour, hoursPerDay)
}
if (at !== undefined) pick(Math.max(began, at))

const shortcuts = [
  { label: 'A day ago', hour: now - hoursPerDay },
  { label: 'A week ago', hour: now - daysInWeek * hoursPerDay },
  { label: 'Two weeks ago', hour: now - 2 * daysInWeek * hoursPerDay },
].filter(({ hour }) => hour >= began)

const to = computed(() =>
  day.value === undefined ? undefined : day.value * hoursPerDay + time.value,
)
const error = computed(() => {
  if (!isTried.value) return undefined
  return to.value === undefined ? 'Enter a date.' : form.errors.to
})

async function submit(): Promise<void> {
  isTried.value = true
  if (to.value !== undefined && (await form.send('rewind', { to: to.value }))) emit('close')
}
</script>

<template>
  <UiDialog v-if="now === began" title="Rewind" size="small" @close="emit('close')">
    <UiEmpty title="This is the beginning" :icon="History" compact>
      Once you have advanced, you can come back to any date, change the orders and replay.
    </UiEmpty>
    <template #footer="{ close }"><UiButton @click="close">Done</UiButton></template>
  </UiDialog>
  <UiDialog
    v-else
    title="Rewind"
    description="Go back, change what you like, then replay. The dice stay as they fell, and you see the differences before you accept them."
    submit-label="Rewind"
    :busy="form.isBusy"
    @submit="submit"
    @close="emit('close')"
  >
    <div class="when">
      <DateField v-model="day" label="Back to" look-back :error="error" @input="isTried = false" />
      <UiField label="Time"><UiSelect v-model="time" :options="times" /></UiField>
    </div>
    <div class="row wrap">
      <UiButton v-for="{ label, hour } in shortcuts" :key="label" small @click="pick(hour)">
        {{ label }}
      </UiButton>
      <UiButton small @click="pick(began)">The beginning</UiButton>
    </div>
    <p v-if="rewound" class="muted">The changes that you have made so far will be replayed too.</p>
    <UiNotice v-if="form.message" kind="danger">{{ form.message }}</UiNotice>
  </UiDialog>
</template>

<style scoped>
.when {
  display: grid;
  grid-template-columns: 1fr 9.5rem;
  gap: var(--space-4);
  align-items: start;
}
</style>
