<script setup lang="ts">
import type { Trying } from '@shared/engine/quote/design-trial'
import type { JsonObject } from '@shared/json'
import { sameName } from '@shared/words'
import { isEqual, omit, pickBy } from 'es-toolkit'
import { get } from 'es-toolkit/compat'
import { computed, provide, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useStages } from '../../app/use-stages'
import { useSteady } from '../../app/use-steady'
import { useUndoable } from '../../forms/use-undoable'
import { UiDialog, UiNotice } from '../../ui'
import AddPart from './AddPart.vue'
import DesignPart from './DesignPart.vue'
import DesignPreview from './DesignPreview.vue'
import { editingKey, focusAdded } from './editing'
import FormulaHelp from './FormulaHelp.vue'
import { foldedAtFirst, isInUse, parts, type Part } from './parts'

const { id, ruleSet, values, replaces } = defineProps<{
  id?: string
  ruleSet: string
  values: JsonObject
  /** The activity that has the same name as an imported one, and gives way to it. */
  replaces?: { id?: string; name: string }
}>()
const emit = defineEmits<{ close: [] }>()
const { submit, finish } = useUndoable(() => emit('close'))
const entries = useTemplateRef('entries')
const draft = shallowRef(values)
const isEdited = computed(() => !isEqual(draft.value, values))
const replaced = computed(() =>
  replaces && sameName(replaces.name, String(draft.value.name)) ? replaces : undefined,
)
const trial = ref(0)
const trying = shallowRef<Trying>({})
const { data, problem } = useStages('designForm', () => ({
  ruleSet,
  values: draft.value,
  trial: trial.value,
  ...trying.value,
}))
const preview = useSteady(data, ({ isFinal }, shown) => isFinal || !(shown.trial ?? shown.fault))

/** Until a submit is refused, a field that was never filled in is no fault. */
const errors = computed(() => {
  const all = data.value?.form.errors ?? {}
  if (submit.wasRefused) return all
  return pickBy(
    all,
    (_, path) => ![undefined, ''].includes(get(draft.value, path) as string),
  ) as typeof all
})
provide(
  editingKey,
  computed(() => ({ errors: errors.value, names: Object.values(data.value?.names ?? {}).flat() })),
)

/** A part stays while it is being emptied or filled, until the GM removes it. */
const shown = shallowRef<readonly Part[]>([])
const folded = foldedAtFirst(values)
const removed = new Map<Part, JsonObject>()
/** The part that was just added takes the focus once the engine has described it. */
let arriving: Part | undefined
watch(
  data,
  (now, before) => {
    if (!now) return
    const { form, blank } = now
    const isWrong = ({ keys }: Part): boolean =>
      Object.keys(form.errors).some((path) => keys.includes(path.split('.')[0] ?? ''))
    if (!before) {
      shown.value = parts.filter(
        (part) => part.isAlways || isInUse(part, form.values, blank) || isWrong(part),
      )
    }
    const place = arriving ? `[data-part="${arriving.title}"]` : !before && '[data-part]'
    if (place) focusAdded(() => entries.value?.querySelector(place))
    arriving = undefined
  },
  { flush: 'post' },
)

function add(part: Part): void {
  arriving = part
  shown.value = parts.filter((one) => one === part || shown.value.includes(one))
  draft.value = { ...draft.value, ...(removed.get(part) ?? part.starts) }
}

/** What it held comes back if it is added again. */
function remove(part: Part): void {
  removed.set(part, pickBy(draft.value, (_, key) => part.keys.includes(String(key))) as JsonObject)
  shown.value = shown.value.filter((one) => one !== part)
  draft.value = omit(draft.value, part.keys)
}

async function save(): Promise<void> {
  const input = { id: id ?? replaced.value?.id, ruleSet, values: draft.value }
  await finish('design/save', input, 'The activity is saved')
}
</script>

<template>
  <UiDialog
    size="full"
    class="design-dialog"
    :title="id ? 'Edit an activity' : 'New activity'"
    submit-label="Save activity"
    :busy="submit.isBusy"
    :unsaved="isEdited"
    @submit="save"
    @close="emit('close')"
  >
    <UiNotice v-if="submit.message || problem" kind="danger">
      {{ submit.message ?? problem?.message }}
    </UiNotice>
    <UiNotice v-if="replaced">
      You already have an activity called {{ replaced.name }}. Saving replaces it. To keep both,
      give this one another name.
    </UiNotice>
    <div v-if="data" class="panes grow">
      <div class="stack tight">
        <div ref="entries" class="entries stack scroll grow">
          <DesignPart
            v-for="part in shown"
            :key="part.title"
            v-model="draft"
            :part="part"
            :form="data.form"
            :starts-folded="folded.includes(part) && !removed.has(part)"
            @remove="remove(part)"
          />
        </div>
        <div class="tools row">
          <AddPart :parts="parts.filter((one) => one.group && !shown.includes(one))" @add="add" />
          <FormulaHelp :names="data.names" />
        </div>
      </div>
      <DesignPreview
        v-model="trying"
        :rule-set="ruleSet"
        :trial="preview?.trial"
        :fault="preview?.fault"
        @again="trial++"
      />
    </div>
  </UiDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 33%, 28rem);
  gap: var(--space-4);
}
.entries {
  margin: -4px -4px 0;
  padding: 4px var(--space-3) var(--space-3) 4px;
}
.entries > * {
  flex: none;
}
.tools {
  padding-top: var(--space-2);
  border-top: var(--hairline);
}
</style>

<style>
.ui-dialog.design-dialog[data-size] {
  width: 80rem;
}
</style>
