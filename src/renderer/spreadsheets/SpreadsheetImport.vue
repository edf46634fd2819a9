<script setup lang="ts">
import {
  gridsOfText,
  readGrids,
  SHEET_LIMITS,
  type Grid,
  type SpreadsheetKind,
} from '@shared/formats/spreadsheets'
import { replyOf } from '@shared/refusal'
import { ref, shallowRef } from 'vue'
import { bytesOf } from '../app/file-bytes'
import { useView } from '../app/use-view'
import { useStockNames } from '../stores/use-stock-names'
import { UiDialog, UiField, UiFileDrop, UiNotice, UiSegmented, UiTextarea } from '../ui'
import SpreadsheetPreview from './SpreadsheetPreview.vue'

const props = defineProps<{ kind?: SpreadsheetKind; holder?: string }>()
const emit = defineEmits<{ close: [] }>()
const { data: context } = useView('importContext', null)
const known = useStockNames()
const chosenKind = ref(props.kind ?? 'stock')
const text = ref('')
const fault = ref<string>()
const isBusy = ref(false)
const grids = shallowRef<Grid[]>()
const kinds = [
  { value: 'stock', label: 'Stock' },
  { value: 'books', label: 'Books' },
  { value: 'characters', label: 'Characters' },
] as const
const examples: Record<SpreadsheetKind, string> = {
  stock: 'Zoë:\n2x Salt\nRope\n\nTam: 12 Nails, Chalk x3\nParty: 340 gp, 2 garnets (100 gp each)',
  books: 'Title, Owner, Subject\nOn Salamanders, The tower, Beasts',
  characters: 'Name, Player, Rule set\nZoë, Ann\nTam, Bo',
}

async function read(reader: () => Grid[] | Promise<Grid[]>): Promise<void> {
  isBusy.value = true
  const reply = await replyOf(reader).finally(() => (isBusy.value = false))
  fault.value = reply.ok ? undefined : reply.problem.message
  grids.value = reply.ok ? reply.value : undefined
}

function readFile(file: File): Promise<void> {
  return read(async () => readGrids(await bytesOf(file, SHEET_LIMITS.fileBytes), chosenKind.value))
}

/** A whole sheet goes straight to the preview: a text box is slow to lay out thousands of rows. */
async function paste(event: ClipboardEvent): Promise<void> {
  const pasted = event.clipboardData?.getData('text/plain') ?? ''
  if (text.value.trim() || !/\n./.test(pasted)) return
  event.preventDefault()
  if (pasted.length < 20_000) text.value = pasted
  await read(() => gridsOfText(pasted, chosenKind.value))
}
</script>

<template>
  <SpreadsheetPreview
    v-if="grids && context"
    :source="{ grids, kind: chosenKind, holder, context, known }"
    @back="grids = undefined"
    @close="emit('close')"
  />
  <UiDialog
    v-else
    title="Import a spreadsheet"
    description="You see what will come in before anything changes."
    submit-label="Preview"
    :busy="isBusy"
    @submit="read(() => gridsOfText(text, chosenKind))"
    @close="emit('close')"
  >
    <UiSegmented v-model="chosenKind" label="What it lists" :options="kinds" />
    <UiField label="Paste cells, a note or a line of loot">
      <UiTextarea
        v-model="text"
        autofocus
        :rows="8"
        :placeholder="examples[chosenKind]"
        spellcheck="false"
        @paste="paste"
      />
    </UiField>
    <UiNotice v-if="fault" kind="danger">{{ fault }}</UiNotice>
    <UiFileDrop
      label="Open a file"
      hint="or drop it here: CSV, TSV, xlsx, Markdown or text"
      accept=".csv,.tsv,.tab,.txt,.md,.markdown,.xlsx"
      @file="readFile"
    />
  </UiDialog>
</template>
