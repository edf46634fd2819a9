import { type Good } from '../../campaign/good'
import {
  hour,
  id,
  invalid,
  label,
  note,
  positive,
  reference,
  stockKind,
} from '../../campaign/inputs'
import { enteredByGm } from '../../campaign/lot'
import { formatMoney } from '../../campaign/money-text'
import { portableLot } from '../../campaign/portable'
import { existing } from '../../campaign/state'
import { asObject } from '../../forms/read'
import { z } from '../../schema'
import { counted, sameName } from '../../words'
import type { Draft } from '../draft'
import { enterTyped } from '../references/enter'
import { arrivingDetails, enterPortable } from '../references/portable'
import { noteOnMoney } from '../stock/bookkeeping'
import { give } from '../stock/lots'
import { transfer } from '../stock/purses'
import {
  amountInput,
  checkHolder,
  checkRoomInPurse,
  readAmount,
  readPositiveAmount,
} from './amounts'
import { command } from './command'

const arrival = {
  holder: id,
  source: label.default(''),
  note: note.default(''),
  secret: note.default(''),
}

export const newLot = z.object({
  ...arrival,
  /** The good's name, or its id. */
  name: reference,
  quantity: positive,
  /** Without it, the kind that the good has. */
  kind: stockKind.optional(),
  spoils: hour.nullable().optional(),
  /** These two are noted in the catalogue, if the good has none yet. */
  unit: label.optional(),
  price: amountInput.optional(),
  /** What an export carried of the lot and its good. */
  portable: portableLot.optional(),
})

const newMoney = z.object({ ...arrival, money: amountInput })

type NewStock = z.input<typeof newLot> | z.input<typeof newMoney>

/** Each row is checked as what it is, so that a fault is told beside its own field. */
const newStock = z.custom<NewStock>().transform((row, context) => {
  const { data, error } = ('money' in asObject(row) ? newMoney : newLot).safeParse(row)
  for (const { message, path } of error?.issues ?? [])
    context.addIssue({ code: 'custom', message, path })
  return data ?? z.NEVER
})

function addMoney(
  draft: Draft,
  { money, source, ...row }: z.output<typeof newMoney>,
  path: string,
): string {
  const amount = readPositiveAmount(draft.state, money, `${path}.money`)
  checkRoomInPurse(draft.state, row.holder, amount, `${path}.money`)
  transfer(draft, amount, source || enteredByGm, { cause: 'entered', to: row.holder })
  noteOnMoney(draft, draft.newId(), { ...row, amount })
  return formatMoney(draft.state.settings.currency, amount)
}

/** The row's good, with what the row says of it where the catalogue says nothing yet. */
function goodFor(draft: Draft, row: z.output<typeof newLot>, path: string): Good {
  const { state } = draft
  const { name, unit, kind = 'goods', portable } = row
  const { firstName, ...details } = portable?.good ?? {}
  const price = row.price === undefined ? 0 : readAmount(state, row.price, `${path}.price`)
  const good = firstName
    ? enterPortable(draft, 'goods', { name, firstName })
    : enterTyped(draft, 'goods', name, { kind: details.kind ?? kind })
  const record = existing(state.goods, good)
  if (unit && record.unit && !sameName(unit, record.unit))
    throw invalid({ [`${path}.unit`]: `${record.name} is counted in ${record.unit}, not ${unit}.` })
  if (!unit && price === 0 && !portable?.good) return record
  const noted = { ...details, ...(unit && { unit }), ...(price > 0 && { price }), ...record }
  draft.saveIfChanged('goods', noted)
  return noted
}

export function addLot(draft: Draft, row: z.output<typeof newLot>, path: string): string {
  const { holder, source, note: remark, secret, quantity, spoils, portable } = row
  const { id: good, name, kind = 'goods' } = goodFor(draft, row, path)
  const { history, ...details } = portable ? arrivingDetails(draft, portable) : {}
  const stock = { ...details, good, quantity, spoils, kind: row.kind ?? kind }
  const remarks = { ...(remark && { note: remark }), ...(secret && { secret }) }
  const lot = give(draft, { ...stock, ...remarks }, holder, source || enteredByGm)
  if (history && stock.kind === 'item')
    draft.emit({ type: 'stock/details', lot, changes: { history } })
  return name
}

/** Rows of stock, and rows of `money`. */
export const addStock = command(
  z.object({
    lots: z.array(newStock).min(1, 'Add a row.').max(100_000, 'Add at most 100,000 rows at once.'),
  }),
  (draft, { lots }) => {
    const added = lots.map((row, at) => {
      checkHolder(draft.state, row.holder)
      return 'money' in row ? addMoney(draft, row, `lots.${at}`) : addLot(draft, row, `lots.${at}`)
    })
    return `Add ${added.length === 1 ? added[0] : counted(added.length, 'lot')}`
  },
)
