import { merged } from '../merged'
import type { EventOf } from './events'
import type { Id } from './id'
import { link } from './links'
import { exact } from './lot'
import { isRunning, type Order, type Work } from './order'
import { keepPastOrder } from './past-orders'
import { designIdOf, type Batch } from './records'
import { countAttempt, countOrder } from './reduce-goals'
import { existing, type Campaign } from './state'

function indexHolds(state: Campaign, work: Work | null | undefined, sign: 1 | -1): void {
  for (const hold of work?.held ?? []) {
    const index = hold.lot === undefined ? state.reservedMoney : state.reserved
    const id = hold.lot === undefined ? hold.purse : hold.lot
    const reserved = exact((index.get(id) ?? 0) + sign * hold.quantity)
    if (reserved > 0) index.set(id, reserved)
    else index.delete(id)
  }
}

function indexClaims(state: Campaign, order: Order | undefined, present: boolean): void {
  if (!order || !isRunning(order)) return
  link(state.claims, order.character, order.id, present)
  if (order.work.room) link(state.claims, order.work.room, order.id, present)
  for (const helper of order.terms.helpers) link(state.claims, helper, order.id, present)
}

/** Sets an order, or removes it, and brings the indexes of what it holds and takes up in line. */
export function putOrder(state: Campaign, id: Id, order: Order | undefined): void {
  const before = state.orders.get(id)
  if (before?.work?.held !== order?.work?.held) {
    indexHolds(state, before?.work, -1)
    indexHolds(state, order?.work, 1)
  }
  indexClaims(state, before, false)
  indexClaims(state, order, true)
  if (order) state.orders.set(id, order)
  else state.orders.delete(id)
}

/**
 * A copy of an order with other work. It names each field, since a spread is several times slower and
 * this runs twice for every attempt. A new field of `Order` must be added here.
 */
function copyOrder(
  order: Order,
  work: Work | null,
  attempts = order.attempts,
  counted = order.counted,
): Order {
  const { id, character, activity, title, input, terms, paused, product, goal } = order
  const copy: Order = {
    id,
    character,
    activity,
    title,
    input,
    terms,
    paused,
    attempts,
    counted,
    product,
    work,
  }
  if (goal) copy.goal = goal
  return copy
}

export function closeAttempt(
  state: Campaign,
  { order: id, counts }: EventOf<'attempt/ended'>,
): void {
  const order = existing(state.orders, id)
  countAttempt(state, order, counts)
  putOrder(state, id, copyOrder(order, null, order.attempts, order.counted + Number(counts)))
}

export function withWork(state: Campaign, id: Id, changes: (work: Work) => Work): Order {
  const order = existing(state.orders, id)
  if (!order.work) throw new Error(`An event changes the work of ${id}, which has none`)
  return copyOrder(order, changes(order.work))
}

/** This runs for every turn. What the order holds and takes up stays the same, so it needs no `putOrder`. */
export function passTurn(state: Campaign, { order, points, due }: EventOf<'turn'>): void {
  const turned = (work: Work): Work => merged(work, { turn: work.turn + 1, points, due })
  state.orders.set(order, withWork(state, order, turned))
}

export function noteProduct(state: Campaign, id: Id, product: Id): void {
  const order = existing(state.orders, id)
  state.orders.set(id, Object.assign(copyOrder(order, order.work), { product }))
}

export function beginAttempt(
  state: Campaign,
  { order: id, work: begun, at }: EventOf<'attempt'>,
): void {
  const order = existing(state.orders, id)
  if (order.attempts === 0) keepPastOrder(state, order)
  if (begun.steps) state.lastSteps.set(id, begun.steps)
  const work: Work = {
    steps: existing(state.lastSteps, id),
    step: begun.step ?? 0,
    turn: 0,
    points: begun.points ?? 0,
    stepBegan: at,
    held: begun.held ?? [],
    roomKind: begun.roomKind ?? null,
    room: begun.room ?? null,
    since: at,
    due: begun.due,
    left: begun.left ?? null,
  }
  const design = state.designs.size > 0 && state.designs.get(designIdOf(order.activity))
  if (design) work.revision = design.revision
  putOrder(state, id, copyOrder(order, work, order.attempts + 1))
}

function changeBatches(
  state: Campaign,
  character: Id,
  change: (batches: readonly Batch[]) => Batch[],
): void {
  const batches = change(state.lastOrders.get(character)?.batches ?? [])
  state.lastOrders.set(character, {
    id: character,
    batches: batches.filter(({ orders }) => orders.length > 0).slice(-2),
  })
}

function asGiven({ id, title, activity, input, terms }: Order): Batch['orders'][number] {
  return { id, title, activity, input, terms }
}

export function addOrder(state: Campaign, { order, at }: EventOf<'order/added'>): void {
  const character = existing(state.characters, order.character)
  state.characters.set(character.id, { ...character, queue: [...character.queue, order.id] })
  putOrder(state, order.id, order)
  // A goal's orders make no sense without it, so they are not among those to repeat.
  if (order.goal) return countOrder(state, order)
  changeBatches(state, character.id, (batches) => {
    const last = batches.at(-1)
    return last?.at === at
      ? batches.with(-1, { at, orders: [...last.orders, asGiven(order)] })
      : [...batches, { at, orders: [asGiven(order)] }]
  })
}

export function changeOrder(state: Campaign, { id, changes }: EventOf<'order'>): void {
  const order = merged(existing(state.orders, id), changes)
  putOrder(state, id, order)
  // Only an edit by the GM names the activity.
  if (changes.activity === undefined) return
  changeBatches(state, order.character, (batches) =>
    batches.map(({ at, orders }) => ({
      at,
      orders: orders.map((one) => (one.id === id ? asGiven(order) : one)),
    })),
  )
}

export function removeOrder(state: Campaign, { id, at }: EventOf<'order/removed'>): void {
  const character = existing(state.characters, existing(state.orders, id).character)
  state.characters.set(character.id, {
    ...character,
    queue: character.queue.filter((other) => other !== id),
  })
  state.lastSteps.delete(id)
  putOrder(state, id, undefined)
  // An order cancelled before any time passed was a slip, not a plan.
  const last = state.lastOrders.get(character.id)?.batches.at(-1)
  if (last?.at !== at) return
  const orders = last.orders.filter((one) => one.id !== id)
  changeBatches(state, character.id, (batches) => batches.with(-1, { at, orders }))
}
