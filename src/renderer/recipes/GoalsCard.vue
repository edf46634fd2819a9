<script setup lang="ts">
import { Pencil, Target, X } from '@lucide/vue'
import type { GoalRow } from '@shared/views/recipes/goals'
import { counted, formatNumber } from '@shared/words'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { sendIfAgreed } from '../app/warnings'
import { useStages } from '../app/use-stages'
import { UiButton, UiCard, UiMenu, UiNotice, UiProgress, type MenuItem } from '../ui'
import { outlookOf, shareDone } from './goal-words'
import GoalDialog from './GoalDialog.vue'

const campaign = useCampaign()
const { data } = useStages('goals', {})

function actionsFor(goal: GoalRow): MenuItem[] {
  const command = { type: 'goal/cancel', input: { id: goal.id } } as const
  return [
    {
      label: 'Change the budget or number…',
      icon: Pencil,
      run: () => openDialog(GoalDialog, { goal }),
    },
    {
      label: 'Cancel the goal',
      icon: X,
      danger: true,
      run: () => sendIfAgreed(command, { verb: 'Cancel', name: goal.title }),
    },
  ]
}

function tallyOf({ quantity, made, spent, budget, setbacks }: GoalRow): string {
  const limit = budget.money === null ? '' : ` of ${campaign.money(budget.money)}`
  return [
    quantity > 1 && `${formatNumber(made)} of ${formatNumber(quantity)} made`,
    (spent > 0 || limit) && `${campaign.money(spent)}${limit} spent`,
    setbacks > 0 && counted(setbacks, 'setback'),
  ]
    .filter(Boolean)
    .join(' · ')
}
</script>

<template>
  <UiCard v-if="data?.goals.length" title="Goals" :icon="Target" :count="data.goals.length" flush>
    <ul class="ruled">
      <li v-for="goal in data.goals" :key="goal.id" class="stack tight">
        <div class="row">
          <p class="row between wrap tight grow">
            <span class="name">{{ goal.title }}</span>
            <span class="serif muted small">{{ outlookOf(campaign, goal) }}</span>
          </p>
          <UiMenu small :label="`More for ${goal.title}`" :items="actionsFor(goal)" />
        </div>
        <UiProgress :label="goal.title" :value="shareDone(goal)" />
        <UiNotice v-if="goal.stopped" kind="warning">
          {{ goal.stopped }}
          <template #action
            ><UiButton small @click="openDialog(GoalDialog, { goal })"
              >Raise the budget</UiButton
            ></template
          >
        </UiNotice>
        <ol v-else class="small">
          <li v-for="order in goal.orders" :key="order.id" :class="{ muted: !order.isRunning }">
            {{ campaign.nameOf(order.character) }}: {{ order.title }}
          </li>
        </ol>
        <p v-if="tallyOf(goal)" class="muted small">{{ tallyOf(goal) }}</p>
      </li>
    </ul>
  </UiCard>
</template>

<style scoped>
.name {
  overflow-wrap: anywhere;
}
ol {
  padding-left: 1.4em;
  list-style: decimal;
}
</style>
