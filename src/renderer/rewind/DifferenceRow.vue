<script setup lang="ts">
import { dateAt, type Calendar, type Hour } from '@shared/calendar'
import type { Difference, ComparedOutcome } from '@shared/views/rewind/outcomes'
import { formatNumber } from '@shared/words'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import { UiBadge, UiTone } from '../ui'
import { kindNames } from './tally'

const { difference, calendars } = defineProps<{
  difference: Difference
  /** Each history names its dates by its own calendar. */
  calendars: readonly Calendar[]
}>()
const campaign = useCampaign()
const sides = computed(() => [
  { label: 'Was', outcome: difference.before },
  { label: 'Becomes', outcome: difference.after },
])

const shift = computed(() => {
  const { before, after } = difference
  if (!before || !after || before.at === after.at) return undefined
  const span = campaign.calendar.formatSpan(Math.abs(after.at - before.at))
  return `${span} ${after.at < before.at ? 'earlier' : 'later'}`
})

const dateOf = (at: Hour, side: number): string =>
  dateAt(calendars[side] ?? campaign.calendar, at, 'short')

function factsOf({ at, rolls, changes, detail }: ComparedOutcome, side: number): string {
  const dice = rolls.length > 0 && `rolled ${rolls.map(formatNumber).join(', ')}`
  const { before, after } = difference
  const isReworded = before && after && before.detail !== after.detail
  return [dateOf(at, side), dice, ...changes, isReworded && detail].filter(Boolean).join(' · ')
}
</script>

<template>
  <div class="difference">
    <span>
      <UiBadge :tone="difference.kind === 'moved' ? 'neutral' : 'accent'">
        {{ kindNames[difference.kind] }}
      </UiBadge>
    </span>
    <div v-for="({ label, outcome }, side) in sides" :key="label" class="side">
      <span class="sr-only">{{ label }}:</span>
      <span v-if="!outcome" class="muted">Nothing</span>
      <span v-else-if="side === 1 && difference.kind === 'moved'">
        The same, {{ shift }}
        <span class="facts muted small">{{ dateOf(outcome.at, side) }}</span>
      </span>
      <template v-else>
        <UiTone :tone="outcome.tone" />
        <span>
          {{ outcome.title }}
          <span class="facts muted small">{{ factsOf(outcome, side) }}</span>
        </span>
      </template>
    </div>
  </div>
</template>

<style scoped>
.difference {
  display: grid;
  grid-template-columns: var(--difference-columns);
  gap: var(--space-3);
}
.side {
  position: relative;
  display: flex;
  gap: var(--space-2);
  align-items: start;
  min-width: 0;
}
.facts {
  display: block;
}
</style>
