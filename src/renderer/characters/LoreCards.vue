<script setup lang="ts">
import { BookMarked, X } from '@lucide/vue'
import { groupsOf } from '@shared/groups'
import type { CharacterDetail } from '@shared/views/characters/detail'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import { UiCard, UiIconButton } from '../ui'

const { character } = defineProps<{ character: CharacterDetail }>()
const campaign = useCampaign()
const groups = computed(() =>
  groupsOf(character.lore, ({ group }) => group).map((lines) => ({ title: lines[0].group, lines })),
)

async function remove(id: string, label: string): Promise<void> {
  const receipt = await campaign.send('lore/remove', { character: character.id, id })
  campaign.offerUndo(receipt, `Removed ${label}`)
}
</script>

<template>
  <UiCard
    v-for="{ title, lines } in groups"
    :key="title"
    :title="title"
    :count="lines.length"
    :icon="BookMarked"
    :level="3"
    flush
  >
    <ul class="ruled scroll">
      <li v-for="{ id, label, detail } in lines" :key="id" class="row">
        <div class="grow">
          {{ label }}
          <p v-if="detail" class="muted small">{{ detail }}</p>
        </div>
        <UiIconButton small :label="`Remove ${label}`" :icon="X" @click="remove(id, label)" />
      </li>
    </ul>
  </UiCard>
</template>

<style scoped>
ul {
  max-height: 20rem;
  overflow-wrap: anywhere;
}
</style>
