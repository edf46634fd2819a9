import { omit } from 'es-toolkit'
import { amountOf, goodName, withName, type NamedLot } from '../../campaign/good'
import { freeOf, lotsOfGood, soonestToSpoil, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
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
import { exact, type Lot } from '../../campaign/lot'
import { existing, find, nameOf } from '../../campaign/state'
import { countersOf } from '../../campaign/stock-words'
import { z } from '../../schema'
import { formatNumber, sameName } from '../../words'
import type { Draft } from '../draft'
import { retitleOrdersAbout } from '../orders/titles'
import { replaceLot } from '../references/campaign'
import { enterTyped } from '../references/enter'
import { rename } from '../references/rename'
import { setCharges } from '../stock/charges'
import { alter, move, take, takeFree } from '../stock/lots'
import { addStock } from './add-stock'
import { checkHolder } from './amounts'
import { command } from './command'

function findLot({ state }: Draft, lotId: Id): NamedLot {
  return withName(state, find(state.lots, lotId, 'lot'))
}

/** The lot and how much of it is meant: all that is free, unless a quantity is given. */
export function freePart(
  draft: Draft,
  lotId: Id,
  wanted?: number,
): { lot: NamedLot; quantity: number } {
  const lot = findLot(draft, lotId)
  const free = freeOf(draft.state, lot)
  const quantity = exact(wanted ?? free)
  if (quantity > 0 && quantity <= free) return { lot, quantity }
  const rest = free < lot.quantity ? ' A task has set the rest aside.' : ''
  throw invalid({ quantity: `Only ${amountOf(draft.state, lot.good, free)} can be taken.${rest}` })
}

/** Orders that wanted a lot which the GM has done away with must be given another. */
export function forgetIfGone(draft: Draft, lots: readonly NamedLot[]): void {
  for (const { id: lot, name: gone } of lots) {
    if (!draft.state.lots.has(lot)) replaceLot(draft, lot, null, `${gone} was removed`)
  }
}

/** Moves some of a lot. If all of it joins a like lot, the saved orders that named it name that one. */
export function moveLot(draft: Draft, lot: Lot, quantity: number, to: Id): void {
  const heir = move(draft, lot, quantity, to)
  if (!draft.state.lots.has(lot.id)) replaceLot(draft, lot.id, heir)
}

export const stockCommands = {
  'stock/add': addStock,

  'stock/remove': command(
    z.object({ lot: id, quantity: positive.optional(), reason: label.default('') }),
    (draft, input) => {
      const { lot, quantity } = freePart(draft, input.lot, input.quantity)
      take(draft, lot, quantity, input.reason || 'Removed by the GM')
      forgetIfGone(draft, [lot])
      return `Remove ${lot.name}`
    },
  ),

  /** Takes a good from one holder, whichever lots it lies in. */
  'stock/spend': command(
    z.object({ holder: id, name: reference, quantity: positive, reason: label.default('') }),
    (draft, { holder, name: typed, quantity, reason }) => {
      const { state } = draft
      const good = enterTyped(draft, 'goods', typed)
      const lots = lotsOfGood(state, holder, good).sort(soonestToSpoil)
      const spent = takeFree(draft, lots, quantity, reason || 'Spent')
      if (spent < exact(quantity)) {
        const rest = spent < totalOf(lots) ? ' A task has set the rest aside.' : ''
        throw invalid({
          quantity: `${nameOf(state, holder)} has only ${amountOf(state, good, spent)}.${rest}`,
        })
      }
      forgetIfGone(
        draft,
        lots.map((lot) => withName(state, lot)),
      )
      return `Spend ${goodName(state, good)}`
    },
  ),

  'stock/move': command(
    z.object({ lot: id, quantity: positive.optional(), to: id }),
    (draft, input) => {
      const { lot, quantity } = freePart(draft, input.lot, input.quantity)
      checkHolder(draft.state, input.to)
      if (input.to === lot.holder) throw invalid({ to: 'It is there already.' })
      moveLot(draft, omit(lot, ['name']), quantity, input.to)
      return `Move ${lot.name} to ${nameOf(draft.state, input.to)}`
    },
  ),

  /** With a quantity, only that part of the lot changes: one scroll of five is cursed. */
  'stock/edit': command(
    z
      .object({
        lot: id,
        quantity: positive,
        name: reference,
        kind: stockKind,
        spoils: hour.nullable(),
        note,
        secret: note,
      })
      .partial()
      .required({ lot: true }),
    (draft, { lot: lotId, quantity: part, name: typed, ...details }) => {
      const { name: was, ...lot } = findLot(draft, lotId)
      const good =
        typed === undefined
          ? lot.good
          : enterTyped(draft, 'goods', typed, { kind: details.kind ?? lot.kind })
      const reason =
        good === lot.good ? 'Set apart' : `${was} renamed ${goodName(draft.state, good)}`
      if (part !== undefined && part !== lot.quantity) {
        alter(draft, lot, freePart(draft, lotId, part).quantity, { ...details, good }, reason)
        return `Edit ${amountOf(draft.state, lot.good, part)}`
      }
      draft.emit({ type: 'stock/details', lot: lot.id, changes: details })
      if (good !== lot.good) {
        const renamed = alter(
          draft,
          existing(draft.state.lots, lotId),
          lot.quantity,
          { good },
          reason,
        )
        retitleOrdersAbout(draft, renamed)
      } else if (typed !== undefined && sameName(typed, was)) rename(draft, 'goods', good, typed)
      return `Edit ${was}`
    },
  ),

  'stock/charges': command(
    z.object({ lot: id, power: z.int().optional(), left: z.int().min(0) }),
    (draft, input) => {
      const lot = findLot(draft, input.lot)
      const most = countersOf(lot.magic).find(({ power }) => power === input.power)?.most ?? 0
      if (input.left > most) throw invalid({ left: `It holds at most ${formatNumber(most)}.` })
      setCharges(draft, lot, input.left, input.power)
      return `Set the charges of ${lot.name}`
    },
  ),
}
