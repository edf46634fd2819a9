<script setup lang="ts">
import { Copy, Download } from '@lucide/vue'
import { hoursOfDays } from '@shared/calendar'
import type { Recap } from '@shared/formats/recap/recap'
import type { RecapView } from '@shared/views/journal/recap'
import { computed, ref, shallowRef, watch } from 'vue'
import { useCampaign } from '../app/campaign'
import { valueOrToast } from '../app/replies'
import DateField from '../forms/DateField.vue'
import {
  toast,
  UiButton,
  UiCheckbox,
  UiDialog,
  UiMenu,
  UiNotice,
  UiProgress,
  UiSegmented,
  UiSelect,
} from '../ui'
import { downloadRecaps, type RecapFormat } from './download-recaps'
import RecapPreview from './RecapPreview.vue'
import { useCopyInParts } from './use-copy-in-parts'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const player = ref<string>()
const period = ref<'since' | 'between'>('since')
const first = ref<number | undefined>(campaign.today - campaign.calendar.daysInWeek)
const last = ref<number | undefined>(campaign.today)
const again = ref(false)
const result = shallowRef<RecapView>()
/** While the next one is made, the last stays on screen but cannot be posted. */
const isLoading = ref(false)
const posted = shallowRef<RecapView>()

const players = campaign.overview.players.map(({ id, name }) => ({
  value: id,
  label: `For ${name}`,
}))
const isBackwards = computed(
  () => period.value === 'between' && (first.value ?? -Infinity) > (last.value ?? Infinity),
)

/** A correction goes out with the news, so that neither can be posted without the other. */
const recaps = computed((): Recap[] => {
  if (!result.value || isBackwards.value) return []
  const { recap, correction } = result.value
  if (!correction) return [recap]
  const hasNews = recap.sections.some(({ lines, totals }) => lines.length + totals.length > 0)
  return hasNews ? [correction, recap] : [correction]
})
const { part, copyNext } = useCopyInParts(() => recaps.value)

// Not a live view: posting moves the mark, and the recap must stay while its pieces are copied.
watch(
  [player, period, first, last, again],
  async (_, __, onStale) => {
    let isStale = false
    onStale(() => (isStale = true))
    isLoading.value = true
    const { began, now } = campaign.overview
    const { from = began, to = now } = hoursOfDays(campaign.calendar, first.value, last.value)
    const between = period.value === 'between' ? { from, to } : undefined
    const asked = { player: player.value ?? '', between, again: again.value }
    const reply = await campaign.view('recap', asked)
    if (isStale) return
    isLoading.value = false
    result.value = valueOrToast(reply)
  },
  { immediate: true },
)

/** It is marked once, however often it is copied or saved. */
async function markPosted(view: RecapView): Promise<void> {
  if (posted.value === view) return
  posted.value = view
  if (!(await campaign.send('recap/mark', view.mark))) posted.value = undefined
}

async function takeBack(): Promise<void> {
  if (await campaign.send('recap/unmark', null)) posted.value = undefined
}

async function copy(): Promise<void> {
  const view = result.value
  if (!view || recaps.value.length === 0) return
  const copied = await copyNext()
  toast(`Copied${copied.part}.`, { tone: 'success' })
  if (copied.isLast) await markPosted(view)
}

async function save(format: RecapFormat): Promise<void> {
  const [view, newest] = [result.value, recaps.value.at(-1)]
  if (!view || !newest || isLoading.value) return
  const name = `${newest.title}, ${newest.period}`
  const isSaved = await downloadRecaps(name, recaps.value, format)
  if (isSaved) await markPosted(view)
}

const saving = [
  { label: 'As Markdown', run: () => save('md') },
  { label: 'As a page to print', run: () => save('html') },
]
</script>

<template>
  <UiDialog
    title="Recap"
    :unsaved="false"
    description="As the players know it: no secrets and no dice."
    size="wide"
    :busy="isLoading"
    @submit="copy"
    @close="emit('close')"
  >
    <div class="row wrap">
      <UiSelect
        v-model="player"
        class="player"
        aria-label="For"
        placeholder="For everyone"
        optional
        :options="players"
      />
      <UiSegmented
        v-model="period"
        label="Period"
        :options="[
          { value: 'since', label: 'Since the last one' },
          { value: 'between', label: 'Between dates' },
        ]"
      />
      <p v-if="posted && posted === result" class="posted row small muted" role="status">
        Marked as posted.
        <UiButton small @click="takeBack">It was not posted</UiButton>
      </p>
    </div>
    <template v-if="period === 'between'">
      <div class="fields">
        <DateField v-model="first" label="From" look-back placeholder="The beginning" />
        <DateField
          v-model="last"
          label="To"
          look-back
          placeholder="Today"
          :error="isBackwards ? 'Enter a later date.' : undefined"
        />
      </div>
      <UiCheckbox
        v-if="result?.hasPosted"
        v-model="again"
        label="Repeat what has already been posted of these days"
      />
    </template>
    <UiNotice v-if="result?.correction && campaign.overview.rewound" kind="warning">
      The campaign is rewound, so this takes back all that came later. Replay first, to correct only
      what changes.
    </UiNotice>
    <UiNotice v-else-if="result?.correction">
      Some of what was posted has changed, so this recap begins with a correction.
    </UiNotice>
    <RecapPreview v-if="recaps.length > 0" class="preview grow" :recaps="recaps" />
    <UiProgress v-else-if="isLoading" label="Writing the recap" />
    <template #footer>
      <UiMenu
        v-if="recaps.length > 0"
        label="Save"
        show-label
        variant="plain"
        :icon="Download"
        :items="saving"
      />
      <UiButton
        type="submit"
        variant="primary"
        :icon="Copy"
        :busy="isLoading"
        :disabled="recaps.length === 0"
      >
        Copy{{ part }} for Discord
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.player {
  width: 14rem;
}
.preview {
  height: auto;
  min-height: 10rem;
}
.posted {
  margin-left: auto;
}
</style>
