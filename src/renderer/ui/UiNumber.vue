<script setup lang="ts">
import { omit } from 'es-toolkit'
import { computed } from 'vue'
import { useField } from './field'

defineOptions({ inheritAttrs: false })
defineProps<{ unit?: string }>()
const model = defineModel<number | undefined>()
const field = useField()
const typed = computed({
  get: (): number | string => model.value ?? '',
  set: (value) => (model.value = typeof value === 'number' ? value : undefined),
})

// As the field is left, `v-model` would empty a mistyped number, which could then be sent as none.
function keepMistyped(event: Event): void {
  if ((event.target as HTMLInputElement).validity.badInput) event.stopImmediatePropagation()
}
</script>

<template>
  <span class="control row num" :class="$attrs.class" :style="$attrs.style as string">
    <input
      v-model="typed"
      type="number"
      step="any"
      v-bind="{ ...field, ...omit($attrs, ['class', 'style']) }"
      @change.capture="keepMistyped"
    />
    <span v-if="unit" class="muted small">{{ unit }}</span>
  </span>
</template>
