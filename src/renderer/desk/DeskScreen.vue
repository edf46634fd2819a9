<script setup lang="ts">
import { Footprints, Mails, PackagePlus, Play, Plus, ScrollText, X } from '@lucide/vue'
import { counted, listed } from '@shared/words'
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { useClock } from '../app/use-clock'
import { useView } from '../app/use-view'
import AbsenceDialog from '../characters/AbsenceDialog.vue'
import RecapDialog from '../journal/RecapDialog.vue'
import OrderDialog from '../orders/OrderDialog.vue'
import GoalsCard from '../recipes/GoalsCard.vue'
import { openStatements } from '../statements/open'
import { AddStockDialog } from '../stores/lazy-dialogs'
import { UiButton, UiIconButton, UiNotice, UiPage } from '../ui'
import AtWorkCard from './AtWorkCard.vue'
import DuesCards from './DuesCards.vue'
import FirstSteps from './FirstSteps.vue'
import HeldUpCard from './HeldUpCard.vue'
import IdleCard from './IdleCard.vue'
import LatestCard from './LatestCard.vue'
import RequestsCard from './RequestsCard.vue'
import SuppliesCards from './SuppliesCards.vue'

const campaign = useCampaign()
const clock = useClock()
const { data: desk } = useView('desk', null)

const isNarrow = useMediaQuery('(width < 1200px)')
const entries = [
  { label: 'Add loot', icon: PackagePlus, run: () => openDialog(AddStockDialog, {}) },
  { label: 'Book an absence', icon: Footprints, run: () => openDialog(AbsenceDialog, {}) },
]

type Person = NonNullable<typeof desk.value>['people'][number]
const peopleWho = (...statuses: Person['status'][]): Person[] =>
  desk.value?.people.filter(({ status }) => statuses.includes(status)) ?? []

const heldUp = computed(() => [
  ...peopleWho('stopped', 'blocked', 'unable'),
  ...peopleWho('working', 'starting').filter(({ blocked }) => blocked.length > 0),
])
const idle = computed(() => peopleWho('idle', 'paused'))
const busy = computed(() => peopleWho('working', 'starting', 'asking', 'helping', 'away'))
const isNew = computed(() => {
  const { now, began, rewound } = campaign.overview
  return now === began && !rewound && heldUp.value.length === 0
})
const subtitle = computed(() => {
  if (!desk.value?.people.length) return undefined
  const { requests, alerts, stoppedGoals } = desk.value
  const parts = [
    requests.length > 0 && counted(requests.length, 'request'),
    alerts.length > 0 && counted(alerts.length, 'notice'),
    stoppedGoals > 0 && `${counted(stoppedGoals, 'goal')} out of budget`,
    heldUp.value.length > 0 && `${heldUp.value.length} held up`,
    idle.value.length > 0 && `${idle.value.length} idle`,
  ].filter((part) => part !== false)
  if (parts.length > 0) return listed(parts)
  return campaign.overview.rewound
    ? 'The clock is held until you replay, or keep from here.'
    : 'Nothing needs you.'
})
const unfinished = computed(() => {
  const { heading, now, waiting } = campaign.overview
  return heading !== null && heading > now && waiting === 0 ? heading : undefined
})
</script>

<template>
  <UiPage title="Desk" :subtitle="subtitle">
    <template v-if="desk?.people.length" #actions>
      <template v-for="{ label, icon, run } in entries" :key="label">
        <UiIconButton v-if="isNarrow" :label="label" :icon="icon" @click="run" />
        <UiButton v-else variant="quiet" :icon="icon" @click="run">{{ label }}</UiButton>
      </template>
      <UiButton :icon="ScrollText" @click="openDialog(RecapDialog, {})">Recap</UiButton>
      <UiButton v-if="campaign.overview.players.length > 0" :icon="Mails" @click="openStatements"
        >Statements</UiButton
      >
      <UiButton :icon="Plus" @click="openDialog(OrderDialog, {})">Give an order</UiButton>
    </template>
    <template v-if="desk">
      <UiNotice v-if="unfinished !== undefined">
        The last advance stopped on its way to {{ campaign.dateOf(unfinished) }}.
        <template #action>
          <UiButton small :icon="Play" @click="clock.advanceTo(unfinished)">Carry on</UiButton>
        </template>
      </UiNotice>
      <UiNotice
        v-for="alert in desk.alerts"
        :key="alert.id"
        :kind="alert.isMessage ? 'info' : 'warning'"
        :title="`${alert.name}, ${campaign.dateOf(alert.at)}`"
      >
        {{ alert.text }}
        <template #action>
          <UiIconButton
            label="Dismiss"
            small
            :icon="X"
            @click="campaign.send('alerts/dismiss', { ids: [alert.id] })"
          />
        </template>
      </UiNotice>
      <RequestsCard v-if="desk.requests.length > 0" :requests="desk.requests" />
      <FirstSteps v-if="isNew || desk.people.length === 0" :has-work="busy.length > 0" />
      <div v-if="desk.people.length > 0" class="columns">
        <div class="stack">
          <GoalsCard v-if="campaign.overview.hasGoals" />
          <HeldUpCard v-if="heldUp.length > 0" :people="heldUp" />
          <IdleCard v-if="idle.length > 0" :people="idle" />
          <AtWorkCard v-if="busy.length > 0" :people="busy" />
        </div>
        <div class="stack">
          <DuesCards v-if="campaign.overview.usesEconomy" />
          <SuppliesCards :desk="desk" />
          <LatestCard />
        </div>
      </div>
    </template>
  </UiPage>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  align-items: start;
  gap: var(--space-4);
}
.columns > .stack {
  gap: var(--space-4);
}
</style>
