<script setup lang="ts">
import { ClipboardPaste, Copy, FastForward } from '@lucide/vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { valueOrToast } from '../app/replies'
import { useClock } from '../app/use-clock'
import { useView } from '../app/use-view'
import RecapPreview from '../journal/RecapPreview.vue'
import { useCopyInParts } from '../journal/use-copy-in-parts'
import { toast, UiButton, UiDialog, UiProgress } from '../ui'
import RepliesDialog from './RepliesDialog.vue'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const clock = useClock()
const { data: call } = useView('diceCall', null)
const { part, copyNext } = useCopyInParts(() => (call.value ? [call.value] : []))

function readAnswers(): void {
  emit('close')
  openDialog(RepliesDialog, {})
}

async function copy(): Promise<void> {
  if (!call.value) return
  const copied = await copyNext()
  toast(`Copied${copied.part}. Paste it to the table.`, { tone: 'success', topic: 'statement' })
  if (copied.isLast) readAnswers()
}

/** Puts off each roll as it comes, until the advance is over or something else stops it. */
async function goOn(): Promise<void> {
  emit('close')
  for (let receipt; ;) {
    const answers = (valueOrToast(await campaign.view('desk', null))?.requests ?? [])
      .filter(({ open }) => !open.deferred && open.request.kind === 'roll')
      .map(({ open }) => ({ key: open.key, reply: 'defer' as const }))
    if (answers.length === 0) return receipt && clock.reportResumed(receipt)
    receipt = await campaign.send('requests/answer', { answers })
    if (!receipt) return
  }
}
</script>

<template>
  <UiDialog
    title="Ask the players"
    description="One message for all the dice that this advance still needs."
    size="large"
    :unsaved="false"
    @submit="copy"
    @close="emit('close')"
  >
    <RecapPreview v-if="call" :recaps="[call]" />
    <UiProgress v-else label="Counting the dice" />
    <template #footer>
      <UiButton
        v-if="campaign.overview.waiting > 0"
        :icon="FastForward"
        title="Work that needs dice waits, and catches up when they come."
        @click="goOn"
      >
        Let the others go on
      </UiButton>
      <UiButton :icon="ClipboardPaste" @click="readAnswers">Read answers</UiButton>
      <UiButton type="submit" variant="primary" :icon="Copy" :disabled="!call">
        Copy{{ part }} for Discord
      </UiButton>
    </template>
  </UiDialog>
</template>
