<script setup lang="ts">
import { Target } from '@lucide/vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { useStages } from '../app/use-stages'
import { UiProgress } from '../ui'
import { outlookOf, shareDone } from './goal-words'
import GoalDialog from './GoalDialog.vue'

const campaign = useCampaign()
const { data } = useStages('goals', {})
</script>

<template>
  <ul v-if="data?.goals.length" class="goals row" aria-label="Goals">
    <li v-for="goal in data.goals" :key="goal.id" class="row small">
      <Target />
      <button
        type="button"
        class="name truncate"
        :title="goal.title"
        @click="openDialog(GoalDialog, { goal })"
      >
        {{ goal.title }}
      </button>
      <UiProgress
        :label="goal.title"
        :value="shareDone(goal)"
        :tone="goal.stopped ? 'failure' : 'accent'"
      />
      <span class="muted num">{{ outlookOf(campaign, goal) }}</span>
    </li>
  </ul>
</template>

<style scoped>
.goals {
  flex: none;
  gap: var(--space-5);
  padding: var(--space-2) var(--space-3);
  border-bottom: var(--hairline);
  overflow-x: auto;
}
li {
  flex: none;
}
li > svg {
  color: var(--accent-text);
}
button {
  max-width: 14rem;
}
button:hover {
  text-decoration: underline;
}
li > :deep([role='progressbar']) {
  width: 4rem;
}
</style>
