<script setup lang="ts">
import { Equal } from '@lucide/vue'
import { calendarOf, dateAt, type Hour } from '@shared/calendar'
import type { Difference } from '@shared/views/rewind/outcomes'
import type { ReplayPreview } from '@shared/views/rewind/replay'
import type { RecordDifference } from '@shared/views/rewind/states'
import { byName, counted, formatNumber, listed } from '@shared/words'
import { sumBy, uniq, xor } from 'es-toolkit'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import { UiAvatar, UiEmpty } from '../ui'
import DifferenceRow from './DifferenceRow.vue'
import FoldedList from './FoldedList.vue'
import RecordRow from './RecordRow.vue'
import ReplayQuestion from './ReplayQuestion.vue'
import { tally } from './tally'

const { preview, reversed } = defineProps<{ preview: ReplayPreview; reversed: string[] }>()
const emit = defineEmits<{ reverse: [keys: string[]] }>()
const campaign = useCampaign()
const calendars = computed(() => preview.calendars.map((definition) => calendarOf(definition)))
const dateOf = (at: Hour, style?: 'short'): string =>
  dateAt(calendars.value[1] ?? campaign.calendar, at, style)

/** For each character, and then for the world: how they are left, and the outcomes on the way. */
const groups = computed(() => {
  const { characters, records, names } = preview
  const ids = uniq([...characters.map(({ id }) => id), ...records.map((one) => one.character)])
  return ids
    .map((id) => {
      const told = characters.find((one) => one.id === id)
      const outcomes = told?.differences ?? []
      const left = records.filter(({ character }) => character === id)
      const items: (RecordDifference | Difference)[] = [...left, ...outcomes]
      const summary = [
        tally(outcomes),
        left.length > 0 && `${formatNumber(left.length)} at the end`,
      ]
      const name = id === null ? 'The world' : (told?.name ?? names[id] ?? '')
      return { id, name, items, summary: summary.filter(Boolean).join(', ') }
    })
    .sort((a, b) => Number(!a.id) - Number(!b.id) || byName(a, b))
})
// A long report starts as one line for each character.
const isShort = computed(
  () => sumBy(groups.value, ({ items }) => items.length) <= 16 || groups.value.length === 1,
)

const same = computed(() =>
  preview.unchanged > 0
    ? `${counted(preview.unchanged, 'outcome stays', 'outcomes stay')} the same.`
    : '',
)
const verdict = computed(() => {
  const outcomes = sumBy(preview.characters, ({ differences }) => differences.length)
  const others = preview.records.length + preview.stock.length
  return listed(
    [
      outcomes > 0 && counted(outcomes, 'outcome differs', 'outcomes differ'),
      others > 0 && `${counted(others, 'thing ends', 'things end')} up different`,
    ].filter((part) => part !== false),
  )
})

const amount = (value: number, isMoney?: boolean): string =>
  isMoney ? campaign.money(value) : formatNumber(value)
</script>

<template>
  <p v-if="verdict" role="status">
    <strong>{{ verdict }}.</strong> {{ same }}
  </p>
  <UiEmpty
    v-else
    :title="preview.bookkeeping.length > 0 ? 'Only bookkeeping changes' : 'Nothing changes'"
    :icon="Equal"
    compact
  >
    {{ same || 'No work ends in this time.' }}
    <template v-if="preview.bookkeeping.length > 0">
      What differs: {{ preview.bookkeeping.slice(0, 4).join('; ').toLowerCase() }}.
    </template>
  </UiEmpty>

  <div class="report">
    <FoldedList
      v-if="preview.questions.length > 0"
      title="Yours to decide"
      :summary="counted(preview.questions.length, 'question')"
      :items="preview.questions"
      open
      warning
    >
      <template #default="{ item }">
        <ReplayQuestion
          :question="item"
          :date="dateOf(item.at)"
          :model-value="reversed.includes(item.key)"
          @update:model-value="emit('reverse', xor(reversed, [item.key]))"
        />
      </template>
    </FoldedList>

    <FoldedList
      v-if="preview.skipped.length > 0"
      title="No longer applies"
      :summary="`${counted(preview.skipped.length, 'step')} of yours`"
      :items="preview.skipped"
      open
      warning
    >
      <template #default="{ item: { at, label, reason, share } }">
        <div class="line">
          <span class="serif muted">{{ dateOf(at, 'short') }}</span>
          <span>
            {{ label }}
            <span class="why muted small">
              <template v-if="share">
                All applies but {{ formatNumber(share.leftOut) }} of its
                {{ counted(share.of, 'part') }}.
              </template>
              <template v-else>It is left out.</template>
              {{ reason }}
            </span>
          </span>
        </div>
      </template>
    </FoldedList>

    <FoldedList
      v-if="preview.deferred.length > 0"
      title="Needs an answer"
      :summary="`${counted(preview.deferred.length, 'queue')} will wait on the Desk`"
      :items="preview.deferred"
      open
      warning
    >
      <template #default="{ item: { at, character, order, request } }">
        <div class="line">
          <span class="serif muted">{{ dateOf(at, 'short') }}</span>
          <span>
            <span class="name">{{ character }}</span> · {{ order }}
            <span class="why muted small">
              {{
                request.kind === 'roll' ? `${request.purpose} (${request.dice})` : request.question
              }}
            </span>
          </span>
        </div>
      </template>
    </FoldedList>

    <FoldedList
      v-if="preview.unusedDice.length > 0"
      title="Dice no longer used"
      :summary="`${counted(preview.unusedDice.length, 'roll')} for work that is not done`"
      :items="preview.unusedDice"
      :open="preview.unusedDice.length <= 4"
      warning
    >
      <template #default="{ item: { at, character, purpose, dice, total } }">
        <div class="line">
          <span class="serif muted">{{ dateOf(at, 'short') }}</span>
          <span>
            <span class="name">{{ character }}</span> rolled {{ total }} on {{ dice }}
            <span class="why muted small">{{ purpose }}</span>
          </span>
        </div>
      </template>
    </FoldedList>

    <FoldedList
      v-for="{ id, name, items, summary } in groups"
      :key="id ?? ''"
      :title="name"
      :summary="summary"
      :items="items"
      :open="isShort"
    >
      <template v-if="id" #mark><UiAvatar :name="name" :size="24" /></template>
      <template #head>
        <div class="heads caps muted" aria-hidden="true">
          <span /><span>Was</span><span>Becomes</span>
        </div>
      </template>
      <template #default="{ item }">
        <DifferenceRow v-if="'kind' in item" :difference="item" :calendars="calendars" />
        <RecordRow v-else :difference="item" />
      </template>
    </FoldedList>

    <FoldedList
      v-if="preview.stock.length > 0"
      title="Stock at the end"
      :summary="counted(preview.stock.length, 'amount differs', 'amounts differ')"
      :items="preview.stock"
      :open="preview.stock.length <= 8"
    >
      <template #default="{ item: { holder, name, before, after, isMoney } }">
        <div class="stock">
          <span
            >{{ name }} <span class="muted">· {{ holder }}</span></span
          >
          <span class="num muted"
            >{{ amount(before, isMoney) }} → {{ amount(after, isMoney) }}</span
          >
          <b class="num"
            >{{ after < before ? '−' : '+' }}{{ amount(Math.abs(after - before), isMoney) }}</b
          >
        </div>
      </template>
    </FoldedList>
  </div>
</template>

<style scoped>
.report {
  --difference-columns: 9rem minmax(0, 1fr) minmax(0, 1fr);
}
.line,
.stock,
.heads {
  display: grid;
  gap: var(--space-3);
}
.line {
  grid-template-columns: 5.5rem 1fr;
}
.why {
  display: block;
}
.heads {
  grid-template-columns: var(--difference-columns);
  padding-bottom: var(--space-1);
}
.stock {
  grid-template-columns: 1fr auto minmax(5rem, auto);
}
.stock b {
  text-align: end;
}
</style>
