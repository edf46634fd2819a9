<script setup lang="ts">
import { Copy, Download, Hammer, Pencil, Plus, Trash2 } from '@lucide/vue'
import { activityFileLimits } from '@shared/formats/activity-file'
import { Refusal } from '@shared/refusal'
import type { DesignCard } from '@shared/views/settings/designs'
import { groupBy, mapValues } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { bytesOf } from '../app/file-bytes'
import { remove } from '../app/warnings'
import { useView } from '../app/use-view'
import {
  UiBadge,
  UiButton,
  UiCard,
  UiEmpty,
  UiFileDrop,
  UiIconButton,
  UiMenu,
  UiNotice,
} from '../ui'
import type { MenuItem } from '../ui'
import DesignDialog from './design/DesignDialog.vue'
import { exportDesigns } from './design/export-designs'
import ExportDialog from './design/ExportDialog.vue'
import ImportDialog from './design/ImportDialog.vue'
import PatternPicker from './design/PatternPicker.vue'

const campaign = useCampaign()
const { data } = useView('designs', null)
const refusal = ref<string>()
const examples = computed(() =>
  mapValues(
    groupBy(data.value?.examples ?? [], ({ game }) => game),
    (cards) => cards.toSorted((a, b) => Number(b.isOffered) - Number(a.isOffered)),
  ),
)

function edit({ id, ruleSet, values }: DesignCard): void {
  openDialog(DesignDialog, { id, ruleSet, values })
}

/** A copy is meant to be ordered, even where the rulings leave out the original. */
function copy({ ruleSet, values, name }: DesignCard): void {
  openDialog(DesignDialog, {
    ruleSet,
    values: { ...values, name: `${name} (copy)`, offeredIf: '' },
  })
}

function actionsOn(card: DesignCard): MenuItem[] {
  const { id = '', name } = card
  const run = (): unknown => remove(name, { type: 'design/remove', input: { id } })
  return [
    { label: 'Duplicate', icon: Copy, run: () => copy(card) },
    { label: 'Export to a file', icon: Download, run: () => exportDesigns([card]) },
    'separator',
    { label: 'Remove', icon: Trash2, danger: true, run },
  ]
}

/** One activity opens in the editor, where the GM reads it over and any fault is shown beside its field. */
async function open(file: File): Promise<void> {
  refusal.value = undefined
  try {
    const { readActivityFile } = await import('@shared/formats/read-activity-file')
    const shared = readActivityFile(await bytesOf(file, activityFileLimits.megabytes * 2 ** 20))
    const read = await campaign.view('importedDesigns', shared)
    if (!read.ok) return void (refusal.value = read.problem.message)
    const [first, ...others] = read.value
    if (!first || others.length > 0) return void openDialog(ImportDialog, { designs: read.value })
    const { ruleSet, values, replaces, canOpen, fault } = first
    if (canOpen) openDialog(DesignDialog, { ruleSet, values, replaces })
    else refusal.value = fault
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    refusal.value = error.message
  }
}
</script>

<template>
  <template v-if="data?.ruleSet">
    <p class="muted">
      Downtime for any game: its time, cost, checks and tables. Write your own, or copy one that
      comes with a rule set and change it.
    </p>
    <UiNotice v-if="refusal" kind="danger" title="It was not imported">{{ refusal }}</UiNotice>
    <div class="grid">
      <UiCard title="Your activities" :count="data.own.length || undefined" flush>
        <template #actions>
          <UiIconButton
            v-if="data.own.length > 1"
            label="Export several"
            :icon="Download"
            @click="openDialog(ExportDialog, { cards: data.own })"
          />
          <UiButton
            variant="primary"
            :icon="Plus"
            @click="openDialog(PatternPicker, { ruleSet: data.ruleSet, patterns: data.patterns })"
          >
            New activity
          </UiButton>
        </template>
        <ul v-if="data.own.length > 0" class="ruled">
          <li v-for="card in data.own" :key="card.id" class="row">
            <div class="grow">
              <p class="name">
                {{ card.name }}
                <UiBadge v-if="card.ruleSet !== data.ruleSet">{{ card.game }}</UiBadge>
                <UiBadge v-if="!card.isOffered">Left out by your rulings</UiBadge>
              </p>
              <p class="muted small">{{ card.summary }}</p>
            </div>
            <UiButton small :icon="Pencil" :aria-label="`Edit ${card.name}`" @click="edit(card)">
              Edit
            </UiButton>
            <UiMenu small :label="`More for ${card.name}`" :items="actionsOn(card)" />
          </li>
        </ul>
        <UiEmpty v-else compact title="None of your own yet" :icon="Hammer">
          Write a new one, start from an example, or import one that another GM shared.
        </UiEmpty>
      </UiCard>
      <div class="column stack">
        <UiFileDrop label="Import activities" accept=".json,application/json" @file="open" />
        <UiCard v-for="(cards, game) in examples" :key="game" :title="`From ${game}`" flush>
          <ul class="ruled">
            <li v-for="card in cards" :key="card.name" class="row">
              <div class="grow">
                <p class="name">
                  {{ card.name }}
                  <UiBadge v-if="!card.isOffered">Left out by your rulings</UiBadge>
                </p>
                <p class="muted small">{{ card.summary }}</p>
              </div>
              <UiButton small :icon="Copy" :aria-label="`Copy ${card.name}`" @click="copy(card)">
                Copy
              </UiButton>
            </li>
          </ul>
        </UiCard>
      </div>
    </div>
  </template>
</template>

<style scoped>
.column {
  gap: var(--space-4);
}
li {
  overflow-wrap: anywhere;
}
</style>
