<script setup lang="ts">
import { Coins, Gem, NotebookPen, X } from '@lucide/vue'
import type { StockKind } from '@shared/campaign/lot'
import { mainCoin, type Money } from '@shared/campaign/money'
import { never, readSpoilDate } from '@shared/campaign/stock-words'
import { counted } from '@shared/words'
import { computed, ref, useTemplateRef } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { useGrowingRows, useRowErrors } from '../forms/use-rows'
import { useUndoable } from '../forms/use-undoable'
import MoneyField from '../money/MoneyField.vue'
import LootDialog from '../trade/LootDialog.vue'
import { countsCoins, isLootList } from '../trade/read-loot'
import {
  UiButton,
  UiDialog,
  UiField,
  UiIconButton,
  UiInput,
  UiKbd,
  UiNotice,
  UiNumber,
  UiSelect,
} from '../ui'
import { holderChoices, kindChoices, usualHolder } from './choices'
import { asMoney, type RowKind, type Wanted } from './stock-rows'
import { useStockNames } from './use-stock-names'

interface Row {
  name: string
  quantity: number | undefined
  /** Until these two are chosen, they follow the row above and the name. */
  holder?: string
  kind?: RowKind
  /** Work asked for it as a good, so it is not money, whatever it is called. */
  wantedAs?: string
  spoils: string
  price?: Money
  note: string
  secret: string
  isUnfolded?: boolean
}

const props = defineProps<{
  holder?: string
  kind?: StockKind
  lots?: readonly Wanted[]
}>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const { submit, finish } = useUndoable(() => emit('close'))
const known = useStockNames()
const holders = holderChoices(campaign.overview)
const firstHolder = props.holder ?? usualHolder(campaign.overview)
const list = useTemplateRef('list')
const source = ref('')
/** A date is not called wrong while it is half typed. */
const typingIn = ref<number>()
const { rows } = useGrowingRows<Row>(
  { name: '', quantity: 1, spoils: '', note: '', secret: '' },
  (props.lots ?? []).map((wanted) => ({
    ...('money' in wanted
      ? { name: campaign.money(wanted.money), kind: 'money' }
      : { ...wanted, wantedAs: wanted.name }),
    holder: wanted.holder ?? firstHolder,
  })),
)

const lines = computed(() => {
  let holder = firstHolder
  return rows.map((row) => {
    holder = row.holder ?? holder
    // A slip in a row that is meant as money is refused, and does not become a good.
    const slip =
      row.kind === 'money' ? { isLikely: true, isWhole: true, amount: row.name } : undefined
    const money = asMoney(campaign.overview.currency, row, known.called(row.name)) ?? slip
    const isMoney = row.kind ? row.kind === 'money' : money?.isLikely && row.wantedAs !== row.name
    const kinds = money
      ? [{ value: 'money' as const, label: 'Money' }, ...kindChoices]
      : kindChoices
    const kind = (row.kind !== 'money' && row.kind) || (props.kind ?? known.kindOf(row.name))
    const fresh = known.freshUntil(row.name, kind)
    const usual = fresh === null ? never : campaign.dateOf(fresh)
    const date = readSpoilDate(row.spoils, campaign.calendar, campaign.today)
    return { row, holder, kind, kinds, usual, money: isMoney ? money : undefined, ...date }
  })
})

const { noteSent, errorOf } = useRowErrors(submit, 'lots')

async function add(): Promise<void> {
  const filled = lines.value.filter(
    ({ row }) => row.name.trim() || row.note || row.secret || (row.quantity ?? 1) !== 1,
  )
  const typed = filled.length === 1 ? (filled[0]?.row.name ?? '') : ''
  const isLoot = countsCoins(typed) && isLootList(typed, campaign.overview.currency)
  if (isLoot && !known.called(typed)) return splitLoot(typed)
  const wanted = filled.length > 0 ? filled : lines.value.slice(0, 1)
  noteSent(wanted.map(({ row }) => row))
  const lots = wanted.map(({ row, holder = '', kind, spoils, money }) => ({
    ...(money
      ? { money: money.amount }
      : {
          name: known.spelling(row.name),
          quantity: row.quantity ?? 0,
          kind,
          spoils,
          price: row.price,
        }),
    note: row.note,
    secret: row.secret,
    source: source.value,
    holder,
  }))
  const isMixed = lots.length > 1 && wanted.some(({ money }) => money)
  await finish('stock/add', { lots }, isMixed ? `Add ${counted(lots.length, 'row')}` : undefined)
}

function splitLoot(pasted?: string): void {
  emit('close')
  openDialog(LootDialog, { pasted })
}

/** A line of loot that is pasted into an empty form is no name, so it goes to be split. */
function takeAsLoot(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text') ?? ''
  if (rows.some(({ name }) => name) || !isLootList(text, campaign.overview.currency)) return
  event.preventDefault()
  splitLoot(text)
}

function focusRow(at: number): void {
  list.value?.querySelectorAll('[role=group]')[at]?.querySelector('input')?.focus()
}

function remove(at: number): void {
  focusRow(at + 1)
  rows.splice(at, 1)
}
</script>

<template>
  <UiDialog
    title="Add stock"
    size="large"
    submit-label="Add stock"
    :busy="submit.isBusy"
    @submit="add"
    @close="emit('close')"
  >
    <div ref="list" class="lines">
      <div class="line caps" aria-hidden="true">
        <span v-for="head in ['Name', 'Quantity', 'Holder', 'Kind', 'Spoils']" :key="head">{{
          head
        }}</span>
      </div>
      <div
        v-for="({ row, holder: to, kind: sort, kinds, usual, fault, money }, at) in lines"
        :key="row.key"
        class="line"
        role="group"
        :aria-label="`Row ${at + 1}`"
        @keydown.shift.enter.prevent="focusRow(at + 1)"
      >
        <UiField
          label="Name"
          hide-label
          :error="errorOf(row, money?.isWhole ? 'money' : 'name')"
          :class="{ whole: money?.isWhole }"
        >
          <UiInput
            v-model="row.name"
            :suggestions="known.suggest(row.name)"
            :placeholder="
              at === 0 ? `Rope, or ${mainCoin(campaign.overview.currency).name}` : 'Another…'
            "
            @paste="takeAsLoot"
          />
        </UiField>
        <UiField
          v-if="!money?.isWhole"
          class="quantity"
          label="Quantity"
          hide-label
          :error="errorOf(row, money ? 'money' : 'quantity')"
        >
          <UiNumber
            v-model="row.quantity"
            min="0"
            :unit="money ? undefined : known.called(row.name)?.unit"
          />
        </UiField>
        <UiField label="Holder" hide-label :error="errorOf(row, 'holder')">
          <UiSelect
            :model-value="to"
            :options="holders"
            @update:model-value="row.holder = $event"
          />
        </UiField>
        <UiField label="Kind" hide-label>
          <UiSelect
            :model-value="money ? 'money' : sort"
            :options="kinds"
            @update:model-value="row.kind = $event"
          />
        </UiField>
        <p v-if="money" class="purse row muted small"><Coins /> Into the purse</p>
        <UiField v-else label="Spoils" hide-label :error="typingIn === row.key ? undefined : fault">
          <UiInput
            v-model="row.spoils"
            :placeholder="usual"
            :data-unreadable="fault && ''"
            @input="typingIn = row.key"
            @blur="typingIn = undefined"
            @keydown.enter="typingIn = undefined"
          />
        </UiField>
        <div class="row tight">
          <UiIconButton
            label="Note or secret"
            tooltip="Note, secret or value"
            :icon="NotebookPen"
            :aria-expanded="!!row.isUnfolded"
            @click="row.isUnfolded = !row.isUnfolded"
          />
          <UiIconButton
            v-if="at < rows.length - 1"
            label="Remove this row"
            :icon="X"
            @click="remove(at)"
          />
        </div>
        <div
          v-if="row.isUnfolded || row.price || row.note || row.secret"
          class="more fields span-all"
        >
          <UiField label="Note" :error="errorOf(row, 'note')"
            ><UiInput v-model="row.note"
          /></UiField>
          <UiField label="Secret" :error="errorOf(row, 'secret')">
            <UiInput v-model="row.secret" placeholder="Only you see it" />
          </UiField>
          <MoneyField
            v-if="!money && !known.called(row.name)?.price"
            v-model="row.price"
            label="Value of one"
            placeholder="None"
            :error="errorOf(row, 'price')"
          />
        </div>
      </div>
    </div>
    <UiField label="Where it came from" :error="submit.errors['lots.0.source']">
      <UiInput v-model="source" placeholder="Loot from the barrow" />
    </UiField>
    <UiNotice v-if="submit.message" kind="danger">{{ submit.message }}</UiNotice>
    <template #footer>
      <p class="grow muted small">
        <UiKbd>Shift</UiKbd> <UiKbd>Enter</UiKbd> next row · <UiKbd>Enter</UiKbd> add them all
      </p>
      <UiButton
        v-if="rows.every(({ name }) => !name)"
        variant="quiet"
        :icon="Gem"
        @click="splitLoot()"
        >Split loot…</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.lines {
  display: grid;
  gap: var(--space-2);
}
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 6rem 10rem 7.5rem 10rem 4.5rem;
  align-items: start;
  gap: var(--space-2);
}
/* A fault is too long for the narrow field that it is about. */
.quantity :deep(.fault) {
  width: 28rem;
}
.whole {
  grid-column: span 2;
}
.purse {
  min-height: var(--control-height);
}
.more {
  margin: 0 5rem var(--space-2) var(--space-2);
  padding-left: var(--space-3);
  border-left: var(--double-rule);
}
</style>
