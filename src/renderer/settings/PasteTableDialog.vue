<script setup lang="ts">
import { previewPastedTable, tableAsText, type TableReading } from '@shared/formats/pasted-table'
import type { TableView } from '@shared/views/settings/tables'
import { computed, ref } from 'vue'
import PastedTablePreview from '../forms/PastedTablePreview.vue'
import { useUndoable } from '../forms/use-undoable'
import { UiDialog, UiField, UiNotice, UiTextarea } from '../ui'

const { table } = defineProps<{ table: TableView }>()
const emit = defineEmits<{ close: [] }>()
const { submit, finish } = useUndoable(() => emit('close'))
const text = ref(tableAsText(table.own?.rows ?? []))
const wasSubmitted = ref(false)

const pasted = computed((): TableReading => {
  if (text.value.trim() === '' && !wasSubmitted.value) return { passedOver: [] }
  const reading = previewPastedTable(text.value)
  if (reading.fault || !reading.table?.byTotal) return reading
  const fault = `These rows go by a check’s total, but ${table.name} is rolled with no check. Head them with plain dice that can roll every row, such as “2d6”.`
  return { ...reading, fault }
})

async function save(): Promise<void> {
  wasSubmitted.value = true
  const { table: rolled, fault } = pasted.value
  if (rolled && !fault)
    await finish('table/set', { id: table.id, rolled }, `${table.name}: your rows are in use`)
}
</script>

<template>
  <UiDialog
    size="large"
    :title="`Your own ${table.name} table`"
    :description="table.standsInFor"
    submit-label="Use these rows"
    :busy="submit.isBusy"
    @submit="save"
    @close="emit('close')"
  >
    <div class="panes">
      <UiField
        label="Rows"
        help="Paste a list as it comes from a book or your notes, numbered or not."
        :error="pasted.fault"
      >
        <UiTextarea v-model="text" :rows="15" />
      </UiField>
      <section class="preview scroll pad" aria-label="Preview" tabindex="0">
        <PastedTablePreview :reading="pasted" />
      </section>
    </div>
    <UiNotice v-if="submit.cause" kind="danger">{{ submit.cause }}</UiNotice>
  </UiDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: var(--space-4);
}
.preview {
  border: var(--hairline);
  border-radius: var(--radius-lg);
  background: var(--sunken);
  contain: size;
}
</style>
