<script setup lang="ts">
import { Check, ClipboardPaste, Copy, Download } from '@lucide/vue'
import type { Id } from '@shared/campaign/id'
import type { Statement } from '@shared/views/statements/statements'
import { computed, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { downloadRecaps, type RecapFormat } from '../journal/download-recaps'
import RecapPreview from '../journal/RecapPreview.vue'
import { useCopyInParts } from '../journal/use-copy-in-parts'
import { toast, UiBadge, UiButton, UiDialog, UiEmpty, UiMenu, UiProgress } from '../ui'
import RepliesDialog from './RepliesDialog.vue'
import { useStatements } from './use-statements'
import { wallClock } from './wall-clock'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const { players, sent, progress, statementFor, inTurn, all } = useStatements()
const player = ref<Id>()
const chosen = shallowRef<Statement>()
const lastMarked = shallowRef<Statement>()
const isSaving = ref(false)
/** The next player who has not had theirs is being looked for. Choosing one ends that. */
const isMovingOn = ref(false)
const list = useTemplateRef('list')

const { part, copyNext, restart } = useCopyInParts(() => chosen.value?.recaps ?? [])
const isAllSent = computed(() => !!players.value?.every(({ id }) => sent.has(id)))
watch(
  player,
  () => list.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

async function choose(id: Id): Promise<void> {
  isMovingOn.value = false
  if (player.value !== id) chosen.value = undefined
  player.value = id
  restart()
  const statement = await statementFor(id)
  if (player.value === id) chosen.value = statement
}

/** Goes on to the first player who has not had theirs, unless the GM chooses one meanwhile. */
async function moveOn(after?: Promise<void>): Promise<void> {
  isMovingOn.value = true
  try {
    await after
    for await (const statement of inTurn()) {
      if (!isMovingOn.value) return
      if (!sent.has(statement.player)) return void choose(statement.player)
    }
  } finally {
    isMovingOn.value = false
  }
}

onMounted(async () => {
  await moveOn()
  const [first] = players.value ?? []
  if (first && !player.value) await choose(first.id)
  // Whether a player has had theirs is known once it is written.
  for (const { id, mayBeSent } of players.value ?? []) if (mayBeSent) await statementFor(id)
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
  lastMarked.value = undefined
  await choose(statement.player)
}

async function copy(): Promise<void> {
  const statement = chosen.value
  if (!statement) return
  const copied = await copyNext()
  const words = `Copied${copied.part}. Paste it to ${statement.name}.`
  toast(words, { tone: 'success', topic: 'statement' })
  if (copied.isLast) await moveOn(markSent(statement))
}

async function save(statements: readonly Statement[], format: RecapFormat): Promise<void> {
  const recaps = statements.flatMap((statement) => statement.recaps)
  const whose = statements.length > 1 ? 'Statements' : `Statement for ${statements[0]?.name}`
  const name = `${whose}, ${campaign.dateOf(campaign.overview.now)}`
  const isSaved = await downloadRecaps(name, recaps, format)
  if (isSaved) for (const statement of statements) await markSent(statement)
}

async function saveAll(): Promise<void> {
  isSaving.value = true
  const statements = await all().finally(() => (isSaving.value = false))
  if (statements) await save(statements, 'html')
}

const saving = computed(() => {
  const one = chosen.value ? [chosen.value] : []
  return [
    { label: 'This one as Markdown', run: () => save(one, 'md') },
    { label: 'This one as a page to print', run: () => save(one, 'html') },
    { label: 'All as pages to print', run: saveAll },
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
    <UiEmpty v-if="players?.length === 0" title="Nobody is playing" compact>
      Name a player on a character’s sheet, and they get a statement.
    </UiEmpty>
    <div v-else class="panes">
      <div class="stack">
        <ul ref="list" class="players scroll" aria-label="Players">
          <li v-for="{ id, name } in players" :key="id">
            <button
              type="button"
              class="list-item row between"
              :aria-current="id === player"
              @click="choose(id)"
            >
              <span class="name truncate">{{ name }}</span>
              <UiBadge v-if="sent.has(id)" tone="success" :icon="Check">Sent</UiBadge>
            </button>
          </li>
        </ul>
        <UiButton
          v-if="lastMarked"
          :busy="campaign.isBusy"
          small
          variant="quiet"
          @click="takeBack(lastMarked)"
        >
          <span class="truncate">It was not sent to {{ lastMarked.name }}</span>
        </UiButton>
      </div>
      <div v-if="!chosen || isSaving" class="waiting stack">
        <p class="muted" aria-hidden="true">Writing the statements…</p>
        <UiProgress
          label="Writing the statements"
          :value="(isSaving || !player) && progress > 0 ? progress : undefined"
        />
      </div>
      <RecapPreview v-else :key="chosen.player" :recaps="chosen.recaps" class="statement" />
    </div>
    <template #footer>
      <UiMenu
        v-if="chosen && !isSaving"
        label="Save"
        show-label
        :icon="Download"
        variant="plain"
        :items="saving"
      />
      <UiButton
        :icon="ClipboardPaste"
        :variant="isAllSent ? 'primary' : 'plain'"
        @click="readReplies"
      >
        Read replies
      </UiButton>
      <UiButton
        v-if="players?.length !== 0"
        type="submit"
        :variant="isAllSent ? 'plain' : 'primary'"
        :icon="Copy"
        :busy="!chosen || isMovingOn"
      >
        Copy{{ part }} for {{ chosen?.name ?? 'Discord' }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template-columns: 12rem minmax(0, 1fr);
  grid-template-rows: min(38rem, 66dvh);
  gap: var(--space-4);
}
.waiting {
  place-self: center;
  width: 16rem;
  text-align: center;
}
.players {
  flex: 1;
  margin: 0;
  padding: 0;
  list-style: none;
}
.list-item {
  width: 100%;
}
.panes .statement {
  height: 100%;
}
</style>
