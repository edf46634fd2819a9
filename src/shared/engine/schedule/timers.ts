import TinyQueue from 'tinyqueue'
import type { Hour } from '../../calendar'
import type { Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import type { Campaign } from '../../campaign/state'
import type { Draft } from '../draft'
import { settle, settleChangedLots } from '../orders/effects'
import { setCharges } from '../stock/charges'
import { spoilWhatIsDue } from '../stock/spoilage'
import { nextRestock } from '../trade/prices'
import { deadlines } from '../upkeep/commissions'
import { holdingEvents } from '../upkeep/holding-events'
import { expenses, income } from '../upkeep/upkeep'
import type { Worker } from './agenda'
import { earliestStart } from './availability'
import { catchUp, type Dated } from './dated'
import { noteStops } from './note-stops'

/** Within an hour they fall due in this order, so that what comes in can pay for what goes out. */
const kinds: readonly Dated[] = [holdingEvents, deadlines, income, expenses, noteStops]

interface Timer {
  at: Hour
  /** Lots have no kind, and a rank ahead of all records. Those go by kind, and then by age. */
  rank: number
  kind?: Dated
  id: Id
}

/** The hours at which lots spoil or regain a charge, and at which dated records fall due. */
export class Timers {
  private readonly queue = new TinyQueue<Timer>(
    [],
    (a, b) => a.at - b.at || a.rank - b.rank || (a.id < b.id ? -1 : a.id > b.id ? 1 : 0),
  )

  constructor(private readonly draft: Draft) {
    const { state } = draft
    for (const id of state.lots.keys()) this.watchLot(id)
    draft.onDatedLot = (id) => this.watchLot(id)
    let rank = 0
    for (const kind of kinds) {
      for (const record of kind.shelf(state).values()) {
        const at = kind.dueAt(state, record)
        if (at !== undefined) this.queue.push({ at, rank: ++rank, kind, id: record.id })
      }
    }
  }

  get next(): Hour {
    return this.queue.peek()?.at ?? Infinity
  }

  fire(): void {
    const { draft, queue } = this
    const lots: Id[] = []
    const records: Required<Timer>[] = []
    while (this.next <= draft.now) {
      const timer = queue.pop() as Timer
      if (timer.kind) records.push({ ...timer, kind: timer.kind })
      else lots.push(timer.id)
    }
    this.fireLots(lots)
    for (const timer of records.sort((a, b) => a.rank - b.rank)) {
      const at = catchUp(draft, timer.kind, timer.id)
      if (at !== undefined) queue.push({ ...timer, at })
    }
  }

  private fireLots(due: readonly Id[]): void {
    const { draft } = this
    if (due.length > 0) spoilWhatIsDue(draft, due)
    settleChangedLots(draft)
    for (const id of due) {
      const lot = draft.state.lots.get(id)
      const charges = lot?.magic?.charges
      if (lot && charges && (charges.nextAt ?? Infinity) <= draft.now) {
        setCharges(draft, lot, charges.left + 1)
      }
    }
  }

  private watchLot(id: Id): void {
    const lot = this.draft.state.lots.get(id)
    this.watch(id, lot?.spoils)
    this.watch(id, lot?.magic?.charges?.nextAt)
  }

  private watch(id: Id, at: Hour | null | undefined): void {
    if (typeof at === 'number') this.queue.push({ at, rank: 0, kind: undefined, id })
  }
}

/** The next hour after now at which anything changes for a character. */
export function nextChangeFor(
  state: Campaign,
  { character, queue }: Pick<Worker, 'character' | 'queue'>,
): Hour {
  const { now } = state
  let next = Infinity
  for (const { until } of character.conditions) next = sooner(next, until, now)
  for (const { from, to } of character.absences) next = sooner(sooner(next, from, now), to, now)
  for (const { work, terms, goal, paused } of queue) {
    if (work) next = sooner(next, work.due, now)
    if (paused) continue
    if (terms.buy ?? goal) next = sooner(next, nextRestock(state), now)
    if (work) continue
    next = sooner(next, earliestStart(state, terms), now)
    if (terms.repeat.kind === 'until-date') next = sooner(next, terms.repeat.at, now)
  }
  return next
}

/** Takes `hour` in place of `next` if it comes first, and is still to come. */
function sooner(next: Hour, hour: Hour | null, now: Hour): Hour {
  return hour !== null && hour > now && hour < next ? hour : next
}

/** Ends the conditions and absences whose time has come. */
export function expire(draft: Draft, { id, conditions, absences }: Character): void {
  for (const condition of conditions) {
    if (condition.until === null || condition.until > draft.now) continue
    if (!draft.character(id).conditions.includes(condition)) continue
    draft.within(`${id} ${condition.id} ${draft.now}`)
    draft.emit({ type: 'condition', character: id, id: condition.id })
    const changes = draft.changesOf(() => settle(draft, id, condition))
    if (condition.quiet) continue
    const title = `Ended: ${condition.label}`
    const { secret } = condition
    draft.record({ character: id, name: 'Ended', tone: 'neutral', title, changes, secret })
  }
  const over = absences.filter(({ to }) => to <= draft.now)
  if (over.length === 0) return
  for (const { from, note } of over) {
    draft.emit({ type: 'span', span: { character: id, from, label: note || 'Away' } })
  }
  const coming = absences.filter((absence) => !over.includes(absence))
  draft.emit({ type: 'character', id, changes: { absences: coming } })
}
