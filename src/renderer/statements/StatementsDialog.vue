<script setup lang="ts">
import { Check, ClipboardPaste, Copy, Download } from '@lucide/vue'
import { recapForDiscord } from '@shared/formats/recap/markdown'
import type { Statement } from '@shared/views/statements/statements'
import { computed, onMounted, reactive, ref, shallowRef, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { valueOrToast } from '../app/replies'
import { downloadRecaps, type RecapFormat } from '../journal/download-recaps'
import RecapPreview from '../journal/RecapPreview.vue'
import { copyText, toast, UiBadge, UiButton, UiDialog, UiEmpty, UiMenu, UiProgress } from '../ui'
import RepliesDialog from './RepliesDialog.vue'
import { wallClock } from './wall-clock'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const all = shallowRef<Statement[]>()
const chosen = shallowRef<Statement>()
const sent = reactive(new Set<string>())
const lastMarked = shallowRef<Statement>()
const nextPiece = ref(0)

const pieces = computed(() => recapForDiscord(...(chosen.value?.recaps ?? [])))
const unsent = computed(() => all.value?.filter(({ player }) => !sent.has(player)) ?? [])
const copyLabel = computed(() => {
  const part =
    pieces.value.length > 1 ? ` part ${nextPiece.value + 1} of ${pieces.value.length}` : ''
  return `Copy${part} for ${chosen.value?.name ?? 'Discord'}`
})
watch(chosen, () => (nextPiece.value = 0))

// Not a live view: sending moves the marks, and each statement must stay while it is copied.
onMounted(async () => {
  all.value = valueOrToast(await campaign.view('statements', null)) ?? []
  for (const { player, isSent } of all.value) if (isSent) sent.add(player)
  chosen.value = unsent.value[0] ?? all.value[0]
})

async function markSent(statement: Statement): Promise<void> {
  const { recap, statement: mark } = statement.marks
  if (
    !(await campaign.send('statement/mark', { recap, statement: { ...mark, sent: wallClock() } }))
  )
    return
  lastMarked.value = sent.has(statement.player) ? undefined : statement
  sent.add(statement.player)
}

async function takeBack(statement: Statement): Promise<void> {
  if (!(await campaign.send('statement/unmark', null))) return
  sent.delete(statement.player)
  chosen.value = statement
  lastMarked.value = undefined
}

async function copy(): Promise<void> {
  const [statement, count, piece] = [chosen.value, pieces.value.length, nextPiece.value]
  if (!statement) return
  await copyText(pieces.value[piece] ?? '')
  const part = count > 1 ? ` part ${piece + 1} of ${count}` : ''
  toast(`Copied${part}. Paste it to ${statement.name}.`, { tone: 'success', topic: 'statement' })
  nextPiece.value = (piece + 1) % count
  if (piece + 1 < count) return
  await markSent(statement)
  chosen.value = unsent.value[0] ?? statement
}

async function save(statements: readonly Statement[], format: RecapFormat): Promise<void> {
  const recaps = statements.flatMap((statement) => statement.recaps)
  const whose = statements.length > 1 ? 'Statements' : `Statement for ${statements[0]?.name}`
  const name = `${whose}, ${campaign.dateOf(campaign.overview.now)}`
  const isSaved = await downloadRecaps(name, recaps, format)
  if (isSaved) for (const statement of statements) await markSent(statement)
}

const saving = computed(() => {
  const one = chosen.value ? [chosen.value] : []
  return [
    { label: 'This one as Markdown', run: () => save(one, 'md') },
    { label: 'This one as a page to print', run: () => save(one, 'html') },
    { label: 'All as pages to print', run: () => save(all.value ?? [], 'html') },
  ]
})

function readReplies(): void {
  emit('close')
  openDialog(RepliesDialog, {})
}
</script>

<template>
  <UiDialog
    title="Statements"
    description="What each player knows, has and could do next. They answer in plain words."
    size="wide"
    :unsaved="false"
    @submit="copy"
    @close="emit('close')"
  >
    <UiProgress v-if="!all" label="Writing the statements" />
    <UiEmpty v-else-if="!chosen" title="Nobody is playing" compact>
      Name a player on a character’s sheet, and they get a statement.
    </UiEmpty>
    <div v-else class="panes">
      <div class="stack">
        <ul class="players scroll" aria-label="Players">
          <li v-for="statement in all" :key="statement.player">
            <button
              type="button"
              class="list-item row between"
              :aria-current="statement === chosen"
              @click="chosen = statement"
            >
              <span class="name truncate">{{ statement.name }}</span>
              <UiBadge v-if="sent.has(statement.player)" tone="success" :icon="Check">Sent</UiBadge>
            </button>
          </li>
        </ul>
        <UiButton v-if="lastMarked" small variant="quiet" @click="takeBack(lastMarked)">
          <span class="truncate">It was not sent to {{ lastMarked.name }}</span>
        </UiButton>
      </div>
      <RecapPreview :key="chosen.player" :recaps="chosen.recaps" class="statement" />
    </div>
    <template #footer>
      <UiMenu
        v-if="chosen"
        label="Save"
        show-label
        :icon="Download"
        variant="plain"
        :items="saving"
      />
      <UiButton
        :icon="ClipboardPaste"
        :variant="all && unsent.length === 0 ? 'primary' : 'plain'"
        @click="readReplies"
      >
        Read replies
      </UiButton>
      <UiButton
        type="submit"
        :variant="unsent.length > 0 ? 'primary' : 'plain'"
        :icon="Copy"
        :disabled="!chosen"
      >
        {{ copyLabel }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template-columns: 12rem minmax(0, 1fr);
  gap: var(--space-4);
}
.players {
  max-height: 52dvh;
  margin: 0;
  padding: 0;
  list-style: none;
}
.list-item {
  width: 100%;
}
.panes .statement {
  height: min(38rem, 66dvh);
}
</style>
