<script setup lang="ts">
import type { CalendarCommand } from '@shared/engine/quote/calendar-change'
import { ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { isAgreed } from '../app/warnings'
import { useUndoable } from '../forms/use-undoable'
import CalendarFileDialog from './CalendarFileDialog.vue'
import type { ChosenCalendar } from './read-file'
import WhatMoves from './WhatMoves.vue'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const { submit, finish } = useUndoable(() => emit('close'))
const keepNoteDates = ref(false)

function commandFor(chosen: ChosenCalendar): CalendarCommand {
  return { type: 'calendar/import', input: { ...chosen, keepNoteDates: keepNoteDates.value } }
}

async function adopt(chosen: ChosenCalendar): Promise<void> {
  const part = commandFor(chosen)
  if (!(await isAgreed(part, { verb: 'Import', name: chosen.definition.name }))) return
  const batch = { label: 'Import a calendar', parts: [part], safeguard: true }
  await finish('batch', batch, `The calendar is now ${chosen.definition.name}`)
}
</script>

<template>
  <CalendarFileDialog
    v-slot="{ chosen }"
    :hours-per-day="campaign.calendar.hoursPerDay"
    :busy="submit.isBusy"
    :message="submit.cause"
    @choose="adopt"
    @close="emit('close')"
  >
    <WhatMoves v-model:keep-note-dates="keepNoteDates" :command="commandFor(chosen)" />
  </CalendarFileDialog>
</template>
