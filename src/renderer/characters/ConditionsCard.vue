<script setup lang="ts">
import { Eye, Footprints, HeartPulse, Plus, X } from '@lucide/vue'
import type { Absence, Condition } from '@shared/campaign/character'
import type { CharacterDetail } from '@shared/views/characters/detail'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import RuleText from '../forms/RuleText.vue'
import { UiBadge, UiButton, UiCard, UiIconButton, UiSecret } from '../ui'
import AbsenceDialog from './AbsenceDialog.vue'
import ConditionDialog from './ConditionDialog.vue'

const { character } = defineProps<{ character: CharacterDetail }>()
const campaign = useCampaign()

function lasts({ until }: Condition): string {
  if (until === null) return 'Until removed'
  const left = campaign.calendar.formatSpan(until - campaign.overview.now)
  return `Until ${campaign.dateOf(until)}, ${left} more`
}

async function removeCondition({ id, label }: Condition): Promise<void> {
  const receipt = await campaign.send('condition/remove', { character: character.id, id })
  campaign.offerUndo(receipt, `Removed ${label}`)
}

async function reveal({ id, label }: Condition): Promise<void> {
  const receipt = await campaign.send('condition/reveal', { character: character.id, id })
  campaign.offerUndo(receipt, `Revealed ${label}`)
}

async function endAbsence({ id }: Absence): Promise<void> {
  campaign.offerUndo(await campaign.send('absence/end', { character: character.id, id }))
}
</script>

<template>
  <UiCard title="Conditions and absences" :icon="HeartPulse" :level="3" flush>
    <ul class="ruled">
      <li v-for="condition in character.conditions" :key="condition.id" class="row">
        <div class="grow">
          <p class="row wrap">
            <b>{{ condition.label }}</b>
            <UiSecret v-if="condition.secret" />
            <UiBadge v-if="condition.halts" tone="disaster">Stops all work</UiBadge>
          </p>
          <p v-if="condition.detail" class="small">
            <RuleText :text="condition.detail" :character="character.id" />
          </p>
          <p class="muted small">{{ lasts(condition) }}</p>
        </div>
        <UiButton
          v-if="condition.secret"
          small
          :icon="Eye"
          :aria-label="`Reveal ${condition.label}`"
          @click="reveal(condition)"
        >
          Reveal
        </UiButton>
        <UiIconButton
          small
          :label="`Remove ${condition.label}`"
          :icon="X"
          @click="removeCondition(condition)"
        />
      </li>
      <li v-for="absence in character.absences" :key="absence.id" class="row">
        <div class="grow">
          <b>{{ absence.note || 'Away' }}</b>
          <p class="muted small">
            From {{ campaign.dateOf(absence.from) }}, back on {{ campaign.dateOf(absence.to) }}
          </p>
        </div>
        <UiIconButton
          small
          :label="`End the absence from ${campaign.dateOf(absence.from)}`"
          :icon="X"
          @click="endAbsence(absence)"
        />
      </li>
      <li class="row wrap">
        <UiButton
          small
          :icon="Plus"
          @click="openDialog(ConditionDialog, { character: character.id })"
        >
          Add a condition
        </UiButton>
        <UiButton
          v-if="!character.retired && character.role !== 'holding'"
          small
          :icon="Footprints"
          @click="openDialog(AbsenceDialog, { characters: [character.id] })"
        >
          Book an absence
        </UiButton>
      </li>
    </ul>
  </UiCard>
</template>

<style scoped>
ul {
  overflow-wrap: anywhere;
}
b {
  font-weight: 560;
}
</style>
