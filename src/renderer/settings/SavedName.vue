<script setup lang="ts">
import type { Reply } from '@shared/refusal'
import { ref, watch } from 'vue'
import { faultOf } from '../app/replies'
import { toast, UiField, UiInput } from '../ui'

const { saved, save } = defineProps<{
  label: string
  saved: string
  save: (name: string) => Promise<Reply<unknown>>
}>()
const typed = ref(saved)
const error = ref<string>()
watch(
  () => saved,
  () => {
    typed.value = saved
    error.value = undefined
  },
)

async function commit(): Promise<void> {
  error.value = undefined
  if (typed.value.trim() === saved) return
  const reply = await save(typed.value)
  if (reply.ok) toast(`Saved “${typed.value.trim()}”`)
  else error.value = faultOf(reply.problem)
}
</script>

<template>
  <UiField :label="label" :error="error" @change="commit">
    <UiInput v-model="typed" />
  </UiField>
</template>
