<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { Answer } from '@shared/dice/procedure'
import type { Given } from '@shared/engine/draft'
import type { DeskRequest } from '@shared/views/desk/desk'
import { computed, nextTick, reactive, shallowRef, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { dialogs } from '../app/dialogs'
import { useClock } from '../app/use-clock'
import { useSubmit } from '../forms/use-submit'
import { enteredAnswers } from '../statements/entered-answers'
import { openDiceCall } from '../statements/open'
import { UiButton, UiCard, UiNotice } from '../ui'
import RequestRow from './RequestRow.vue'

const { requests } = defineProps<{ requests: readonly DeskRequest[] }>()
const campaign = useCampaign()
const clock = useClock()
const submit = useSubmit()
const form = useTemplateRef('form')
const typed = reactive(new Map<string, Answer | undefined>())
const sentKeys = shallowRef<string[]>([])
const waiting = computed(() => requests.filter(({ open }) => !open.deferred))
const takesTyping = computed(() =>
  waiting.value.some(({ open: { request } }) => request.kind === 'roll' || !request.options),
)
const rolls = computed(() => waiting.value.filter(({ open }) => open.request.kind === 'roll'))

const sent = computed(() => enteredAnswers(requests))
const asksPlayers = computed(() =>
  requests.some(
    ({ player, open: { request } }) => player && request.kind === 'roll' && !request.secret,
  ),
)

async function answer(answers: { key: string; reply: Given | 'entered' }[]): Promise<void> {
  if (answers.length === 0) return focusNext()
  const before = campaign.overview.now
  sentKeys.value = answers.map(({ key }) => key)
  const receipt = await submit.send('requests/answer', { answers })
  if (!receipt) return
  for (const { key } of answers) typed.delete(key)
  if (campaign.overview.now > before) await clock.reportResumed(receipt)
  else if (campaign.overview.waiting === 0) campaign.offerUndo(receipt)
}

function sendTyped(): Promise<void> {
  return answer(
    waiting.value.flatMap(({ open: { key } }) => {
      const value = typed.get(key)
      return value === undefined || value === '' ? [] : { key, reply: { answer: value } }
    }),
  )
}

// The next roll can be typed at once, with no click.
async function focusNext(): Promise<void> {
  await nextTick()
  if (dialogs.value.length === 0) form.value?.querySelector('input')?.focus()
}
watch(() => waiting.value.map(({ open }) => open.key).join(), focusNext, { immediate: true })
</script>

<template>
  <UiCard title="Rolls and decisions" :icon="Dices" :count="requests.length" flush class="requests">
    <template #actions>
      <UiButton v-if="sent.length > 0" small @click="answer(sent)">Use the dice they sent</UiButton>
      <UiButton v-else-if="asksPlayers" small @click="openDiceCall">Ask the players</UiButton>
      <UiButton
        v-if="rolls.length > 1"
        small
        @click="answer(rolls.map(({ open }) => ({ key: open.key, reply: 'app' })))"
      >
        Let the app roll them all
      </UiButton>
    </template>
    <form ref="form" novalidate @submit.prevent="sendTyped">
      <RequestRow
        v-for="request in requests"
        :key="request.open.key"
        :asked="request"
        :error="submit.errors[`answers.${sentKeys.indexOf(request.open.key)}`]"
        :model-value="typed.get(request.open.key)"
        @update:model-value="typed.set(request.open.key, $event)"
        @reply="answer([{ key: request.open.key, reply: $event }])"
      />
      <UiNotice v-if="submit.message" kind="danger">{{ submit.message }}</UiNotice>
      <div v-if="takesTyping" class="foot row between">
        <p class="muted small">
          <template
            v-if="
              campaign.overview.heading !== null &&
              campaign.overview.heading > campaign.overview.now
            "
          >
            Once these are settled, the clock goes on to
            {{ campaign.dateOf(campaign.overview.heading) }}.
          </template>
        </p>
        <UiButton type="submit" variant="primary" :busy="submit.isBusy">Answer</UiButton>
      </div>
    </form>
  </UiCard>
</template>

<style scoped>
.requests {
  border-color: var(--accent);
}
.foot {
  padding: var(--space-2) var(--space-4);
}
</style>
