<script setup lang="ts">
import { Dices, Undo2 } from '@lucide/vue'
import type { Character } from '@shared/campaign/character'
import type { JsonObject } from '@shared/json'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { useView } from '../app/use-view'
import { diceChoices } from '../characters/choices'
import AnswerList from '../entries/AnswerList.vue'
import EntryVerdict from '../entries/EntryVerdict.vue'
import { UiButton, UiDialog, UiEmpty, UiNotice, UiSegmented } from '../ui'
import ActionQuestion from './ActionQuestion.vue'

import ActivityForm from './ActivityForm.vue'
import ActivityPicker from './ActivityPicker.vue'
import { offersOf } from './offers'
import OverrideFold from './OverrideFold.vue'
import QuotePanel from './QuotePanel.vue'
import { useAction } from './use-action'
import { useOrderForm, type Start } from './use-order-form'

const { character, activity, input } = defineProps<{
  character: string
  activity?: string
  input?: JsonObject
}>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const form = useOrderForm(() => [character])
const roster = useView('roster', null).data
const chosenDice = ref<Character['dice']>()
const dice = computed({
  get: () => chosenDice.value ?? roster.value?.find(({ id }) => id === character)?.dice ?? 'app',
  set: (value) => (chosenDice.value = value),
})
const action = useAction(() => ({ ...form.intent, character, ownDice: dice.value === 'real' }))
const done = useTemplateRef('done')
const offers = computed(() => offersOf(form.cards?.filter(({ atTable }) => atTable) ?? [], start))

const isLatest = computed(() => action.receipt?.revision === campaign.overview.revision)

function start(from?: Start): void {
  action.reset()
  form.start(from)
}

async function submit(): Promise<void> {
  if (action.receipt) return emit('close')
  if (!form.card) return
  await action.goOn()
  form.wasRefused = !action.open && !!action.problem
}

async function undo(): Promise<void> {
  campaign.markDone()
  if (await campaign.send('undo', null)) action.reset()
}

if (activity) start({ activity, input })
watch(done, (button) => button?.$el.focus())
// A refusal is about the form as it was.
watch(
  () => form.live,
  () => {
    if (!action.open) action.problem = undefined
  },
)
</script>

<template>
  <UiDialog
    :size="action.open || action.receipt ? 'medium' : 'wide'"
    :title="`${campaign.nameOf(character)} at the table`"
    :busy="action.isBusy"
    @submit="submit"
    @close="emit('close')"
  >
    <UiNotice v-if="action.problem && !action.problem.fields" kind="danger">
      {{ action.problem.message }}
    </UiNotice>
    <template v-if="action.receipt">
      <div
        v-for="entry in action.receipt.entries.toReversed()"
        :key="entry.id"
        class="stack"
        role="status"
      >
        <EntryVerdict :entry="entry" />
        <AnswerList v-if="entry.rolls?.length" :answers="entry.rolls" />
      </div>
      <p v-if="action.receipt.entries.length === 0" role="status">
        Done: {{ action.receipt.label }}.
      </p>
    </template>
    <template v-else-if="action.open">
      <h3>{{ form.live?.quote.title }}</h3>
      <AnswerList v-if="action.open.answers.length > 0" :answers="action.open.answers" />
      <ActionQuestion
        :key="action.open.key"
        v-model="action.answer"
        :request="action.open.request"
        :error="action.problem?.fields && action.problem.message"
      />
    </template>
    <ActivityForm
      v-else-if="form.card && form.live"
      :key="form.round"
      v-model="form.input"
      :card="form.card"
      :form="form.live.form"
      :errors="form.errors"
      @start="start"
    >
      <OverrideFold v-model="form.overrides" :quote="form.live.quote" :errors="form.errors" />
      <template #quote>
        <QuotePanel
          v-model:overrides="form.overrides"
          :quote="form.live.quote"
          :character="character"
          at-table
        />
      </template>
    </ActivityForm>
    <ActivityPicker v-else-if="!form.card && offers.length > 0" :offers="offers" />
    <UiEmpty v-else-if="!form.card && form.cards" title="Nothing to roll here" :icon="Dices">
      All that this rule set offers takes time. Give an order instead.
    </UiEmpty>

    <template #footer="{ close }">
      <template v-if="action.receipt">
        <UiButton v-if="isLatest" class="aside" :icon="Undo2" @click="undo">Undo</UiButton>
        <UiButton @click="start()">Something else</UiButton>
        <UiButton @click="action.reset()">Again</UiButton>
        <UiButton ref="done" variant="primary" @click="close">Done</UiButton>
      </template>
      <template v-else-if="action.open">
        <UiButton class="aside" @click="action.reset()">Back</UiButton>
        <UiButton
          v-if="action.open.request.kind === 'roll'"
          :icon="Dices"
          @click="action.goOn(null)"
        >
          Let the app roll
        </UiButton>
        <UiButton type="submit" variant="primary" :busy="action.isBusy">Go on</UiButton>
      </template>
      <template v-else>
        <UiSegmented
          v-if="form.card"
          v-model="dice"
          class="aside"
          label="Dice"
          :options="diceChoices"
        />
        <UiButton @click="close">Cancel</UiButton>
        <UiButton v-if="form.card" type="submit" variant="primary" :busy="action.isBusy">
          Resolve
        </UiButton>
      </template>
    </template>
  </UiDialog>
</template>

<style scoped>
.aside {
  margin-right: auto;
}
</style>
