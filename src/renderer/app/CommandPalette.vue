<script setup lang="ts">
import { nextTick, ref, useId, watch } from 'vue'
import { UiDialog, UiInput } from '../ui'
import { usePalette, type Finding } from './use-palette'
import { useWhenFresh } from './use-when-fresh'

const emit = defineEmits<{ close: [] }>()
const query = ref('')
const chosen = ref(0)
const { findings, isStale } = usePalette(query)
const id = useId()
watch(query, () => (chosen.value = 0))

function move(by: number): void {
  chosen.value = (chosen.value + by + findings.value.length) % Math.max(1, findings.value.length)
  document.getElementById(`${id}-${chosen.value}`)?.scrollIntoView({ block: 'nearest' })
}

async function run(finding: Finding | undefined): Promise<void> {
  if (!finding) return
  emit('close')
  await nextTick()
  await finding.run()
}

const runChosen = useWhenFresh(
  () => isStale(findings.value[chosen.value]),
  () => run(findings.value[chosen.value]),
)
</script>

<template>
  <UiDialog title="Find anything" @close="emit('close')">
    <UiInput
      v-model="query"
      role="combobox"
      aria-label="A character, an item, a screen or an action"
      placeholder="A character, an item, a screen or an action"
      :aria-expanded="findings.length > 0"
      :aria-controls="id"
      :aria-activedescendant="findings.length > 0 ? `${id}-${chosen}` : undefined"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent="runChosen"
    />
    <div class="findings">
      <ul v-show="findings.length > 0" :id="id" role="listbox" aria-label="Findings" class="scroll">
        <li
          v-for="(finding, at) in findings"
          :id="`${id}-${at}`"
          :key="at"
          role="option"
          class="row"
          :aria-selected="at === chosen"
          @click="run(finding)"
          @mousemove="chosen = at"
        >
          <component :is="finding.icon" />
          <span class="grow truncate">{{ finding.label }}</span>
          <span class="hint muted small truncate">{{ finding.hint }}</span>
        </li>
      </ul>
    </div>
  </UiDialog>
</template>

<style scoped>
.findings {
  height: min(22rem, 50dvh);
}
ul {
  height: 100%;
}
li {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  cursor: pointer;
}
li[aria-selected='true'] {
  background: var(--accent-soft);
}
.hint {
  max-width: 40%;
}
</style>
