<script setup lang="ts">
import { Eye, Minus, Plus, ScrollText } from '@lucide/vue'
import { stockKinds } from '@shared/campaign/lot'
import { countersOf, type Counter } from '@shared/campaign/stock-words'
import { formatNumber } from '@shared/words'
import { computed, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { useView } from '../app/use-view'
import { priceInWords } from '../goods/price'
import CardActions from '../handouts/CardActions.vue'
import ItemCard from '../handouts/ItemCard.vue'
import { UiButton, UiDialog, UiIconButton, UiMenu } from '../ui'
import LedgerDialog from './LedgerDialog.vue'
import { lotActions, reveal } from './lot-actions'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const { data: lot } = useView('lot', { id })
const { data: card } = useView('itemCard', { id })
const { data: provenance } = useView('provenance', () =>
  lot.value && !lot.value.history && !campaign.isForPlayers ? { id } : undefined,
)
watch(lot, (now) => now === null && emit('close'))
const { data: entry } = useView('goodForm', () =>
  lot.value && !campaign.isForPlayers ? { good: lot.value.good } : undefined,
)
const good = computed(() => entry.value?.good)
const counters = computed(() => countersOf(lot.value?.magic))

const story = computed(
  () =>
    provenance.value?.lines.map(({ at, reason, quantity, name, holder }) => ({
      at,
      text: reason,
      detail: `${formatNumber(quantity)} ${name} to ${holder}`,
    })) ?? [],
)

/** Quick clicks each count, so the number on screen may be behind. */
async function charge(shown: Counter, by: number): Promise<void> {
  const { power } = shown
  await campaign.send('stock/charges', async () => {
    const reply = await campaign.peek('lot', { id })
    const latest = reply.ok ? countersOf(reply.value?.magic) : []
    const { left, most } = latest.find((one) => one.power === power) ?? shown
    const wanted = left + by
    return wanted < 0 || wanted > most ? undefined : { lot: id, power, left: wanted }
  })
}
</script>

<template>
  <UiDialog
    v-if="lot && card !== undefined"
    :style="card && { width: '48rem' }"
    :title="lot.name"
    :description="`${stockKinds[lot.kind]} · ${lot.holderName}`"
    @close="emit('close')"
  >
    <div class="sides">
      <ItemCard v-if="card" :card="card" />
      <div class="details stack grow">
        <CardActions v-if="card" :card="card" :lot="lot" />
        <dl class="facts">
          <dt>Quantity</dt>
          <dd>
            {{ formatNumber(lot.quantity) }} {{ lot.unit }}
            <p v-for="({ who, title, quantity }, at) in lot.setAside" :key="at" class="muted small">
              {{ formatNumber(quantity) }} set aside for {{ who }}: {{ title }}
            </p>
          </dd>
          <template v-if="lot.spoils !== null">
            <dt>Spoils</dt>
            <dd class="serif">
              {{ campaign.dateOf(lot.spoils) }}
              <p v-if="lot.hoursUnsheltered !== undefined" class="muted small">
                Out of shelter it lasts {{ campaign.calendar.formatSpan(lot.hoursUnsheltered) }}.
              </p>
            </dd>
          </template>
          <template v-if="counters.length > 0">
            <dt>Charges</dt>
            <dd class="stack tight">
              <template v-for="charges in counters" :key="charges.power ?? -1">
                <div class="row" role="group" :aria-label="charges.words">
                  <span class="num">{{ charges.words }}</span>
                  <template v-if="!campaign.isForPlayers">
                    <UiIconButton
                      small
                      variant="plain"
                      label="Spend one"
                      :icon="Minus"
                      :disabled="charges.left <= 0"
                      @click="charge(charges, -1)"
                    />
                    <UiIconButton
                      small
                      variant="plain"
                      label="Restore one"
                      :icon="Plus"
                      :disabled="charges.left >= charges.most"
                      @click="charge(charges, 1)"
                    />
                  </template>
                </div>
                <p v-if="charges.nextAt !== undefined" class="muted small">
                  Regains one on {{ campaign.dateOf(charges.nextAt) }}.
                </p>
              </template>
            </dd>
          </template>
          <template v-if="good?.price && !card">
            <dt>Price</dt>
            <dd>{{ priceInWords(campaign.overview.currency, good) }}</dd>
          </template>
          <template v-if="good?.effects">
            <dt>Effects</dt>
            <dd>{{ good.effects.join(', ') }}</dd>
          </template>
          <template v-if="good?.description && !card">
            <dt>Description</dt>
            <dd class="typed">{{ good.description }}</dd>
          </template>
          <template v-if="lot.note && !card">
            <dt>Note</dt>
            <dd class="typed">{{ lot.note }}</dd>
          </template>
          <template v-for="({ at, text }, index) in lot.revealed" :key="index">
            <dt>Revealed</dt>
            <dd>
              <p class="truth typed">{{ text }}</p>
              <p class="muted small">On {{ campaign.dateOf(at) }}</p>
            </dd>
          </template>
          <template v-if="lot.secret">
            <dt>Secret</dt>
            <dd class="row between">
              <p class="truth typed">{{ lot.secret }}</p>
              <UiButton small :icon="Eye" @click="reveal(lot)">Reveal today</UiButton>
            </dd>
          </template>
        </dl>
        <section v-if="story.length > 0" class="story stack tight">
          <h3 class="caps">Where it came from</h3>
          <ol>
            <li v-for="({ at, text, detail }, index) in story" :key="index">
              <span class="serif muted">{{ campaign.dateOf(at) }}</span>
              <div class="typed">
                <p>{{ text }}</p>
                <p v-if="detail" class="muted small">{{ detail }}</p>
              </div>
            </li>
          </ol>
          <p v-if="provenance?.hasMore" class="muted small">The ledger goes further back.</p>
        </section>
      </div>
    </div>
    <template #footer="{ close }">
      <UiButton
        variant="quiet"
        :icon="ScrollText"
        @click="openDialog(LedgerDialog, { good: { id: lot.good, name: lot.name } })"
        >Ledger</UiButton
      >
      <UiMenu v-if="!campaign.isForPlayers" label="Actions" show-label :items="lotActions(lot)" />
      <UiButton @click="close">Done</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.sides {
  display: flex;
  align-items: start;
  gap: var(--space-5);
}
.item-card {
  font-size: 0.8125rem;
}
.details {
  gap: var(--space-4);
}
.typed {
  white-space: pre-line;
  overflow-wrap: anywhere;
}
.truth {
  color: var(--cursed);
}
.story {
  padding-top: var(--space-3);
  border-top: var(--hairline);
}
ol {
  padding: 0;
}
li {
  display: grid;
  grid-template-columns: 9rem minmax(0, 1fr);
  align-items: baseline;
  gap: var(--space-3);
  padding: var(--space-1) 0;
}
</style>
