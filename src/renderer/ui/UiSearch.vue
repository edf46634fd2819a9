<script setup lang="ts">
import { Search } from '@lucide/vue'

defineProps<{ label: string; placeholder?: string }>()
const model = defineModel<string>({ default: '' })
</script>

<template>
  <label class="control row">
    <Search class="muted" />
    <input
      v-model="model"
      type="search"
      autocomplete="off"
      :aria-label="label"
      :placeholder="placeholder ?? label"
    />
  </label>
</template>

<style scoped>
.row > label {
  width: 15rem;
}
/* Chromium's own cross is blue. */
input::-webkit-search-cancel-button {
  filter: grayscale(1);
}
</style>
