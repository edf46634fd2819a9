import type { Hour } from '@shared/calendar'
import type { Id } from '@shared/campaign/id'
import type { OrderForecast, Stall, Wait } from '@shared/engine/forecast/forecast'
import type { Mark, PastBar, PastRow } from '@shared/views/timeline/past'
import type { QueuedOrder, TimelineRow, TimeOff } from '@shared/views/timeline/rows'
import { sortBy, sumBy } from 'es-toolkit'

/** One thing drawn in a row. `to` is Infinity for what has no end in sight. */
export type Piece = { key: string; from: Hour; to: Hour; lane: number } & (
  | { type: 'past'; bar: PastBar }
  | { type: 'mark'; mark: Mark }
  | { type: 'off'; off: TimeOff }
  | { type: 'wait'; order: QueuedOrder; wait: Pick<Wait, 'label' | 'hours'> }
  /** A parked order has no dates: it is paused, never begins, or has no forecast. */
  | { type: 'order' | 'parked'; order: QueuedOrder; forecast?: OrderForecast; isOwn: boolean }
)

export type OrderPiece = Extract<Piece, { type: 'order' | 'parked' }>

export interface Future {
  now: Hour
  forecasts: ReadonlyMap<Id, OrderForecast>
}

const parkedWidth = { plain: 150, withReason: 250 }
const markWidth = 24
export const mostLanes = 6

export function isOrder(piece: Piece): piece is OrderPiece {
  return piece.type === 'order' || piece.type === 'parked'
}

/** The orders that take up each room and each helper. */
export function bookingsOf(
  characters: readonly TimelineRow[],
  forecasts: Future['forecasts'],
): Map<Id, QueuedOrder[]> {
  const bookings = new Map<Id, QueuedOrder[]>()
  for (const order of characters.flatMap(({ orders }) => orders)) {
    const room = order.room ?? forecasts.get(order.id)?.room
    for (const id of room ? [room, ...order.helpers] : order.helpers) {
      const booked = bookings.get(id)
      if (booked) booked.push(order)
      else bookings.set(id, [order])
    }
  }
  return bookings
}

/** Where an order that has begun stops for good, if it is likelier to do that than to go on. */
function stallOf({ finish, stalls, endings }: OrderForecast): Stall | undefined {
  const stuck = sumBy(endings, ({ isStuck, chance }) => (isStuck ? chance : 0))
  const going = sumBy(endings, ({ tone, isStuck, chance }) =>
    tone === 'neutral' && !isStuck ? chance : 0,
  )
  if (finish[1] !== null || going > stuck) return undefined
  return stalls.find(({ hasBegun, endsOrder }) => hasBegun && !endsOrder)
}

/** From the median start to the median finish, or to where it stalls for good. */
function datesOf(order: QueuedOrder, { now, forecasts }: Future): [Hour, Hour] | undefined {
  const forecast = forecasts.get(order.id)
  const { running, paused } = order
  if (!forecast) return running ? [running.since, Math.max(now, running.due ?? now)] : undefined
  const start = forecast.start[1]
  if (paused || (start === null && !running)) return undefined
  const from = running?.since ?? Math.max(now, start ?? now)
  const to = forecast.finish[1] ?? stallOf(forecast)?.from ?? Infinity
  return [from, Math.max(from, now, to)]
}

function waitsOf(
  order: QueuedOrder,
  [from, to]: [Hour, Hour],
  future: Future,
  drawn: readonly Piece[],
): Piece[] {
  const forecast = future.forecasts.get(order.id)
  if (!forecast) return []
  const piece = { type: 'wait', lane: 0, order } as const
  // A wait's dates come from the futures that have it, in which the work before may end sooner.
  const free = Math.max(
    future.now,
    ...drawn
      .filter((one) => isOrder(one) && one.order !== order && one.to <= from)
      .map((one) => one.to),
  )
  const waits = forecast.waits.flatMap((wait): Piece[] => {
    // Absences and helping have bars of their own.
    if (wait.chance < 0.5 || wait.cause === 'away' || wait.cause === 'helping') return []
    const start = Math.max(free, wait.from)
    const end = Math.min(from, wait.from + wait.hours)
    const key = `${order.id} ${wait.cause}`
    return start < end ? [{ ...piece, key, wait, from: start, to: end }] : []
  })
  const stall = stallOf(forecast)
  if (!stall || stall.isPassedOver) return waits
  const wait = { label: stall.label, hours: Infinity }
  return [...waits, { ...piece, key: `${order.id} stalls`, wait, from: to, to: Infinity }]
}

/** In a room with one place, work that another order interrupts has left the room meanwhile. */
function takingTurns(pieces: readonly Piece[]): Piece[] {
  const sorted = sortBy(pieces, ['from'])
  return sorted.flatMap((piece, at) => {
    const parts: Piece[] = []
    let { from } = piece
    for (const later of sorted.slice(at + 1)) {
      if (later.from >= piece.to) break
      if (later.from > from) parts.push({ ...piece, from, to: later.from })
      from = Math.max(from, later.to)
    }
    if (from < piece.to || parts.length === 0)
      parts.push({ ...piece, from: Math.min(from, piece.to) })
    return parts.map((part, index) => (index ? { ...part, key: `${part.key} ${index}` } : part))
  })
}

function plannedPieces(
  row: TimelineRow,
  booked: readonly QueuedOrder[],
  future: Future,
  perHour: number,
): Piece[] {
  const pieces: Piece[] = []
  const parked: QueuedOrder[] = []
  const about = (order: QueuedOrder): Omit<OrderPiece, 'type' | 'from' | 'to' | 'lane'> => ({
    key: order.id,
    order,
    forecast: future.forecasts.get(order.id),
    isOwn: order.character === row.id,
  })
  for (const order of [...row.orders, ...booked]) {
    const dates = datesOf(order, future)
    const isOwn = order.character === row.id
    if (dates)
      pieces.push({ type: 'order', from: dates[0], to: dates[1], lane: 0, ...about(order) })
    if (isOwn && dates) pieces.push(...waitsOf(order, dates, future, pieces))
    else if (isOwn) parked.push(order)
  }
  if (row.orders.length === 0 && row.capacity === 1) return takingTurns(pieces)
  // Endless orders take turns, so the first has the row and the others run beneath it.
  const turns = pieces.filter((piece) => isOrder(piece) && piece.to === Infinity)
  if (row.orders.length > 0) for (const turn of sortBy(turns, ['from']).slice(1)) turn.lane = 1
  // Orders with no dates line up after the rest, or under work that never ends.
  const isEndless = pieces.some(({ to }) => to === Infinity)
  let from = Math.max(future.now, ...pieces.map((p) => (p.to === Infinity ? p.from : p.to)))
  if (turns.length > 1) from += parkedWidth.withReason / perHour
  for (const order of parked) {
    from += (isEndless ? 14 : 6) / perHour
    const to = from + parkedWidth[future.forecasts.has(order.id) ? 'withReason' : 'plain'] / perHour
    pieces.push({ type: 'parked', from, to, lane: isEndless ? 1 : 0, ...about(order) })
    from = to
  }
  return pieces
}

/** Neighbours that would overlap step back, so that none strays past today. */
function markPieces(marks: readonly Mark[], perHour: number): Piece[] {
  const width = markWidth / perHour
  let at = Infinity
  return marks.toReversed().flatMap((mark): Piece[] => {
    const middle = (mark.from + mark.to) / 2
    // Marks gathered for a closer zoom are thinned until the new ones come.
    if (middle > at) return []
    at = Math.min(middle, at - width)
    return [{ type: 'mark', key: `mark ${mark.from}`, from: at, to: at, lane: 0, mark }]
  })
}

/** Gives each task in a shared room the first lane that is free. */
function packed(pieces: Piece[], lanes: number): Piece[] {
  const ends = Array<Hour>(lanes).fill(-Infinity)
  return pieces.map((piece) => {
    if (piece.type === 'mark') return piece
    const free = ends.findIndex((end) => end <= piece.from)
    const lane = free < 0 ? ends.indexOf(Math.min(...ends)) : free
    ends[lane] = Math.max(ends[lane] ?? 0, piece.to)
    return { ...piece, lane }
  })
}

/** All that a row shows, in the order of time, which is also the order for the arrow keys. */
export function piecesOf(
  row: TimelineRow,
  past: PastRow | undefined,
  booked: readonly QueuedOrder[],
  future: Future,
  perHour: number,
): Piece[] {
  const pieces: Piece[] = [
    ...markPieces(past?.marks ?? [], perHour),
    ...(past?.bars ?? []).map((bar): Piece => {
      const { from, to, who, label } = bar
      return { type: 'past', key: `${from} ${who} ${label}`, from, to, lane: 0, bar }
    }),
    ...plannedPieces(row, booked, future, perHour),
    ...row.timeOff.map((off): Piece => {
      const { from, to, id, label } = off
      return { type: 'off', key: `off ${id ?? label}`, from, to: to ?? Infinity, lane: 0, off }
    }),
  ].sort((a, b) => a.from - b.from)
  return row.capacity > 1 ? packed(pieces, Math.min(row.capacity, mostLanes)) : pieces
}

/** Where in its queue a dragged order lands, and the hour at which to show that. */
export function dropOf(
  pieces: readonly Piece[],
  queue: readonly Id[],
  dragged: Id,
  hour: Hour,
): { to: number; at: Hour } | undefined {
  const others = pieces.filter(isOrder).filter(({ isOwn, order }) => isOwn && order.id !== dragged)
  const next = others.find(({ from, to }) => hour < (to === Infinity ? from : (from + to) / 2))
  const rest = queue.filter((id) => id !== dragged)
  const to = next ? rest.indexOf(next.order.id) : rest.length
  const end = others.at(-1)?.to ?? Infinity
  if (to === queue.indexOf(dragged)) return undefined
  return { to, at: next?.from ?? (end === Infinity ? hour : end) }
}
