import { Merge, Route, ScrollText, Trash2 } from '@lucide/vue'
import type { GoodRow } from '@shared/views/stores/goods'
import { openDialog } from '../app/dialogs'
import { remove } from '../app/warnings'
import { openPlanner } from '../recipes/open-planner'
import LedgerDialog from '../stores/LedgerDialog.vue'
import type { MenuItem } from '../ui'
import MergeGoodDialog from './MergeGoodDialog.vue'

export function goodActions(good: GoodRow): MenuItem[] {
  const { id, name, held } = good
  return [
    { label: 'Ledger', icon: ScrollText, run: () => openDialog(LedgerDialog, { good }) },
    { label: 'Plan how to get it…', icon: Route, run: () => openPlanner({ want: name }) },
    { label: 'Merge into another…', icon: Merge, run: () => openDialog(MergeGoodDialog, { good }) },
    'separator',
    {
      label: 'Remove',
      icon: Trash2,
      danger: true,
      disabled: held > 0,
      hint: held > 0 ? 'Still in stock' : undefined,
      run: () => remove(name, { type: 'catalogue/remove', input: { catalogue: 'goods', id } }),
    },
  ]
}
