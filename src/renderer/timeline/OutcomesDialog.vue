<script setup lang="ts">
import type { Hour } from '@shared/calendar'
import type { WordedEntry } from '@shared/campaign/change-words'
import { formatNumber } from '@shared/words'
import { useCampaign } from '../app/campaign'
import EntryLine from '../entries/EntryLine.vue'
import { UiButton, UiDialog } from '../ui'

defineProps<{
  who: string
  isRoom: boolean
  dates: string
  entries: readonly { entry: WordedEntry; at: Hour }[]
  count: number
}>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
</script>

<template>
  <UiDialog :title="`${who}: outcomes`" :description="dates" @close="emit('close')">
    <ul class="ruled">
      <li v-for="({ entry, at }, index) in entries" :key="index">
        <EntryLine
          :entry="entry"
          :at="at"
          :who="isRoom ? campaign.nameOf(entry.character ?? '') : undefined"
        />
      </li>
    </ul>
    <p v-if="count > entries.length" class="muted small">
      These are the last {{ entries.length }} of {{ formatNumber(count) }}. Zoom in for the rest.
    </p>
    <template #footer="{ close }"><UiButton @click="close">Done</UiButton></template>
  </UiDialog>
</template>

<style scoped>
.ruled > li {
  display: block;
  padding: 0;
}
</style>
