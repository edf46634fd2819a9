import { upperFirst } from 'es-toolkit'
import type { Hour } from '../../calendar'
import { absenceAt, type Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import { isRunning, type Order } from '../../campaign/order'
import { nameOf, orderOccupying, queueOf, type Campaign } from '../../campaign/state'
import { Draft } from '../draft'
import { withoutComingDice } from '../forecast/scenario'
import { shownCheck, type ShownCheck } from '../orders/prerequisites'
import type { Rulebook } from '../rulebook'
import { whyAbsent } from './availability'
import { byRank, choose, isFreeToStart } from './choose'
import { wantedHelpers } from './helpers'
import { Scheduler } from './scheduler'

export interface BlockedOrder {
  order: Id
  title: string
  checks: ShownCheck[]
}

/** Where a character stands as the clock leaves this hour. */
export interface CharacterStatus {
  status:
    | 'working'
    /** The work will begin with the next advance. */
    | 'starting'
    | 'helping'
    | 'asking'
    | 'deferred'
    | 'blocked'
    | 'stopped'
    | 'paused'
    | 'away'
    | 'unable'
    | 'idle'
    | 'retired'
  /** The same in words: the order's title, or the reason. */
  text: string
  order?: Id
  /** When the present turn or the absence ends. */
  until?: Hour
  /** The orders that cannot begin, each with what it lacks. */
  blocked: BlockedOrder[]
}

type StatusLine = Omit<CharacterStatus, 'blocked'>

function busyWith(state: Campaign, id: Id, order: Order): StatusLine {
  const about = { order: order.id, until: order.work?.due ?? undefined }
  if (order.character !== id) {
    return { status: 'helping', text: `Helps ${nameOf(state, order.character)}`, ...about }
  }
  const now = state.orders.get(order.id)
  const status = now?.work?.asking ? 'asking' : now && isRunning(now) ? 'working' : 'starting'
  return { status, text: order.title, ...about }
}

function notWorking(state: Campaign, character: Character): StatusLine | undefined {
  if (character.retired) return { status: 'retired', text: 'Retired' }
  const absent = whyAbsent(state, character, true)
  if (absent) {
    const absence = absenceAt(character, state.now)
    const text = upperFirst(absent)
    return absence ? { status: 'away', text, until: absence.to } : { status: 'unable', text }
  }
  if (character.stopped) return { status: 'stopped', text: character.stopped }
  const queue = queueOf(state, character)
  const asking = queue.find((order) => order.work?.asking)
  if (asking) return { status: 'deferred', text: asking.title, order: asking.id }
  if (queue.length === 0) return { status: 'idle', text: 'Idle' }
  return queue.every(({ paused }) => paused) ? { status: 'paused', text: 'Paused' } : undefined
}

const begun = new WeakMap<Campaign, Campaign>()

/** A scratch copy on which the scheduler has begun all that it would as the clock leaves this hour. */
export function onceBegun(state: Campaign, rulebook: Rulebook): Campaign {
  const after = begun.get(state)
  if (after) return after
  // Another seed, or work that is rolled at its start would give its real dice away.
  const draft = new Draft(withoutComingDice(state), rulebook, { watch: () => {} })
  new Scheduler(draft).startWhatCan()
  begun.set(state, draft.state)
  return draft.state
}

const known = new WeakMap<Campaign, Map<Id, CharacterStatus>>()

/** Reads off who gets to work, so a clash over a room or the last of the stock shows before the advance. */
export function statusesOf(state: Campaign, rulebook: Rulebook): Map<Id, CharacterStatus> {
  let statuses = known.get(state)
  if (statuses) return statuses
  const after = onceBegun(state, rulebook)
  const ranked = byRank(after)
  const free = ranked.filter((character) => isFreeToStart(after, character))
  const wanted = wantedHelpers(after, rulebook, free)

  const statusOf = (character: Character): CharacterStatus => {
    const order = orderOccupying(after, character.id)
    if (order) {
      const line = busyWith(state, character.id, order)
      if (order.work?.sealed && !state.orders.get(order.id)?.work?.sealed) delete line.until
      const before = state.characters.get(character.id) ?? character
      const passedOver = before.queue.slice(0, Math.max(0, before.queue.indexOf(order.id)))
      const blocked = passedOver.length > 0 ? blockedOf(state, before) : []
      return { ...line, blocked: blocked.filter((one) => passedOver.includes(one.order)) }
    }
    const leader = wanted.get(character.id)
    if (leader) {
      return { status: 'helping', text: `Waits to help ${nameOf(state, leader)}`, blocked: [] }
    }
    const line = notWorking(after, character)
    if (line) return { ...line, blocked: [] }
    const blocked = blockedOf(after, character)
    const [first] = blocked
    return {
      status: 'blocked',
      text: first?.checks[0]?.label ?? 'Blocked',
      order: first?.order,
      blocked,
    }
  }

  const blockedOf = (at: Campaign, character: Character): BlockedOrder[] =>
    choose(at, rulebook, character).blocked.map(({ order, checks }) => ({
      order: order.id,
      title: order.title,
      checks: checks.map(shownCheck),
    }))

  statuses = new Map(ranked.map((character) => [character.id, statusOf(character)]))
  known.set(state, statuses)
  return statuses
}
