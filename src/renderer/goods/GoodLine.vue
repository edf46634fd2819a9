<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { stockKinds } from '@shared/campaign/lot'
import type { GoodRow } from '@shared/views/stores/goods'
import { counted, formatNumber } from '@shared/words'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { kindIcons } from '../stores/kind-icons'
import { UiMenu } from '../ui'
import { goodActions } from './good-actions'
import GoodDialog from './GoodDialog.vue'
import { priceInWords } from './price'

const { good } = defineProps<{ good: GoodRow; showsPrice: boolean }>()
const campaign = useCampaign()
const edit = (): void => openDialog(GoodDialog, { id: good.id })
const remarks = computed(() => {
  const { effects, keepsDays: days, description } = good
  const keeps = days === null ? 'Never spoils' : days && `Keeps ${counted(days, 'day')}`
  return [effects?.join(', '), keeps, description].filter(Boolean).join(' · ')
})
</script>

<template>
  <div class="line">
    <div class="row">
      <component
        :is="kindIcons[good.kind ?? 'goods']"
        class="kind"
        role="img"
        :aria-hidden="false"
        :aria-label="stockKinds[good.kind ?? 'goods']"
      />
      <button type="button" class="open name" @click="edit">{{ good.name }}</button>
    </div>
    <span v-if="showsPrice" class="figure small">{{
      priceInWords(campaign.overview.currency, good)
    }}</span>
    <span v-if="good.held > 0" class="figure">
      <span class="held num">{{ formatNumber(good.held) }}</span>
      <span v-if="good.unit" class="muted small">{{ ` ${good.unit}` }}</span>
    </span>
    <span v-else class="figure muted small">None</span>
    <UiMenu
      small
      :label="`Actions for ${good.name}`"
      :items="[{ label: 'Edit the good…', icon: Pencil, run: edit }, ...goodActions(good)]"
    />
    <p v-if="remarks" class="muted small truncate" :title="remarks">{{ remarks }}</p>
  </div>
</template>

<style scoped src="../stores/listed-line.css"></style>
<style scoped>
.figure {
  font-variant-numeric: tabular-nums;
  line-height: 1.25;
  text-align: right;
  overflow-wrap: anywhere;
}
.held {
  font-weight: 560;
}
</style>
