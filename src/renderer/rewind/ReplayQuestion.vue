<script setup lang="ts">
import type { ShownQuestion } from '@shared/views/rewind/replay'
import { UiCheckbox } from '../ui'
import RecordRow from './RecordRow.vue'

defineProps<{ question: ShownQuestion; date: string }>()
const isReversed = defineModel<boolean>({ required: true })
const heads = ['The new history has', 'Your later edit sets'] as const
const mostShown = 8
</script>

<template>
  <div v-if="question.kind === 'conflict'" class="stack tight">
    <p>
      <b>{{ question.label }}</b>, on {{ date }}, sets something that the new history has changed
      too.
    </p>
    <div class="heads caps muted" aria-hidden="true">
      <span /><span v-for="head in heads" :key="head">{{ head }}</span>
    </div>
    <RecordRow
      v-for="(difference, at) in question.differences.slice(0, mostShown)"
      :key="at"
      :difference="difference"
      :heads="heads"
    />
    <UiCheckbox
      v-model="isReversed"
      label="Keep what the new history has"
      help="The rest of that edit still applies."
    />
  </div>
  <div v-else class="stack tight">
    <p>
      <span class="name">{{ question.character }}</span> could now begin
      <b>{{ question.label }}</b> on {{ date }}, before you {{ question.kind }} it.
      <template v-if="!isReversed">It stays {{ question.kind }}.</template>
    </p>
    <UiCheckbox v-model="isReversed" label="Let it begin after all" />
  </div>
</template>

<style scoped>
.heads {
  display: grid;
  grid-template-columns: var(--difference-columns);
  gap: var(--space-3);
}
</style>
