import type { Id } from '../../campaign/id'
import type { LotNeed } from '../../campaign/step'
import type { Context } from '../../engine/api/activity'

/** A need for one unit of a chosen lot; `what` names it while none is chosen, or once it is gone. */
export function lotNeed(context: Context, lot: Id, what: string, keep = false): LotNeed {
  return { key: what, name: context.lot(lot)?.name ?? what, lot, quantity: 1, keep }
}
