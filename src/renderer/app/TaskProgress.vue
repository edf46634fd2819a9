<script setup lang="ts">
import type { Task } from '@shared/service'
import { useTimeout } from '@vueuse/core'
import { UiButton, UiProgress } from '../ui'
import { useService } from './service'

defineProps<{ task: Task }>()
const service = useService()
// Most tasks are over at once, and would only flash.
const isLong = useTimeout(300)
</script>

<template>
  <section v-if="isLong" class="task stack" aria-label="In progress">
    <div class="row">
      <p class="name grow" role="status">{{ task.label }}…</p>
      <UiButton v-if="task.canCancel" small @click="service.cancel()">Cancel</UiButton>
    </div>
    <UiProgress :label="task.label" :value="task.progress || undefined" />
  </section>
</template>

<style scoped>
.task {
  position: fixed;
  top: 50%;
  left: 50%;
  z-index: var(--layer-toast);
  width: 26rem;
  padding: var(--space-4);
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  background: var(--paper);
  box-shadow: var(--shadow-float);
  translate: -50% -50%;
}
.name {
  overflow-wrap: anywhere;
}
</style>
