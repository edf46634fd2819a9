<script setup lang="ts">
import { Printer, Sparkles } from '@lucide/vue'
import { cardsPerSheet, facesOf } from '@shared/formats/cards/faces'
import { counted, formatNumber } from '@shared/words'
import { computed, reactive, ref } from 'vue'
import { useCampaign } from '../app/campaign'
import { useView } from '../app/use-view'
import { useWhenFresh } from '../app/use-when-fresh'
import { holderChoices } from '../stores/choices'
import { UiButton, UiCheckbox, UiDialog, UiEmpty, UiField, UiSearch, UiSelect } from '../ui'
import CardSheet from './CardSheet.vue'
import { printCards } from './print-cards'

const props = defineProps<{ holder?: string }>()
const emit = defineEmits<{ close: [] }>()
const mostListed = 10 * cardsPerSheet
const holders = holderChoices(useCampaign().overview)
const whose = ref(props.holder)
const find = ref('')
const showsValues = ref(true)
const copiesStacks = ref(false)
const leftOut = reactive(new Set<string>())
const { data, isLoading } = useView('itemCards', () => ({
  holder: whose.value,
  find: find.value,
  limit: mostListed,
}))
const rows = computed(() => data.value?.rows ?? [])

const cards = computed(() =>
  rows.value
    .filter(({ id }) => !leftOut.has(id))
    .flatMap(({ card, quantity }) => {
      const length = copiesStacks.value ? Math.min(Math.ceil(quantity), cardsPerSheet) : 1
      return Array.from({ length }, () =>
        showsValues.value ? card : { ...card, value: undefined },
      )
    }),
)
const faces = computed(() => cards.value.flatMap(facesOf))
const sheets = computed(() => Math.ceil(faces.value.length / cardsPerSheet))
const print = useWhenFresh(isLoading, () => sheets.value > 0 && printCards(cards.value))

function choose(ids: readonly string[], isChosen: boolean): void {
  for (const id of ids) {
    if (isChosen) leftOut.delete(id)
    else leftOut.add(id)
  }
}
</script>

<template>
  <UiDialog
    title="Print item cards"
    description="Nine poker-size cards to a sheet of A4 or Letter. They hold no secrets."
    size="large"
    @close="emit('close')"
  >
    <div class="panes">
      <div class="stack">
        <div class="row">
          <UiSearch v-model="find" class="grow" label="Search the items" />
          <UiField label="Holder" hide-label>
            <UiSelect v-model="whose" optional placeholder="Everyone" :options="holders" />
          </UiField>
        </div>
        <template v-if="data && rows.length > 0">
          <UiCheckbox
            :label="
              data.count > rows.length
                ? `The first ${rows.length} of ${formatNumber(data.count)}`
                : 'All of these'
            "
            :model-value="rows.every(({ id }) => !leftOut.has(id))"
            @update:model-value="
              choose(
                rows.map(({ id }) => id),
                !!$event,
              )
            "
          />
          <ul class="choices scroll stack tight" aria-label="Items">
            <li v-for="{ id, card, holderName, quantity } in rows" :key="id" class="row between">
              <UiCheckbox
                :label="quantity === 1 ? card.name : `${card.name} ×${formatNumber(quantity)}`"
                :model-value="!leftOut.has(id)"
                @update:model-value="choose([id], !!$event)"
              />
              <span class="muted small truncate">{{ holderName }}</span>
            </li>
          </ul>
          <div class="row wrap loose">
            <UiCheckbox v-model="showsValues" label="Show values" />
            <UiCheckbox v-model="copiesStacks" label="A card for each in a stack, up to nine" />
          </div>
        </template>
        <UiEmpty v-else-if="data" compact title="No magic items or potions here" :icon="Sparkles">
          Each one that is made or found gets a card.
        </UiEmpty>
      </div>
      <div class="paper" role="img" aria-label="The first sheet">
        <CardSheet :faces="faces.slice(0, cardsPerSheet)" />
      </div>
    </div>
    <template #footer="{ close }">
      <p class="grow muted" role="status">
        {{ counted(faces.length, 'card') }} on {{ counted(sheets, 'sheet') }}. Print at 100% scale.
      </p>
      <UiButton @click="close">Done</UiButton>
      <UiButton variant="primary" :icon="Printer" :disabled="sheets === 0" @click="print">
        Print
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template: 440px / minmax(0, 1fr) auto;
  gap: var(--space-5);
}
.choices {
  flex: 1;
  min-height: 0;
  padding: var(--space-2) var(--space-1);
  border-block: var(--hairline);
}
.choices span {
  flex: none;
  max-width: 40%;
}
.paper {
  width: 320px;
  padding: 10px;
  overflow: hidden;
  border: var(--hairline);
  background: white;
  box-shadow: var(--shadow);
}
.paper > * {
  transform: scale(0.414);
  transform-origin: 0 0;
}
</style>
