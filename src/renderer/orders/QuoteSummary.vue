<script setup lang="ts">
import type { Hour } from '@shared/calendar'
import { costsInWords } from '@shared/campaign/cost-words'
import { firstDays } from '@shared/campaign/horizon'
import type { Repeat } from '@shared/campaign/terms'
import type { Outlook } from '@shared/engine/quote/outlook'
import type { Quote } from '@shared/engine/quote/quote'
import { counted, percent, signed } from '@shared/words'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import { toneIcons, UiTerm } from '../ui'
import { amountsInWords, briefDate, rounded, sourceInWords } from './forecast-words'

const {
  quote,
  outlook,
  startsNow,
  repeat = 'once',
} = defineProps<{
  quote: Quote
  outlook?: Outlook
  /** It is one attempt that begins at once, so the quote alone has its dates and its cost. */
  startsNow?: boolean
  repeat?: Repeat['kind']
  /** How many characters get the order. */
  count?: number
  /** It sells what it makes, which its odds do not tell. */
  sells?: boolean
}>()
const campaign = useCampaign()
const repeats = computed(() => repeat !== 'once')

const spreadMeaning =
  'The dice decide how long it takes. Each figure is the chance that it has ended by that date.'

function waitFor(hour: Hour): string {
  const days = campaign.dayOf(hour) - campaign.today
  if (hour === campaign.overview.now) return 'at once'
  return `in ${days ? counted(days, 'day') : campaign.calendar.formatSpan(hour - campaign.overview.now)}`
}

const isSameDay = (a: Hour | null, b: Hour | null): boolean =>
  a === b || (a !== null && b !== null && campaign.dayOf(a) === campaign.dayOf(b))

const begins = computed(() => {
  const [soon = null, middle = null, late = null] = outlook?.forecast.whole.start ?? []
  if (middle === null) return undefined
  const about = isSameDay(soon, late) ? '' : 'about '
  return { date: about + campaign.dateOf(middle), wait: waitFor(middle) }
})

const finishes = computed(() => {
  const finish = outlook?.finish ?? (startsNow && quote.steps.length > 0 ? quote.finish : undefined)
  // Where it never ends, the notes below say why.
  if (!finish || (outlook && finish[0] === null && !outlook.forecast.whole.isOpenEnded)) return []
  if (
    outlook?.forecast.stalls.some(({ hasBegun, chance }) => !hasBegun && chance === 1) &&
    !begins.value
  )
    return []
  if (finish[0] === null && repeat === 'for-good')
    return [{ label: 'Ends', date: 'Goes on for good', wait: '' }]
  const isFixed = isSameDay(finish[0], finish[2])
  const labels = isFixed
    ? [finish[2] === null ? 'Done' : 'Done by']
    : ['10% by', '50% by', '90% by']
  const never = outlook?.forecast.followedTo === undefined ? 'Not in ten years' : 'No end in sight'
  return labels.map((label, at) => {
    const hour = (isFixed ? finish[2] : finish[at]) ?? null
    if (hour === null) return { label, date: never, wait: '' }
    return { label, date: campaign.dateOf(hour), wait: waitFor(hour) }
  })
})

const supposition = computed(() => {
  const { stalls = [], start, finish, whole } = outlook?.forecast ?? {}
  const isLacking = !!outlook?.missing.length
  const differs = String([start, finish]) !== String([whole?.start, whole?.finish])
  if (stalls.length === 0 || !(differs || isLacking)) return ''
  const isUpToEarlierWork = stalls.every(({ cause }) => cause === 'product' || cause === 'queue')
  if (isLacking || !isUpToEarlierWork) return 'Once it has all that it needs:'
  return stalls.some(({ hasBegun }) => !hasBegun) ? 'If the earlier work allows:' : ''
})

const span = computed(() =>
  outlook?.forecast.whole.isOpenEnded ? `in its first ${firstDays} days` : '',
)

const cost = computed(() => {
  if (outlook && (outlook.cost.length > 0 || begins.value))
    return { text: amountsInWords(campaign, outlook.cost), note: span.value }
  const text = costsInWords(campaign.overview.currency, quote.cost).join(', ')
  return { text, note: repeats.value ? 'each attempt' : '' }
})

// What one attempt makes, and does to the sheet, is told by its odds and its facts.
const isSeveral = computed(() => repeats.value && !!outlook)
const sheet = computed(() =>
  (outlook?.forecast.whole.sheet ?? [])
    .map((change) => `${change.name} ${change.error ? 'about ' : ''}${signed(rounded(change))}`)
    .join(', '),
)
const source = computed(() => {
  if (!outlook) return ''
  const isSampled = !outlook.isExact || outlook.forecast.stalls.length > 0
  return isSampled ? sourceInWords(campaign, outlook.forecast) : ''
})
</script>

<template>
  <div class="summary stack">
    <h4 v-if="supposition" class="supposed small">{{ supposition }}</h4>
    <dl v-if="begins || finishes.length === 1" class="facts">
      <template v-if="begins">
        <dt>Begins</dt>
        <dd>
          <span class="serif">{{ begins.date }}</span>
          <span class="muted small">{{ begins.wait }}</span>
        </dd>
      </template>
      <template v-for="{ label, date, wait } in finishes.length === 1 ? finishes : []" :key="label">
        <dt>{{ label }}</dt>
        <dd>
          <span class="serif">{{ date }}</span>
          <span class="muted small">
            {{ wait }}{{ wait && outlook?.isExact && quote.mayEndEarly ? ', unless it fails' : '' }}
          </span>
        </dd>
      </template>
    </dl>
    <h4 v-if="finishes.length > 1" class="ends caps">
      <UiTerm :meaning="spreadMeaning">Ends</UiTerm>
    </h4>
    <dl v-if="finishes.length > 1" class="finishes">
      <div v-for="{ label, date, wait } in finishes" :key="label">
        <dt class="muted small">{{ label }}</dt>
        <dd class="serif">{{ date }}</dd>
        <dd class="muted small">{{ wait }}</dd>
      </div>
    </dl>
    <dl
      v-if="cost.text || quote.risks.length > 0 || isSeveral || sells || (count ?? 1) > 1"
      class="facts"
    >
      <template v-if="(count ?? 1) > 1 && outlook?.allDone">
        <dt>All done</dt>
        <dd class="serif">
          {{ outlook.forecast.isCertain ? 'by' : 'about' }}
          {{ briefDate(campaign, outlook.allDone) }}
        </dd>
      </template>
      <template v-if="cost.text">
        <dt>Costs</dt>
        <dd>
          <span>{{ cost.text }}</span>
          <span class="muted small">
            {{ outlook && (count ?? 1) > 1 ? 'between them' : '' }} {{ cost.note }}
          </span>
        </dd>
      </template>
      <template v-if="(isSeveral || sells) && outlook?.made.length">
        <dt>Makes</dt>
        <dd>
          <span>{{ amountsInWords(campaign, outlook.made) }}</span>
          <span class="muted small">{{ span }}</span>
        </dd>
      </template>
      <template v-if="isSeveral && sheet">
        <dt>Sheet</dt>
        <dd>{{ sheet }}</dd>
      </template>
      <template v-if="quote.risks.length > 0">
        <dt>Risks</dt>
        <dd>
          <span
            v-for="{ label, tone, chance } in quote.risks"
            :key="label"
            class="risk"
            :data-tone="tone"
          >
            <component :is="toneIcons[tone]" /> {{ label }} <b class="num">{{ percent(chance) }}</b>
          </span>
          <span v-if="repeats" class="muted small">each attempt</span>
        </dd>
      </template>
    </dl>
    <p v-if="source" class="muted source">{{ source }}</p>
  </div>
</template>

<style scoped>
.summary {
  gap: 0.35rem;
}
.summary:empty {
  display: none;
}
.supposed {
  font-style: italic;
  font-weight: 400;
}
.facts {
  grid-template-columns: 4.5rem minmax(0, 1fr);
  column-gap: var(--space-2);
}
.facts dd {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 var(--space-2);
}
.facts + .ends {
  margin-top: var(--space-1);
}
.finishes {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-3);
  margin-top: -0.35rem;
}
.risk > svg {
  display: inline;
  color: var(--tone);
  vertical-align: -0.15em;
}
.source {
  font-size: var(--text-xs);
}
</style>
