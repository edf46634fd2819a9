import { partition } from 'es-toolkit'
import { totalOf } from '../../../campaign/holdings'
import type { Id } from '../../../campaign/id'
import type { Hold, Order, Work } from '../../../campaign/order'
import { existing } from '../../../campaign/state'
import type { Effect, Step } from '../../../campaign/step'
import { enterByRule } from '../../../engine/references/enter'
import { sameJson, type JsonObject } from '../../../json'
import { Conversion } from './conversion'
import type { OldHold, OldStep, OldWork } from './types'

function stepFrom({ draft, isMoney }: Conversion, order: Order, { upkeep, ...old }: OldStep): Step {
  const { activity } = order
  const step: Step = old
  const [wages, stock] = partition(upkeep ?? [], ({ key, name }) => key === 'wage' || isMoney(name))
  if (wages.length > 0) step.wage = totalOf(wages)
  if (stock.length > 0)
    step.upkeep = stock.map(({ name, ...need }) =>
      Object.assign(need, { good: enterByRule(draft, 'goods', name) }),
    )
  // A house activity's step held its whole design, which is now found by its revision.
  if (activity.startsWith('house/') && old.data) step.data = { days: draft.calendar.daysInWeek }
  if (activity === 'fudge/enchant') step.data = { ...(old.data as JsonObject), order: order.id }
  if (activity === 'knave/research') {
    const { holder, ...data } = old.data as { holder: Id }
    return Object.assign(step, { data, holder })
  }
  return step
}

function holdsFrom({ memory }: Conversion, held: readonly OldHold[]): Hold[] {
  return held.map((hold) => {
    const purse = memory.moneyLots.get(hold.lot)?.holder
    return purse === undefined ? hold : { purse, quantity: hold.quantity, use: hold.use }
  })
}

/** Only artifice was sealed, and it gains or alters one item. */
function effectFrom(effect: Effect): Effect {
  const withGood = <T extends object>(named: T): T => {
    const { name, ...rest } = named as T & { name?: string }
    return (name === undefined ? rest : { ...rest, good: name }) as T
  }
  if (effect.type === 'gain') return { ...effect, stock: withGood(effect.stock) }
  return effect.type === 'alter' ? { ...effect, changes: withGood(effect.changes) } : effect
}

/** Converts whichever parts of an attempt an event holds. */
export function workFrom(
  conversion: Conversion,
  order: Id,
  { steps, held, ...old }: Partial<OldWork>,
): Partial<Work> {
  const present = existing(conversion.state.orders, order)
  const work: Partial<Work> = old
  if (steps) work.steps = steps.map((step) => stepFrom(conversion, present, step))
  if (held) {
    conversion.memory.holds.set(order, held)
    work.held = holdsFrom(conversion, held)
  }
  const { sealed } = old
  if (sealed?.result.effects)
    work.sealed = {
      ...sealed,
      result: { ...sealed.result, effects: sealed.result.effects.map(effectFrom) },
    }
  return work
}

/** Holds went by lot, and followed it wherever it was moved. Those of money now go by purse. */
export function followHolds(conversion: Conversion): void {
  for (const [order, old] of conversion.memory.holds) {
    const work = conversion.state.orders.get(order)?.work
    const held = holdsFrom(conversion, old)
    if (work && !sameJson(held, work.held))
      conversion.draft.emit({ type: 'work', order, changes: { held } })
  }
}
