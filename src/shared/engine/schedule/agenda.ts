import type { Hour } from '../../calendar'
import type { Character } from '../../campaign/character'
import { orderIn, type CampaignEvent } from '../../campaign/events'
import type { Id } from '../../campaign/id'
import { isRunning, type ActiveOrder, type Order } from '../../campaign/order'
import { find, queueOf, type Campaign } from '../../campaign/state'
import type { Rulebook } from '../rulebook'
import { mayBeAbsent } from './availability'

/** A character with their orders, as the state now has them, and what the scheduler asks each hour. */
export interface Worker {
  character: Character
  queue: readonly Order[]
  /** The order that they lead right now. */
  running: ActiveOrder | undefined
  /** When its turn ends. That is null until it has been rolled, and Infinity if nothing runs. */
  due: Hour | null
  /** The running order waits for a person's answer. */
  isAsking: boolean
  /** Its activity has rules that must go on holding. */
  hasOngoingRules: boolean
  /** The character, or a helper on the running order, might be unable to work. If not, nobody need ask. */
  mayBeAbsent: boolean
  /** When the first of their conditions and absences ends. */
  expiresAt: Hour
}

/** A character's place in the agenda. */
export interface Row {
  readonly id: Id
  worker: Worker | undefined
}

function firstExpiry({ conditions, absences }: Character): Hour {
  let first = Infinity
  for (const { until } of conditions) first = Math.min(first, until ?? Infinity)
  for (const { to } of absences) first = Math.min(first, to)
  return first
}

/**
 * Keeps each character's records at hand. The scheduler goes over everyone several times an hour,
 * and only a few have changed since it last did.
 */
export class Agenda {
  /** In order of rank. `worker` is dropped when an event makes it stale. */
  rows: readonly Row[]
  private readonly byCharacter = new Map<Id, Row>()
  private readonly byOrder = new Map<Id, Row>()

  constructor(
    private readonly state: Campaign,
    private readonly rulebook: Rulebook,
    ranked: readonly Character[],
  ) {
    this.rows = ranked.map(({ id }) => ({ id, worker: undefined }))
    for (const row of this.rows) this.byCharacter.set(row.id, row)
  }

  workerIn(row: Row): Worker {
    return (row.worker ??= this.lookUp(row))
  }

  /** The place of the first row, from `from` on, whose worker fits; -1 if there is none. */
  findFrom(from: number, fits: (worker: Worker, now: Hour) => boolean): number {
    const { rows, state } = this
    for (let at = from; at < rows.length; at++)
      if (fits(this.workerIn(rows[at] as Row), state.now)) return at
    return -1
  }

  see(event: CampaignEvent): void {
    const row = this.rowChangedBy(event)
    if (row) row.worker = undefined
  }

  private lookUp(row: Row): Worker {
    const character = find(this.state.characters, row.id, 'character')
    const queue = queueOf(this.state, character)
    for (const { id } of queue) this.byOrder.set(id, row)
    const running = queue.find(isRunning)
    const activity =
      running && this.rulebook.activity(this.state, running.activity, running.work.revision)
    return {
      character,
      queue,
      running,
      due: running ? running.work.due : Infinity,
      isAsking: !!running?.work.asking,
      hasOngoingRules: !!activity?.ongoing,
      mayBeAbsent: !!running && (running.terms.helpers.length > 0 || mayBeAbsent(character)),
      expiresAt: firstExpiry(character),
    }
  }

  private rowChangedBy(event: CampaignEvent): Row | undefined {
    switch (event.type) {
      case 'character':
        return this.byCharacter.get(event.id)
      case 'sheet':
      case 'condition':
      case 'lore':
        return this.byCharacter.get(event.character)
      case 'saved':
        return event.shelf === 'characters' ? this.byCharacter.get(event.record.id) : undefined
      case 'order/added':
        return this.byCharacter.get(event.order.character)
      default: {
        const order = orderIn(event)
        return order === undefined ? undefined : this.byOrder.get(order)
      }
    }
  }
}
