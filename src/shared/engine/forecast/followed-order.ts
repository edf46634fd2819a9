import type { Hour } from '../../calendar'
import type { Entry } from '../../campaign/entry'
import type { CampaignEvent, EventOf } from '../../campaign/events'
import { firstWeeksOf } from '../../campaign/horizon'
import type { Id } from '../../campaign/id'
import { isRunning, type Order } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import { isSingle } from '../../campaign/terms'
import { merged } from '../../merged'
import { hoursOf } from '../orders/interrupt'
import { isLasting } from '../orders/prerequisites'
import { endingId } from '../orders/repeat'
import { isFulfilled } from '../schedule/choose'
import { addSheetChanges, addTo, copyOf, newAccounts, type Accounts } from './accounts'
import { hindrance, shortfallOf, type Hindrance } from './hindrances'
import { endings, isPermanent, type Ending, type OrderHistory } from './order-history'

/** Writes one order's history from what happens to it in one future. */
export class FollowedOrder {
  readonly history: OrderHistory
  /** Its latest true outcome in this attempt. */
  last?: Ending & { at: Hour; isSecret: boolean }
  /** Its accounts as they stood after its first weeks, once those are over. */
  firstWeeks?: Accounts
  /** When it last began work, met an obstacle or came nearer to overcoming one. */
  newsAt: Hour
  private wait?: { hindrance: Hindrance; from: Hour }
  /** The scheduler has written that it gives the order up. */
  private wasEnded = false
  /** Its date or target was reached before it began. */
  private wasNeedless = false
  private leastShortfall = Infinity
  /** The tools and the item worked on. To lose one is a risk, and no cost. */
  private kept: readonly (Id | undefined)[] = []

  constructor(
    readonly order: Order,
    private readonly state: Campaign,
  ) {
    this.newsAt = state.now
    this.history = {
      ...newAccounts(),
      start: isRunning(order) ? state.now : Infinity,
      finish: Infinity,
      ending: endings.going,
      attempts: 0,
      room: order.work?.room ?? undefined,
      waits: new Map(),
      outcomes: new Map(),
      waitsFor: new Map(),
      holdsUp: new Map(),
    }
    this.noteKept()
  }

  /** Takes an event about the order. */
  see(event: CampaignEvent): void {
    if (event.type === 'attempt') {
      this.history.attempts++
      this.last = undefined
      this.goOn()
    } else if (event.type === 'work') {
      if (typeof event.changes.since === 'number') this.goOn()
      if (event.changes.held) this.noteKept()
    } else if (event.type === 'turn') {
      this.closeFirstWeeks(event.at - 1)
    } else if (event.type === 'entry') {
      this.seeEntry(event.entry)
    } else if (event.type === 'order/removed') {
      this.end()
    }
  }

  /** Takes a movement that the order caused. What it buys or sells counts as the money, not as the stock. */
  account(event: EventOf<'stock' | 'money'>, isTrade = false): void {
    const { state, history } = this
    if (event.type === 'money') {
      if (event.from) addTo(history.used, state, undefined, event.amount)
      if (event.cause === 'refunds') addTo(history.used, state, undefined, -event.amount)
      else if (event.to) addTo(history.made, state, undefined, event.amount)
    } else if (isTrade) {
      // What it buys is taken off what it used, and what it sells off what it made.
      const amounts = event.to ? history.used : history.made
      addTo(amounts, state, (event.to ?? event.from)?.good, -event.quantity)
    } else if (event.to) {
      addTo(history.made, state, event.to.good, event.quantity)
    } else if (event.from && !this.kept.includes(event.from.lot)) {
      addTo(history.used, state, event.from.good, event.quantity)
    }
  }

  /** Its next attempt is being chosen. One that is chosen in the evening belongs to the next working day. */
  beforeAttempt(): void {
    const { state } = this
    const step = state.lastSteps.get(this.order.id)?.[0]
    this.closeFirstWeeks(step ? hoursOf(state, step).opening(state.now) : state.now)
  }

  /** Sets the accounts of the first weeks apart, if those are over by this hour. */
  private closeFirstWeeks(at: Hour): void {
    if (this.firstWeeks || at < this.history.start + firstWeeksOf(this.state)) return
    this.firstWeeks = copyOf(this.history)
  }

  /** Notes that the order cannot go on, whether or not its character does other work meanwhile. */
  meet(found: Hindrance): void {
    const { history, state } = this
    const before = history.obstacle
    // An absence changes nothing about stock that has run out.
    if (before?.checks.some(isLasting) && found.checks.length === 0) return
    const isSame = before?.cause === found.cause
    const shortfall = shortfallOf(found)
    const hasEased = !isSame || shortfall < this.leastShortfall
    if (hasEased) [this.leastShortfall, this.newsAt] = [shortfall, state.now]
    const from = isSame ? before.from : state.now
    history.obstacle = merged(found, { from, easedAt: hasEased ? state.now : before.easedAt })
  }

  /** Notes what its character is now waiting for on its account, or that the wait is over. */
  waitFor(found: Hindrance | undefined): void {
    const { wait, state, history } = this
    if (wait?.hindrance.cause === found?.cause) return
    this.wait = found && { hindrance: found, from: state.now }
    if (!wait || wait.from === state.now) return
    const { cause } = wait.hindrance
    const total = history.waits.get(cause) ?? { ...wait.hindrance, from: wait.from, hours: 0 }
    total.hours += state.now - wait.from
    history.waits.set(cause, total)
  }

  /** Closes the history of an order that is still at work where the following stops. */
  leaveGoing(): void {
    const { history } = this
    history.ending = isPermanent(this.order) ? endings.forGood : endings.going
    history.obstacle = undefined
    if (this.firstWeeks) Object.assign(history, this.firstWeeks)
    history.isOpenEnded = true
  }

  /** Closes the history of an order that will never go on. */
  leaveStuck(): void {
    const hasBegun = !!this.state.orders.get(this.order.id)?.attempts
    this.history.ending = hasBegun ? endings.stalls : endings.never
  }

  private goOn(): void {
    const { history, state } = this
    this.waitFor(undefined)
    this.noteKept()
    this.newsAt = state.now
    history.obstacle = undefined
    history.start = Math.min(history.start, state.now)
    history.room ??= state.orders.get(this.order.id)?.work?.room ?? undefined
  }

  private noteKept(): void {
    const held = this.state.orders.get(this.order.id)?.work?.held ?? []
    this.kept = held.flatMap(({ use, lot }) => (use === 'keep' ? lot : []))
  }

  private seeEntry(entry: Entry): void {
    const { history, last } = this
    const at = this.state.now
    if (entry.changes) addSheetChanges(history, entry.changes)
    if (entry.bookkeeping) return
    const { name, tone } = entry.truth ?? entry
    // A secret flaw from an earlier step outlasts the plain successes that follow it.
    const isFlawed = last?.isSecret && !entry.truth && tone === 'success'
    this.last = isFlawed ? { ...last, at } : { name, tone, at, isSecret: !!entry.truth }
    if (entry.id === endingId(this.order.id)) {
      this.wasEnded = !isFulfilled(this.state, this.order)
      this.wasNeedless = !this.wasEnded && history.start === Infinity && !this.order.attempts
      // One that lacks nothing itself ends early if its aim is met, or its source has made nothing.
      if ((this.wasEnded || this.wasNeedless) && !history.obstacle?.checks.some(isLasting)) {
        const why = entry.detail?.replace(/\.$/, '') ?? ''
        this.meet(hindrance(this.wasEnded ? 'product' : 'fulfilled', why))
      }
      return
    }
    history.outcomes.set(name, { name, tone, count: (history.outcomes.get(name)?.count ?? 0) + 1 })
  }

  private end(): void {
    const { history, last, state } = this
    const { repeat, onFailure } = this.order.terms
    this.waitFor(undefined)
    // "While possible" is meant to end by running dry.
    const isGivenUp =
      onFailure === 'give-up' ||
      history.start === Infinity ||
      (this.wasEnded && repeat.kind !== 'while-possible')
    const isBad = last?.tone !== 'success' && last?.tone !== 'triumph'
    const { name, tone } = last && (isSingle(repeat) || (isGivenUp && isBad)) ? last : endings.done
    history.ending = { name, tone }
    // Work until a date may have stood idle for lack of stock. Any other aim has been reached.
    const stoodIdle = repeat.kind === 'until-date' && history.obstacle?.checks.some(isLasting)
    if (!this.wasEnded && !this.wasNeedless && !stoodIdle) history.obstacle = undefined
    history.finish = state.now
  }
}
