import type { Hour } from '../../calendar'
import type { Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import type { ActiveOrder, Order } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import { finish, type Pausing } from '../../finish'
import type { Draft } from '../draft'
import { leaderOf, stopIfOverBudget } from '../goals/budget'
import { buyForGoal } from '../goals/buy'
import { pursue } from '../goals/pursue'
import { startWork } from '../orders/begin'
import { suspend } from '../orders/interrupt'
import { endOrder, recordFulfilled, recordGivingUp } from '../orders/repeat'
import { resolveTurn } from '../orders/turn'
import { buyForChoice } from '../trade/order-trade'
import { deliverWhatIsReady } from '../upkeep/commissions'
import { Agenda, type Row, type Worker } from './agenda'
import { whoIsAbsent } from './availability'
import { byRank, choose, isFreeToStart, type Choice } from './choose'
import { expire } from './expiry'
import { needsHelpers, wantedHelpers } from './helpers'
import { nextChangeFor } from './next-change'
import { PlanCache } from './plans'
import { Timers } from './timers'

type Stop = 'arrived' | 'asking' | 'noticed' | 'enough'

// A `yield` passes through every caller, which costs about as much as starting or ending one turn.
const stepsPerPause = 8

const awaitsAnswer = ({ isAsking }: Worker): boolean => isAsking
const isUnrolled = ({ due, isAsking }: Worker): boolean => due === null && !isAsking
const isDue = ({ due, isAsking }: Worker, now: Hour): boolean =>
  isAsking || (due !== null && due <= now)

/** Takes up the turns whose requests have been answered, in order of rank. */
export function resolveAnswered(draft: Draft, orders: readonly Order[]): void {
  const rank = ({ character }: Order): number => draft.character(character).rank
  for (const { id } of new Set(orders.toSorted((a, b) => rank(a) - rank(b)))) resolveTurn(draft, id)
}

/**
 * Moves the clock from one change to the next. At each hour, work that is due ends first, in order
 * of rank; work begins only as the clock leaves that hour. So any split of an advance does the same
 * things in the same order, and between advances the next task can still be changed.
 */
export class Scheduler {
  private readonly state: Campaign
  private readonly agenda: Agenda
  private readonly plans: PlanCache
  private readonly timers: Timers
  private begunAt: Hour | undefined
  /** With a GM there to read it, a notice can stop the clock. Previews and replays run on. */
  heedsNotices = false
  /** How many events there had been when the goals were last brought up to date. */
  private goalsSeenAt = -1
  private steps = 0

  /** A scratch run sees each choice in `review` before it is acted on. If that returns true, the choice is made afresh. */
  constructor(
    private readonly draft: Draft,
    private readonly review?: (character: Id, choice: Choice) => boolean,
  ) {
    this.state = draft.state
    this.agenda = new Agenda(draft.state, draft.rulebook, byRank(draft.state))
    draft.onEvent = (event) => this.agenda.see(event)
    this.plans = new PlanCache(draft.state, draft.rulebook)
    this.timers = new Timers(draft)
  }

  /**
   * Runs up to `to`, or until a request needs a person, or until `enough` says so. That is asked once
   * an hour's work has ended, and again once it has begun. It pauses after every few steps.
   */
  *running(to: Hour, enough?: () => boolean): Pausing<Stop> {
    const { state } = this
    if (!(yield* this.finishWhatIsDue())) return 'asking'
    while (state.now < to) {
      if (this.isNoticed) return 'noticed'
      if (!(yield* this.starting())) return 'asking'
      if (enough?.()) return 'enough'
      state.now = Math.min(to, this.nextChange())
      if (!(yield* this.finishWhatIsDue())) return 'asking'
      if (!this.isNoticed && enough?.()) return 'enough'
      if (this.isPauseDue()) yield
    }
    return 'arrived'
  }

  /** Counts one step of work, and returns whether it is time for a pause. */
  private isPauseDue(): boolean {
    return ++this.steps % stepsPerPause === 0
  }

  private get isNoticed(): boolean {
    return this.heedsNotices && this.draft.isStopWanted
  }

  /** Records where the clock stands, and where it was heading if a request or a notice stopped it. */
  stop(heading: Hour | null, noticed?: boolean): void {
    const begun = this.begunAt === this.state.now
    this.draft.emit({
      type: 'clock',
      heading,
      ...(begun && { begun }),
      ...(noticed && { noticed }),
    })
  }

  /** The next hour at which anything happens by itself; Infinity if nothing ever will. */
  private nextChange(): Hour {
    let next = Math.max(this.timers.next, this.state.now + 1)
    for (const row of this.agenda.rows) {
      next = Math.min(next, nextChangeFor(this.state, this.agenda.workerIn(row)))
    }
    return next
  }

  /** This is for scratch runs, in which time stands still for everyone else. */
  keepOnly(characters: ReadonlySet<Id>): void {
    this.agenda.rows = this.agenda.rows.filter(({ id }) => characters.has(id))
  }

  /** What a character would do now, with no check left over from an earlier hour. */
  chooseAfresh(character: Character): Choice {
    this.plans.forgetBlocked(character.queue)
    return choose(this.state, this.draft.rulebook, character, this.plans)
  }

  /** Begins all the work that can begin now. Returns false if some of it waits for an answer. */
  startWhatCan(): boolean {
    return finish(this.starting())
  }

  private *starting(): Pausing<boolean> {
    const { draft, state } = this
    this.begunAt = state.now
    // One start can change what another may do, so go round until nothing more happens.
    for (let before = -1; before !== draft.emitted;) {
      before = draft.emitted
      deliverWhatIsReady(draft)
      this.seeToGoals()
      this.suspendThoseUnable()
      for (const row of this.freeToChoose()) {
        this.startNext(row)
        if (this.isPauseDue()) yield
      }
      if (!(yield* this.resolveWhere(isUnrolled))) return false
    }
    return true
  }

  /** Those who are free, and whom nobody waits for as a helper. */
  private freeToChoose(): Row[] {
    const { agenda } = this
    const free = agenda.rows.filter((row) => this.isFree(row))
    const leaders = free
      .map((row) => agenda.workerIn(row))
      .filter(({ queue }) => needsHelpers(queue))
    if (leaders.length === 0) return free
    const characters = leaders.map(({ character }) => character)
    const wanted = wantedHelpers(this.state, this.draft.rulebook, characters)
    return free.filter(({ id }) => !wanted.has(id))
  }

  private isFree(row: Row): boolean {
    const { character, running } = this.agenda.workerIn(row)
    return !running && isFreeToStart(this.state, character)
  }

  /** Resolves the running work that fits. Returns false if any running work waits for an answer. */
  private *resolveWhere(fits: (worker: Worker, now: Hour) => boolean): Pausing<boolean> {
    const { agenda } = this
    for (let at = 0; (at = agenda.findFrom(at, fits)) >= 0; at++) {
      const { running } = agenda.workerIn(agenda.rows[at] as Row)
      if (running) resolveTurn(this.draft, running.id)
      if (this.isPauseDue()) yield
    }
    return agenda.findFrom(0, awaitsAnswer) < 0
  }

  private *finishWhatIsDue(): Pausing<boolean> {
    if (!(yield* this.resolveWhere(isDue))) return false
    this.expireWhatIsOver()
    this.timers.fire()
    this.seeToGoals()
    return true
  }

  private expireWhatIsOver(): void {
    for (const row of this.agenda.rows) {
      const { character, expiresAt } = this.agenda.workerIn(row)
      if (expiresAt <= this.state.now) expire(this.draft, character)
    }
  }

  private seeToGoals(): void {
    const { draft, state } = this
    if (state.goals.size === 0 || this.goalsSeenAt === draft.emitted) return
    for (const goal of [...state.goals.values()])
      if (this.agenda.rows.some(({ id }) => id === leaderOf(goal))) pursue(draft, goal)
    this.goalsSeenAt = draft.emitted
  }

  private suspendThoseUnable(): void {
    for (const row of this.agenda.rows) {
      const { character, running, mayBeAbsent, hasOngoingRules } = this.agenda.workerIn(row)
      if (!running) continue
      const why =
        (mayBeAbsent && whoIsAbsent(this.state, character, running.terms)) ||
        (hasOngoingRules && this.unmetRuleOf(running))
      if (why) suspend(this.draft, running, why)
    }
  }

  private unmetRuleOf(order: ActiveOrder): string | undefined {
    const unmet = this.plans.unmetRulesOf(order)[0]
    return unmet && `No longer met: ${unmet.label}.`
  }

  private startNext(row: Row): void {
    const { draft } = this
    while (this.isFree(row)) {
      const { character } = this.agenda.workerIn(row)
      const choice = choose(this.state, draft.rulebook, character, this.plans)
      if (this.review?.(row.id, choice) || buyForChoice(draft, choice) || buyForGoal(draft, choice))
        continue
      if (choice.kind === 'nothing') return
      if (choice.kind === 'work') {
        if (stopIfOverBudget(draft, choice.order, choice.assessment.holds)) continue
        return startWork(draft, choice.order, choice.assessment)
      }
      const { order, why } = choice
      if (why === 'fulfilled') recordFulfilled(draft, order)
      else recordGivingUp(draft, order, `It lacked: ${why.label}.`)
      endOrder(draft, order.id)
    }
  }
}
