<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import type { HolderRow } from '@shared/views/stores/stock'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { remove } from '../app/warnings'
import { UiMenu, type MenuItem } from '../ui'
import RemoveStoreDialog from './RemoveStoreDialog.vue'
import StoreDialog from './StoreDialog.vue'
import { usersInWords } from './users'

const { holder } = defineProps<{ holder?: HolderRow }>()
const campaign = useCampaign()
const about = computed(() => {
  if (!holder) return 'All stores and characters'
  if (!holder.store) return 'Their own belongings'
  const { sheltered, users } = holder.store
  return `${sheltered ? 'Sheltered' : 'In the open'} · used by ${usersInWords(users)}`
})

const actions = computed((): MenuItem[] => {
  const store = holder?.store
  if (!store || campaign.isForPlayers) return []
  const run = (): unknown =>
    holder.lots > 0 || holder.money > 0
      ? openDialog(RemoveStoreDialog, { store })
      : remove(store.name, { type: 'store/remove', input: { id: store.id } })
  return [
    { label: 'Edit the store…', icon: Pencil, run: () => openDialog(StoreDialog, { store }) },
    { label: 'Remove the store', icon: Trash2, danger: true, run },
  ]
})
</script>

<template>
  <div class="holder-head">
    <div class="row tight">
      <h2 class="truncate" :title="holder?.name">{{ holder?.name ?? 'Everything' }}</h2>
      <UiMenu
        v-if="actions.length > 0"
        label="Change the store"
        small
        align="start"
        :items="actions"
      />
    </div>
    <p class="muted small truncate" :title="about">{{ about }}</p>
  </div>
</template>

<style scoped>
.holder-head {
  padding: var(--space-3) var(--space-4) 0;
}
</style>
