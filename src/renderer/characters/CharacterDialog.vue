<script setup lang="ts">
import type { Character } from '@shared/campaign/character'
import type { BatchPart } from '@shared/engine/commands'
import type { Receipt } from '@shared/journal/send'
import type { JsonObject } from '@shared/json'
import { countBy, isEqual, maxBy, pickBy } from 'es-toolkit'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { newId, useCampaign } from '../app/campaign'
import { useView } from '../app/use-view'
import FormFields from '../forms/FormFields.vue'
import { shownErrors } from '../forms/shown-errors'
import { useNextDay } from '../forms/use-next-day'
import { useSubmit } from '../forms/use-submit'
import { roleChoices, employmentInput, wageFor, type Employment } from '../staff/employment'
import EmploymentFields from '../staff/EmploymentFields.vue'
import { UiDialog, UiField, UiInput, UiNotice, UiSelect, UiTextarea } from '../ui'
import { diceChoices } from './choices'

type Details = Pick<Character, 'name' | 'notes' | 'dice'> & { player: string }

const { character, start } = defineProps<{
  character?: string
  /** For a new hireling or holding. */
  start?: Partial<Employment> & { name?: string }
}>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const [route, router] = [useRoute(), useRouter()]
const submit = useSubmit()
const { characters, ruleSets } = campaign.overview
const known = characters.find(({ id }) => id === character)

const employment = reactive<Employment>({
  role: known?.role ?? start?.role,
  employer: known?.employer ?? start?.employer,
  room: known?.room ?? start?.room,
  every: { count: 1, unit: (known?.role ?? start?.role) === 'holding' ? 'months' : 'weeks' },
})
const savedEmployment = employmentInput(employment)
const payDay = useNextDay(() => employment.every)
const noun = start?.role ?? 'character'

const games = ruleSets.map(({ id, name, isOn }) => ({
  value: id,
  label: name,
  group: isOn ? 'In this campaign' : 'Turn on',
}))
const counts = countBy(characters, (other) => other.ruleSet)
const usual = maxBy(
  ruleSets.filter(({ isOn }) => isOn),
  ({ id, universal }) => (counts[id] ?? 0) + (universal ? 0 : 0.5),
)
// Most holdings need no game's sheet.
const plain = noun === 'holding' ? ruleSets.find(({ universal }) => universal) : undefined
const ruleSet = ref(known?.ruleSet ?? (plain ?? usual)?.id ?? '')
const players = campaign.overview.players.map(({ name }) => name)

const entered = ref<Partial<Details>>(start?.name ? { name: start.name } : {})
const sheet = shallowRef<JsonObject>({})
const { data } = useView('characterForm', () => ({
  ruleSet: ruleSet.value,
  character,
  sheet: sheet.value,
}))
const details = computed((): Details => {
  const {
    name = known?.name ?? '',
    player = '',
    notes = '',
    dice = 'app',
  } = data.value?.saved ?? {}
  return { name, player, notes, dice, ...entered.value }
})
const errors = computed(() =>
  shownErrors(data.value?.form.errors, { sheet: sheet.value }, submit.wasRefused),
)
watch(ruleSet, () => (sheet.value = {}))

function changedFrom<T extends object>(saved: T | undefined, wanted: Partial<T>): Partial<T> {
  return pickBy(wanted, (value, key) => !isEqual(value, saved?.[key as keyof T]))
}

async function edit(id: string): Promise<void> {
  const saved = data.value?.saved
  const changes = {
    ...changedFrom<Details>(saved, entered.value),
    ...changedFrom(savedEmployment, employmentInput(employment)),
  }
  const scores = changedFrom(saved?.sheet, sheet.value)
  const isSame = Object.keys({ ...changes, ...scores }).length === 0
  if (isSame || (await submit.send('character/edit', { id, ...changes, sheet: scores })))
    emit('close')
}

function sendNew(): Promise<Receipt | undefined> {
  const input = { ...details.value, ruleSet: ruleSet.value, sheet: sheet.value }
  if (!employment.role) return submit.send('character/add', input)
  const id = newId()
  const parts: BatchPart[] = [
    { id, type: 'character/add', input: { ...input, ...employmentInput(employment) } },
    ...wageFor(employment, { id, name: input.name, next: payDay.value }),
  ]
  return submit.send('batch', { label: `Add a ${employment.role}`, parts })
}

async function add(): Promise<void> {
  const added = (await sendNew())?.saved[0]
  if (!added) return
  emit('close')
  if (route.name === 'characters' || employment.role)
    await router.push({ name: 'characters', params: { character: added } })
}
</script>

<template>
  <UiDialog
    :title="known ? `Edit ${known.name}` : `Add a ${noun}`"
    :submit-label="known ? 'Save' : `Add ${noun}`"
    :busy="submit.isBusy"
    size="large"
    @submit="character ? edit(character) : add()"
    @close="emit('close')"
  >
    <UiNotice v-if="submit.message" kind="danger">{{ submit.message }}</UiNotice>
    <div class="fields">
      <UiField label="Name" :error="submit.errors.name">
        <UiInput :model-value="details.name" @update:model-value="entered.name = $event" />
      </UiField>
      <UiField
        v-if="known && characters.some(({ role }) => role)"
        label="Kind"
        :error="submit.errors.role"
      >
        <UiSelect
          v-model="employment.role"
          :options="roleChoices"
          placeholder="A player’s character"
          optional
        />
      </UiField>
      <EmploymentFields
        v-if="employment.role"
        :model-value="employment"
        :character="character"
        :errors="submit.errors"
      />
      <UiField v-else label="Player" :error="submit.errors.player">
        <UiInput
          :suggestions="players"
          :model-value="details.player"
          @update:model-value="entered.player = $event"
        />
      </UiField>
      <UiField v-if="!known" label="Rule set">
        <UiSelect v-model="ruleSet" :options="games" />
      </UiField>
      <UiField label="Dice">
        <UiSelect
          :options="diceChoices"
          :model-value="details.dice"
          @update:model-value="entered.dice = $event"
        />
      </UiField>
    </div>
    <template v-if="data?.form.fields.length">
      <h3 class="sheet-title">Sheet</h3>
      <FormFields
        v-model="sheet"
        :fields="data.form.fields"
        :values="data.form.values"
        :errors="errors"
      />
    </template>
    <UiField label="Notes" :error="submit.errors.notes">
      <UiTextarea
        :rows="2"
        :model-value="details.notes"
        @update:model-value="entered.notes = $event"
      />
    </UiField>
  </UiDialog>
</template>

<style scoped>
.sheet-title {
  padding-top: var(--space-3);
  border-top: var(--hairline);
}
</style>
