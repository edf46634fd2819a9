<script setup lang="ts">
import { Archive, BookMarked, BookText, Boxes, DoorOpen, Plus } from '@lucide/vue'
import { searchFor } from '@shared/search'
import type { HolderRow } from '@shared/views/stores/stock'
import { counted, formatNumber } from '@shared/words'
import { sumBy } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { useView } from '../app/use-view'
import { UiAvatar, UiIconButton, UiSearch } from '../ui'
import StoreDialog from './StoreDialog.vue'

const { holders } = defineProps<{ holders: readonly HolderRow[]; current?: string }>()
const campaign = useCampaign()
const query = ref('')
const { data: goods } = useView('goods', () => (campaign.isForPlayers ? undefined : { limit: 0 }))
const wholes = computed(() => [
  { id: undefined, name: 'Everything', icon: Boxes, count: sumBy(holders, ({ lots }) => lots) },
  { id: 'rooms', name: 'Rooms', icon: DoorOpen, count: campaign.overview.rooms.length },
  ...(campaign.isForPlayers
    ? []
    : [{ id: 'goods', name: 'Catalogue', icon: BookText, count: goods.value?.count ?? 0 }]),
])
const groups = computed(() => {
  const matches = searchFor(query.value)
  const shown = holders.filter(({ name }) => matches(name))
  return [
    { title: 'Stores', isStores: true, rows: shown.filter(({ store }) => store) },
    { title: 'Characters', isStores: false, rows: shown.filter(({ store }) => !store) },
  ].filter(({ isStores, rows }) => isStores || rows.length > 0)
})

function holdingsInWords({ lots, money }: HolderRow): string {
  // A line may break between two coins, but not between a number and its coin.
  const amount = campaign.money(money).replace(/(?<=\d) /g, '\u00a0')
  const parts = [lots > 0 && counted(lots, 'lot'), money > 0 && amount]
  return parts.filter(Boolean).join(' · ') || 'Nothing'
}
</script>

<template>
  <nav aria-label="Holders">
    <RouterLink
      v-for="{ id, name, icon, count } in wholes"
      :key="name"
      class="list-item"
      :to="{ name: 'stores', params: { holder: id ?? null } }"
      :aria-current="id === current ? 'page' : 'false'"
    >
      <component :is="icon" class="mark muted" />
      <span class="name grow">{{ name }}</span>
      <span class="muted small num">{{ formatNumber(count) }}</span>
    </RouterLink>
    <RouterLink v-if="!campaign.isForPlayers" class="list-item" :to="{ name: 'recipes' }">
      <BookMarked class="mark muted" />
      <span class="name grow">Recipe book</span>
    </RouterLink>
    <div v-if="holders.length > 15 || query" class="find">
      <UiSearch v-model="query" label="Find a holder" />
    </div>
    <template v-for="{ title, isStores, rows } in groups" :key="title">
      <div class="heading row between">
        <h2 class="caps">{{ title }}</h2>
        <UiIconButton
          v-if="isStores && !campaign.isForPlayers"
          small
          label="Add a store"
          :icon="Plus"
          @click="openDialog(StoreDialog, {})"
        />
      </div>
      <RouterLink
        v-for="row in rows"
        :key="row.id"
        class="holder list-item"
        :to="{ name: 'stores', params: { holder: row.id } }"
        :aria-current="row.id === current ? 'page' : 'false'"
      >
        <Archive v-if="isStores" class="mark muted" />
        <UiAvatar v-else :name="row.name" :size="24" />
        <span class="words grow">
          <span class="name truncate" :title="row.name">{{ row.name }}</span>
          <span class="muted small">{{ holdingsInWords(row) }}</span>
        </span>
      </RouterLink>
    </template>
  </nav>
</template>

<style scoped>
nav {
  padding: var(--space-2) 0;
}
.list-item {
  gap: var(--space-2);
  padding-inline: var(--space-3);
}
.holder {
  padding-block: var(--space-1);
}
.mark {
  flex: none;
  width: 24px;
}
.words {
  display: grid;
  line-height: 1.3;
}
.find {
  padding: var(--space-2) var(--space-3) 0;
  font-size: var(--text-sm);
}
.heading {
  min-height: 2.25rem;
  margin-top: var(--space-2);
  padding: 0 var(--space-2) 0 var(--space-3);
  border-top: var(--hairline);
}
</style>
