<script setup lang="ts">
import { searchFor } from '@shared/search'
import { computed, ref } from 'vue'
import { UiCheckbox, UiSearch, type SelectOption } from '../ui'

const { options } = defineProps<{
  label: string
  options: readonly SelectOption[]
  help?: string
  error?: string
}>()
const picked = defineModel<readonly string[]>({ required: true })
const query = ref('')
const shown = computed(() => {
  const matches = searchFor(query.value)
  return options.filter(({ label }) => matches(label))
})

function set(value: string, isPicked = false): void {
  const others = picked.value.filter((other) => other !== value)
  picked.value = isPicked ? [...others, value] : others
}
</script>

<template>
  <fieldset class="stack tight">
    <legend class="small">
      {{ label }} <span v-if="picked.length > 0" class="muted num">({{ picked.length }})</span>
    </legend>
    <UiSearch
      v-if="options.length > 12"
      v-model="query"
      :label="`Search ${label}`"
      placeholder="Search"
    />
    <div v-if="options.length > 0" class="options scroll">
      <UiCheckbox
        v-for="option in shown"
        :key="option.value"
        :label="option.label"
        :model-value="picked.includes(option.value)"
        @update:model-value="set(option.value, $event)"
      />
    </div>
    <p v-if="error" class="fault small" role="alert">{{ error }}</p>
    <p v-if="help" class="muted small">{{ help }}</p>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: var(--space-1);
  padding: 0;
  color: var(--ink-soft);
  font-weight: 560;
}
.options {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
  gap: var(--space-1) var(--space-3);
  max-height: 10rem;
  /* Room for the focus ring, which the scrolling would cut off. */
  padding: var(--space-1);
  overflow-wrap: anywhere;
}
</style>
