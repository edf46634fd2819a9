<script setup lang="ts">
import { counted } from '@shared/words'
import { refDebounced } from '@vueuse/core'
import { computed, reactive, ref, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { valueOrToast } from '../app/replies'
import { useClock } from '../app/use-clock'
import { useView } from '../app/use-view'
import { useWhenFresh } from '../app/use-when-fresh'
import { useSubmit } from '../forms/use-submit'
import {
  UiButton,
  UiCheckbox,
  UiDialog,
  UiField,
  UiNotice,
  UiProgress,
  UiSelect,
  UiTextarea,
} from '../ui'
import { enteredAnswers } from './entered-answers'
import ProposalRow from './ProposalRow.vue'
import { wallClock } from './wall-clock'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const clock = useClock()
const submit = useSubmit()
const typed = ref('')
const text = refDebounced(typed, 200)
const now = ref(0)
const from = ref<string>()
const back = ref(0)
const matches = reactive(new Map<string, string | null>())
const choices = reactive(new Map<string, number | null>())
const again = reactive(new Set<string>())
const dropped = reactive(new Set<string>())
watch(text, () => (now.value = wallClock()), { flush: 'sync' })
watch(from, () => (back.value = 0))

const {
  data: review,
  problem,
  isLoading,
} = useView('replyReview', () =>
  text.value.trim()
    ? {
        text: text.value,
        now: now.value,
        from: from.value,
        back: back.value,
        matches: Object.fromEntries(matches),
        choices: Object.fromEntries(choices),
        again: [...again],
        dropped: [...dropped],
      }
    : undefined,
)

const nobody = ' nobody'
const players = campaign.overview.players.map(({ id, name }) => ({ value: id, label: name }))
const speakerChoices = [...players, { value: nobody, label: 'Not a player' }]
const strangers = computed(() => review.value?.strangers.filter(({ speaker }) => speaker) ?? [])
const speakers = computed(() => [
  ...[...matches.keys()].map((speaker) => ({ speaker, text: '' })),
  ...strangers.value.filter(({ speaker }) => !matches.has(speaker)),
])
const asksWho = computed(
  () => !!from.value || review.value?.strangers.some(({ speaker }) => !speaker),
)
const rows = computed(() => review.value?.replies.flatMap((reply) => reply.rows) ?? [])
const unanswered = computed(
  () =>
    rows.value.filter(({ question, chosen }) => question && chosen === null).length +
    (review.value?.strangers.filter(({ hasOrders }) => hasOrders).length ?? 0),
)
const isSettling = computed(() => isLoading.value || text.value !== typed.value)

const accept = useWhenFresh(isSettling, async () => {
  if (!review.value?.parts.length) return
  const { parts, late } = review.value
  const receipt = await submit.send('batch', { label: 'Accept the players’ replies', parts })
  if (!receipt) return
  emit('close')
  campaign.offerUndo(receipt)
  if (late)
    campaign.offerUndo(
      await campaign.send('amend', late),
      'The late dice have been played in their place',
    )
  const answers = enteredAnswers(valueOrToast(await campaign.view('desk', null))?.requests ?? [])
  const onward = answers.length > 0 && (await campaign.send('requests/answer', { answers }))
  if (onward) await clock.reportResumed(onward)
})
</script>

<template>
  <UiDialog
    title="Replies"
    description="Paste the chat as Discord copies it, or one message. Nothing changes until you accept."
    size="wide"
    :unsaved="typed.length > 0"
    @submit="accept"
    @close="emit('close')"
  >
    <UiField label="The chat" hide-label>
      <UiTextarea
        v-model="typed"
        :rows="review ? 2 : 8"
        class="chat"
        autofocus
        placeholder="Paste here"
      />
    </UiField>
    <UiNotice v-if="problem && problem.code !== 'view/stale'" kind="danger">{{
      problem.message
    }}</UiNotice>
    <UiNotice v-if="submit.cause" kind="danger">{{ submit.cause }}</UiNotice>
    <UiProgress v-if="isLoading && !review" label="Reading" />
    <div v-if="asksWho || speakers.length > 0" class="fields">
      <UiField v-if="asksWho" label="Who wrote this?">
        <UiSelect v-model="from" :options="players" placeholder="Choose a player" optional />
      </UiField>
      <UiField v-if="review && review.sent.length > 1" label="It answers the statement of">
        <UiSelect v-model="back" :options="review.sent.map((label, value) => ({ value, label }))" />
      </UiField>
      <UiField
        v-for="stranger in speakers"
        :key="stranger.speaker"
        :label="`Who is ${stranger.speaker}?`"
        :help="
          stranger.text ? `“${stranger.text.slice(0, 80)}”` : 'This is remembered once you accept.'
        "
      >
        <UiSelect
          :model-value="
            matches.has(stranger.speaker) ? (matches.get(stranger.speaker) ?? nobody) : undefined
          "
          :options="speakerChoices"
          placeholder="Choose a player"
          @update:model-value="
            matches.set(stranger.speaker, $event === nobody ? null : String($event))
          "
        />
      </UiField>
    </div>
    <section
      v-for="reply in review?.replies"
      :key="reply.player"
      :aria-label="`Reply of ${reply.name}`"
    >
      <h3 class="name">{{ reply.name }}</h3>
      <ul>
        <ProposalRow
          v-for="row in reply.rows"
          :key="row.key"
          :row="row"
          @choose="choices.set(row.key, $event)"
        />
      </ul>
      <div v-if="reply.message" class="rest">
        <q class="serif">{{ reply.message }}</q>
        <UiCheckbox
          label="Keep on the Desk as their message"
          :model-value="!dropped.has(reply.player)"
          @update:model-value="$event ? dropped.delete(reply.player) : dropped.add(reply.player)"
        />
      </div>
      <div v-if="reply.rest" class="rest">
        <q class="serif">{{ reply.rest }}</q>
        <span class="muted">Nothing to give.</span>
      </div>
      <p v-if="reply.known > 0" class="row muted small">
        {{ counted(reply.known, 'line was', 'lines were') }} accepted before.
        <UiButton small variant="quiet" @click="again.add(reply.player)">Read again</UiButton>
      </p>
    </section>
    <UiNotice v-if="review?.late">
      Some of these dice are for rolls that were put off. Accepting plays that work in its own days.
    </UiNotice>
    <template #footer="{ close }">
      <p v-if="unanswered > 0" class="grow muted small" role="status">
        {{ counted(unanswered, 'question') }} unanswered. Nothing is given for
        {{ unanswered === 1 ? 'it' : 'them' }}.
      </p>
      <UiButton @click="close">Cancel</UiButton>
      <UiButton
        type="submit"
        variant="primary"
        :busy="submit.isBusy"
        :disabled="!review || (review.parts.length === 0 && !isSettling)"
      >
        Accept
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.fields {
  grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
}
.chat {
  max-height: 12rem;
}
h3 {
  padding-bottom: var(--space-1);
  color: var(--accent-text);
  font-size: var(--text-lg);
}
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
.rest {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) 1.5rem;
  gap: var(--space-3);
  padding: var(--space-2) 0;
  border-top: var(--hairline);
  overflow-wrap: anywhere;
}
q {
  color: var(--ink-soft);
}
</style>
