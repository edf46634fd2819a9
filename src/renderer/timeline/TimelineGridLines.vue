<script setup lang="ts">
import type { Hour } from '@shared/calendar'
import type { GameSession } from '@shared/campaign/records'
import { computed } from 'vue'
import type { Axis } from './axis'
import { boxOf, isDrawn, xOf, type Scale } from './scale'

const { axis, scale, sessions } = defineProps<{
  axis: Axis
  scale: Scale
  sessions: readonly GameSession[]
  now: Hour
  cursor?: Hour
}>()

const lines = computed(() => [
  ...axis.lower.map(({ from, isStrong }) => ({ at: from, look: isStrong ? 'firm' : 'faint' })),
  ...axis.upper.map(({ from }) => ({ at: from, look: 'strong' })),
  ...(axis.unit === 'years' ? [] : sessions)
    .filter(({ at }, index) => isDrawn(scale, at, at) && at !== sessions[index - 1]?.at)
    .map(({ at }) => ({ at, look: 'session' })),
])
</script>

<template>
  <div class="margin" aria-hidden="true" />
  <div class="rules" aria-hidden="true">
    <i class="before" :style="boxOf(scale, -Infinity, now)" />
    <i
      v-for="{ from, to } in axis.festivals"
      :key="from"
      class="feast"
      :style="boxOf(scale, from, to)"
    />
    <i
      v-for="{ at, look } in lines"
      :key="`${at} ${look}`"
      :class="look"
      :style="{ left: `${xOf(scale, at)}px` }"
    />
    <i class="today" :style="{ left: `${xOf(scale, now) - 1}px` }" />
    <i v-if="cursor !== undefined" class="cursor" :style="{ left: `${xOf(scale, cursor)}px` }" />
  </div>
</template>

<style scoped>
.margin {
  position: sticky;
  left: 0;
  z-index: 3;
  float: left;
  width: var(--name-width);
  height: 100%;
  margin-right: calc(-1 * var(--name-width));
  border-right: 1px solid var(--rule-strong);
  background: var(--paper);
}
.rules {
  position: absolute;
  inset: 0 0 0 var(--name-width);
  overflow: clip;
  pointer-events: none;
}
i {
  position: absolute;
  inset-block: 0;
  width: 1px;
}
.before {
  background: color-mix(in srgb, var(--sunken) 60%, transparent);
}
.feast {
  background: color-mix(in srgb, var(--triumph-soft) 45%, transparent);
}
.faint {
  background: color-mix(in srgb, var(--rule) 50%, transparent);
}
.firm {
  background: var(--rule);
}
.strong {
  background: color-mix(in srgb, var(--rule-strong) 70%, transparent);
}
.session {
  background: color-mix(in srgb, var(--mixed-fill) 60%, transparent);
}
.today {
  width: 2px;
  background: var(--accent);
}
.cursor {
  z-index: 1;
  background: var(--ink-muted);
}
</style>
