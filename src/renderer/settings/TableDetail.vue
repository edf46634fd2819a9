<script setup lang="ts">
import { ClipboardPaste, Pencil, RotateCcw } from '@lucide/vue'
import type { TableView } from '@shared/views/settings/tables'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { UiBadge, UiButton, UiCard, UiCheckbox } from '../ui'
import PasteTableDialog from './PasteTableDialog.vue'
import TableRows from './TableRows.vue'

const { table } = defineProps<{ table: TableView }>()
const campaign = useCampaign()

async function setAsking(ask = false): Promise<void> {
  const rolled = table.own && { ...table.own, rows: [...table.own.rows] }
  campaign.offerUndo(
    await campaign.send('table/set', { id: table.id, ask, rolled }),
    `${table.name}: ${ask ? 'you will be asked' : 'it will be rolled'}`,
  )
}

async function useOurs(): Promise<void> {
  campaign.offerUndo(
    await campaign.send('table/set', { id: table.id }),
    `${table.name}: back to our rows`,
  )
}
</script>

<template>
  <UiCard :title="table.name">
    <template v-if="table.source !== 'rule'" #actions>
      <UiButton v-if="table.source !== 'ours'" variant="quiet" :icon="RotateCcw" @click="useOurs">
        Go back to ours
      </UiButton>
      <UiButton
        :icon="table.own ? Pencil : ClipboardPaste"
        @click="openDialog(PasteTableDialog, { table })"
      >
        {{ table.own ? 'Edit your rows' : 'Paste your own' }}
      </UiButton>
    </template>
    <p v-if="table.source === 'rule'" class="muted">
      These rows are rules, so they cannot be edited. You can amend any roll from the Journal.
    </p>
    <template v-else>
      <p v-if="table.own">These are your own rows.</p>
      <p v-else-if="table.standsInFor">
        <UiBadge tone="accent">Stand-in</UiBadge>
        Our own words, in place of “{{ table.standsInFor }}”. Paste the book’s table to roll on
        that.
      </p>
      <UiCheckbox
        :key="table.id"
        label="Ask me in place of rolling"
        help="The work waits on the Desk while you roll on the book’s table or choose."
        :model-value="table.source === 'asked'"
        @update:model-value="setAsking"
      />
    </template>
    <TableRows :dice="table.dice" :rows="table.rows" />
  </UiCard>
</template>
