<script setup lang="ts">
import type { Answers, PlannerQuestion } from '@shared/engine/planning/questions'
import { listed } from '@shared/words'
import { uniq } from 'es-toolkit'
import MoneyField from '../money/MoneyField.vue'
import { useStockNames } from '../stores/use-stock-names'
import { UiField, UiInput, UiNumber, UiSelect } from '../ui'

defineProps<{ questions: readonly PlannerQuestion[] }>()
const answers = defineModel<Answers>({ required: true })
const known = useStockNames()

function set(question: string, answer: string | number | undefined): void {
  answers.value = { ...answers.value, [question]: answer }
}

function shown({ question, answer }: PlannerQuestion): string | number | undefined {
  return Object.hasOwn(answers.value, question) ? answers.value[question] : (answer ?? undefined)
}

/** What is known for the effect comes first. The GM may rule that any other good suits it. */
function namesFor(one: PlannerQuestion & { kind: 'ingredient' }): string[] {
  return uniq([
    ...one.suggestions.map(({ name }) => name),
    ...known.suggest(String(shown(one) ?? '')),
  ])
}

function helpFor({ answer, suggestions }: PlannerQuestion & { kind: 'ingredient' }): string {
  const { effects = [] } = suggestions.find(({ name }) => name === answer) ?? {}
  if (effects.length > 0) return `${answer} is known for ${listed(effects)}.`
  return answer ? '' : 'No ingredient is known for that yet. Name one.'
}
</script>

<template>
  <div class="questions stack" role="group" aria-label="Your ruling">
    <h3 class="caps">Your ruling</h3>
    <template v-for="one in questions" :key="one.question">
      <UiField v-if="one.kind === 'ingredient'" :label="one.question" :help="helpFor(one)">
        <UiInput
          :placeholder="one.answer"
          :model-value="shown(one) as string"
          :suggestions="namesFor(one)"
          @update:model-value="set(one.question, $event)"
        />
      </UiField>
      <UiField v-else-if="one.kind === 'choice'" :label="one.question">
        <UiSelect
          :options="one.options.map((value) => ({ value, label: value }))"
          :model-value="one.answer"
          @update:model-value="set(one.question, $event)"
        />
      </UiField>
      <MoneyField
        v-else-if="one.kind === 'money'"
        :label="one.question"
        placeholder=""
        shows-zero
        :model-value="shown(one) as number"
        @update:model-value="set(one.question, $event)"
      />
      <UiField v-else :label="one.question">
        <UiNumber
          :placeholder="one.answer"
          :model-value="shown(one) as number"
          @update:model-value="set(one.question, $event)"
        />
      </UiField>
    </template>
  </div>
</template>

<style scoped>
.questions {
  padding-left: var(--space-3);
  border-left: 2px solid var(--accent);
}
</style>
