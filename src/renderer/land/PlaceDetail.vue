<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import type { PlaceView } from '@shared/views/land/land'
import { computed, ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { remove } from '../app/warnings'
import { useView } from '../app/use-view'
import { UiCard, UiEmpty, UiIconButton } from '../ui'
import GatheringCards from './GatheringCards.vue'
import PlaceDialog from './PlaceDialog.vue'
import PlaceWorkCard from './PlaceWorkCard.vue'
import SurveyDrawing from './SurveyDrawing.vue'
import VeinList from './VeinList.vue'

const { place } = defineProps<{ place: string }>()
const campaign = useCampaign()
const { data: view } = useView('place', () => ({ place }))
const { data: gathering } = useView('gathering', () =>
  campaign.isForPlayers ? undefined : { place },
)
const vein = ref<string>()

function edit({ id, name, kind, label }: PlaceView): void {
  openDialog(PlaceDialog, { kind, label, place: { id, name } })
}

async function removePlace({ id, name }: PlaceView): Promise<void> {
  await remove(name, { type: 'place/remove', input: { id } })
}

/** Which columns hold figures. */
const figures = computed(() => {
  const { columns = [], rows = [] } = view.value?.list ?? {}
  return columns.map((_, at) => at > 0 && rows.every((row) => /^[\d,.]+$/.test(row[at] ?? '')))
})
</script>

<template>
  <template v-if="view">
    <div class="head row wrap">
      <h2 class="grow">{{ view.name }}</h2>
      <dl class="figures row wrap">
        <div v-for="{ label, value } in view.facts" :key="label">
          <dt class="caps">{{ label }}</dt>
          <dd class="serif num">{{ value }}</dd>
        </div>
      </dl>
      <div v-if="!campaign.isForPlayers" class="row tight">
        <UiIconButton :label="`Edit ${view.name}`" :icon="Pencil" @click="edit(view)" />
        <UiIconButton :label="`Remove ${view.name}`" :icon="Trash2" @click="removePlace(view)" />
      </div>
    </div>
    <div v-if="view.drawing?.veins.length" class="survey">
      <SurveyDrawing v-model="vein" :drawing="view.drawing" :name="view.name" />
      <VeinList v-model="vein" :drawing="view.drawing" />
    </div>
    <div class="grid">
      <GatheringCards v-if="gathering" :gathering="gathering" :title="view.list.title" />
      <PlaceWorkCard v-if="!campaign.isForPlayers" :place="place" />
      <UiCard
        v-if="campaign.isForPlayers || gathering?.finds.length === 0"
        :title="view.list.title"
        :level="3"
        flush
      >
        <table v-if="view.list.rows.length > 0" class="ledger" :aria-label="view.list.title">
          <thead>
            <tr>
              <th
                v-for="(column, at) in view.list.columns"
                :key="column"
                scope="col"
                :class="{ num: figures[at] }"
              >
                {{ column }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="([name, ...cells], row) in view.list.rows" :key="row">
              <th scope="row">{{ name }}</th>
              <td v-for="(cell, at) in cells" :key="at" :class="{ num: figures[at + 1] }">
                {{ cell }}
              </td>
            </tr>
          </tbody>
        </table>
        <UiEmpty v-else compact title="Nothing yet">
          <template v-if="!campaign.isForPlayers">{{ view.list.empty }}</template>
        </UiEmpty>
      </UiCard>
    </div>
  </template>
</template>

<style scoped>
.head {
  gap: var(--space-2) var(--space-5);
}
h2 {
  flex-basis: 10rem;
  font-size: var(--text-xl);
  overflow-wrap: anywhere;
}
.figures {
  gap: var(--space-2) var(--space-5);
}
dd {
  font-size: var(--text-lg);
  line-height: 1.2;
}
td {
  overflow-wrap: anywhere;
}
.survey {
  display: grid;
  grid-template: clamp(28rem, 100vh - 19rem, 54rem) / minmax(0, 1fr) clamp(10.5rem, 25%, 20rem);
  gap: var(--space-3);
}
</style>
