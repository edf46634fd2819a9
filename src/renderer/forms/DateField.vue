<script setup lang="ts">
import { CalendarDays } from '@lucide/vue'
import type { Calendar, Day } from '@shared/calendar'
import { Refusal } from '@shared/refusal'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { fromToday } from '../app/words'
import DayPicker from '../calendar/DayPicker.vue'
import { UiButton, UiField, UiInput, UiPopover } from '../ui'

const props = defineProps<{
  label: string
  /** Shown while it is empty. */
  help?: string
  error?: string
  /** Without it, today’s date shows how one is written. */
  placeholder?: string
  /** A date without a year means the last such date. */
  lookBack?: boolean
  autofocus?: boolean
  /** Where no campaign is open. */
  within?: { calendar: Calendar; today: Day }
}>()
/** Undefined while it is empty or unreadable. */
const day = defineModel<Day | undefined>()
const scope = computed(() => props.within ?? useCampaign())
const format = (value?: Day): string =>
  value === undefined ? '' : scope.value.calendar.formatDay(value)
const text = ref(format(day.value))
const isLeft = ref(false)
// A day that was given or picked stays chosen, even where its printed date could also be another.
const given = ref(day.value)

const reading = computed((): { day?: Day; fault?: string } => {
  if (text.value.trim() === '') return {}
  if (text.value === format(given.value)) return { day: given.value }
  const { calendar, today } = scope.value
  try {
    return { day: calendar.parseDay(text.value, today, { lookBack: props.lookBack }) }
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.message }
    throw error
  }
})

const waysToType = computed(() =>
  props.lookBack ? 'A date, or “10 days ago”.' : 'A date, or a length of time such as “+10 days”.',
)

const meaning = computed(() => {
  if (reading.value.day === undefined) return props.help ?? waysToType.value
  const date = scope.value.calendar.formatDay(reading.value.day, 'long')
  return props.within ? date : `${date}, ${fromToday(reading.value.day, scope.value.today)}`
})

function show(value?: Day): void {
  given.value = value
  text.value = format(value)
}

function enter(typed = ''): void {
  given.value = undefined
  text.value = typed
  day.value = reading.value.day
}

watch([day, () => scope.value.calendar], ([value]) => {
  if (value !== reading.value.day) show(value)
})

const isPicking = ref(false)
const box = useTemplateRef('box')
const focusInput = (): void => box.value?.querySelector('input')?.focus()

function pick(picked: Day): void {
  show(picked)
  day.value = picked
  isPicking.value = false
}
</script>

<template>
  <UiField :label="label" :help="meaning" :error="((isLeft || error) && reading.fault) || error">
    <div ref="box" class="date-field">
      <UiInput
        :model-value="text"
        :placeholder="placeholder ?? format(scope.today)"
        :autofocus="autofocus"
        :data-unreadable="reading.fault && ''"
        aria-keyshortcuts="ArrowDown"
        @update:model-value="enter"
        @blur="isLeft = true"
        @input="isLeft = false"
        @keydown.enter="isLeft = true"
        @keydown.down.prevent="isPicking = true"
      />
      <!-- The button is no tab stop: Down opens the grid, and the focus comes back to the text. -->
      <UiPopover v-model:open="isPicking" label="Choose a day" align="end">
        <template #trigger>
          <UiButton
            variant="quiet"
            small
            tabindex="-1"
            :icon="CalendarDays"
            aria-label="Browse"
            title="Browse the months (↓)"
            @focus="focusInput"
          />
        </template>
        <DayPicker
          :calendar="scope.calendar"
          :today="scope.today"
          :from="day ?? scope.today"
          @pick="pick"
        />
      </UiPopover>
    </div>
  </UiField>
</template>

<style scoped>
.date-field {
  position: relative;
  display: flex;
  align-items: center;
}
.date-field > :deep(input) {
  width: 100%;
  padding-right: 2rem;
}
.date-field > :deep(button) {
  position: absolute;
  right: 3px;
}
</style>
