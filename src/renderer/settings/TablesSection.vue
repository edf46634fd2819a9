<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { TableCard } from '@shared/views/settings/tables'
import { groupBy } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useView } from '../app/use-view'
import { UiBadge, UiEmpty, UiSplit } from '../ui'
import TableDetail from './TableDetail.vue'

const table = ref<string>()
const { data } = useView('tables', () => ({ table: table.value }))

function groupOf({ ruleSet, source }: TableCard): string {
  return `${ruleSet}: ${source === 'rule' ? 'rules' : 'words'}`
}
const groups = computed(() => groupBy(data.value?.cards ?? [], groupOf))
</script>

<template>
  <UiSplit v-if="data?.chosen" width="clamp(14rem, 28%, 19rem)">
    <template #list>
      <div v-for="(cards, name) in groups" :key="name" role="group" :aria-label="name">
        <h2 class="group caps">{{ name }}</h2>
        <button
          v-for="card in cards"
          :key="card.id"
          type="button"
          class="list-item"
          :aria-current="card.id === data.chosen.id"
          @click="table = card.id"
        >
          <span class="name grow truncate">{{ card.name }}</span>
          <UiBadge v-if="card.source === 'own'" tone="success">Yours</UiBadge>
          <UiBadge v-else-if="card.source === 'asked'" tone="mixed">Asks you</UiBadge>
          <span v-else-if="card.standsInFor" class="muted small">Stand-in</span>
        </button>
      </div>
    </template>
    <TableDetail :table="data.chosen" />
  </UiSplit>
  <UiEmpty v-else-if="data" title="No tables in play" :icon="Dices">
    The rule sets that are on roll on no tables. A house activity keeps its own.
  </UiEmpty>
</template>

<style scoped>
.group {
  padding: var(--space-3) var(--space-4) var(--space-1);
}
</style>
