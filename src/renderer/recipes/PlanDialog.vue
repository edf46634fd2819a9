<script setup lang="ts">
import { Copy, Route } from '@lucide/vue'
import type { Wish } from '@shared/engine/planning/wish'
import { sameJson } from '@shared/json'
import { formatNumber } from '@shared/words'
import { refDebounced } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import { useStages } from '../app/use-stages'
import { useUndoable } from '../forms/use-undoable'
import { copyText, toast, UiButton, UiDialog, UiEmpty, UiNotice, UiProgress } from '../ui'
import type { FirstWish } from './open-planner'
import PlanChoices from './PlanChoices.vue'
import PlanMissing from './PlanMissing.vue'
import PlanQuestions from './PlanQuestions.vue'
import PlanRisks from './PlanRisks.vue'
import PlanTree from './PlanTree.vue'
import SellerLine from './SellerLine.vue'
import WishFields from './WishFields.vue'

const { first } = defineProps<{ first: FirstWish }>()
const emit = defineEmits<{ close: [] }>()
const { submit, finish } = useUndoable(() => emit('close'))
const wish = shallowRef<Wish>({ want: '', ...first })
const answers = shallowRef<NonNullable<Wish['answers']>>({})
const asked = computed(() =>
  (wish.value.design ?? wish.value.want?.trim())
    ? { ...wish.value, answers: answers.value }
    : undefined,
)
const settled = refDebounced(asked, 120)
const { data, problem, isLoading } = useStages(
  'plans',
  () => settled.value && { wish: settled.value },
)

/** A plan is remembered by its first virtue, such as being the cheapest, since surer figures may put the plans in another order. */
const virtue = ref<string>()
const plan = computed(() => {
  const plans = data.value?.plans ?? []
  return plans.find(({ virtues }) => virtues.some((one) => one === virtue.value)) ?? plans[0]
})
const isStale = computed(() => isLoading.value || !sameJson(settled.value, asked.value))
watch(
  () => wish.value.want,
  () => (virtue.value = undefined),
)

async function accept(): Promise<void> {
  if (plan.value && !isStale.value) await finish('goal/add', plan.value.goal)
}

async function copy(): Promise<void> {
  await copyText(plan.value?.answer.join('\n') ?? '')
  toast('Copied the answer for the player.', { tone: 'success' })
}
</script>

<template>
  <UiDialog
    size="wide"
    title="Plan how to get a thing"
    :busy="submit.isBusy"
    @submit="accept"
    @close="emit('close')"
  >
    <div class="planner grow">
      <div class="wish stack scroll">
        <WishFields
          v-model="wish"
          :errors="problem?.fields"
          :quantity="data?.quantity"
          :setbacks="plan?.goal.budget.setbacks"
        >
          <PlanQuestions
            v-if="data?.questions.length"
            v-model="answers"
            :questions="data.questions"
          />
        </WishFields>
      </div>
      <section
        class="plans stack scroll"
        aria-label="Plans"
        tabindex="0"
        :aria-busy="isStale || data?.isFinal === false"
      >
        <UiNotice v-if="submit.cause" kind="danger">{{ submit.cause }}</UiNotice>
        <UiNotice v-if="problem" :kind="problem.fields ? 'info' : 'danger'">
          {{ problem.fields ? 'Fill in the form, and the plans will follow.' : problem.message }}
        </UiNotice>
        <template v-else-if="data && asked">
          <header class="row between">
            <h3>{{ data.quantity > 1 ? `${data.quantity} × ` : '' }}{{ data.name }}</h3>
            <p v-if="data.held > 0" class="muted small">
              The table already holds {{ formatNumber(data.held) }}
            </p>
          </header>
          <p v-if="data.similar" class="row">
            Did you mean
            <UiButton small @click="wish = { ...wish, want: data.similar }">{{
              data.similar
            }}</UiButton>
          </p>
          <SellerLine
            v-if="data.sellers[0]"
            :seller="data.sellers[0]"
            :name="data.name"
            :quantity="data.quantity"
            :holder="wish.deliverTo"
          />
          <template v-if="plan">
            <PlanChoices
              :plans="data.plans"
              :chosen="plan"
              :is-final="data.isFinal"
              @choose="virtue = $event"
            />
            <PlanTree :steps="plan.tree" />
            <PlanRisks :figures="plan.figures" :is-final="data.isFinal" />
          </template>
          <template v-else>
            <PlanMissing v-if="data.missing.length > 0" :missing="data.missing" />
            <PlanTree v-if="data.nearest.length > 0" :steps="data.nearest" />
          </template>
        </template>
        <UiProgress v-else-if="asked" label="Planning" />
        <UiEmpty v-else title="What do they want?" :icon="Route">
          Name a thing, such as “wand of fire”. Athanor works back through stock, markets, gathering
          and crafting, and tries each plan against everyone’s queue.
        </UiEmpty>
      </section>
    </div>
    <template #footer="{ close }">
      <UiButton v-if="plan" :icon="Copy" :disabled="isStale || !data?.isFinal" @click="copy"
        >Copy for the player</UiButton
      >
      <span class="grow" />
      <UiButton @click="close">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :busy="submit.isBusy" :disabled="!plan || isStale"
        >Queue this plan</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.planner {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(16rem, 3fr) minmax(0, 7fr);
  gap: var(--space-4);
}
.wish {
  margin: -4px;
  padding: 4px var(--space-2) 4px 4px;
}
.plans {
  gap: var(--space-4);
  padding: var(--space-4);
  border: var(--hairline);
  border-radius: var(--radius-lg);
  background: var(--sunken);
}
.wish > :deep(*),
.plans > :deep(*) {
  flex-shrink: 0;
}
h3 {
  font-size: var(--text-xl);
  overflow-wrap: anywhere;
}
</style>
