<script setup lang="ts">
import { ArchiveRestore, Info, Plus, Sparkles } from '@lucide/vue'
import type { Reply } from '@shared/refusal'
import type { CampaignCard, RuleSetCard } from '@shared/service'
import { useTitle } from '@vueuse/core'
import { computed, onMounted, shallowRef } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { openAbout } from '../about/open-about'
import { openDialog } from '../app/dialogs'
import { toCampaign } from '../app/screens'
import { onReplaced, useService } from '../app/service'
import { UiButton, UiCard, UiFileDrop, UiLogo, UiMenu, UiNotice } from '../ui'
import CampaignRow from './CampaignRow.vue'
import NewCampaignDialog from './NewCampaignDialog.vue'

useTitle('Athanor')
const service = useService()
const router = useRouter()
const campaigns = shallowRef<CampaignCard[]>([])
const ruleSets = shallowRef<RuleSetCard[]>([])
const samples = shallowRef<string[]>([])
const busy = shallowRef<'sample' | 'import'>()
const refusal = shallowRef<string>()

async function refresh(): Promise<void> {
  campaigns.value = await service.campaigns()
}

async function enter(task: 'sample' | 'import', make: () => Promise<Reply<string>>): Promise<void> {
  if (busy.value) return
  busy.value = task
  refusal.value = undefined
  const reply = await make().finally(() => (busy.value = undefined))
  if (reply.ok) await router.push(toCampaign(reply.value))
  else if (reply.problem.code !== 'work/cancelled') refusal.value = reply.problem.message
}

function openSample(place: number): Promise<void> {
  return enter('sample', () => service.createSample(place))
}

const otherSamples = computed(() =>
  samples.value.map((label, place) => ({ label, run: () => openSample(place) })).slice(1),
)

function importFile(file: File): Promise<void> {
  return enter('import', () => service.importBackup(file))
}

onReplaced(refresh)
onMounted(async () => {
  ruleSets.value = await service.ruleSets()
  samples.value = await service.samples()
  await refresh()
})
</script>

<template>
  <main class="start scroll">
    <div class="column stack loose">
      <header class="stack">
        <h1><UiLogo :size="52" /></h1>
        <p class="motto serif">
          The slow furnace between sessions. Enter what each character does, advance the calendar,
          and read what came of it.
        </p>
      </header>
      <div class="ways row wrap">
        <UiButton
          variant="primary"
          :icon="Plus"
          @click="openDialog(NewCampaignDialog, { ruleSets })"
        >
          New campaign
        </UiButton>
        <UiButton :icon="Sparkles" :busy="busy === 'sample'" @click="openSample(0)">
          Open sample campaign
        </UiButton>
        <UiMenu
          v-if="otherSamples.length > 0"
          label="Other samples"
          :items="otherSamples"
          variant="quiet"
          show-label
        />
      </div>
      <UiCard v-if="campaigns.length > 0" title="Your campaigns" :count="campaigns.length" flush>
        <ul class="campaigns">
          <CampaignRow
            v-for="card in campaigns"
            :key="card.id"
            :card="card"
            :rule-sets="ruleSets"
            @changed="refresh"
          />
        </ul>
      </UiCard>
      <UiNotice v-if="refusal" kind="danger" title="Nothing was changed">{{ refusal }}</UiNotice>
      <UiFileDrop label="Import a backup" @file="importFile" />
      <div class="links row wrap">
        <RouterLink to="/backups" class="row tight">
          <ArchiveRestore /> Automatic backups and deleted campaigns
        </RouterLink>
        <UiButton variant="quiet" :icon="Info" @click="openAbout">About</UiButton>
      </div>
    </div>
  </main>
</template>

<style scoped>
.start {
  display: grid;
  padding: var(--space-6);
  background:
    radial-gradient(
      50rem 22rem at 50% 0,
      color-mix(in srgb, var(--accent) 13%, transparent),
      transparent
    ),
    var(--bench);
}
.column {
  width: min(42rem, 100%);
  margin: auto;
}
header {
  align-items: center;
  padding-bottom: var(--space-5);
  border-bottom: var(--double-rule);
  text-align: center;
}
.motto {
  max-width: 34rem;
  text-wrap: balance;
  color: var(--ink-soft);
  font-size: var(--text-lg);
}
.ways,
.links {
  align-self: center;
}
</style>
