<script setup lang="ts">
import { History, Redo2, Search, SkipForward, Undo2 } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import RewindDialog from '../rewind/RewindDialog.vue'
import { UiButton, UiIconButton, UiProgress } from '../ui'
import AdvanceDialog from './AdvanceDialog.vue'
import { useCampaign } from './campaign'
import CommandPalette from './CommandPalette.vue'
import { dialogs, openDialog } from './dialogs'
import { useConnection } from './service'
import { useClock } from './use-clock'

const campaign = useCampaign()
const connection = useConnection()
const clock = useClock()

let typedIn: EventTarget | null = null
useEventListener('input', ({ target }) => (typedIn = target), { capture: true })
watch(
  () => campaign.overview.revision,
  () => (typedIn = null),
)

/** Ctrl+Z belongs to a field that has text to take back, but not to one that only has the focus. */
function holdsText(field: EventTarget | null): boolean {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return false
  if (field.matches('[type=checkbox], [type=radio]')) return false
  return field.value !== '' || field === typedIn
}

useEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || dialogs.value.length > 0) return
  const key = event.key.toLowerCase()
  if (key === 'k') openDialog(CommandPalette, {})
  else if (holdsText(event.target)) return
  else if (key === 'y' || (key === 'z' && event.shiftKey)) void clock.redo()
  else if (key === 'z') void clock.undo()
  else return
  event.preventDefault()
})
</script>

<template>
  <div class="row">
    <div v-if="connection.status.progress !== null" class="working row">
      <UiProgress label="Working" :value="connection.status.progress" class="grow" />
      <UiButton small @click="clock.cancel()">Cancel</UiButton>
    </div>
    <div v-else class="row tight" role="group" aria-label="Advance">
      <span class="caps muted lead" aria-hidden="true">Advance</span>
      <UiButton aria-label="Advance a watch" @click="clock.advanceBy('watch')">Watch</UiButton>
      <UiButton aria-label="Advance a day" @click="clock.advanceBy('day')">Day</UiButton>
      <UiButton aria-label="Advance a week" @click="clock.advanceBy('week')">Week</UiButton>
      <UiButton aria-label="Advance to date…" @click="openDialog(AdvanceDialog, {})"
        >To date…</UiButton
      >
      <UiIconButton
        label="Advance to the next outcome"
        variant="plain"
        :icon="SkipForward"
        @click="clock.advanceTo()"
      />
    </div>
    <div class="tools row tight">
      <UiIconButton
        label="Undo"
        :tooltip="campaign.overview.undo ? `Undo: ${campaign.overview.undo}` : undefined"
        :icon="Undo2"
        :disabled="!campaign.overview.undo"
        @click="clock.undo()"
      />
      <UiIconButton
        label="Redo"
        :tooltip="campaign.overview.redo ? `Redo: ${campaign.overview.redo}` : undefined"
        :icon="Redo2"
        :disabled="!campaign.overview.redo"
        @click="clock.redo()"
      />
      <UiIconButton label="Rewind…" :icon="History" @click="openDialog(RewindDialog, {})" />
      <UiIconButton
        label="Find anything"
        tooltip="Find anything (Ctrl+K)"
        :icon="Search"
        @click="openDialog(CommandPalette, {})"
      />
    </div>
  </div>
</template>

<style scoped>
.lead {
  margin-right: var(--space-1);
}
.working {
  width: 20rem;
}
.tools {
  margin-left: var(--space-1);
  padding-left: var(--space-2);
  border-left: var(--hairline);
}
@media (width < 1000px) {
  .lead {
    display: none;
  }
}
</style>
