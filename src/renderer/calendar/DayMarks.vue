<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { clamp } from 'es-toolkit'
import { computed, useTemplateRef } from 'vue'
import type { DayMark } from './use-days'

const { marks, isApart } = defineProps<{
  marks: readonly DayMark[]
  /** On a festival's ribbon, which grows to fit. */
  isApart: boolean
}>()
const lineHeight = 18
const { width, height } = useElementSize(useTemplateRef<HTMLElement>('box'))
const lines = computed(() => (isApart ? 2 : Math.max(1, Math.floor(height.value / lineHeight))))
const isNarrow = computed(() => width.value < 96)
// Marks that have brief words come first.
const named = computed(() => {
  const worded = isNarrow.value ? marks.filter(({ brief }) => brief).length : marks.length
  const fits = worded + Number(worded < marks.length) <= lines.value
  return fits ? worded : lines.value - 1
})
// A few marks share out the room, and wrap.
const linesEach = computed(() =>
  isApart
    ? 1
    : clamp(Math.floor((lines.value - Math.min(1, rest.value.length)) / named.value) || 1, 1, 3),
)
const rest = computed(() => marks.slice(named.value))
const iconWidth = 14
const mostIcons = computed(() => {
  const room = Math.floor((width.value - 3) / iconWidth)
  return rest.value.length > room ? Math.max(1, room - 2) : room
})
</script>

<template>
  <div
    ref="box"
    class="day-marks"
    :class="{ grow: !isApart }"
    :style="{ '--line': `${lineHeight}px`, '--lines': linesEach }"
  >
    <p
      v-for="(mark, place) in marks.slice(0, named)"
      :key="place"
      class="mark"
      :class="[mark.kind, { secret: mark.isSecret }]"
      :data-tone="mark.tone"
      :title="mark.isSecret ? `Secret: ${mark.text}` : mark.text"
    >
      <component :is="mark.icon" /><span :class="linesEach > 1 ? 'text' : 'truncate'">{{
        isNarrow ? mark.brief : mark.text
      }}</span>
    </p>
    <p
      v-if="rest.length > 0"
      class="mark"
      :title="
        rest
          .slice(0, 12)
          .map(({ text }) => text)
          .join('\n')
      "
    >
      <component
        :is="mark.icon"
        v-for="(mark, place) in rest.slice(0, mostIcons)"
        :key="place"
        :data-tone="mark.tone"
      />
      <span v-if="rest.length > mostIcons" class="muted">+{{ rest.length - mostIcons }}</span>
    </p>
  </div>
</template>

<style scoped>
.day-marks {
  overflow: hidden;
}
.mark {
  display: flex;
  align-items: start;
  gap: 3px;
  line-height: calc(var(--line) - 1px);
  margin-bottom: 1px;
  padding: 0 3px;
  border-radius: 3px;
  color: var(--ink-soft);
  font-size: var(--text-xs);
}
.text {
  display: -webkit-box;
  min-width: 0;
  overflow: hidden;
  overflow-wrap: normal;
  text-overflow: ellipsis;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines);
}
svg {
  flex: none;
  height: calc(var(--line) - 1px);
  color: var(--tone, currentColor);
}
.note {
  background: color-mix(in srgb, var(--ink) 8%, transparent);
  color: var(--ink);
}
.session,
.era {
  background: var(--ink-soft);
  color: var(--paper);
}
.finish {
  background: var(--work-2-soft);
  color: var(--work-2-text);
}
.spoil svg {
  color: var(--warning);
}
.away {
  color: var(--ink-muted);
  font-style: italic;
}
@container (width < 5rem) {
  .mark:is(.session, .era, .note):not(.secret) svg {
    display: none;
  }
}
</style>
