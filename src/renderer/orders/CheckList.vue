<script setup lang="ts">
import { Check, Gavel, Hourglass, Pencil, Plus, X } from '@lucide/vue'
import type { Quote } from '@shared/engine/quote/quote'
import { computed } from 'vue'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { sendIfAgreed } from '../app/warnings'
import CharacterDialog from '../characters/CharacterDialog.vue'
import RoomDialog from '../stores/RoomDialog.vue'
import type { Wanted } from '../stores/stock-rows'
import RuleText from '../forms/RuleText.vue'
import { UiButton } from '../ui'
import AddMissing from './AddMissing.vue'

type Item = Quote['checks'][number]

const { checks, character, missing } = defineProps<{
  checks: readonly Item[]
  character: string
  /** What the whole order lacks, where a forecast has found that. */
  missing?: readonly Wanted[]
  canWaive?: boolean
}>()
const emit = defineEmits<{ waive: [id: string] }>()
const campaign = useCampaign()

const looks = {
  met: { icon: Check, tone: 'success', word: 'Met' },
  waived: { icon: Gavel, tone: 'cursed', word: 'Waived' },
  lacking: { icon: X, tone: 'disaster', word: 'Not met' },
  waiting: { icon: Hourglass, tone: 'triumph', word: 'Waits' },
}

// Rows are keyed before they are sorted, or the focus would stay on a button that now serves another need.
const sorted = computed(() =>
  checks
    .map((check, at) => ({ check, key: `${check.id} ${at}` }))
    .toSorted((a, b) => Number(a.check.met) - Number(b.check.met)),
)

function lookOf({ met, waived, cause, isComing }: Item): (typeof looks)['met'] {
  if (met) return waived ? looks.waived : looks.met
  return ['rule', 'stock', 'no-room'].includes(cause) && !isComing ? looks.lacking : looks.waiting
}

function missingStock(): readonly Wanted[] {
  if (missing?.length) return missing
  return checks.flatMap(({ met, cause, lacking }): Wanted[] => {
    if (met || cause !== 'stock' || !lacking) return []
    const { name, quantity, isMoney } = lacking
    return [isMoney ? { money: quantity } : { name, quantity }]
  })
}

/** Whoever gets to it first only by priority. */
function rivalOf({ met, cause, by }: Item): string | undefined {
  return met || cause === 'helper' ? undefined : by?.find((other) => other !== character)
}

/** One swap settles all that two characters both want, so it is offered once. */
function isLastWithRival(check: Item): boolean {
  const rival = rivalOf(check)
  return !!rival && checks.findLast((other) => rivalOf(other) === rival) === check
}

async function goFirst(before: string): Promise<void> {
  const warning = { verb: 'Go', name: `before ${campaign.nameOf(before)}` }
  await sendIfAgreed({ type: 'character/go-before', input: { id: character, before } }, warning)
}
</script>

<template>
  <ul class="checks stack" aria-label="Requirements">
    <li
      v-for="{ check, key } in sorted"
      :key="key"
      :data-tone="lookOf(check).tone"
      :class="{ 'met small': check.met }"
    >
      <component :is="lookOf(check).icon" role="img" :aria-label="lookOf(check).word" />
      <div class="stack tight">
        <span
          ><RuleText :text="check.label" :character="character" />
          <em v-if="check.waived" class="muted small">waived</em>
          <em v-else-if="check.isComing" class="muted small">{{
            check.met ? 'after earlier work' : 'comes in time'
          }}</em></span
        >
        <span v-if="!check.met" class="way-out row wrap tight">
          <span
            v-if="check.fix && !(check.lacking && check.fix.startsWith('Add '))"
            class="muted small"
            >{{ check.fix }}</span
          >
          <AddMissing
            v-if="check.cause === 'stock' && check.lacking"
            :rows="missingStock()"
            :character="character"
          />
          <UiButton
            v-else-if="check.id === 'room' && (check.lacking || check.by)"
            small
            :icon="Plus"
            @click="openDialog(RoomDialog, { kind: check.lacking?.name })"
          >
            Add a room
          </UiButton>
          <UiButton
            v-else-if="check.isOnSheet"
            small
            :icon="Pencil"
            @click="openDialog(CharacterDialog, { character })"
            >Edit the sheet</UiButton
          >
          <UiButton
            v-if="!canWaive && isLastWithRival(check)"
            small
            @click="goFirst(rivalOf(check) ?? '')"
          >
            Go before {{ campaign.nameOf(rivalOf(check) ?? '') }}
          </UiButton>
          <UiButton
            v-if="canWaive && check.canWaive"
            small
            :aria-label="`Waive ${check.label}`"
            @click="emit('waive', check.id)"
          >
            Waive
          </UiButton>
        </span>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.checks {
  gap: var(--space-2);
}
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-2);
  overflow-wrap: anywhere;
}
.met + .met {
  margin-top: calc(-1 * var(--space-1));
}
li > svg {
  margin-top: 0.2em;
  color: var(--tone);
}
em {
  margin-left: var(--space-1);
}
.way-out > span {
  margin-right: var(--space-1);
}
</style>
