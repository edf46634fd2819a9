<script setup lang="ts">
import type { Upkeep } from '@shared/campaign/upkeep'
import type { Rate } from '@shared/engine/api/economy'
import type { UpkeepRow } from '@shared/views/accounts/upkeep'
import { computed, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { groupOf } from '../characters/choices'
import DateField from '../forms/DateField.vue'
import FormFold from '../forms/FormFold.vue'
import IntervalField from '../forms/IntervalField.vue'
import { useUndoable } from '../forms/use-undoable'
import MoneyField from '../money/MoneyField.vue'
import { holderChoices, usualHolder } from '../stores/choices'
import {
  UiCheckbox,
  UiDialog,
  UiField,
  UiInput,
  UiNotice,
  UiNumber,
  UiSegmented,
  UiSelect,
  type Choice,
} from '../ui'
import RateChoice from './RateChoice.vue'
import { upkeepInput, useUpkeepForm, type UpkeepForm } from './use-upkeep-form'

const { upkeep, start } = defineProps<{ upkeep?: UpkeepRow; start?: Partial<UpkeepForm> }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const { submit, finish } = useUndoable(() => emit('close'))
const { overview } = campaign
const form = useUpkeepForm(upkeep, { holder: usualHolder(overview), ...start })
const isExpense = computed(() => form.kind === 'expense')
const hasPayments = computed(() => form.basis !== 'loan' || !!form.percent)

const kinds: Choice<Upkeep['kind']>[] = [
  { value: 'expense', label: 'An expense' },
  { value: 'income', label: 'Income' },
]
const bases = computed((): Choice<UpkeepForm['basis']>[] => [
  { value: 'amount', label: 'A fixed or rolled amount' },
  { value: 'purse', label: 'A share of the purse' },
  { value: 'loan', label: isExpense.value ? 'Interest on a debt' : 'Interest on money lent' },
])
const holders = holderChoices(overview)
const payees = computed(() => holders.filter(({ value }) => value !== form.holder))
const staff = overview.characters.filter(({ role }) => role)
const subjects = [
  ...overview.rooms.map(({ id, name }) => ({ value: id, label: name, group: 'Rooms' })),
  ...staff.map((one) => ({ value: one.id, label: one.name, group: groupOf(one) })),
]
const forfeits = computed((): Choice<Upkeep['ifUnpaid']>[] => {
  const { subject = '' } = form
  const isHireling = staff.some(({ id, role }) => id === subject && role === 'hireling')
  const label = `${campaign.nameOf(subject)} ${isHireling ? 'leaves' : 'closes'}`
  return [
    { value: 'debt', label: 'It is only owed' },
    ...(subject ? [{ value: 'lose', label } as const] : []),
    { value: 'stop', label: 'The clock stops' },
  ]
})
watch(
  () => form.subject,
  (subject) => {
    if (!subject && form.ifUnpaid === 'lose') form.ifUnpaid = 'debt'
  },
)
watch(
  () => form.basis,
  () => (form.percent = undefined),
)

// Living is paid for in advance.
function applyLivingRate(rate: Rate | undefined): void {
  form.isLiving = rate ? true : undefined
  if (!rate) return
  const { name, amount, every } = rate
  Object.assign(form, { name, amount, every, basis: 'amount' })
  if (!upkeep) form.next = campaign.today
}

function save(): Promise<void> {
  return finish('upkeep/save', upkeepInput(form, upkeep), `Saved ${form.name.trim()}`)
}
</script>

<template>
  <UiDialog
    :title="upkeep ? `Edit ${upkeep.name}` : 'Add upkeep or income'"
    submit-label="Save"
    :busy="submit.isBusy"
    @submit="save"
    @close="emit('close')"
  >
    <RateChoice v-if="isExpense" kind="living" label="Cost of living" @pick="applyLivingRate" />
    <div class="row">
      <UiField class="grow" label="Name" :error="submit.errors.name">
        <UiInput v-model="form.name" :placeholder="isExpense ? 'Rent' : 'The shop’s takings'" />
      </UiField>
      <UiSegmented v-model="form.kind" class="kind" label="Kind" :options="kinds" />
    </div>
    <UiNotice v-if="submit.errors.kind" kind="danger">{{ submit.errors.kind }}</UiNotice>
    <div class="fields">
      <UiField :label="isExpense ? 'Paid by' : 'Paid to'" :error="submit.errors.holder">
        <UiSelect v-model="form.holder" :options="holders" />
      </UiField>
      <UiField label="Reckoned as"><UiSelect v-model="form.basis" :options="bases" /></UiField>
      <MoneyField
        v-if="form.basis === 'amount'"
        v-model="form.amount"
        label="Amount"
        help="Dice will do too: 2d6x10."
        rolled
        :error="submit.errors.amount"
      />
      <MoneyField
        v-if="form.basis === 'loan'"
        v-model="form.loan"
        label="Sum owed"
        :error="submit.errors.loan ?? submit.errors.amount"
      />
      <UiField
        v-if="form.basis !== 'amount'"
        :label="form.basis === 'loan' ? 'Interest' : 'Share'"
        :help="form.basis === 'loan' ? 'For each period. Leave it empty for none.' : undefined"
        :error="submit.errors['share.percent']"
      >
        <UiNumber v-model="form.percent" unit="%" min="0" max="100" />
      </UiField>
      <template v-if="hasPayments">
        <IntervalField v-model="form.every" :error="submit.errors['every.count']" />
        <DateField
          v-model="form.next"
          label="Next due"
          help="Without a date, nothing more falls due."
          :error="submit.errors.next"
        />
        <UiField v-if="subjects.length > 0" label="For" :error="submit.errors.subject">
          <UiSelect
            v-model="form.subject"
            :options="subjects"
            placeholder="Nothing in particular"
            optional
          />
        </UiField>
        <UiField v-if="isExpense" label="If unpaid" help="The arrears are always kept.">
          <UiSelect v-model="form.ifUnpaid" :options="forfeits" />
        </UiField>
      </template>
    </div>
    <UiCheckbox
      v-if="form.basis === 'loan' && !upkeep"
      v-model="form.isLentNow"
      :label="isExpense ? 'Put the sum in their purse now' : 'Take the sum from their purse now'"
    />
    <FormFold
      title="More options"
      :gist="isExpense ? 'Last day · Paid into · Secret' : 'Last day · Secret'"
      :opened="
        form.secret ||
        [form.last, form.payee].some((value) => value !== undefined) ||
        (form.basis === 'amount' && !!form.percent)
      "
    >
      <div class="fields">
        <DateField
          v-model="form.last"
          label="Last day"
          placeholder="None: it goes on for good"
          :error="submit.errors.last"
        />
        <UiField v-if="isExpense" label="Paid into" :error="submit.errors.payee">
          <UiSelect
            v-model="form.payee"
            :options="payees"
            placeholder="No purse at the table"
            optional
          />
        </UiField>
        <UiField
          v-if="isExpense && form.basis === 'amount'"
          label="Interest on arrears"
          :error="submit.errors['share.percent']"
        >
          <UiNumber v-model="form.percent" unit="%" min="0" max="100" />
        </UiField>
        <div class="span-all">
          <UiCheckbox
            v-model="form.secret"
            label="Keep it from the players"
            help="They see their money come and go, but not why."
          />
        </div>
      </div>
    </FormFold>
    <UiNotice v-if="submit.message" kind="danger">{{ submit.message }}</UiNotice>
  </UiDialog>
</template>

<style scoped>
.row {
  align-items: start;
}
.kind {
  margin-top: 1.45rem;
}
</style>
