<script setup lang="ts">
import { BookMarked } from '@lucide/vue'
import { sameJson, type JsonObject } from '@shared/json'
import { computed } from 'vue'
import { useView } from '../app/use-view'
import { UiBadge } from '../ui'

const { character, activity, values } = defineProps<{
  character: string
  activity: string
  /** The form as the engine read it. */
  values: JsonObject
}>()
const input = defineModel<JsonObject>({ required: true })
const { data } = useView('knownRecipes', () => ({ character, activity, input: values }))
const unused = computed(() =>
  (data.value ?? []).filter((recipe) =>
    Object.entries(recipe.input).some(([key, value]) => !sameJson(values[key], value)),
  ),
)
</script>

<template>
  <div v-if="unused.length > 0" class="stack tight" role="group" aria-label="Known recipes">
    <button
      v-for="recipe in unused"
      :key="recipe.label"
      type="button"
      class="recipe row small"
      @click="input = { ...input, ...recipe.input }"
    >
      <BookMarked />
      <span class="grow">Use the recipe for {{ recipe.label }}</span>
      <UiBadge v-if="recipe.isMastered" tone="triumph">Mastered</UiBadge>
    </button>
  </div>
</template>

<style scoped>
.recipe {
  padding: var(--space-1) var(--space-2);
  border: 1px dashed var(--rule-strong);
  border-radius: var(--radius);
  text-align: left;
  cursor: pointer;
}
.recipe:hover {
  border-color: var(--accent);
  background: var(--accent-soft);
}
svg {
  flex: none;
  color: var(--accent-text);
}
</style>
