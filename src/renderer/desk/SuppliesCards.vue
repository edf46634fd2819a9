<script setup lang="ts">
import { Copy, HandCoins, Hourglass, ShoppingBasket } from '@lucide/vue'
import { firstDays } from '@shared/campaign/horizon'
import type { Lack } from '@shared/engine/planning/shopping-list'
import type { Desk } from '@shared/views/desk/desk'
import { formatNumber, listed } from '@shared/words'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { useForecast } from '../app/use-forecast'
import { rowsForLacks } from '../orders/missing-stock'
import { AddStockDialog } from '../stores/lazy-dialogs'
import { useShoppingCosts } from '../trade/use-shopping-costs'
import { copyText, toast, UiButton, UiCard, UiIconButton } from '../ui'

defineProps<{ desk: Desk }>()
const campaign = useCampaign()
const { shopping, isShoppingStale } = useForecast()
const { isPriced, canBuy, isPricing, costOf, total, buy } = useShoppingCosts(shopping)

const basis = computed(() =>
  [
    shopping.value.some(({ isOpenEnded }) => isOpenEnded) &&
      `Work with no end is counted for ${firstDays} days.`,
    shopping.value.some(({ isChancy }) => isChancy) &&
      'Where the dice decide, it is enough 9 times in 10.',
  ]
    .filter(Boolean)
    .join(' '),
)

function add(): void {
  openDialog(AddStockDialog, { lots: rowsForLacks(shopping.value) })
}

async function copy(): Promise<void> {
  const lines = shopping.value.map(({ good, name, quantity }) =>
    good ? `${quantity}x ${name}` : campaign.money(quantity),
  )
  await copyText(lines.join('\n'))
  toast('Copied the shopping list.', { tone: 'success' })
}

function whose({ for: shares, clients }: Lack): string {
  const holders =
    shares.length > 3
      ? `${shares.length} characters`
      : listed(shares.map(({ character }) => campaign.nameOf(character) ?? ''))
  if (clients.length === 0) return holders
  return `${holders}, owed to ${clients.length > 2 ? `${clients.length} clients` : listed(clients)}`
}
</script>

<template>
  <UiCard
    v-if="shopping.length > 0"
    title="Shopping list"
    :icon="ShoppingBasket"
    :count="shopping.length"
    flush
  >
    <template #actions>
      <UiIconButton
        label="Copy the list"
        small
        :icon="Copy"
        :busy="isShoppingStale"
        @click="copy"
      />
      <UiButton small :busy="isShoppingStale" @click="add">Add to stock…</UiButton>
    </template>
    <table class="ledger" aria-label="What planned work lacks">
      <tbody>
        <tr v-for="lack in shopping" :key="lack.good ?? ''">
          <th scope="row">{{ lack.name }}</th>
          <td class="num">
            {{ lack.good ? formatNumber(lack.quantity) : campaign.money(lack.quantity) }}
            {{ lack.unit }}
          </td>
          <td v-if="isPriced" class="num small">{{ costOf(lack) }}</td>
          <td class="muted small">
            for {{ whose(lack) }}
            <RouterLink v-if="lack.gotBy" :to="{ name: 'recipes', params: { thing: lack.good } }"
              >({{ lack.gotBy }})</RouterLink
            >
          </td>
        </tr>
      </tbody>
    </table>
    <div v-if="canBuy" class="basis row between">
      <p>
        In all <span class="name num">{{ total }}</span>
      </p>
      <UiButton small :icon="HandCoins" :busy="isShoppingStale || isPricing" @click="buy"
        >Buy the list…</UiButton
      >
    </div>
    <p v-if="basis" class="basis muted small">{{ basis }}</p>
  </UiCard>
  <UiCard
    v-if="desk.spoiling.length > 0"
    title="Spoils within a week"
    :icon="Hourglass"
    :count="desk.spoilingCount"
    flush
  >
    <table class="ledger" aria-label="What spoils soonest">
      <tbody>
        <tr v-for="lot in desk.spoiling" :key="lot.lot">
          <th scope="row">{{ lot.name }}</th>
          <td class="num">{{ formatNumber(lot.quantity) }} {{ lot.unit }}</td>
          <td class="small">
            <RouterLink :to="{ name: 'stores', params: { holder: lot.holder } }">{{
              lot.holderName
            }}</RouterLink>
          </td>
          <td class="date serif muted small">{{ campaign.dateOf(lot.at, 'short') }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="desk.spoilingCount > desk.spoiling.length" class="basis muted small">
      These go first. <RouterLink :to="{ name: 'stores' }">Stores</RouterLink> has the other
      {{ formatNumber(desk.spoilingCount - desk.spoiling.length) }}.
    </p>
  </UiCard>
</template>

<style scoped>
.basis {
  padding: var(--space-2) var(--space-4);
  border-top: var(--hairline);
}
/* A long remark beside it must not squeeze a name into breaking. */
.ledger th {
  min-width: 7rem;
}
.ledger .date {
  text-align: right;
  white-space: nowrap;
}
</style>
