<script setup lang="ts">
import { ArrowRightLeft, Coins, Landmark, Minus, Plus, ScrollText } from '@lucide/vue'
import { exact } from '@shared/campaign/lot'
import type { HolderRow } from '@shared/views/stores/stock'
import { listed } from '@shared/words'
import { sumBy } from 'es-toolkit'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import LedgerDialog from '../stores/LedgerDialog.vue'
import StoreDialog from '../stores/StoreDialog.vue'
import { spendersInWords } from '../stores/users'
import { UiButton, UiIconButton } from '../ui'
import MoneyDialog from './MoneyDialog.vue'

/** Without a `holder`, it adds up everyone's money. */
const { holder, holders } = defineProps<{ holder?: HolderRow; holders: readonly HolderRow[] }>()
const campaign = useCampaign()
const router = useRouter()
const total = (part: 'money' | 'moneySetAside'): number =>
  exact(sumBy(holder ? [holder] : holders, (each) => each[part]))
/** Whose money a character spends once their own is gone. */
const sharedMoney = computed(() => {
  const names = holder?.alsoSpends.flatMap((id) => campaign.nameOf(id) ?? []) ?? []
  if (names.length === 0) return ''
  return `Also spends from ${names.length > 3 ? `${names.length} other purses` : listed(names)}`
})
const ways = computed(() => [
  { verb: 'Gain', icon: Plus } as const,
  { verb: 'Spend', icon: Minus } as const,
  ...(holders.length > 1 ? [{ verb: 'Move', icon: ArrowRightLeft } as const] : []),
])
</script>

<template>
  <div class="purse-bar row wrap" role="group" :aria-label="holder ? 'Purse' : 'All purses'">
    <p class="amount row wrap">
      <Coins class="coins" />
      <span class="sum serif num">{{ campaign.money(total('money')) }}</span>
      <span v-if="total('moneySetAside') > 0" class="muted small">
        {{ campaign.money(total('moneySetAside')) }} of it set aside for work
      </span>
      <button
        v-if="holder?.store && !campaign.isForPlayers"
        type="button"
        class="spenders muted small"
        @click="openDialog(StoreDialog, { store: holder.store })"
      >
        {{ spendersInWords(holder.store) }}
      </button>
      <span v-else-if="sharedMoney" class="muted small">{{ sharedMoney }}</span>
    </p>
    <div class="row tight">
      <template v-if="!campaign.isForPlayers">
        <UiButton
          v-for="{ verb, icon } in ways"
          :key="verb"
          small
          :icon="icon"
          @click="openDialog(MoneyDialog, { verb, holder: holder?.id })"
          >{{ verb }}</UiButton
        >
        <UiIconButton
          v-if="campaign.overview.usesEconomy"
          small
          label="Accounts"
          :icon="Landmark"
          @click="router.push({ name: 'accounts', query: { purse: holder?.id } })"
        />
      </template>
      <UiIconButton
        small
        label="Ledger of the money"
        :icon="ScrollText"
        @click="openDialog(LedgerDialog, { holder: holder?.id })"
      />
    </div>
  </div>
</template>

<style scoped>
.purse-bar {
  flex: none;
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  border-block: var(--hairline);
  background: var(--sunken);
}
.amount {
  flex: 1 1 10rem;
  align-items: baseline;
  row-gap: 0;
}
.spenders {
  padding: 0;
  text-align: left;
  text-decoration: underline dotted;
  text-underline-offset: 0.2em;
}
.coins {
  align-self: center;
  color: var(--accent-text);
}
.sum {
  font-size: var(--text-xl);
}
</style>
