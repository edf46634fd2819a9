import { sumBy } from 'es-toolkit'
import { freeOf, holdersFor, purseOf, supplyOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { exact, type Lot } from '../../campaign/lot'
import type { Hold } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import type { Need } from '../../campaign/step'
import type { Draft } from '../draft'
import { take } from './lots'
import { transfer } from './purses'

export interface Allotment {
  need: Need
  /** What could be set aside for it. */
  found: number
  /** What would cover it, were it not set aside for other work. */
  taken: Lot[]
}

function candidates(state: Campaign, character: Id, need: Need): Lot[] {
  if (need.lot === undefined) return supplyOf(state, character, need.good)
  const lot = state.lots.get(need.lot)
  return lot && holdersFor(state, character).includes(lot.holder) ? [lot] : []
}

function heldOf(lot: Id, holds: readonly Hold[]): number {
  return holds.reduce((sum, hold) => sum + (hold.lot === lot ? hold.quantity : 0), 0)
}

/** Chooses lots for needs, the soonest to spoil first, without setting anything aside. */
export function allot(
  state: Campaign,
  character: Id,
  needs: readonly Need[],
  use: Hold['use'] = 'task',
  besides: readonly Hold[] = [],
): { holds: Hold[]; allotments: Allotment[] } {
  const holds: Hold[] = []
  if (needs.length === 0) return { holds, allotments: [] }
  const promised = (lot: Id): number => heldOf(lot, besides) + heldOf(lot, holds)
  const allotOne = (need: Need): Allotment => {
    const lots = candidates(state, character, need)
    let found = 0
    for (const lot of lots) {
      const quantity = exact(Math.min(need.quantity - found, freeOf(state, lot) - promised(lot.id)))
      if (quantity <= 0) continue
      holds.push({ key: need.key, lot: lot.id, quantity, use: need.keep ? 'keep' : use })
      found = exact(found + quantity)
    }
    return { need, found, taken: lots.filter(({ id }) => state.reserved.has(id)) }
  }
  // A need for one lot goes first, or a need for its good might take that very lot.
  const byLot = needs.filter((need) => need.lot !== undefined)
  const byGood = needs.filter((need) => need.lot === undefined)
  return { allotments: [...byLot, ...byGood].map(allotOne), holds }
}

export function isCovered({ need, found }: Allotment): boolean {
  return found >= exact(need.quantity)
}

/** Whether a need could not be covered even if nothing else were needed beside it. */
export function isShortOf(state: Campaign, character: Id, need: Need): boolean {
  const free = sumBy(candidates(state, character, need), (lot) => Math.max(0, freeOf(state, lot)))
  return exact(free) < exact(need.quantity)
}

/** Uses up the stock and money that have just been let go of. */
export function useUp(draft: Draft, holds: readonly Hold[], reason: string): void {
  for (const hold of holds) {
    if (hold.use === 'keep') continue
    if (hold.lot === undefined) {
      // A change of coins rounds each hold by itself, so together they can exceed the purse by a millionth.
      const amount = Math.min(hold.quantity, purseOf(draft.state, hold.purse))
      transfer(draft, amount, reason, {
        cause: hold.use === 'turn' ? 'wages' : 'work',
        from: hold.purse,
      })
    } else {
      const lot = draft.state.lots.get(hold.lot)
      if (lot) take(draft, lot, hold.quantity, reason)
    }
  }
}
