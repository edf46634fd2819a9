<script setup lang="ts">
import { Backpack, BookMarked, Hammer, HeartPulse, ScrollText } from '@lucide/vue'
import { facesOf } from '@shared/formats/cards/faces'
import { groupsOf } from '@shared/groups'
import { formatNumber } from '@shared/words'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { useView } from '../app/use-view'
import RecentOutcomes from '../characters/RecentOutcomes.vue'
import SheetLines from '../characters/SheetLines.vue'
import StatusBadge from '../characters/StatusBadge.vue'
import ItemCard from '../handouts/ItemCard.vue'
import LotDialog from '../stores/LotDialog.vue'
import { UiAvatar, UiButton, UiCard, UiProgress } from '../ui'

const { character } = defineProps<{ character: string }>()
const campaign = useCampaign()
const page = useView('characterPage', () => ({ character })).data
const lore = computed(() =>
  groupsOf(page.value?.lore ?? [], ({ group }) => group).map((lines) => ({
    title: lines[0].group,
    lines,
  })),
)
</script>

<template>
  <article v-if="page" :key="page.id" class="page stack" :aria-label="page.name">
    <header class="sheet pad row">
      <UiAvatar :name="page.name" :size="48" />
      <div class="grow">
        <h2>{{ page.name }}</h2>
        <p class="muted">
          {{ [page.player && `Played by ${page.player}`, page.game].filter(Boolean).join(' · ') }}
        </p>
      </div>
      <div v-if="page.money > 0" class="purse">
        <p class="caps">Purse</p>
        <p class="name num">{{ campaign.money(page.money) }}</p>
      </div>
    </header>
    <div class="columns">
      <div class="stack">
        <UiCard title="Work" :icon="Hammer" :level="3" flush>
          <template #actions><StatusBadge :status="page.status" /></template>
          <ul v-if="page.orders.length > 0" class="ruled">
            <li v-for="order in page.orders" :key="order.id" class="stack tight">
              <p class="name">{{ order.title }}</p>
              <UiProgress v-if="order.share !== null" :label="order.title" :value="order.share" />
              <p class="muted small">
                {{
                  [order.paused && 'Paused', order.progress, order.repeat]
                    .filter(Boolean)
                    .join(' · ')
                }}
              </p>
            </li>
          </ul>
          <p v-else class="pad muted">
            {{ page.status === 'idle' ? 'Nothing is planned.' : page.doing }}
          </p>
        </UiCard>
        <UiCard
          v-if="page.conditions.length > 0"
          title="Conditions"
          :icon="HeartPulse"
          :level="3"
          flush
        >
          <ul class="ruled">
            <li v-for="({ label, detail, until }, at) in page.conditions" :key="at">
              {{ label }}
              <span v-if="until !== null" class="muted small"
                >until {{ campaign.dateOf(until) }}</span
              >
              <p v-if="detail" class="muted small">{{ detail }}</p>
            </li>
          </ul>
        </UiCard>
        <RecentOutcomes :character="page.id" />
      </div>
      <div class="stack">
        <UiCard v-if="page.sheet.length > 0" title="Sheet" :icon="ScrollText" :level="3">
          <SheetLines :sheet="page.sheet" />
        </UiCard>
        <UiCard v-if="page.stock.length > 0" title="Stock" :icon="Backpack" :level="3" flush>
          <ul class="ruled scroll" tabindex="0" aria-label="Stock">
            <li
              v-for="{ good, name, quantity, unit } in page.stock"
              :key="good"
              class="row between"
            >
              {{ name }} <span class="num">{{ formatNumber(quantity) }} {{ unit }}</span>
            </li>
          </ul>
        </UiCard>
        <UiCard
          v-for="{ title, lines } in lore"
          :key="title"
          :title="title"
          :icon="BookMarked"
          :level="3"
          flush
        >
          <ul class="ruled scroll" tabindex="0" :aria-label="title">
            <li v-for="{ id, label, detail } in lines" :key="id">
              {{ label }}
              <p v-if="detail" class="muted small">{{ detail }}</p>
            </li>
          </ul>
        </UiCard>
      </div>
    </div>
    <ul v-if="page.cards.length > 0" class="hand" aria-label="Magic items and potions">
      <li v-for="{ id, card, quantity } in page.cards" :key="id" class="stack tight">
        <ItemCard :card="facesOf(card)[0] ?? card" />
        <UiButton
          small
          variant="quiet"
          :aria-label="`Open ${card.name}`"
          @click="openDialog(LotDialog, { id })"
        >
          Open<template v-if="quantity !== 1"> (×{{ formatNumber(quantity) }})</template>
        </UiButton>
      </li>
    </ul>
    <RouterLink v-if="page.moreCards > 0" :to="{ name: 'stores', params: { holder: page.id } }">
      {{ formatNumber(page.moreCards) }} more in Stores
    </RouterLink>
  </article>
</template>

<style scoped>
.page {
  container-type: inline-size;
  overflow-wrap: anywhere;
}
.page,
.columns,
.columns > .stack,
header {
  gap: var(--space-4);
}
.purse {
  text-align: right;
}
.purse .name {
  font-size: var(--text-lg);
}
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
}
@container (min-width: 42rem) {
  .columns {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
}
ul.scroll {
  max-height: 20rem;
}
.hand {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-4);
  align-items: start;
  font-size: 0.75rem;
}
</style>
