<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import type { ReviewRow } from '@shared/views/statements/review'
import { openDialog } from '../app/dialogs'
import OrderDialog from '../orders/OrderDialog.vue'
import { openPlanner } from '../recipes/open-planner'
import { UiButton, UiCheckbox } from '../ui'

const { row } = defineProps<{ row: ReviewRow }>()
const emit = defineEmits<{ choose: [choice: number | null] }>()
</script>

<template>
  <li class="proposal">
    <q class="serif">{{ row.words }}</q>
    <div class="stack tight">
      <template v-if="row.question">
        <p class="question row"><CircleHelp /> {{ row.question }}</p>
        <div
          v-if="row.choices.length > 0 || row.form"
          class="row wrap"
          role="group"
          :aria-label="row.question"
        >
          <UiButton
            v-for="(choice, at) in row.choices"
            :key="at"
            small
            class="choice"
            :aria-pressed="row.chosen === at"
            @click="emit('choose', row.chosen === at ? null : at)"
          >
            {{ choice }}
          </UiButton>
          <UiButton v-if="row.form && !row.fault" small @click="openDialog(OrderDialog, row.form)">
            Open the form
          </UiButton>
        </div>
      </template>
      <p v-else-if="row.chosen === null" class="muted">
        <del>{{ row.choices[0] }}</del>
      </p>
      <div v-for="(line, at) in row.lines" :key="at">
        <p>
          <span class="name">{{ row.who }}</span> · <b>{{ line.title }}</b>
        </p>
        <p class="muted small">{{ line.quote.join(' · ') }}</p>
        <p v-for="warning in line.warnings" :key="warning" class="warning small">{{ warning }}</p>
      </div>
      <p v-if="row.fault" class="row wrap small">
        <span class="fault">Not given. {{ row.fault }}</span>
        <UiButton v-if="row.form" small @click="openDialog(OrderDialog, row.form)"
          >Open the form</UiButton
        >
        <UiButton v-else-if="row.wish" small @click="openPlanner(row.wish)"
          >Open the planner</UiButton
        >
      </p>
    </div>
    <UiCheckbox
      v-if="!row.question && !row.fault"
      :label="`Accept ${row.choices[0]}`"
      hide-label
      :model-value="row.chosen !== null"
      @update:model-value="emit('choose', $event ? 0 : null)"
    />
  </li>
</template>

<style scoped>
.proposal {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) 1.5rem;
  align-items: start;
  gap: var(--space-3);
  padding: var(--space-2) 0;
  border-top: var(--hairline);
  overflow-wrap: anywhere;
}
q {
  color: var(--ink-soft);
}
.question,
.warning {
  color: var(--warning);
}
.question {
  font-weight: 600;
}
.choice {
  max-width: 100%;
  height: auto;
  white-space: normal;
}
</style>
