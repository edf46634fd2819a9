import { calendarOf, type Hour } from '../../calendar'
import type { Answered } from '../../campaign/entry'
import { rollsIn, type EventOf } from '../../campaign/events'
import type { Id } from '../../campaign/id'
import type { Order } from '../../campaign/order'
import { fold } from '../../campaign/reducer'
import { isWaiting, openRequests } from '../../campaign/requests'
import { fork, type Campaign } from '../../campaign/state'
import { executing, type Command, type Executed } from '../../engine/commands'
import type { LongWork } from '../../engine/commands/command'
import { Draft, type RunOptions } from '../../engine/draft'
import type { Rulebook } from '../../engine/rulebook'
import { resolveAnswered, Scheduler } from '../../engine/schedule/scheduler'
import { sameJson } from '../../json'
import { withoutState, type PendingCommit, type PlayedCommit } from '../pack'
import { narrowed } from './edits'
import { applyWhatCan, type Applied } from './pieces'
import { isStillWanted, RecordedAnswers, type TypedDie } from './recorded-answers'
import { restOf, type RecordedCommit } from './script'
import { stoppedOrders, type Stop } from './stopped-orders'

/** A command of the first history that the new one refuses, in whole or in part. */
export interface Skipped {
  at: Hour
  label: string
  reason: string
  share?: Applied['share']
}

/** Something that the replay could settle either way. The GM reverses it by its key. */
export type ReplayQuestion = { key: string; at: Hour } & (
  | {
      /** Both histories changed the same value. The later edit stands, unless this is reversed. */
      kind: 'conflict'
      label: string
      /** The campaign just after the edit, if it gives way and if it does not. */
      states: readonly [Campaign, Campaign]
    }
  | {
      /** An order that the GM later stopped could now begin first. It does only if this is reversed. */
      kind: Stop
      order: Order
    }
)

/** Plays recorded commits on from a state, and gathers the commits of the new history. Nothing is stored. */
export class Playback {
  readonly changes: PlayedCommit[] = []
  readonly skipped: Skipped[] = []
  readonly questions: ReplayQuestion[] = []
  /** Once the script is played: the typed dice that are not kept for rolls still to come. */
  typed: TypedDie[] = []
  private readonly answers: RecordedAnswers
  private readonly stopped: Map<Id, Stop>
  /** The new history's rolls that a person answered. */
  private readonly rolled = new Map<string, Answered>()

  constructor(
    public state: Campaign,
    private readonly rulebook: Rulebook,
    script: readonly RecordedCommit[],
    private readonly reversed: readonly string[] = [],
  ) {
    this.answers = new RecordedAnswers(script)
    this.stopped = stoppedOrders(script)
  }

  /** Keeps the first commit's events before an hour as they are, and ends the work that is due at it. */
  *upTo(recorded: RecordedCommit, to: Hour): LongWork<void> {
    const { state: before } = this
    const kept = recorded.events.filter(({ at }) => at < to)
    const clock = { type: 'clock', at: to, heading: null } as const
    const rest = { ...recorded, to, clock, answers: recorded.from === to ? recorded.answers : [] }
    const state = fold(fork(before), kept)
    const change = yield* this.runClock(state, rest, this.answers.optionsFor(recorded, 0))
    const events = [...kept, ...change.events]
    if (to === before.now && events.length === 1 && before.heading === null) return
    this.add({ ...change, from: before.now, events })
  }

  /** `script` has the commits that the constructor was given, though the first may have been cut. */
  *play(script: readonly RecordedCommit[]): LongWork<void> {
    const from = this.state.now
    const hours = Math.max(1, (script.at(-1)?.to ?? from) - from)
    for (const [place, recorded] of script.entries()) {
      const options = this.answers.optionsFor(recorded, place)
      const start = this.state.now
      const playing =
        recorded.clock || recorded.answers.length > 0
          ? this.playClock(recorded, options)
          : this.playCommand(recorded, place, options)
      for (const share of playing) yield (start + share * (recorded.to - start) - from) / hours
      yield (this.state.now - from) / hours
    }
    for (const die of this.answers.typed) {
      const { key, answer } = die.roll
      if (!isStillWanted(this.state, die)) this.typed.push(die)
      else if (!this.state.fixes.has(key))
        yield* this.run({ id: key, type: 'answer/fix', input: { key, answer, by: 'player' } })
    }
  }

  *run(command: Command): LongWork<void> {
    this.add(yield* executing(this.state, this.rulebook, command))
  }

  private add(change: PendingCommit): void {
    this.changes.push(withoutState(change))
    this.state = change.state
    for (const event of change.events) {
      for (const roll of rollsIn(event)) if (roll.by) this.rolled.set(roll.key, roll)
    }
  }

  private *playCommand(
    recorded: RecordedCommit,
    place: number,
    options: RunOptions,
  ): LongWork<void> {
    const { state, rulebook } = this
    const { label, edits } = recorded
    const given = this.answers.rows.narrowed(state, recorded.command, place, this.rolled)
    const later = narrowed({ state, rulebook }, given, edits, 'later')
    const yielding = narrowed({ state, rulebook }, given, edits, 'present')
    const run = (from: Campaign, command: Command): LongWork<Executed> =>
      executing(from, rulebook, command, options)

    let applied = yield* applyWhatCan(run, state, later, label)
    if (applied.change && !sameJson(later, yielding)) {
      const other = yield* applyWhatCan(run, state, yielding, label)
      const states = [other.change?.state ?? state, applied.change.state] as const
      this.questions.push({ kind: 'conflict', key: given.id, at: state.now, label, states })
      if (this.reversed.includes(given.id)) applied = other
    }
    const { change, reasons, share } = applied
    if (change) this.add(change)
    if (reasons.length === 0) return
    const reason = reasons.slice(0, 5).join(' ')
    this.skipped.push({ at: state.now, label, reason, ...(share && { share }) })
  }

  /** An order that the GM went on to stop is paused at the hour at which it would now begin. */
  private *playClock(whole: RecordedCommit, options: RunOptions): LongWork<void> {
    for (let recorded = whole; ;) {
      const change = yield* this.runClock(this.state, recorded, options)
      const held = change.events.find((event) => event.type === 'attempt' && this.holdsBack(event))
      if (held?.type !== 'attempt') return change.events.length > 0 ? this.add(change) : undefined

      const { at, order } = held
      const clock = { type: 'clock', at, heading: null } as const
      const before = yield* this.runClock(this.state, { ...recorded, to: at, clock }, options)
      if (at > before.from || before.events.length > 1) this.add(before)
      const input = { ids: [order], paused: true }
      yield* this.run({ id: `${order} held back`, type: 'orders/pause', input })
      recorded = restOf(recorded, at)
    }
  }

  /** Whether an attempt must not begin, as the GM stopped its order. Either way they are asked. */
  private holdsBack({ order: key, at }: EventOf<'attempt'>): boolean {
    const [kind, order] = [this.stopped.get(key), this.state.orders.get(key)]
    if (!kind || !order || order.attempts > 0) return false
    if (!this.questions.some((asked) => asked.key === key))
      this.questions.push({ kind, key, at, order })
    return !this.reversed.includes(key)
  }

  /** Goes exactly as far as the commit went, wherever it was heading. */
  private *runClock(
    state: Campaign,
    recorded: RecordedCommit,
    options: RunOptions,
  ): LongWork<PendingCommit> {
    const { command, clock, to } = recorded
    const draft = new Draft(state, this.rulebook, options)
    draft.within(command.id)
    const requests = openRequests(state)
    const answered = recorded.answers.flatMap(
      (key) => requests.find(({ open }) => open.key === key)?.order ?? [],
    )
    resolveAnswered(draft, answered)
    if (clock) {
      const scheduler = new Scheduler(draft)
      const running = scheduler.running(to)
      let next = running.next()
      for (; !next.done; next = running.next()) {
        yield (draft.now - state.now) / Math.max(1, to - state.now)
      }
      if (next.value === 'arrived' && clock.begun) scheduler.startWhatCan()
      scheduler.stop(isWaiting(draft.state) || clock.noticed ? clock.heading : null, clock.noticed)
    }
    const span = calendarOf(state.settings.calendar).formatSpan(to - recorded.from)
    const label = to > recorded.from ? `Advance ${span}` : recorded.label
    return { command, label, from: state.now, state: draft.state, events: draft.events }
  }
}
