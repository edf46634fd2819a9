import type { Hour } from '../../calendar'
import { orderIn, type CampaignEvent, type EventOf } from '../../campaign/events'
import type { Goal } from '../../campaign/goal'
import { firstWeeksOf, horizonOf } from '../../campaign/horizon'
import type { Id } from '../../campaign/id'
import { isRunning, type Order } from '../../campaign/order'
import { find, orderOccupying, queueOf, type Campaign } from '../../campaign/state'
import type { Pausing } from '../../finish'
import { Draft, unattended } from '../draft'
import { buyForGoal } from '../goals/buy'
import type { Turn } from '../orders/asking'
import type { Prerequisite } from '../orders/prerequisites'
import type { Choice } from '../schedule/choose'
import { nextChangeFor } from '../schedule/next-change'
import { Scheduler } from '../schedule/scheduler'
import { FollowedOrder } from './followed-order'
import { luckySeed } from './good-luck'
import { hindrance, hindranceOf, hindrancesFor } from './hindrances'
import { endings, isPermanent, type OrderHistory } from './order-history'
import type { Future, PlayOptions } from './play'
import type { Scenario } from './scenario'
import { nextToSupply, provide, supply, wantsSupply } from './supply'

// Endless work is followed for its first weeks, and then for this much effort. Dice need many runs.
const patience = { withDice: 4000, without: 15_000 }
const mostEffortOfAll = 500_000

/** The orders that a choice could not begin, each with the checks that it failed. */
function refusedIn(choice: Choice): Choice['blocked'] {
  if (choice.kind !== 'end' || choice.why === 'fulfilled') return choice.blocked
  return [...choice.blocked, { order: choice.order, checks: [choice.why] }]
}

function addName(names: Map<Id, Set<string>> | undefined, character: Id, name: string): void {
  names?.set(character, (names.get(character) ?? new Set<string>()).add(name))
}

/** The workings of `play`: it runs the scheduler, and decides whom to play and when to stop. */
export class Run {
  private readonly draft: Draft
  private readonly state: Campaign
  private readonly scheduler: Scheduler
  private readonly histories = new Map<Id, OrderHistory>()
  /** The orders whose endings are not yet known. */
  private readonly open = new Map<Id, FollowedOrder>()
  /** The open orders whose characters are waiting. */
  private waiting = new Set<FollowedOrder>()
  private withOpenOrders = new Set<Id>()
  /** The characters who are still played: see `narrow`. */
  private playing: ReadonlySet<Id>
  /** The characters whose queues have changed since the last `look`. */
  private readonly changed = new Set<Id>()
  /** The characters who were seen to give stock or money to another holder. */
  private readonly givers = new Set<Id>()
  /** The characters whose first result is yet to be seen. */
  private readonly unseen = new Set<Id>()
  /** The character whose order the latest events were about. */
  private actor: Id | undefined
  /** Movements of stock and money. The next journal line tells whose they are. */
  private movements: EventOf<'stock' | 'money'>[] = []
  private readonly suppliedNow = new Set<string>()
  private effort: number
  private nextNarrowing = 0
  private lookedAt: Hour
  private isStopped = false

  constructor(
    private readonly scenario: Scenario,
    private readonly options: PlayOptions,
  ) {
    const { state: start, rulebook } = scenario
    const seeded = { ...start, settings: { ...start.settings, seed: options.seed } }
    this.draft = new Draft(seeded, rulebook, {
      ...unattended,
      watch: (event) => this.see(event),
      skipsJournal: true,
      seedFor: options.lucky === undefined ? undefined : (turn) => this.seedFor(turn),
    })
    const state = (this.state = this.draft.state)
    this.scheduler = new Scheduler(this.draft, (character, choice) =>
      this.review(character, choice),
    )
    this.playing = new Set(state.characters.keys())
    this.effort = 20 + state.lots.size / 20 + state.orders.size
    this.lookedAt = state.now
    for (const id of options.orders ?? state.orders.keys()) {
      const order = find(state.orders, id, 'order')
      if (order.paused) continue
      const followed = new FollowedOrder(order, state)
      this.histories.set(id, followed.history)
      this.open.set(id, followed)
      this.withOpenOrders.add(order.character)
      this.changed.add(order.character)
    }
    for (const order of state.orders.values()) if (!order.paused) this.unseen.add(order.character)
  }

  *play(): Pausing<Future> {
    const { state, histories, options } = this
    const horizon = horizonOf(state)
    for (const { order, history } of this.open.values()) {
      for (const amount of options.stocked?.get(order.id)?.values() ?? [])
        provide(this.draft, order, amount, history.supplied)
    }
    this.movements = []
    yield* this.scheduler.running(Math.min(horizon, options.until ?? horizon), () => this.look())
    const isCutShort = this.isSpent && state.now < (options.until ?? horizon)
    for (const id of this.withOpenOrders) this.settleQueue(id)
    for (const followed of this.open.values()) {
      this.leave(followed)
      if (state.now < horizon) followed.history.followedTo = state.now
    }
    return { state, histories, isCertain: !this.draft.hasRolled, isCutShort, effort: this.effort }
  }

  /** The goal that is being followed, while it goes on. */
  private get goal(): Goal | undefined {
    const goal = this.state.goals.get(this.options.goal ?? '')
    return goal?.stopped ? undefined : goal
  }

  private get isSettled(): boolean {
    return this.open.size === 0 && !this.goal
  }

  private get isSpent(): boolean {
    return this.effort >= (this.options.mostEffort ?? mostEffortOfAll)
  }

  private get isOutOfPatience(): boolean {
    const most = this.draft.hasRolled ? patience.withDice : patience.without
    const { until, mostEffort = Infinity } = this.options
    return until === undefined && this.effort >= Math.min(most, mostEffort / 2)
  }

  private seedFor(turn: Turn): string | undefined {
    if (turn.character.id !== this.options.lucky) return undefined
    const { seed, tried } = luckySeed(this.state, turn)
    this.effort += tried
    return seed
  }

  private see(event: CampaignEvent): void {
    this.effort++
    this.options.watch?.(event, this.state)
    if (event.type === 'stock' || event.type === 'money') {
      const receiver = event.type === 'stock' ? event.to?.holder : event.to
      if (receiver && this.actor && receiver !== this.actor) this.givers.add(this.actor)
      this.movements.push(event)
    }
    if (event.type === 'character' && event.changes.stopped) this.changed.add(event.id)
    const id = orderIn(event)
    const followed = id === undefined ? undefined : this.open.get(id)
    if (event.type === 'entry')
      for (const moved of this.movements.splice(0)) followed?.account(moved, event.entry.traded)
    if (id === undefined) return
    this.actor = this.state.orders.get(id)?.character ?? followed?.order.character ?? this.actor
    if (this.actor && event.type !== 'turn') this.changed.add(this.actor)
    if (this.actor && event.type === 'entry' && !event.entry.bookkeeping)
      this.unseen.delete(this.actor)
    followed?.see(event)
    if (event.type === 'order/removed') this.open.delete(id)
  }

  /** Sees a choice before the scheduler acts on it. Returns true if it must be made afresh. */
  private review(character: Id, choice: Choice): boolean {
    if (choice.kind !== 'nothing') this.open.get(choice.order.id)?.beforeAttempt()
    const refused = refusedIn(choice)
    if (refused.length > 0 && this.supplyWhatLacks(character, refused)) return true
    this.isStopped ||= !!this.options.onChoice?.(choice, this.state)
    for (const { order, checks } of refused) {
      for (const check of checks) this.noteClash(order, check)
      // The orders of a character who stays idle are looked into once all have chosen.
      if (choice.kind !== 'nothing') this.open.get(order.id)?.meet(hindranceOf(checks))
    }
    return false
  }

  private noteClash({ id, character }: Order, { about, by = [] }: Prerequisite): void {
    for (const rival of by) {
      if (!about || rival === character) continue
      const theirs = orderOccupying(this.state, rival)?.id ?? ''
      addName(this.open.get(id)?.history.waitsFor, rival, about.name)
      addName(this.open.get(theirs)?.history.holdsUp, character, about.name)
    }
  }

  private supplyWhatLacks(character: Id, refused: Choice['blocked']): boolean {
    const { draft, state, options } = this
    const supplied = (order: Order): FollowedOrder | undefined => {
      const followed = this.open.get(order.id)
      followed?.beforeAttempt()
      const isDue = state.now >= (options.suppliedFrom?.get(order.id) ?? Infinity)
      return isDue && wantsSupply(order) ? followed : undefined
    }
    if (!refused.some(({ order }) => supplied(order))) return false
    const fresh = this.scheduler.chooseAfresh(draft.character(character))
    if (buyForGoal(draft, fresh)) return true
    for (const { order, checks } of refusedIn(fresh)) {
      const followed = supplied(order)
      const keyOf = ({ id }: Prerequisite): string => `${order.id} ${id}`
      const check = nextToSupply(
        state,
        order,
        checks.filter((one) => !this.suppliedNow.has(keyOf(one))),
      )
      if (!followed || !check) continue
      this.suppliedNow.add(keyOf(check))
      this.actor = character
      supply(draft, order.id, check, followed.history.supplied)
      this.movements = []
      return true
    }
    return false
  }

  /** Called twice an hour: once work has ended, and again once work has begun. True stops the play. */
  private look(): boolean {
    const { state, options } = this
    this.effort += 1 + this.playing.size / 20
    this.movements = []
    this.suppliedNow.clear()
    for (const id of this.changed) if (this.withOpenOrders.has(id)) this.settleQueue(id)
    this.changed.clear()
    this.isStopped ||= !!options.isOver?.(state)
    if (this.isStopped || (this.isSettled && options.until === undefined)) return true
    const hasBegun = state.now === this.lookedAt
    this.lookedAt = state.now
    if (!hasBegun) return false
    if (this.effort >= this.nextNarrowing) this.narrow()
    this.noteWaits()
    return this.isSpent || (this.isOutOfPatience && this.isQuiet())
  }

  private noteWaits(): void {
    const waiting = new Set<FollowedOrder>()
    for (const character of this.withOpenOrders) {
      for (const [id, found] of hindrancesFor(this.draft, this.draft.character(character))) {
        const followed = this.open.get(id)
        if (!followed) continue
        followed.meet(found)
        followed.waitFor(found)
        waiting.add(followed)
      }
    }
    for (const followed of this.waiting) if (!waiting.has(followed)) followed.waitFor(undefined)
    this.waiting = waiting
    this.effort += 3 * waiting.size
  }

  /** Whether only endless work goes on, and has done nothing for any open order in weeks. */
  private isQuiet(): boolean {
    const { state } = this
    const longAgo = state.now - firstWeeksOf(state)
    for (const { newsAt } of this.open.values()) if (newsAt > longAgo) return false
    return [...this.playing].every((id) => {
      const order = orderOccupying(state, id)
      if (order) return isPermanent(order) && !this.open.has(order.id)
      const character = this.draft.character(id)
      return nextChangeFor(state, { character, queue: queueOf(state, character) }) === Infinity
    })
  }

  /** Settles what needs no more playing: a queue that waits for the GM, and what is behind endless work. */
  private settleQueue(id: Id): void {
    const { state } = this
    const character = this.draft.character(id)
    let whyHalted = character.stopped
      ? `The queue stops for you (${character.stopped.replace(/\.$/, '')})`
      : ''
    let isDeferred = false
    for (const order of queueOf(state, character)) {
      const followed = this.open.get(order.id)
      if (!order.paused && !whyHalted && order.work?.asking?.open.deferred) {
        whyHalted = `“${order.title}” has a request that you put off`
        isDeferred = true
      }
      if (followed && order.paused) {
        this.open.delete(order.id)
        followed.history.obstacle = undefined
        followed.meet(hindrance('queue', 'Its goal has run out of budget'))
        followed.leaveStuck()
      } else if (isRunning(order) && isPermanent(order)) {
        if (order.terms.ifBlocked === 'wait')
          whyHalted ||= `Behind “${order.title}”, which never ends`
        if (followed) this.settleEndless(followed)
      } else if (followed && whyHalted && !isRunning(order)) {
        const { history, last } = followed
        this.open.delete(order.id)
        if (character.stopped && last?.at === state.now && !order.work) {
          history.finish = state.now
          history.ending = { name: `${last.name}; the queue stops`, tone: last.tone }
          continue
        }
        history.obstacle = undefined
        followed.meet(hindrance(isDeferred ? 'answer' : 'queue', whyHalted))
        followed.leaveStuck()
        if (isDeferred) history.ending = endings.deferred
      }
    }
  }

  private settleEndless(followed: FollowedOrder): void {
    const isSupplied = this.options.suppliedFrom?.has(followed.order.id)
    if (!followed.firstWeeks || !(isSupplied || this.isOutOfPatience)) return
    followed.leaveGoing()
    followed.history.followedTo = this.state.now
    this.open.delete(followed.order.id)
  }

  /** Closes the history of an order that is still in its queue where play stops. */
  private leave(followed: FollowedOrder): void {
    const { state } = this
    const { obstacle, start, waits } = followed.history
    const order = find(state.orders, followed.order.id, 'order')
    const isBetweenAttempts = !obstacle && start < Infinity && !state.claims.has(order.character)
    // Work that uses its stock as fast as it comes is often found waiting, and has not stalled.
    const isUsualWait =
      !!obstacle && waits.has(obstacle.cause) && obstacle.from > state.now - firstWeeksOf(state)
    if (isRunning(order) || isBetweenAttempts || (isUsualWait && start < Infinity)) {
      return followed.leaveGoing()
    }
    if (!obstacle) {
      const ahead = queueOf(state, this.draft.character(order.character)).find((one) => !one.paused)
      const why = ahead && isRunning(ahead) ? 'is still going' : 'is held up'
      if (ahead && ahead !== order)
        followed.meet(hindrance('queue', `Behind “${ahead.title}”, which ${why}`))
    }
    followed.leaveStuck()
  }

  /** Stops playing those who cannot affect an open order, such as others who work for good. */
  private narrow(): void {
    const { state, options } = this
    this.nextNarrowing = this.effort * 1.3 + 2 * state.characters.size
    if (options.until === undefined) {
      this.withOpenOrders = new Set([...this.open.values()].map(({ order }) => order.character))
    } else if (!options.orders) return
    // Until someone has made a thing, there is no telling where their work puts it.
    const unknown = [...this.unseen].filter((id) => state.characters.get(id)?.queue.length)
    const working = this.goal?.steps.map(({ character }) => character) ?? []
    const kept = this.scenario.sharedResources.around(
      [
        ...this.withOpenOrders,
        ...working,
        ...(options.holders ? [...options.holders, ...unknown] : []),
      ],
      new Set([...this.givers, ...unknown]),
    )
    this.playing = new Set([...this.playing].filter((id) => kept.has(id)))
    this.scheduler.keepOnly(kept)
  }
}
