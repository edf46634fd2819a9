import type { Day, Hour } from '../calendar'
import type { JsonObject } from '../json'
import type { Character, Condition } from './character'
import type { Answered, Entry, Span } from './entry'
import type { Id } from './id'
import type { Lot } from './lot'
import type { Currency, Money, RecordedMoney } from './money'
import type { MoneyCause } from './money-cause'
import type { Beginning, Order, Work } from './order'
import type { Feature } from './records'
import type { Settings, Shelf, Shelves } from './state'

type Saved = { [S in Shelf]: { type: 'saved'; shelf: S; record: Shelves[S] } }[Shelf]

/** One end of a movement of stock. */
export interface LotPlace {
  lot: Id
  holder: Id
  good: Id
}

type Particulars = Omit<Lot, 'id' | 'holder' | 'good' | 'quantity'>

/** Changes to a lot's details, but not to its quantity or holder. */
export type LotPatch = { [Key in keyof Particulars]?: Particulars[Key] | null }

/** The players see a secret movement, but not why it happened. */
export interface Discretion {
  secret?: true
}

/** Facts are stored as JSON, so a change clears a field with null, never with undefined. */
export type Fact =
  | { type: 'began'; settings: Settings }
  | { type: 'settings'; changes: Partial<Settings> }
  /**
   * `begun` is set if the clock stopped after this hour's work had begun, and not before. `noticed`
   * is set if it stopped for a notice.
   */
  | { type: 'clock'; heading: Hour | null; begun?: true; noticed?: true }
  | Saved
  | { type: 'dropped'; shelf: Shelf; id: Id }
  | { type: 'character'; id: Id; changes: Partial<Character> }
  /** Changes some values of a sheet, and leaves the others. */
  | { type: 'sheet'; character: Id; changes: JsonObject }
  /** Adds a condition or replaces the one with its id. Without `condition`, it ends that one. */
  | { type: 'condition'; character: Id; id: string; condition?: Condition }
  /** `patch` is how the lore with this id differs from before. Without it, the lore is forgotten. */
  | { type: 'lore'; character: Id; id: string; patch?: JsonObject }
  | { type: 'place'; id: Id; data?: JsonObject; feature?: Feature }
  /** What a market has left of a limited ware, as of this day. */
  | { type: 'supply'; market: Id; good: Id; left: number }
  | { type: 'order/added'; order: Order }
  | { type: 'order'; id: Id; changes: Partial<Order> }
  | { type: 'order/removed'; id: Id }
  | { type: 'attempt'; order: Id; work: Beginning }
  /** `counts` is whether the attempt counts toward the order's repeat. */
  | { type: 'attempt/ended'; order: Id; counts: boolean; span?: Span }
  | { type: 'work'; order: Id; changes: Partial<Work> }
  /** One turn toward a goal, with its dice. `due` is the end of the next one. */
  | { type: 'turn'; order: Id; points: number; due: Hour | null; rolls: readonly Answered[] }
  /** Dice and decisions that led to no journal line. A replay needs them. */
  | { type: 'rolls'; order?: Id; rolls: readonly Answered[] }
  /**
   * All stock arrives, moves, changes and leaves this way. Where `to` is a new lot, `details` is how
   * it differs from the lot that it came from, or else from plain stock of its good.
   */
  | {
      type: 'stock'
      quantity: number
      reason: string
      from?: LotPlace
      to?: LotPlace
      details?: LotPatch
      secret?: true
    }
  /** `good` is set when the lot's good has been merged into another. */
  | { type: 'stock/details'; lot: Id; changes: LotPatch; good?: Id }
  /** All money arrives, moves and leaves this way, from one holder's purse to another's. */
  | ({ type: 'money'; cause: MoneyCause; reason: string; from?: Id; to?: Id } & Discretion &
      RecordedMoney)
  /** New coins. Every purse keeps its worth, counted anew by the change of `scale`. */
  | { type: 'currency'; currency: Currency }
  /** Upkeep has fallen due. `next` is null if it never will again. */
  | { type: 'upkeep'; id: Id; next: Day | null; arrears: Money }
  /** A holding's events have been rolled for. */
  | { type: 'event-roll'; holding: Id; next: Day }
  | { type: 'entry'; entry: Entry }
  | { type: 'span'; span: Span }

export type CampaignEvent = Fact & { at: Hour }

export type EventOf<Type extends Fact['type']> = Extract<CampaignEvent, { type: Type }>

/** The stretch of work or absence that an event closes, if any. */
export function spanIn(event: CampaignEvent): Span | undefined {
  return event.type === 'span' || event.type === 'attempt/ended' ? event.span : undefined
}

/** The order that an event changes or tells of, unless it is only now being given. */
export function orderIn(event: CampaignEvent): Id | undefined {
  switch (event.type) {
    case 'order':
    case 'order/removed':
      return event.id
    case 'entry':
      return event.entry.order
    case 'attempt':
    case 'attempt/ended':
    case 'work':
    case 'turn':
    case 'rolls':
      return event.order
    default:
      return undefined
  }
}

/** The dice and decisions that an event records. */
export function rollsIn(event: CampaignEvent): readonly Answered[] {
  switch (event.type) {
    case 'entry':
      return event.entry.rolls ?? []
    case 'turn':
    case 'rolls':
      return event.rolls
    case 'work':
      return event.changes.sealed?.rolls ?? event.changes.asking?.answers ?? []
    default:
      return []
  }
}
