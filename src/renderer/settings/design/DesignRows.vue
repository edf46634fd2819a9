<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { FieldView } from '@shared/forms/describe'
import type { JsonObject } from '@shared/json'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { UiButton } from '../../ui'
import DesignRow from './DesignRow.vue'
import { focusAdded, useEditing } from './editing'

const { field, values } = defineProps<{
  field: FieldView
  values: readonly JsonObject[]
  showsLabel?: boolean
  /** It lies in a row of another list. */
  isInner?: boolean
}>()
const entered = defineModel<readonly JsonObject[]>({ required: true })
const editing = useEditing()
const list = useTemplateRef('list')
/** Rows keep a little state of their own, which must not pass to the next when one is removed. */
const removals = ref(0)
let isAdding = false

const isResults = computed(() => field.key === 'results')
const holdsConsequences = computed(() => field.blank?.halts !== undefined)
const columnsOf = (fields: readonly FieldView[] = []): string =>
  fields.flatMap(({ key, seldom }) => (seldom ? [] : key)).join()

// The engine describes a new row a moment after it is entered.
const rows = computed(() =>
  (field.rows ?? []).slice(0, entered.value.length).map((fields, at, all) => ({
    // The worst result has no lower end.
    fields: isResults.value && at === 0 ? fields.filter(({ key }) => key !== 'from') : fields,
    isBare:
      holdsConsequences.value ||
      (at > 0 && field.key !== 'tables' && columnsOf(fields) === columnsOf(all[at - 1])),
  })),
)

function add(): void {
  const above = Number(values.at(-1)?.from)
  isAdding = true
  entered.value = [...entered.value, Number.isNaN(above) ? {} : { from: above + 1 }]
}

function remove(at: number): void {
  removals.value++
  entered.value = entered.value.toSpliced(at, 1)
}

watch(
  () => rows.value.length,
  () => {
    if (isAdding) focusAdded(() => list.value?.lastElementChild)
    isAdding = false
  },
)
</script>

<template>
  <div class="design-rows stack tight" :class="{ inner: isInner }">
    <h4 v-if="showsLabel" class="caps">{{ field.label }}</h4>
    <p v-if="showsLabel && field.help" class="muted small">{{ field.help }}</p>
    <div v-if="rows.length > 0" ref="list" class="list" :class="{ parted: isResults }">
      <DesignRow
        v-for="(row, at) in rows"
        :key="`${removals} ${at}`"
        v-bind="row"
        :name="`${field.label} ${at + 1}`"
        :values="values[at]"
        :model-value="entered[at] ?? {}"
        @update:model-value="entered = entered.with(at, $event)"
        @remove="remove(at)"
      >
        <template v-if="isResults && at === 0" #first>
          <div class="lowest stack tight small" data-key="from">
            <span class="label">From</span>
            <span class="muted">The least</span>
          </div>
        </template>
        <template #list="inner"><DesignRows v-bind="inner" is-inner /></template>
      </DesignRow>
    </div>
    <p v-if="editing.errors[field.path]" class="fault small" role="alert">
      {{ editing.errors[field.path] }}
    </p>
    <UiButton
      v-if="entered.length < (field.max ?? Infinity)"
      class="add"
      small
      :variant="isInner ? 'quiet' : 'plain'"
      :icon="Plus"
      @click="add"
    >
      {{ field.add }}
    </UiButton>
  </div>
</template>

<style scoped>
.list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}
.parted > * {
  padding: 0 0 var(--space-1);
  border-bottom: var(--hairline);
}
.inner {
  padding-left: calc(4.75rem + var(--space-2));
}
.add {
  align-self: start;
}
.lowest .label {
  color: var(--ink-soft);
  font-weight: 580;
}
.lowest .muted {
  line-height: var(--control-height);
}
</style>
