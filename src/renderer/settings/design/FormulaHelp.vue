<script setup lang="ts">
import { mainCoin } from '@shared/campaign/money'
import type { FormulaNames } from '@shared/engine/api/rule-set'
import { computed } from 'vue'
import { useCampaign } from '../../app/campaign'
import { UiButton, UiPopover } from '../../ui'

const { names } = defineProps<{ names: FormulaNames }>()
const campaign = useCampaign()
const groups = computed(() =>
  Object.entries({
    'Its own': names.own,
    Tables: names.tables.map((name) => `${name}(row, "column")`),
    Scores: names.scores,
    Rulings: names.rulings,
    Always: names.given,
    'In results': names.afterwards,
    Signs: ['+ - * /', '= <> < <= > >=', 'and', 'or', 'not'],
    Arithmetic: ['if(test, a, b)', 'min(a, b)', 'max(a, b)', 'floor(a)', 'ceil(a)', 'round(a)'],
    'By name': [
      'score("Lore")',
      'rank("Lore")',
      'knows("Spells", "Sleep")',
      'price("Sword")',
      'stock("Iron")',
    ],
  }).filter(([, list]) => list.length > 0),
)
</script>

<template>
  <UiPopover label="Formulas" align="start" text-only>
    <template #trigger><UiButton variant="quiet">ƒ Formulas</UiButton></template>
    <div class="help stack small">
      <p>
        A field marked ƒ takes a number, or a formula such as <b>ceil(Price / 10)</b>. Money in a
        formula is counted in {{ mainCoin(campaign.overview.currency).name }}. In a name or a text,
        put the formula in braces: <b>Scroll of {Spell}</b>.
      </p>
      <dl>
        <template v-for="[title, list] in groups" :key="title">
          <dt class="caps">{{ title }}</dt>
          <dd>{{ list.join(' · ') }}</dd>
        </template>
      </dl>
    </div>
  </UiPopover>
</template>

<style scoped>
.help {
  width: 28rem;
  max-width: 100%;
}
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  gap: var(--space-2) var(--space-3);
}
</style>
