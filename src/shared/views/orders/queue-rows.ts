import type { Character } from '../../campaign/character'
import { goalTitle } from '../../campaign/goal'
import type { Id } from '../../campaign/id'
import { stepOf, type ActiveOrder, type Order } from '../../campaign/order'
import { nameOf, queueOf } from '../../campaign/state'
import { progressToGoal } from '../../campaign/step'
import { termsInWords } from '../../campaign/terms-in-words'
import { assess } from '../../engine/orders/assess'
import { hoursLeft } from '../../engine/orders/interrupt'
import { canWaive, isLasting } from '../../engine/orders/prerequisites'
import type { BlockedOrder, CharacterStatus } from '../../engine/schedule/status'
import { counted, formatNumber } from '../../words'
import type { Reader } from '../reader'

export interface Progress {
  steps: string[]
  step: number
  /** How much of the present step is done, from 0 to 1. */
  share: number
  /** "87 of 150 points", or "2 days left". */
  text: string
  room?: string
}

export interface QueueRow {
  id: Id
  title: string
  status: CharacterStatus['status'] | 'queued' | 'waiting' | 'suspended'
  terms: string[]
  message: string
  progress?: Progress
  /** Why it cannot begin now that its turn has come. */
  checks: BlockedOrder['checks']
  /** What it would lack if its turn came now. */
  lacks: BlockedOrder['checks']
}

function progressOf({ state, calendar }: Reader, order: ActiveOrder): Progress {
  const { work } = order
  const { goal, hours, workday } = stepOf(work)
  const length = work.sealed?.result.hours ?? hours
  const timed = hoursLeft(state, order)
  // Hours done before a step that is rolled at its start are noted as a negative remainder.
  const left = timed === null ? length : timed < 0 ? length + timed : timed
  const wait = workday ? counted(left, 'working hour') : calendar.formatSpan(left)
  return {
    steps: work.steps.map(({ label }) => label),
    step: work.step,
    share: goal ? work.points / goal : 1 - left / Math.max(1, length),
    text: progressToGoal(stepOf(work), work.points) ?? `${wait} left`,
    room: work.room ? nameOf(state, work.room) : undefined,
  }
}

function statusOf(order: Order, current: CharacterStatus): QueueRow['status'] {
  if (order.paused) return 'paused'
  const checks = current.blocked.find((blocked) => blocked.order === order.id)?.checks
  if (checks) return checks.some(isLasting) ? 'blocked' : 'waiting'
  if (current.order === order.id) return current.status
  return order.work ? 'suspended' : 'queued'
}

function tallyOf({ terms: { repeat }, counted: done, attempts, work }: Order): string[] {
  if (repeat.kind === 'times') return done > 0 ? [`${formatNumber(done)} done`] : []
  const ended = attempts - (work ? 1 : 0)
  return ended > 0 && repeat.kind !== 'once' ? [`${counted(ended, 'attempt')} so far`] : []
}

function goalOf({ state }: Reader, order: Order): string[] {
  const goal = state.goals.get(order.goal?.id ?? '')
  return goal ? [`Toward ${goalTitle(state, goal)}`] : []
}

function lacksOf(
  { state, rulebook }: Reader,
  character: Character,
  order: Order,
): QueueRow['lacks'] {
  if (order.work || order.paused) return []
  return assess(state, rulebook, character, order)
    .checks.filter((check) => !check.met && isLasting(check))
    .map((check) => ({ ...check, canWaive: canWaive(check) }))
}

export function queueRows(
  reader: Reader,
  character: Character,
  current: CharacterStatus,
): QueueRow[] {
  return queueOf(reader.state, character).map((order) => ({
    id: order.id,
    title: order.title,
    status: statusOf(order, current),
    terms: [
      ...goalOf(reader, order),
      ...termsInWords(reader.state, order.terms),
      ...tallyOf(order),
    ],
    message: order.terms.message,
    progress: order.work ? progressOf(reader, { ...order, work: order.work }) : undefined,
    checks: current.blocked.find((blocked) => blocked.order === order.id)?.checks ?? [],
    lacks: lacksOf(reader, character, order),
  }))
}
