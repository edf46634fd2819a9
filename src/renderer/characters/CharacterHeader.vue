<script setup lang="ts">
import {
  Archive,
  ArchiveRestore,
  Dices,
  Footprints,
  Handshake,
  House,
  NotebookPen,
  Pencil,
  Plus,
  ReceiptText,
  Trash2,
  UserPlus,
} from '@lucide/vue'
import type { CharacterDetail } from '@shared/views/characters/detail'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { remove } from '../app/warnings'
import CommissionDialog from '../commissions/CommissionDialog.vue'
import ActionDialog from '../orders/ActionDialog.vue'
import OrderDialog from '../orders/OrderDialog.vue'
import { employmentInWords, type Role } from '../staff/employment'
import { UiAvatar, UiButton, UiMenu, type MenuItem } from '../ui'
import UpkeepDialog from '../upkeep/UpkeepDialog.vue'
import AbsenceDialog from './AbsenceDialog.vue'
import CharacterDialog from './CharacterDialog.vue'
import ConditionDialog from './ConditionDialog.vue'
import StatusBadge from './StatusBadge.vue'
import { statuses } from './statuses'

const { character } = defineProps<{ character: CharacterDetail }>()
const campaign = useCampaign()
const status = computed(() => statuses[character.current.status])

async function retire(): Promise<void> {
  const input = { ids: [character.id], retired: !character.retired }
  campaign.offerUndo(await campaign.send('characters/retire', input))
}

async function removeCharacter(): Promise<void> {
  const { id, name } = character
  const message = `Removed ${name}, with all that they carried`
  await remove(name, { type: 'character/remove', input: { id } }, { leaving: name, message })
}

const records = computed((): MenuItem[] => [
  {
    label: 'Record work under way…',
    run: () => openDialog(OrderDialog, { characters: [character.id], underWay: true }),
  },
  ...character.records.map(({ activity, label }) => ({
    label: `${label}…`,
    run: () => openDialog(ActionDialog, { character: character.id, activity }),
  })),
  {
    label: 'Record a curse or condition…',
    run: () => openDialog(ConditionDialog, { character: character.id }),
  },
])

const dealings = computed((): MenuItem[] => {
  const { id, role, employer } = character
  const start = role ? { holder: employer ?? id, subject: id } : { holder: id }
  const takeOn = (wanted: Role) => (): void =>
    openDialog(CharacterDialog, { start: { role: wanted, employer: id } })
  const staff = [
    { label: 'Add a hireling…', icon: UserPlus, run: takeOn('hireling') },
    { label: 'Add a holding…', icon: House, run: takeOn('holding') },
  ]
  return [
    'separator',
    {
      label: 'Add upkeep or income…',
      icon: ReceiptText,
      run: () => openDialog(UpkeepDialog, { start }),
    },
    {
      label: 'Take a commission…',
      icon: Handshake,
      run: () => openDialog(CommissionDialog, { holder: employer ?? id }),
    },
    ...(role ? [] : staff),
  ]
})

const more = computed((): MenuItem[] => [
  {
    label: 'Edit…',
    icon: Pencil,
    run: () => openDialog(CharacterDialog, { character: character.id }),
  },
  {
    label: 'Book an absence…',
    icon: Footprints,
    disabled: character.retired || character.role === 'holding',
    run: () => openDialog(AbsenceDialog, { characters: [character.id] }),
  },
  ...(character.retired ? [] : dealings.value),
  'separator',
  {
    label: 'Retire',
    hint: 'Ends their orders',
    icon: Archive,
    disabled: character.retired,
    run: retire,
  },
  {
    label: 'Remove',
    hint: 'With all they carry',
    icon: Trash2,
    danger: true,
    run: removeCharacter,
  },
])
</script>

<template>
  <div class="heading sheet">
    <div class="who row">
      <UiAvatar :name="character.name" :size="48" />
      <div class="grow">
        <h2>{{ character.name }}</h2>
        <p class="muted">
          {{
            [
              employmentInWords(character, campaign.nameOf) || character.player,
              character.game,
              character.glance,
            ]
              .filter(Boolean)
              .join(' · ')
          }}
        </p>
      </div>
      <UiMenu :label="`More for ${character.name}`" :items="more" />
    </div>
    <div class="row wrap">
      <p class="current row">
        <StatusBadge :status="character.current.status" />
        <span
          v-if="character.current.text !== status.label"
          class="truncate"
          :title="character.current.text"
        >
          {{ character.current.text }}
        </span>
      </p>
      <UiButton v-if="character.retired" :icon="ArchiveRestore" @click="retire"
        >Bring back</UiButton
      >
      <div v-else class="actions row wrap">
        <UiMenu label="Record" show-label variant="quiet" :icon="NotebookPen" :items="records" />
        <UiButton
          v-if="character.hasActions"
          :icon="Dices"
          title="Cast a spell or use an item, in no time"
          @click="openDialog(ActionDialog, { character: character.id })"
        >
          At the table
        </UiButton>
        <UiButton
          variant="primary"
          :icon="Plus"
          @click="openDialog(OrderDialog, { characters: [character.id] })"
        >
          Give an order
        </UiButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
.heading {
  padding: var(--space-4) var(--space-4) var(--space-3);
}
.who {
  gap: var(--space-3);
  margin-bottom: var(--space-3);
  padding-bottom: var(--space-3);
  border-bottom: var(--hairline);
  overflow-wrap: anywhere;
}
.actions {
  margin-left: auto;
}
.current {
  flex: 1 1 16rem;
}
</style>
