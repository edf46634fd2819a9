import type { Hour } from '../calendar'
import type { Request } from '../dice/procedure'
import type { JsonObject } from '../json'
import type { Answered } from './entry'
import type { Id } from './id'
import type { Step, StepResult } from './step'
import type { Terms } from './terms'

interface SetAside {
  /** This says whether it is used up when the task ends, used up when the turn ends, or given back. */
  use: 'task' | 'turn' | 'keep'
  quantity: number
}

/** Stock set aside for a task. It stays in its lot until the task ends. */
interface StockHold extends SetAside {
  key: string
  lot: Id
  purse?: undefined
}

/** Money set aside for a task. It stays in its holder's purse until the task ends. */
export interface MoneyHold extends SetAside {
  purse: Id
  lot?: undefined
}

export type Hold = StockHold | MoneyHold

export interface OpenRequest {
  key: string
  at: Hour
  request: Request
  /** The GM has put the request off, so this queue waits while the others go on. */
  deferred: boolean
}

/** One attempt at an order. */
export interface Work {
  steps: readonly Step[]
  step: number
  turn: number
  points: number
  stepBegan: Hour
  held: readonly Hold[]
  /** For the GM's own activity: the revision of its design that this attempt follows. */
  revision?: number
  /** The kind of room it needs, and the one it has while it runs. */
  roomKind: string | null
  room: Id | null
  /** When the present stretch of work began; null while it is suspended. */
  since: Hour | null
  /** When the present turn ends, while it runs. */
  due: Hour | null
  /**
   * Working hours left of a turn that was suspended. Below 0, it is minus the hours already done of a
   * turn that has yet to be rolled for its length.
   */
  left: number | null
  /** What the steps so far pass on to the next. */
  memo?: JsonObject
  /** A turn that waits for an answer, with the answers that it has so far. */
  asking?: { open: OpenRequest; answers: readonly Answered[] } | null
  /** A result rolled at the start, kept from everyone until the end. */
  sealed?: { result: StepResult; rolls: readonly Answered[] } | null
}

/**
 * What sets a new attempt apart. A standing order makes thousands, so all that is usual is left
 * out: no stock, no room, no head start, and the same steps as the attempt before.
 */
export type Beginning = Pick<Work, 'due'> &
  Partial<Pick<Work, 'steps' | 'step' | 'points' | 'held' | 'roomKind' | 'room' | 'left'>>

export interface Order {
  /** The character's id and order count, which keys the dice. */
  id: Id
  character: Id
  activity: string
  title: string
  input: JsonObject
  terms: Terms
  paused: boolean
  /** Attempts begun, and those of them that count toward a repeat. */
  attempts: number
  counted: number
  /** The lot it made last, for later orders that use its product. */
  product: Id | null
  /** The goal that gave it, which also decides how often it is done. */
  goal?: { id: Id; step: number }
  work: Work | null
}

export type ActiveOrder = Order & { work: Work }

export function isRunning(order: Order): order is ActiveOrder {
  return order.work !== null && order.work.since !== null
}

export function stepOf(work: Pick<Work, 'steps' | 'step'>): Step {
  const step = work.steps[work.step]
  if (!step) throw new Error('Work has run past its steps')
  return step
}
