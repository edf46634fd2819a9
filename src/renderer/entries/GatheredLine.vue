<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import type { JournalLine } from '@shared/views/journal/journal'
import { formatNumber } from '@shared/words'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import { UiTone } from '../ui'
import { changesInBrief } from './changes-in-brief'
import EntryLine from './EntryLine.vue'

const { line } = defineProps<{ line: JournalLine; hideDate?: boolean }>()
const isOpen = defineModel<boolean>('open', { default: false })
const campaign = useCampaign()
const newest = computed(() => line.entries[0])
const since = computed(() => campaign.dateOf(line.entries.at(-1)?.at ?? 0, 'short'))
</script>

<template>
  <EntryLine v-if="line.entries.length === 1" v-bind="newest" :hide-date="hideDate" />
  <div v-else>
    <button type="button" class="entry-line" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <UiTone :tone="newest.entry.tone" class="mark" />
      <span class="grow">
        <span v-if="newest.who" class="name who">{{ newest.who }}</span>
        {{ newest.entry.title }}
        <b class="num">
          ×{{ formatNumber(line.entries.length) }}
          <ChevronRight class="chevron" :class="{ turned: isOpen }" />
        </b>
        <span v-if="line.changes.length > 0" class="changes muted small">{{
          changesInBrief(line.changes).join(' · ')
        }}</span>
      </span>
      <span class="date serif muted small">since {{ since }}</span>
    </button>
    <div v-if="isOpen" class="members">
      <EntryLine v-for="dated in line.entries" :key="dated.entry.id" v-bind="dated" />
    </div>
  </div>
</template>

<style scoped src="./entry-line.css"></style>
<style scoped>
.chevron {
  color: var(--ink-muted);
  vertical-align: -0.2em;
  transition: rotate var(--quick);
}
.turned {
  rotate: 90deg;
}
.members {
  margin: 0 0 var(--space-2) var(--space-5);
  border-left: var(--hairline);
}
</style>
