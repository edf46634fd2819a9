<script setup lang="ts">
import { DoorOpen, Gauge, Merge, Pencil, Trash2, Users } from '@lucide/vue'
import type { CatalogueRow } from '@shared/views/settings/catalogues'
import { RouterLink } from 'vue-router'
import { openDialog } from '../app/dialogs'
import { remove } from '../app/warnings'
import { useView } from '../app/use-view'
import MergeDialog from '../catalogues/MergeDialog.vue'
import RenameRecordDialog from '../catalogues/RenameRecordDialog.vue'
import { UiCard, UiMenu, type MenuItem } from '../ui'

const { data } = useView('catalogueRows', null)
const lists = [
  {
    catalogue: 'players',
    title: 'Players',
    icon: Users,
    unused: 'No character now',
    empty: 'A player is added when you name one on a character’s sheet.',
  },
  {
    catalogue: 'scores',
    title: 'Scores',
    icon: Gauge,
    unused: 'Nobody has it',
    empty: 'A score, such as Renown, is added when a sheet or a house activity names one.',
  },
  {
    catalogue: 'roomKinds',
    title: 'Kinds of room',
    icon: DoorOpen,
    unused: 'No such room',
    empty: 'A kind is added when a room or a house activity names one.',
  },
] as const

function actionsOn(
  catalogue: (typeof lists)[number]['catalogue'],
  record: CatalogueRow,
): MenuItem[] {
  const { id, name, isAsked } = record
  const props = { catalogue, record, records: data.value?.[catalogue] ?? [] }
  return [
    { label: 'Rename…', icon: Pencil, run: () => openDialog(RenameRecordDialog, props) },
    {
      label: 'Merge into another…',
      icon: Merge,
      disabled: props.records.length < 2,
      run: () => openDialog(MergeDialog, props),
    },
    'separator',
    {
      label: 'Remove',
      icon: Trash2,
      danger: true,
      disabled: isAsked,
      hint: isAsked ? 'The rules ask for it' : undefined,
      run: () => remove(name, { type: 'catalogue/remove', input: { catalogue, id } }),
    },
  ]
}
</script>

<template>
  <p class="muted">
    Rename or merge any of these, and all that uses it follows. Goods are in the
    <RouterLink :to="{ name: 'stores', params: { holder: 'goods' } }">catalogue</RouterLink>.
  </p>
  <div v-if="data" class="lists grid">
    <UiCard
      v-for="{ catalogue, title, icon, unused, empty } in lists"
      :key="catalogue"
      :title="title"
      :icon="icon"
      :count="data[catalogue].length || undefined"
      flush
    >
      <ul v-if="data[catalogue].length > 0" class="ruled" :aria-label="title">
        <li v-for="record in data[catalogue]" :key="record.id" class="row">
          <div class="grow">
            <p class="name">{{ record.name }}</p>
            <p class="muted small truncate" :title="record.use">{{ record.use || unused }}</p>
          </div>
          <UiMenu
            small
            :label="`Actions for ${record.name}`"
            :items="actionsOn(catalogue, record)"
          />
        </li>
      </ul>
      <p v-else class="pad muted">{{ empty }}</p>
    </UiCard>
  </div>
</template>

<style scoped>
.lists {
  grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
}
li {
  padding-block: var(--space-1);
  padding-right: var(--space-2);
  line-height: 1.3;
  overflow-wrap: anywhere;
}
</style>
