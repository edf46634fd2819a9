<script setup lang="ts">
import { DoorOpen, House, Pencil, Plus, ReceiptText, Trash2 } from '@lucide/vue'
import { listed } from '@shared/words'
import { upperFirst } from 'es-toolkit'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { remove } from '../app/warnings'
import { useView } from '../app/use-view'
import CharacterDialog from '../characters/CharacterDialog.vue'
import { UiBadge, UiButton, UiCard, UiEmpty, UiMenu, type MenuItem } from '../ui'
import UpkeepDialog from '../upkeep/UpkeepDialog.vue'
import RoomDialog from './RoomDialog.vue'
import { usersInWords } from './users'

const campaign = useCampaign()
const { data } = useView('rooms', null)

function actionsFor(id: string, name: string): MenuItem[] {
  const run = (): unknown => remove(name, { type: 'room/remove', input: { id } })
  return [
    { label: 'Edit…', icon: Pencil, run: () => openDialog(RoomDialog, { room: id }) },
    {
      label: 'Add rent…',
      icon: ReceiptText,
      run: () =>
        openDialog(UpkeepDialog, {
          start: { name: `Rent of ${name}`, subject: id, ifUnpaid: 'lose' },
        }),
    },
    {
      label: 'Run as a holding…',
      hint: 'With its own orders',
      icon: House,
      run: () => openDialog(CharacterDialog, { start: { role: 'holding', name, room: id } }),
    },
    { label: 'Remove', icon: Trash2, danger: true, run },
  ]
}
</script>

<template>
  <UiCard v-if="data" title="Rooms" flush>
    <template v-if="!campaign.isForPlayers" #actions>
      <UiButton small :icon="Plus" @click="openDialog(RoomDialog, {})">Add a room</UiButton>
    </template>
    <table v-if="data.rooms.length > 0" class="ledger">
      <thead>
        <tr>
          <th>Room</th>
          <th>Who may use it</th>
          <th>In it now</th>
          <th v-if="!campaign.isForPlayers"><span class="sr-only">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, kinds, users, capacity, inside, isClosed } in data.rooms" :key="id">
          <td>
            <p class="name">{{ name }}</p>
            <p class="muted small">
              {{ kinds.length > 0 ? `Serves as ${listed(kinds)}` : 'Serves no kind of work yet' }}
            </p>
          </td>
          <td>{{ upperFirst(usersInWords(users)) }}</td>
          <td>
            <UiBadge v-if="isClosed" tone="disaster">Closed for arrears</UiBadge>
            <UiBadge v-else :tone="inside.length >= capacity ? 'mixed' : 'neutral'"
              >{{ inside.length }} of {{ capacity }} taken</UiBadge
            >
            <p v-for="{ order, who, title, isStarting } in inside" :key="order" class="small">
              <span class="name">{{ who }}</span>{{ ' ' }}
              <span class="muted"
                >{{ title }}{{ isStarting ? ', from the next advance' : '' }}</span
              >
            </p>
          </td>
          <td v-if="!campaign.isForPlayers" class="menu">
            <UiMenu small :label="`Actions for ${name}`" :items="actionsFor(id, name)" />
          </td>
        </tr>
      </tbody>
    </table>
    <UiEmpty v-else :icon="DoorOpen" title="No rooms yet">
      Some work needs a room, and waits while others have it.
      <template v-if="!campaign.isForPlayers" #action>
        <UiButton
          v-for="kind in data.kinds"
          :key="kind"
          :icon="Plus"
          @click="openDialog(RoomDialog, { kind })"
          >{{ upperFirst(kind) }}</UiButton
        >
      </template>
    </UiEmpty>
  </UiCard>
</template>

<style scoped>
td {
  overflow-wrap: anywhere;
}
.menu {
  width: 1%;
}
</style>
