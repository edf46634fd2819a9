import type { Hour } from '../../calendar'
import { absenceAt, type Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import { isRunning, stepOf, type Order } from '../../campaign/order'
import type { GameSession, Room } from '../../campaign/records'
import { nameOf, playerName, queueOf, type Campaign } from '../../campaign/state'
import { progressToGoal } from '../../campaign/step'
import { repeatInWords } from '../../campaign/terms-in-words'
import { hoursLeft, spanOf } from '../../engine/orders/interrupt'
import { statusesOf, type CharacterStatus } from '../../engine/schedule/status'
import { byName, formatNumber, listed } from '../../words'
import { commissions, type CommissionRow } from '../accounts/commissions'
import type { Reader } from '../reader'
import { kindsOf, type Kind } from './kinds'

export interface QueuedOrder {
  id: Id
  character: Id
  title: string
  kind: Kind
  paused: boolean
  helpers: readonly Id[]
  room: Id | null
  /** Set while it runs: when this stretch began, and when its present turn ends. */
  running: { since: Hour; due: Hour | null } | null
  /** "Step 2 of 3: Polish, 4 of 10 points". */
  progress: string
  /** The share done of the present step, once it has begun. */
  share: number | null
  repeat: string
}

/** Time off that is booked or forced. One with no id is a condition, and null lasts for good. */
export interface TimeOff {
  id: Id | null
  label: string
  from: Hour
  to: Hour | null
}

export interface TimelineRow {
  id: Id
  name: string
  player: string
  status: CharacterStatus['status']
  text: string
  /** How many tasks it holds at once. */
  capacity: number
  orders: QueuedOrder[]
  timeOff: TimeOff[]
  /** What they must deliver, if anything. */
  commissions?: CommissionRow[]
}

interface TimelineRows {
  characters: TimelineRow[]
  rooms: TimelineRow[]
  sessions: GameSession[]
  /** Those that a store must deliver, which has no row. */
  commissions: CommissionRow[]
}

function repeatsOf({ state }: Reader, { terms: { repeat }, counted }: Order): string {
  if (repeat.kind !== 'times') return repeatInWords(state, repeat)
  return `${formatNumber(counted)} of ${formatNumber(repeat.times)} done`
}

function progressOf(state: Campaign, order: Order): Pick<QueuedOrder, 'progress' | 'share'> {
  const { work } = order
  if (!work) return { progress: '', share: null }
  const { label, goal, hours, resolvesAtStart } = stepOf(work)
  const step = work.steps.length > 1 && `Step ${work.step + 1} of ${work.steps.length}: ${label}`
  const points = progressToGoal(stepOf(work), work.points)
  const progress = [step, points].filter(Boolean).join(', ')
  if (goal) return { progress, share: Math.max(0, work.points / goal) }
  const left = hoursLeft(state, { ...order, work })
  if (resolvesAtStart || left === null || hours === 0) return { progress, share: null }
  return { progress, share: Math.max(0, 1 - left / hours) }
}

/** What the players can tell without planning anything. */
function toldStatus(
  state: Campaign,
  character: Character,
): Pick<CharacterStatus, 'status' | 'text'> {
  if (character.retired) return { status: 'retired', text: 'Retired' }
  const halt = character.conditions.find(({ halts }) => halts)
  if (halt) return { status: 'unable', text: halt.label }
  if (absenceAt(character, state.now)) return { status: 'away', text: 'Away' }
  const order = state.orders.get(state.claims.get(character.id)?.[0] ?? '')
  if (order?.character === character.id) return { status: 'working', text: order.title }
  if (order) return { status: 'helping', text: `Helps ${nameOf(state, order.character)}` }
  const next = queueOf(state, character).find(({ paused }) => !paused)
  return next ? { status: 'starting', text: next.title } : { status: 'idle', text: 'Idle' }
}

function timeOffOf({ now }: Campaign, { absences, conditions }: Character): TimeOff[] {
  return [
    ...absences.map(({ id, from, to, note }) => ({ id, from, to, label: note || 'Away' })),
    ...conditions
      .filter(({ halts }) => halts)
      .map(({ label, until }) => ({ id: null, label, from: now, to: until })),
  ]
}

function roomRow(state: Campaign, { id, name, capacity, isClosed }: Room): TimelineRow {
  const users = (state.claims.get(id) ?? []).flatMap((order) => state.orders.get(order) ?? [])
  const text =
    listed(users.map(({ character }) => nameOf(state, character))) ||
    (isClosed ? 'Closed for arrears' : 'Free')
  const status = users.length > 0 ? 'working' : isClosed ? 'unable' : 'idle'
  return { id, name, player: '', status, text, capacity, orders: [], timeOff: [] }
}

/** The players' characters, then hirelings, then holdings. */
function staffLast(a: Character, b: Character): number {
  const place = ({ role }: Character): number => (role === 'holding' ? 2 : Number(!!role))
  return place(a) - place(b) || byName(a, b)
}

/** The rows and all that is still to come. It reads no history. */
export function timelineRows(reader: Reader): TimelineRows {
  const { state, rulebook, isForPlayers } = reader
  const statuses = isForPlayers ? undefined : statusesOf(state, rulebook)
  const kindOf = kindsOf(reader)
  const open = commissions(reader)
  const queued = (order: Order): QueuedOrder => ({
    id: order.id,
    character: order.character,
    title: order.title,
    kind: kindOf(order.activity),
    paused: order.paused,
    helpers: order.terms.helpers,
    room: order.work?.room ?? null,
    running: isRunning(order)
      ? { since: spanOf(state, order)?.from ?? state.now, due: order.work.due }
      : null,
    ...progressOf(state, order),
    repeat: repeatsOf(reader, order),
  })
  const characterRow = (character: Character): TimelineRow => {
    const { id, name } = character
    const player = playerName(state, id)
    const { status, text } = statuses?.get(id) ?? toldStatus(state, character)
    const orders = queueOf(state, character).map(queued)
    const timeOff = timeOffOf(state, character)
    return {
      id,
      name,
      player,
      status,
      text,
      capacity: 1,
      orders,
      timeOff,
      commissions: open.filter(({ holder }) => holder === id),
    }
  }
  return {
    characters: [...state.characters.values()].sort(staffLast).map(characterRow),
    rooms: [...state.rooms.values()].map((room) => roomRow(state, room)).sort(byName),
    sessions: [...state.sessions.values()].sort((a, b) => a.at - b.at),
    commissions: open.filter(({ holder }) => state.stores.has(holder)),
  }
}
