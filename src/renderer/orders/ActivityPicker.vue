<script setup lang="ts">
import { groupsOf } from '@shared/groups'
import { isEmptySearch, searchFor } from '@shared/search'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { focusFirstField } from '../forms/focus'
import { UiEmpty, UiKbd, UiSearch } from '../ui'
import type { Offer } from './offers'

const { offers, otherwise } = defineProps<{
  offers: readonly Offer[]
  /** The last offer, which is made of what was typed. */
  otherwise?: (typed: string) => Offer
}>()
const query = ref('')
const active = ref(0)
const search = useTemplateRef('search')
const list = useTemplateRef('list')

const matching = computed(() => {
  if (isEmptySearch(query.value)) return offers.filter(({ isTucked }) => !isTucked)
  const holdsAll = searchFor(query.value)
  const named = offers.filter(({ label }) => holdsAll(label))
  return named.length > 0 ? named : offers.filter((it) => holdsAll(`${it.label} ${it.summary}`))
})
const found = computed(() => [
  ...matching.value,
  ...(otherwise ? [otherwise(query.value.trim())] : []),
])
const groups = computed(() =>
  groupsOf(found.value, ({ group }) => group).map((alike) => ({
    name: alike[0].group,
    offers: alike,
  })),
)
const current = computed(() => groups.value.flatMap((group) => group.offers)[active.value])

function move(by: number): void {
  active.value = (active.value + by + found.value.length) % found.value.length || 0
}

onMounted(() => focusFirstField(() => search.value))
watch(query, () => (active.value = 0))
watch(active, () => list.value?.querySelector('.active')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})
</script>

<template>
  <div class="stack grow">
    <div
      ref="search"
      class="row"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent="current?.pick()"
    >
      <UiSearch v-model="query" class="grow" label="Find an activity" />
      <span class="keys muted small" aria-hidden="true">
        <UiKbd>↑</UiKbd> <UiKbd>↓</UiKbd> then <UiKbd>Enter</UiKbd>
      </span>
    </div>
    <p class="sr-only" aria-live="polite">{{ current?.label }}</p>
    <div ref="list" class="list stack scroll grow">
      <div v-for="group in groups" :key="group.name" role="group" :aria-label="group.name">
        <h3 class="caps">{{ group.name }}</h3>
        <div class="offers">
          <button
            v-for="(offer, at) in group.offers"
            :key="at"
            type="button"
            class="offer"
            :class="{ active: offer === current }"
            :aria-label="offer.label"
            :aria-description="offer.summary"
            @click="offer.pick()"
          >
            <span class="name"
              ><component :is="offer.icon" v-if="offer.icon" /> {{ offer.label }}</span
            >
            <span class="muted small">{{ offer.summary }}</span>
            <span v-if="offer.lacks" class="lacks small">{{ offer.lacks }}</span>
          </button>
        </div>
      </div>
      <UiEmpty v-if="query && matching.length === 0" compact title="No such activity">
        Try another word, or define one under Settings.
      </UiEmpty>
    </div>
  </div>
</template>

<style scoped>
.keys {
  flex: none;
}
.list {
  gap: var(--space-4);
  margin: -3px;
  padding: 3px;
}
.offers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  gap: var(--space-2);
  margin-top: var(--space-2);
}
.offer {
  display: flex;
  flex-direction: column;
  gap: 2px;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius);
  background: var(--raised);
  text-align: left;
  overflow-wrap: anywhere;
  cursor: pointer;
}
.lacks {
  color: var(--warning);
}
.offer svg {
  display: inline;
  vertical-align: -0.12em;
  color: var(--accent-text);
}
.offer:hover,
.offer.active {
  border-color: var(--accent);
}
.offer.active {
  background: var(--accent-soft);
}
</style>
