<script setup lang="ts">
import { optionsOf } from '@shared/forms/campaign-fields'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import IntervalField from '../forms/IntervalField.vue'
import MoneyField from '../money/MoneyField.vue'
import { UiField, UiSelect } from '../ui'
import RateChoice from '../upkeep/RateChoice.vue'
import type { Employment } from './employment'

const { character } = defineProps<{
  character?: string
  errors: Readonly<Record<string, string>>
}>()
const employment = defineModel<Employment>({ required: true })
const { overview } = useCampaign()
const isHolding = computed(() => employment.value.role === 'holding')
const masters = overview.characters.filter(({ id, role }) => !role && id !== character)
const employers = [
  ...optionsOf(masters).map((option) => ({ ...option, group: 'Characters' })),
  ...optionsOf(overview.stores).map((option) => ({ ...option, group: 'Stores' })),
]
const rooms = optionsOf(overview.rooms)
</script>

<template>
  <UiField
    :label="isHolding ? 'Owner' : 'Employer'"
    help="They supply the work, get what it makes, and are told of it."
    :error="errors.employer"
  >
    <UiSelect v-model="employment.employer" placeholder="Choose…" :options="employers" />
  </UiField>
  <UiField v-if="isHolding && rooms.length > 0" label="Works in" :error="errors.room">
    <UiSelect
      v-model="employment.room"
      placeholder="No room of its own"
      optional
      :options="rooms"
    />
  </UiField>
  <template v-if="!character">
    <RateChoice
      v-if="!isHolding"
      kind="wage"
      label="Usual wage"
      @pick="$event && Object.assign(employment, { wage: $event.amount, every: $event.every })"
    />
    <MoneyField
      v-model="employment.wage"
      :label="isHolding ? 'Running costs' : 'Wage'"
      :help="`Paid at the end of each period, or ${isHolding ? 'it closes' : 'they leave'}.`"
      rolled
      :error="errors.amount"
    />
    <IntervalField v-model="employment.every" :error="errors['every.count']" />
  </template>
</template>
