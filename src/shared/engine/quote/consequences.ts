import { calendarOf } from '../../calendar'
import { titleOfCommission } from '../../campaign/commission'
import type { CampaignEvent } from '../../campaign/events'
import { isRunning, stepOf, type Order } from '../../campaign/order'
import type { Template } from '../../campaign/records'
import { nameOf, type Campaign } from '../../campaign/state'
import { execute, type BatchPart, type Command } from '../commands'
import { assessNext } from '../orders/assess'
import { hoursLeft } from '../orders/interrupt'
import { isLasting } from '../orders/prerequisites'
import { endingId } from '../orders/repeat'
import type { Game } from '../rulebook'

interface Fate {
  what: string
  /** The order, or work that was done on it, is gone for good. Otherwise it only has to wait. */
  isLoss: boolean
}

/** What a command would do to the table's orders, for the GM to see before it is sent. */
export interface Consequences {
  /** The orders that it would pause, break off, block or end. */
  orders: ({ character: string; title: string } & Fate)[]
  /** The names of the templates that would go, or would need something chosen afresh. */
  templates: string[]
  /** The upkeep, debts and commissions that would end, if any would. */
  dues?: string[]
}

function lastingObstacle(game: Game, order: Order): string | undefined {
  const character = game.state.characters.get(order.character)
  if (!character || order.paused) return undefined
  const { checks } = assessNext(game, character, order)
  return checks.find((check) => !check.met && isLasting(check))?.label
}

/** The working hours that an order's present turn still needs. */
function hoursToGo({ state }: Game, order: Order): number {
  const { work } = order
  return work ? (hoursLeft(state, { ...order, work }) ?? stepOf(work).hours) : 0
}

/** The work that is lost, in words. */
function lossOf(before: Game, after: Game, was: Order): string | undefined {
  const is = after.state.orders.get(was.id)
  if (!was.work) return undefined
  if (!is?.work) return 'The work under way is lost, and what it set aside is given back.'
  const lost = hoursToGo(after, is) - hoursToGo(before, was)
  if (lost <= 0) return undefined
  const span = calendarOf(after.state.settings.calendar).formatSpan(lost)
  return `It loses ${span} of work, which had to be unbroken.`
}

/** What becomes of the order itself, in words. */
function outcomeOf(before: Game, after: Game, was: Order): string | undefined {
  const is = after.state.orders.get(was.id)
  if (!is) return 'Ends.'
  if (is.paused && !was.paused) return 'Is paused until you edit it.'
  const obstacle = lastingObstacle(after, is)
  if (obstacle && !lastingObstacle(before, was)) return `Is held up: ${obstacle}.`
  return isRunning(was) && is.work && !isRunning(is) ? 'Is interrupted.' : undefined
}

function duesEnded(before: Campaign, after: Campaign): string[] {
  const upkeep = [...before.upkeep.values()].filter(({ id, schedule }) => {
    const left = after.upkeep.get(id)
    return !left || (schedule && !left.schedule)
  })
  const commissions = [...before.commissions.values()].filter(
    ({ id }) => !after.commissions.has(id),
  )
  return [
    ...upkeep.map(({ name }) => name),
    ...commissions.map((one) => titleOfCommission(before, one)),
  ]
}

/** The journal's reason for each order that was given up, by the id of its line. */
function reasonsIn(events: readonly CampaignEvent[]): Map<string, string | undefined> {
  return new Map(
    events.flatMap((event) =>
      event.type === 'entry' ? [[event.entry.id, event.entry.detail]] : [],
    ),
  )
}

/**
 * Runs the real command on a copy, and compares every order. That an order is paused or cancelled as
 * the GM asked is no warning. A command that is refused, is refused here.
 */
export function consequences(before: Game, { command }: { command: BatchPart }): Consequences {
  const { rulebook } = before
  const { state, events } = execute(before.state, rulebook, {
    ...command,
    id: 'preview',
  } as Command)
  const after = { state, rulebook }
  const reasons = reasonsIn(events)
  const cancelled = new Set(command.type === 'orders/cancel' ? command.input.ids : [])
  const paused = new Set(command.type === 'orders/pause' ? command.input.ids : [])
  const orders = [...before.state.orders.values()].flatMap((order) => {
    const { id, title, character } = order
    if (cancelled.has(id)) return []
    const loss = lossOf(before, after, order)
    const outcome = !paused.has(id) && outcomeOf(before, after, order)
    const what = [outcome, reasons.get(endingId(id)), loss].filter(Boolean).join(' ')
    const isLoss = !!loss || !state.orders.has(id)
    return what ? { character: nameOf(state, character), title, what, isLoss } : []
  })
  const isWhole = (template?: Template): boolean => !!template?.orders.every(({ lost }) => !lost)
  const templates = [...before.state.templates.values()].filter(
    (template) => isWhole(template) && !isWhole(state.templates.get(template.id)),
  )
  const dues = duesEnded(before.state, state)
  return { orders, templates: templates.map(({ name }) => name), ...(dues.length > 0 && { dues }) }
}
