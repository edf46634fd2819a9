<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, useTemplateRef, watch } from 'vue'

const {
  items,
  itemKey,
  estimate = 44,
} = defineProps<{
  label: string
  items: readonly Item[]
  itemKey: (item: Item) => string | number
  estimate?: number
}>()
const emit = defineEmits<{ end: [] }>()
const scroller = useTemplateRef<HTMLElement>('scroller')
const virtualizer = useVirtualizer(
  computed(() => {
    const current = items
    return {
      count: current.length,
      getScrollElement: () => scroller.value,
      getItemKey: (index: number) => (index in current ? itemKey(current[index] as Item) : index),
      estimateSize: () => estimate,
      overscan: 8,
    }
  }),
)
const rows = computed(() => virtualizer.value.getVirtualItems())

watch(
  () => rows.value.at(-1)?.index,
  (last) => {
    if (last === items.length - 1) emit('end')
  },
)

/** It waits until all the rows are in the page, which is then laid out once and not for each. */
async function measure(element: unknown): Promise<void> {
  await nextTick()
  const isShown = element instanceof Element && element.isConnected
  virtualizer.value.measureElement(isShown ? element : null)
}

defineExpose({ scrollTo: (index: number): void => virtualizer.value.scrollToIndex(index) })
</script>

<template>
  <div ref="scroller" class="scroll grow" role="group" :aria-label="label" tabindex="0">
    <div class="extent" role="list" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="row in rows"
        :key="String(row.key)"
        :ref="measure"
        class="entry"
        role="listitem"
        :aria-posinset="row.index + 1"
        :aria-setsize="items.length"
        :data-index="row.index"
        :style="{ transform: `translateY(${row.start}px)` }"
      >
        <slot :item="items[row.index] as Item" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.extent {
  position: relative;
}
.entry {
  position: absolute;
  inset: 0 0 auto;
}
</style>
