<script setup lang="ts">
import { Check, Coins, TriangleAlert } from '@lucide/vue'
import { totalOf } from '@shared/campaign/holdings'
import { exact, stockKinds } from '@shared/campaign/lot'
import type { Coinage } from '@shared/campaign/money'
import { formatMoney } from '@shared/campaign/money-text'
import type { CharacterToImport, ImportedLot } from '@shared/formats/spreadsheets'
import { powerLines } from '@shared/formats/spreadsheets/export-columns'
import { counted, formatNumber, listed } from '@shared/words'
import { partition, sumBy } from 'es-toolkit'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import { priceInWords } from '../goods/price'
import { quantityWidth } from '../stores/quantity-width'
import { UiBadge, UiVirtualList } from '../ui'
import type { Owners } from './use-owners'
import type { Source, Worksheet } from './worksheet'

const { lots, characters, sheets, coinage, source } = defineProps<{
  lots: readonly ImportedLot[]
  characters: readonly CharacterToImport[]
  sheets: readonly Worksheet[]
  owners: Owners
  coinage: Coinage
  source: Source
}>()
const campaign = useCampaign()
const checks = computed(() => sheets.flatMap(({ result }) => result.value.checks))
const wrong = computed(() => checks.value.filter(({ agrees }) => !agrees))
const numbered = <Row,>(rows: readonly Row[]): { key: number; row: Row }[] =>
  rows.map((row, key) => ({ key, row }))
const longest = computed(() => quantityWidth(lots))
const lotRows = computed(() => numbered(lots))
const characterRows = computed(() => numbered(characters))
const isPast = ({ spoils }: ImportedLot): boolean =>
  campaign.dayOf(spoils ?? Infinity) < campaign.today
const split = computed(() => partition(lots, ({ money }) => money === undefined))
const past = computed(() => split.value[0].filter(isPast).length)
const total = computed(() => {
  const [goods, coins] = split.value
  // Grams and daggers have no sum.
  const sum = goods.every(({ unit }) => !unit) ? `, ${formatNumber(totalOf(goods))} in all` : ''
  const amount = formatMoney(coinage, exact(sumBy(coins, ({ money = 0 }) => money)))
  return [
    ...(goods.length > 0 || coins.length === 0 ? [counted(goods.length, 'lot') + sum] : []),
    ...(coins.length > 0 ? [`${amount} in money`] : []),
  ].join(' · ')
})

function valueOf({ good, money }: ImportedLot): string | undefined {
  if (money !== undefined) return formatMoney(coinage, money)
  return good?.price ? priceInWords(coinage, good) : undefined
}

function powersOf({ data }: ImportedLot): string {
  return data ? powerLines(data).join(' · ') : ''
}

function besidesSheet({ dice, retired, portable, known, notes }: CharacterToImport): string {
  const { conditions = [], lore = [] } = portable
  const shown = lore.filter(({ line }) => line).length
  return [
    retired && 'Retired',
    dice === 'real' && 'Real dice',
    ...conditions.map(({ label }) => label),
    shown > 0 && `${counted(shown, 'line')} of recipes and lore`,
    notes && known?.hasNotes && 'Keeps the notes that they have here',
  ]
    .filter(Boolean)
    .join(' · ')
}

function spoilDate({
  name,
  kind,
  spoils = source.known.freshUntil(name, kind),
}: ImportedLot): string {
  return spoils === null ? '' : campaign.dateOf(spoils)
}
</script>

<template>
  <section v-if="source.kind === 'characters'" class="imported grow" aria-label="What will come in">
    <div class="person heads caps" aria-hidden="true">
      <span>Name</span><span>Rule set</span><span>Sheet</span>
    </div>
    <UiVirtualList
      v-slot="{ item: { row } }"
      label="Characters"
      :items="characterRows"
      :item-key="({ key }) => key"
    >
      <div class="person">
        <div>
          <p>
            <span class="name">{{ row.name }}</span>
            <UiBadge v-if="row.known" class="update" tone="mixed">Update</UiBadge>
          </p>
          <p class="muted small">{{ row.player }}</p>
        </div>
        <span>{{ row.game.name }}</span>
        <div class="small">
          <p>{{ row.values.join(' · ') }}</p>
          <p v-if="besidesSheet(row)" class="muted">{{ besidesSheet(row) }}</p>
          <p v-if="row.unplaced.length > 0" class="muted">
            {{ row.known?.hasNotes ? 'Left out' : 'Into the notes' }}: {{ listed(row.unplaced) }}
          </p>
        </div>
      </div>
    </UiVirtualList>
  </section>
  <section
    v-else
    class="imported grow"
    :style="{ '--longest': longest }"
    aria-label="What will come in"
  >
    <div class="lot heads caps" aria-hidden="true">
      <span>Name</span><span>Holder</span><span class="num">Quantity</span><span>Kind</span
      ><span>Spoils</span>
    </div>
    <UiVirtualList
      v-slot="{ item: { row } }"
      label="Lots"
      :items="lotRows"
      :item-key="({ key }) => key"
      :estimate="34"
    >
      <div class="lot">
        <div>
          <p>
            <span class="name">{{ source.known.spelling(row.name) }}</span>
            <span v-if="valueOf(row)" class="value muted small">{{ valueOf(row) }}</span>
          </p>
          <p v-if="powersOf(row)" class="small truncate" :title="powersOf(row)">
            {{ powersOf(row) }}
          </p>
          <p v-if="row.note" class="muted small truncate" :title="row.note">{{ row.note }}</p>
          <p v-if="row.secret" class="secret small truncate" :title="row.secret">
            Secret: {{ row.secret }}
          </p>
        </div>
        <span class="truncate">{{ owners.holderName(row) }}</span>
        <span class="num">{{ formatNumber(row.quantity) }} {{ row.good?.unit }}</span>
        <span v-if="row.money !== undefined" class="purse small"
          ><Coins /> Money, into the purse</span
        >
        <template v-else>
          <span class="muted small">{{ stockKinds[row.kind] }}</span>
          <span class="serif small truncate" :class="{ past: isPast(row) }">{{
            spoilDate(row)
          }}</span>
        </template>
      </div>
    </UiVirtualList>
    <div class="totals row wrap" role="status" aria-label="Totals">
      <p class="grow total">{{ total }}</p>
      <UiBadge v-if="past > 0" tone="failure">{{ formatNumber(past) }} already spoiled</UiBadge>
      <UiBadge v-if="wrong[0]" tone="failure" :icon="TriangleAlert">
        Row {{ wrong[0].line }} says {{ formatNumber(wrong[0].stated) }}; the rows add up to
        {{ formatNumber(wrong[0].counted) }}
        <template v-if="wrong.length > 1">(and {{ wrong.length - 1 }} more)</template>
      </UiBadge>
      <UiBadge v-else-if="checks.length > 0" tone="success" :icon="Check"
        >The sheet’s totals agree</UiBadge
      >
    </div>
  </section>
</template>

<style scoped>
.imported {
  display: flex;
  flex-direction: column;
}
.lot,
.person {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 1.2fr) max(5rem, var(--longest)) 5rem minmax(
      0,
      1.2fr
    );
  align-items: baseline;
  gap: var(--space-3);
  padding: 0.3rem var(--space-2);
  border-bottom: var(--hairline);
  overflow-wrap: anywhere;
}
.person {
  grid-template-columns: minmax(0, 1fr) 8rem minmax(0, 2fr);
}
.heads,
.heads + * {
  scrollbar-gutter: stable;
}
.heads {
  flex: none;
  overflow: hidden;
  border-bottom: var(--double-rule);
}
.num {
  text-align: right;
  white-space: normal;
}
.value {
  margin-left: var(--space-2);
  white-space: nowrap;
}
.update {
  margin-left: var(--space-2);
}
.purse {
  grid-column: span 2;
  color: var(--accent-text);
}
.purse > svg {
  display: inline;
  vertical-align: -0.15em;
}
.secret {
  color: var(--cursed);
}
.past {
  color: var(--danger);
}
.totals {
  padding: var(--space-2) var(--space-2) 0;
  border-top: 1px solid var(--ink-muted);
}
.total {
  flex-basis: auto;
  font-weight: 600;
}
</style>
