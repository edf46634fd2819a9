import TinyQueue from 'tinyqueue'
import type { Hour } from '../../calendar'
import type { Id } from '../../campaign/id'
import type { Draft } from '../draft'
import { settleChangedLots } from '../orders/effects'
import { setCharges } from '../stock/charges'
import { spoilWhatIsDue } from '../stock/spoilage'
import { deadlines } from '../upkeep/commissions'
import { holdingEvents } from '../upkeep/holding-events'
import { expenses, income } from '../upkeep/upkeep'
import { catchUp, type Dated } from './dated'
import { noteStops } from './note-stops'

/** Within an hour they fall due in this order, so that what comes in can pay for what goes out. */
const kinds: readonly Dated[] = [holdingEvents, deadlines, income, expenses, noteStops]

interface Timer {
  at: Hour
  /** The order within an hour. Lots have rank 0 and no `kind`. Records follow, by kind and then by age. */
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
