<script setup lang="ts">
import { X } from '@lucide/vue'
import { groupsOf } from '@shared/groups'
import type { CharacterDetail } from '@shared/views/characters/detail'
import { formatNumber } from '@shared/words'
import { computed, ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { useSubmit } from '../forms/use-submit'
import { UiButton, UiField, UiIconButton, UiInput } from '../ui'
import { readResults } from './read-results'

const { character } = defineProps<{ character: CharacterDetail }>()
const campaign = useCampaign()
const submit = useSubmit()
const dice = ref(character.prerolled.at(-1)?.dice ?? character.usualDice[0] ?? '1d20')
const text = ref('')
const unread = ref<string>()
const rows = computed(() =>
  groupsOf(character.prerolled, (roll) => roll.dice).map((rolls) => ({
    kind: rolls[0].dice,
    totals: rolls.map(({ total }) => total),
  })),
)

async function add(): Promise<void> {
  const read = readResults(text.value)
  unread.value = read.unread && `“${read.unread}” is not a whole number.`
  if (unread.value || read.totals.length === 0) return
  const rolls = read.totals.map((total) => ({ dice: dice.value, total }))
  if (await submit.send('character/add-dice', { id: character.id, rolls })) text.value = ''
}

async function clear(kind: string): Promise<void> {
  const { id } = character
  // The command replaces all the results, and those on screen may lack the last change.
  const receipt = await campaign.send('character/preroll', async () => {
    const reply = await campaign.peek('characterDetail', { character: id })
    const { prerolled } = (reply.ok && reply.value) || character
    return { id, rolls: prerolled.filter((roll) => roll.dice !== kind) }
  })
  campaign.offerUndo(receipt, `Cleared the ${kind} results`)
}
</script>

<template>
  <p class="muted small">
    An advance stops to ask for each roll, unless results entered here are waiting. They are used in
    order.
  </p>
  <div v-for="{ kind, totals } in rows" :key="kind" class="row">
    <b class="num">{{ kind }}</b>
    <ol class="row wrap tight grow" :aria-label="`${kind} results waiting`">
      <li v-for="(total, at) in totals" :key="at" class="result num">{{ formatNumber(total) }}</li>
    </ol>
    <UiIconButton small :label="`Clear the ${kind} results`" :icon="X" @click="clear(kind)" />
  </div>
  <form class="entering" novalidate @submit.prevent="add">
    <UiField label="Dice rolled"
      ><UiInput v-model="dice" :suggestions="character.usualDice"
    /></UiField>
    <UiField label="Natural results" :error="unread ?? submit.cause">
      <UiInput v-model="text" placeholder="14, 3, 19" />
    </UiField>
    <UiButton type="submit" aria-label="Add results" :busy="submit.isBusy">Add</UiButton>
  </form>
</template>

<style scoped>
.entering {
  display: grid;
  grid-template-columns: 5.5rem minmax(0, 1fr) auto;
  align-items: start;
  gap: var(--space-2);
}
.entering > button {
  margin-top: 1.4rem;
}
.result {
  min-width: 1.75rem;
  padding: 0.1rem var(--space-1);
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius);
  background: var(--raised);
  text-align: center;
}
</style>
