import type { Span } from '../../campaign/entry'
import type { Id } from '../../campaign/id'
import { isRunning, stepOf, type ActiveOrder, type Order } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import type { Step } from '../../campaign/step'
import { WorkingHours } from '../../campaign/working-hours'
import type { Draft } from '../draft'
import { spoilReleased } from '../stock/spoilage'

export function hoursOf(state: Campaign, step: Step): WorkingHours {
  return new WorkingHours(state.settings.calendar.hoursPerDay, step.workday)
}

/** The stretch that running work has filled so far, if it has filled any. */
export function spanOf(state: Campaign, order: Order): Span | undefined {
  if (!isRunning(order)) return undefined
  const { work, terms } = order
  const step = stepOf(work)
  const from = hoursOf(state, step).opening(work.since ?? state.now)
  if (from >= state.now) return undefined
  const { character, id, activity, title } = order
  const span: Span = { character, from, label: title, order: id, activity }
  if (work.steps.length > 1) span.step = step.label
  if (work.room) span.room = work.room
  if (terms.helpers.length > 0) span.helpers = terms.helpers
  return span
}

/** The order's span for an event to carry. A run that skips the journal has none. */
export function spanForJournal({ state, options }: Draft, order: Order): Span | undefined {
  return options.skipsJournal ? undefined : spanOf(state, order)
}

export function closeSpan(draft: Draft, order: Order): void {
  const span = spanForJournal(draft, order)
  if (span) draft.emit({ type: 'span', span })
}

/** Working hours left of the present turn, or null if it has not been timed yet. */
export function hoursLeft(state: Campaign, { work }: ActiveOrder): number | null {
  return work.due === null ? work.left : hoursOf(state, stepOf(work)).between(state.now, work.due)
}

/** The working hours that an interruption now would lose. */
export function hoursAtStake(state: Campaign, order: ActiveOrder): number {
  const step = stepOf(order.work)
  const left = hoursLeft(state, order)
  return step.unbroken && left && !order.work.sealed ? step.hours - left : 0
}

/** Frees the room and the helpers, and keeps the progress, unless the step must be unbroken. */
export function suspend(draft: Draft, order: Order, why: string): void {
  if (!isRunning(order)) return
  const left = hoursLeft(draft.state, order)
  const lost = hoursAtStake(draft.state, order)
  closeSpan(draft, order)
  const changes = { since: null, due: null, room: null, left: lost > 0 ? null : left }
  draft.emit({ type: 'work', order: order.id, changes })
  if (lost <= 0) return
  draft.record(
    {
      character: order.character,
      order: order.id,
      name: 'Interrupted',
      tone: 'failure',
      title: `${order.title} was interrupted`,
      detail: `${why} The work had to be unbroken, so ${draft.calendar.formatSpan(lost)} of it went for nothing.`,
    },
    `${order.id} interrupted ${draft.now}`,
  )
}

/** Drops the attempt and gives back all that it held. The order stays, and begins afresh. */
export function abandon(draft: Draft, order: Order): void {
  if (!order.work) return
  closeSpan(draft, order)
  draft.emit({ type: 'order', id: order.id, changes: { work: null } })
  spoilReleased(draft, order.work.held)
}

/** Abandons an attempt. One that has rolled nothing yet is not counted, so the next gets its dice. */
export function putBack(draft: Draft, order: Order): void {
  const { work, id, attempts } = order
  abandon(draft, order)
  if (!work || work.step > 0 || work.turn > 0 || work.sealed || work.asking) return
  draft.emit({ type: 'order', id, changes: { attempts: attempts - 1 } })
}

/** Work cannot go on with stock that has been destroyed under it. */
export function abandonWorkOn(draft: Draft, lot: Id): void {
  const { state } = draft
  const isShort = (): boolean =>
    (state.reserved.get(lot) ?? 0) > (state.lots.get(lot)?.quantity ?? 0)
  if (!isShort()) return
  for (const order of [...state.orders.values()]) {
    if (!isShort() || !order.work?.held.some((hold) => hold.lot === lot)) continue
    abandon(draft, order)
    draft.record({
      character: order.character,
      order: order.id,
      name: 'Interrupted',
      tone: 'failure',
      title: `${order.title} was broken off`,
      detail: 'Something that it needed was lost.',
    })
  }
}
