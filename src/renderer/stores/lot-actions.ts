import {
  ArrowRightLeft,
  BookText,
  Eye,
  EyeOff,
  HandCoins,
  Minus,
  Pencil,
  Plus,
  ScrollText,
  ShoppingBasket,
  Trash2,
} from '@lucide/vue'
import type { LotRow } from '@shared/views/stores/stock'
import { useCampaign } from '../app/campaign'
import { openDialog } from '../app/dialogs'
import { remove } from '../app/warnings'
import GoodDialog from '../goods/GoodDialog.vue'
import BuyDialog from '../trade/BuyDialog.vue'
import SellDialog from '../trade/SellDialog.vue'
import type { MenuItem } from '../ui'
import { AddStockDialog } from './lazy-dialogs'
import EditLotDialog from './EditLotDialog.vue'
import LedgerDialog from './LedgerDialog.vue'
import TakeDialog from './TakeDialog.vue'

export async function reveal(lot: LotRow): Promise<void> {
  const campaign = useCampaign()
  campaign.offerUndo(await campaign.send('secret/reveal', { lot: lot.id }))
}

export function lotActions(lot: LotRow): MenuItem[] {
  const campaign = useCampaign()
  const { name, good, holder, kind } = lot
  const ledger = {
    label: 'Ledger',
    icon: ScrollText,
    run: () => openDialog(LedgerDialog, { good: { id: good, name } }),
  }
  if (campaign.isForPlayers) return [ledger]
  const isHeld = { disabled: lot.free <= 0, hint: lot.free <= 0 ? 'In use' : undefined }
  const run = (): unknown => remove(name, { type: 'stock/remove', input: { lot: lot.id } })
  return [
    {
      label: 'Move…',
      icon: ArrowRightLeft,
      ...isHeld,
      run: () => openDialog(TakeDialog, { lot, isMove: true }),
    },
    { label: 'Sell…', icon: HandCoins, ...isHeld, run: () => openDialog(SellDialog, { lot }) },
    {
      label: 'Buy more…',
      icon: ShoppingBasket,
      run: () => openDialog(BuyDialog, { holder, wanted: [{ name, quantity: 1 }] }),
    },
    {
      label: 'Add more…',
      icon: Plus,
      run: () => openDialog(AddStockDialog, { holder, lots: [{ name, quantity: 1, kind }] }),
    },
    { label: 'Take some…', icon: Minus, ...isHeld, run: () => openDialog(TakeDialog, { lot }) },
    'separator',
    ledger,
    { label: 'Edit this lot…', icon: Pencil, run: () => openDialog(EditLotDialog, { lot }) },
    lot.secret
      ? { label: 'Reveal the secret', icon: Eye, run: () => reveal(lot) }
      : {
          label: 'Add a secret…',
          icon: EyeOff,
          run: () => openDialog(EditLotDialog, { lot, forSecret: true }),
        },
    {
      label: 'Edit the good…',
      hint: 'Name, price, shelf life',
      icon: BookText,
      run: () => openDialog(GoodDialog, { id: good }),
    },
    'separator',
    { label: 'Remove', icon: Trash2, danger: true, ...isHeld, run },
  ]
}
