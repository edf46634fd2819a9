<script setup lang="ts">
import { Bookmark, History, Route, Users } from '@lucide/vue'
import type { JsonObject } from '@shared/json'
import { counted } from '@shared/words'
import { computed, ref, shallowRef, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { useView } from '../app/use-view'
import CharacterDialog from '../characters/CharacterDialog.vue'
import { activeChoices } from '../characters/choices'
import { isHeeded } from '../forms/heed-warning'
import { useSubmit } from '../forms/use-submit'
import KnownRecipes from '../recipes/KnownRecipes.vue'
import { openPlanner } from '../recipes/open-planner'
import { UiButton, UiDialog, UiEmpty, UiNotice } from '../ui'
import ActivityForm from './ActivityForm.vue'
import ActivityPicker from './ActivityPicker.vue'
import { giveAgain } from './give-again'
import { offersOf, type Offer } from './offers'
import OrderRecipients from './OrderRecipients.vue'
import OrderTerms from './OrderTerms.vue'
import QuoteNotes from './QuoteNotes.vue'
import QuotePanel from './QuotePanel.vue'
import { useOrderForm } from './use-order-form'

const props = defineProps<{
  characters?: readonly string[]
  order?: string
  activity?: string
  input?: JsonObject
  /** The work began before it was entered. */
  underWay?: boolean
}>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const submit = useSubmit()
const who = ref<readonly string[]>(props.order ? [] : (props.characters ?? []))

const form = useOrderForm(() => who.value, props.order)
const ready = useView('readyOrders', () => (who.value[0] ? { character: who.value[0] } : undefined))
const queued = useView('queuedOrder', () => (props.order ? { order: props.order } : undefined))
const roster = useView('roster', () => (props.order || props.characters?.length ? undefined : null))
const everyone = computed(() => activeChoices(campaign.overview))
const refused = shallowRef<object>()
const added = ref('')
let wantsAnother = false

if (props.activity) form.start({ activity: props.activity, input: props.input })
watch(queued.data, (order) => {
  if (!order || who.value.length > 0) return
  who.value = [order.character]
  form.start(order)
})
watch(roster.data, (rows) => {
  const first = rows?.find(({ status }) => status === 'idle')?.id ?? everyone.value[0]?.value
  if (first && who.value.length === 0) who.value = [first]
})

const offers = computed((): Offer[] => {
  const cards = (form.cards ?? []).filter(({ atTable }) => !atTable)
  const labelOf = (id: string): string | undefined => cards.find((card) => card.id === id)?.label
  const { recent = [], templates = [] } = (!props.order && ready.data.value) || {}
  return [
    ...recent.flatMap((order) => {
      const summary = labelOf(order.activity)
      const pick = (): void => form.start(order)
      const label = `Again: ${order.title}`
      return summary ? [{ group: 'At hand', label, summary, icon: History, pick }] : []
    }),
    ...templates.map(({ orders, steps, ...template }) => ({
      group: 'At hand',
      label: template.name,
      summary: steps.join(', then '),
      icon: Bookmark,
      pick: async () => {
        if (orders.length === 1 && labelOf(orders[0]?.activity ?? '')) form.start(orders[0])
        else if (await giveAgain(who.value, template)) emit('close')
      },
    })),
    ...offersOf(cards, form.start),
  ]
})

function planOffer(want: string): Offer {
  return {
    group: 'Not sure how?',
    label: want ? `Plan “${want}”` : 'Plan how to get a thing',
    summary: 'Name what they want, and get the steps, the time, the cost and the odds.',
    icon: Route,
    pick() {
      emit('close')
      openPlanner({ want, deliverTo: who.value[0] })
    },
  }
}

const unmet = computed(
  () => form.live?.quote.checks.filter(({ met, isComing }) => !met && !isComing).length ?? 0,
)
const isFilledIn = computed(() => Object.keys(form.live?.form.errors ?? {}).length === 0)

// With several characters a refusal names the one at fault, which no field can show.
const refusal = computed(() => {
  if (refused.value !== form.intent) return form.problem?.message
  return submit.message ?? (Object.keys(form.errors).length > 0 ? undefined : submit.cause)
})

const edit = computed(() =>
  props.order && form.card
    ? ({ type: 'order/edit', input: { id: props.order, ...form.intent } } as const)
    : undefined,
)
const trial = useView('consequences', () => edit.value && { command: edit.value })
const losses = computed(() => trial.data.value?.orders.filter(({ isLoss }) => isLoss) ?? [])

// The warning takes its room from the form, and must not push the field that caused it out of view.
watch(
  () => losses.value.length,
  () => document.activeElement?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

async function save(goesOn: boolean): Promise<void> {
  if (!form.card) return
  const warning = { isShown: () => losses.value.length > 0, isLoading: () => trial.isLoading.value }
  if (edit.value && !(await isHeeded(warning))) return
  const receipt = edit.value
    ? await submit.send(edit.value.type, edit.value.input)
    : await submit.send('orders/add', { characters: [...who.value], orders: [form.intent] })
  form.wasRefused = !receipt
  refused.value = receipt ? undefined : form.intent
  if (!receipt) return
  if (goesOn) {
    added.value = `Added “${form.live?.quote.title}”. What comes next?`
    return form.start()
  }
  campaign.offerUndo(receipt)
  emit('close')
}

/** Goes through the form's own submit, which stops at a field that cannot be read. */
function saveAndGoOn({ target }: Event): void {
  wantsAnother = true
  if (target instanceof Element) target.closest('form')?.requestSubmit()
  wantsAnother = false
}

function onShiftEnter(event: KeyboardEvent): void {
  if (props.order || event.target instanceof HTMLTextAreaElement) return
  event.preventDefault()
  saveAndGoOn(event)
}
</script>

<template>
  <UiDialog
    size="wide"
    :title="order ? 'Edit an order' : underWay ? 'Record work under way' : 'Give an order'"
    :busy="submit.isBusy"
    @submit="save(wantsAnother)"
    @close="emit('close')"
  >
    <UiEmpty v-if="everyone.length === 0" title="No one to give it to" :icon="Users">
      Add a character first.
      <template #action>
        <UiButton @click="openDialog(CharacterDialog, {})">Add a character</UiButton>
      </template>
    </UiEmpty>
    <OrderRecipients v-else v-model="who" :everyone="everyone" :is-fixed="!!order">
      <p v-if="added" class="added muted small truncate grow" role="status">
        {{ added }}
      </p>
    </OrderRecipients>
    <UiNotice v-if="refusal" kind="danger">{{ refusal }}</UiNotice>
    <UiNotice v-if="losses.length > 0" kind="warning" title="If you save this">
      <p v-for="({ title, what }, at) in losses" :key="at">
        <b>{{ title }}:</b> {{ what }}
      </p>
    </UiNotice>

    <ActivityForm
      v-if="form.card && form.live && who[0]"
      :key="form.round"
      v-model="form.input"
      :card="form.card"
      :form="form.live.form"
      :errors="form.errors"
      @start="form.start"
      @keydown.enter.shift="onShiftEnter"
    >
      <template #offers>
        <KnownRecipes
          v-model="form.input"
          :character="who[0]"
          :activity="form.card.id"
          :values="form.live.form.values"
        />
      </template>
      <OrderTerms
        v-model="form.terms"
        v-model:overrides="form.overrides"
        :characters="who"
        :card="form.card"
        :live="form.live"
        :under-way="underWay"
        :errors="form.errors"
      />
      <template #quote>
        <QuotePanel
          v-model:overrides="form.overrides"
          :repeat="form.live.terms.repeat.kind"
          :sells="!!form.live.terms.sell"
          :quote="form.live.quote"
          :outlook="form.live.outlook"
          :is-pending="!form.live.isFinal"
          :count="who.length"
          :character="who[0]"
        >
          <QuoteNotes :live="form.live" :who="who" />
        </QuotePanel>
      </template>
    </ActivityForm>
    <ActivityPicker
      v-else-if="!form.card && form.cards"
      :offers="offers"
      :otherwise="order || underWay ? undefined : planOffer"
    />

    <template #footer="{ close }">
      <p v-if="unmet > 0 && isFilledIn" class="muted small grow">
        It can be queued now, but still lacks {{ counted(unmet, 'thing') }}.
      </p>
      <UiButton @click="close">{{ added && !form.card ? 'Done' : 'Cancel' }}</UiButton>
      <template v-if="form.card">
        <UiButton
          v-if="!order"
          title="Shift+Enter"
          aria-keyshortcuts="Shift+Enter"
          @click="saveAndGoOn"
          >Add and give another</UiButton
        >
        <UiButton type="submit" variant="primary" :busy="submit.isBusy">
          {{ !order ? 'Add order' : losses.length > 0 ? 'Save anyway' : 'Save' }}
        </UiButton>
      </template>
    </template>
  </UiDialog>
</template>

<style scoped>
.added {
  text-align: right;
}
</style>
