<script setup lang="ts">
import { Download, Info, Monitor, Moon, Sun } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { openAbout } from '../about/open-about'
import { useCampaign } from '../app/campaign'
import { useView } from '../app/use-view'
import CoinsCard from '../money/CoinsCard.vue'
import { exportCampaign } from '../start/export-campaign'
import { UiBadge, UiButton, UiCard, UiCheckbox, UiSegmented, useTheme } from '../ui'
import type { Choice, Theme } from '../ui'
import SavedName from './SavedName.vue'

const campaign = useCampaign()
const credits = useView('ruleSetCredits', null).data
const theme = useTheme()
const themes: Choice<Theme>[] = [
  { value: 'system', label: 'System', icon: Monitor },
  { value: 'light', label: 'Light', icon: Sun },
  { value: 'dark', label: 'Dark', icon: Moon },
]

async function toggle(id: string, name: string, { target }: Event): Promise<void> {
  const box = target as HTMLInputElement
  const { checked } = box
  const receipt = await campaign.send('campaign/rule-sets', () => ({
    ruleSets: campaign.overview.ruleSets
      .filter((ruleSet) => (ruleSet.id === id ? checked : ruleSet.isOn))
      .map((ruleSet) => ruleSet.id),
  }))
  if (!receipt) box.checked = !checked
  campaign.offerUndo(receipt, `${name} is ${checked ? 'on' : 'off'}`)
}
</script>

<template>
  <div class="grid">
    <div class="column stack">
      <UiCard title="Name">
        <SavedName
          label="Campaign name"
          :saved="campaign.overview.name"
          :save="(name) => campaign.attempt('campaign/rename', { name })"
        />
      </UiCard>
      <CoinsCard />
      <UiCard title="Backups">
        <p>Every change is backed up by itself. An export is one file to keep or move elsewhere.</p>
        <div class="row wrap between">
          <UiButton :icon="Download" @click="exportCampaign(campaign.overview)">
            Export a backup
          </UiButton>
          <RouterLink to="/backups">See and restore backups</RouterLink>
        </div>
      </UiCard>
      <UiCard title="Theme">
        <div><UiSegmented v-model="theme" label="Theme" :options="themes" /></div>
      </UiCard>
      <div>
        <UiButton variant="quiet" :icon="Info" @click="openAbout"
          >About Athanor and its licences</UiButton
        >
      </div>
    </div>
    <UiCard title="Rule sets" flush>
      <ul class="ruled">
        <li v-for="{ id, name, summary, isOn, universal } in campaign.overview.ruleSets" :key="id">
          <div class="row between">
            <UiCheckbox
              :model-value="isOn"
              :disabled="universal"
              @change="toggle(id, name, $event)"
            >
              <span class="name">{{ name }}</span>
            </UiCheckbox>
            <UiBadge v-if="universal">Always on</UiBadge>
          </div>
          <p>{{ summary }}</p>
          <p class="credit serif muted small">
            {{ credits?.find((each) => each.id === id)?.credit }}
          </p>
        </li>
      </ul>
    </UiCard>
  </div>
</template>

<style scoped>
.column {
  gap: var(--space-4);
}
li {
  padding-block: var(--space-3);
}
li p {
  margin: var(--space-1) 0 0 var(--space-5);
}
.credit {
  font-style: italic;
}
</style>
