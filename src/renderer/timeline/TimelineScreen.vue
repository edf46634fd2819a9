<script setup lang="ts">
import { ChartGantt, Dices, DoorOpen, Plus, SearchX, Users } from '@lucide/vue'
import { searchFor } from '@shared/search'
import type { TimelineRow } from '@shared/views/timeline/rows'
import { computed, ref, useTemplateRef } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { useForecast } from '../app/use-forecast'
import { useView } from '../app/use-view'
import SessionDialog from '../calendar/SessionDialog.vue'
import CharacterDialog from '../characters/CharacterDialog.vue'
import { playerChoices } from '../characters/choices'
import OrderDialog from '../orders/OrderDialog.vue'
import GoalStrip from '../recipes/GoalStrip.vue'
import RoomDialog from '../stores/RoomDialog.vue'
import { UiButton, UiEmpty, UiNotice, UiPage, UiSearch, UiSegmented, UiSelect } from '../ui'
import './looks.css'
import { bookingsOf } from './pieces'
import { groupOf, groups, type Group } from './statuses'
import TimelineChart from './TimelineChart.vue'
import TimelineKey from './TimelineKey.vue'
import TimelineZoom from './TimelineZoom.vue'

const campaign = useCampaign()
const { data, problem } = useView('timelineRows', null)
const { byOrder, isRefining } = useForecast()
const chart = useTemplateRef('chart')
const by = ref<'characters' | 'rooms'>('characters')
const search = ref('')
const player = ref<string>()
const group = ref<Group | 'all'>()

const isRooms = computed(() => by.value === 'rooms')
const all = computed(() => data.value?.[by.value] ?? [])
const bookings = computed(() => bookingsOf(data.value?.characters ?? [], byOrder.value))
const players = computed(() => playerChoices(campaign.overview))
const statuses = [
  ...Object.entries(groups).map(([value, { label }]) => ({ value: value as Group, label })),
  { value: 'all' as const, label: 'All, with retired' },
]

const matches = computed(() => searchFor(search.value))

function isWanted(row: TimelineRow): boolean {
  if (!matches.value(`${row.name} ${row.player}`)) return false
  if (isRooms.value) return true
  if (player.value !== undefined && row.player !== player.value) return false
  if (group.value === undefined) return row.status !== 'retired'
  return group.value === 'all' || groupOf[row.status] === group.value
}
const rows = computed(() => all.value.filter(isWanted))

function showAll(): void {
  search.value = ''
  player.value = undefined
  group.value = all.value.some(({ status }) => status !== 'retired') ? undefined : 'all'
}

/** Shows the planned work up to its late finishes, and a little of the past or all of it. */
function fit(isWhole: boolean): void {
  const { now, began } = campaign.overview
  const { daysInWeek, hoursPerDay } = campaign.calendar
  const orders = rows.value.flatMap((row) => [...row.orders, ...(bookings.value.get(row.id) ?? [])])
  const open = [
    ...rows.value.flatMap((row) => row.commissions ?? []),
    ...(data.value?.commissions ?? []),
  ]
  const last = orders.reduce(
    (latest, { id, running }) => {
      const { start = [], finish = [] } = byOrder.value.get(id) ?? {}
      return Math.max(latest, running?.due ?? now, ...[...start, ...finish].map((at) => at ?? now))
    },
    Math.max(now + daysInWeek * hoursPerDay, ...open.map(({ deadline }) => deadline)),
  )
  chart.value?.viewport.fit(isWhole ? began : Math.max(began, now - (last - now) / 4), last)
}
</script>

<template>
  <UiPage title="Timeline" fill class="timeline">
    <template #actions>
      <UiSegmented
        v-model="by"
        label="Rows"
        :options="[
          { value: 'characters', label: 'Characters', icon: Users },
          { value: 'rooms', label: 'Rooms', icon: DoorOpen },
        ]"
      />
      <template v-if="!campaign.isForPlayers">
        <UiButton :icon="Dices" @click="openDialog(SessionDialog, {})">Mark a session</UiButton>
        <UiButton v-if="data?.characters.length" :icon="Plus" @click="openDialog(OrderDialog, {})">
          Give an order
        </UiButton>
      </template>
    </template>
    <UiNotice v-if="problem" kind="danger">{{ problem.message }}</UiNotice>
    <div v-else-if="data && all.length > 0" class="board sheet grow">
      <div class="tools row">
        <UiSearch v-model="search" label="Filter by name" placeholder="Name" />
        <template v-if="!isRooms">
          <UiSelect
            v-if="players.length > 1 || player"
            v-model="player"
            aria-label="Filter by player"
            placeholder="Any player"
            optional
            :options="players"
          />
          <UiSelect
            v-model="group"
            aria-label="Filter by status"
            placeholder="All active"
            optional
            :options="statuses"
          />
        </template>
        <TimelineZoom v-if="chart" :viewport="chart.viewport" @fit="fit" />
      </div>
      <GoalStrip v-if="campaign.overview.hasGoals && !campaign.isForPlayers" />
      <UiNotice v-if="chart?.problem" kind="danger">{{ chart.problem.message }}</UiNotice>
      <TimelineChart
        ref="chart"
        :rows="rows"
        :bookings="bookings"
        :forecasts="byOrder"
        :sessions="data.sessions"
        :commissions="data.commissions"
        :is-rooms="isRooms"
      />
      <UiEmpty
        v-if="rows.length === 0"
        class="none"
        title="Nothing matches"
        :icon="SearchX"
        compact
      >
        <template #action><UiButton @click="showAll">Clear the filters</UiButton></template>
      </UiEmpty>
      <TimelineKey :is-refining="isRefining" :is-reading="!!chart?.isReading" />
    </div>
    <UiEmpty v-else-if="data && isRooms" title="No rooms yet" :icon="DoorOpen">
      A workshop or a laboratory gets a row here, which shows who has it and when.
      <template v-if="!campaign.isForPlayers" #action>
        <UiButton variant="primary" :icon="Plus" @click="openDialog(RoomDialog, {})">
          Add a room
        </UiButton>
      </template>
    </UiEmpty>
    <UiEmpty v-else-if="data" title="Nobody is at work yet" :icon="ChartGantt">
      Each character gets a row here, with what they have done and what is planned.
      <template v-if="!campaign.isForPlayers" #action>
        <UiButton variant="primary" :icon="Plus" @click="openDialog(CharacterDialog, {})">
          Add a character
        </UiButton>
      </template>
    </UiEmpty>
  </UiPage>
</template>

<style scoped>
/* No `overflow: hidden` here. Each bar clips too, and nested clips double the cost of a frame. */
.board {
  position: relative;
  display: flex;
  flex-direction: column;
}
.tools {
  padding: var(--space-2) var(--space-3);
  border-bottom: var(--hairline);
}
.tools > .control {
  flex: 0 1 10.5rem;
  width: auto;
}
.none {
  position: absolute;
  inset: 8rem 0 3rem;
  background: var(--paper);
}
</style>
