<script setup lang="ts">
import { ClipboardPaste, Grid2x2, Plus, X } from '@lucide/vue'
import { readOutcomeTable } from '@shared/activities/outcome-table'
import type { FieldView } from '@shared/forms/describe'
import type { JsonObject } from '@shared/json'
import { sumBy } from 'es-toolkit'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import { focusFirstField } from '../../forms/focus'
import FormFields from '../../forms/FormFields.vue'
import { UiButton, UiCheckbox, UiIconButton, UiInput } from '../../ui'
import DesignRow from './DesignRow.vue'
import { rowsIn, useEditing } from './editing'
import { effectsIn, gridFrom, textOf, withNewRow, withRows } from './outcome-rows'
import type { OutcomeGrid, OutcomeRow } from './outcome-rows'

const { field, listKey, list, values } = defineProps<{
  /** The table's text, and the list of what its rows do, which the engine describes only beside a text. */
  field: FieldView
  listKey: string
  list?: FieldView
  values: JsonObject
}>()
const draft = defineModel<JsonObject>({ required: true })
const editing = useEditing()
const root = useTemplateRef('root')
const error = computed(() => editing.value.errors[field.path] ?? editing.value.errors[listKey])
/** It is read here, since the engine's reading can be a few keystrokes behind. */
const reading = computed(() => {
  const text = String(draft.value[field.key] ?? '').trim()
  return text ? readOutcomeTable(text) : undefined
})
const read = (): OutcomeGrid => gridFrom(reading.value?.table, rowsIn(draft.value[listKey]))
/** Rows that are half typed cannot be read back from the text, so the grid keeps its own. */
const grid = shallowRef(read())
const isUnread = computed(() => !!reading.value && !reading.value.table)
const isPasting = ref(isUnread.value)

/** The engine describes the consequences in the order in which the grid lists them. */
function write(next: OutcomeGrid): void {
  grid.value = next
  draft.value = { ...draft.value, [field.key]: textOf(next), [listKey]: effectsIn(next) }
}
if (reading.value?.table && rowsIn(draft.value[listKey]).length > 0)
  draft.value = { ...draft.value, [listKey]: effectsIn(grid.value) }

function change(at: number, changes: Partial<OutcomeRow>): void {
  const rows = grid.value.rows.map((row, index) => (index === at ? { ...row, ...changes } : row))
  write({ ...grid.value, rows })
}

function described(at: number, index: number): { fields: FieldView[]; values?: JsonObject } {
  const { rows } = grid.value
  const place = sumBy(rows.slice(0, at), ({ effects }) => effects.length) + index
  const hasRolls = rows[at]?.effects[index]?.rolls !== undefined
  const fields = (list?.rows?.[place] ?? []).filter(({ key }) => hasRolls || key !== 'rolls')
  return { fields, values: rowsIn(values[listKey])[place] }
}

function addRow(): void {
  write(withNewRow(grid.value))
  void focusFirstField(() => root.value?.querySelector('.outcome:last-of-type .words'))
}

function togglePasting(): void {
  if (isPasting.value) write(read())
  isPasting.value = !isPasting.value
  void focusFirstField(() => root.value)
}
</script>

<template>
  <div ref="root" class="stack tight" role="group" :aria-label="`${field.label}, as a grid`">
    <FormFields
      v-if="isPasting"
      v-model="draft"
      :fields="[field]"
      :values="values"
      :errors="editing.errors"
    />
    <template v-else>
      <div class="row wrap">
        <label v-if="grid.dice !== null" class="row small">
          Rolled on
          <UiInput
            class="dice"
            :aria-invalid="!!error || undefined"
            :model-value="grid.dice"
            @update:model-value="write({ ...grid, dice: $event ?? '' })"
          />
        </label>
        <UiCheckbox
          v-if="values.checks !== 'none' || grid.dice === null"
          label="Goes by the check’s total"
          :model-value="grid.dice === null"
          @update:model-value="write({ ...grid, dice: $event ? null : '1d20' })"
        />
      </div>
      <div class="heads caps"><span>Roll</span><span>Result, and what it does</span></div>
      <section
        v-for="(row, at) in grid.rows"
        :key="at"
        class="outcome"
        role="group"
        :aria-label="`Row ${at + 1}`"
      >
        <UiInput
          class="num"
          aria-label="Roll"
          :model-value="row.rolls"
          @update:model-value="change(at, { rolls: $event ?? '' })"
        />
        <div class="words row">
          <UiInput
            class="serif grow"
            aria-label="Result"
            :model-value="row.text"
            @update:model-value="change(at, { text: $event ?? '' })"
          />
        </div>
        <div class="buttons">
          <UiIconButton
            small
            :label="`Add a consequence to row ${at + 1}`"
            :icon="Plus"
            @click="change(at, { effects: [...row.effects, {}] })"
          />
          <UiIconButton
            small
            :label="`Remove row ${at + 1}`"
            :icon="X"
            :disabled="grid.rows.length === 1"
            @click="write(withRows(grid, grid.rows.toSpliced(at, 1)))"
          />
        </div>
        <DesignRow
          v-for="(effect, index) in row.effects"
          :key="index"
          class="effect"
          is-bare
          v-bind="described(at, index)"
          :name="`Consequence ${index + 1} of row ${at + 1}`"
          :model-value="effect"
          @update:model-value="change(at, { effects: row.effects.with(index, $event) })"
          @remove="change(at, { effects: row.effects.toSpliced(index, 1) })"
        />
      </section>
      <p v-if="error" class="fault small" role="alert">{{ error }}</p>
      <p v-else-if="field.remark" class="muted small">{{ field.remark }}</p>
    </template>
    <div class="row">
      <UiButton v-if="!isPasting" small :icon="Plus" @click="addRow">Add row</UiButton>
      <UiButton
        small
        :icon="isPasting ? Grid2x2 : ClipboardPaste"
        :disabled="isPasting && isUnread"
        @click="togglePasting"
      >
        {{ isPasting ? 'Show as a grid' : 'Paste a table' }}
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
label.row {
  white-space: nowrap;
}
.row :deep(.dice) {
  width: 5rem;
}
.heads,
.outcome {
  display: grid;
  grid-template-columns: 5.5rem minmax(0, 1fr) 3.75rem;
  align-items: center;
  gap: var(--space-1);
  padding-bottom: var(--space-1);
  border-bottom: var(--hairline);
}
.heads {
  margin-top: var(--space-1);
  border-bottom: var(--double-rule);
}
.effect {
  grid-column: 2 / -1;
}
.buttons {
  display: flex;
  justify-content: end;
}
:deep(textarea) {
  min-height: 6rem;
  max-height: 18rem;
  field-sizing: content;
}
</style>
