import type { Day, Hour } from '../calendar'
import type { Dice } from '../dice/dice'
import type { Answer } from '../dice/procedure'
import type { TableRow } from '../dice/table'
import type { JsonObject } from '../json'
import type { Id } from './id'
import type { Schedule } from './recurring'
import type { Terms } from './terms'

/** A store is a place that holds shared stock, such as a chest, a cellar or a library. */
export interface Store {
  id: Id
  name: string
  sheltered: boolean
  /** Who may draw on it; null is everyone. */
  users: readonly Id[] | null
  /** Who may spend its money on their own work. Without it, all who may draw on it. */
  spenders?: readonly Id[]
}

export interface Room {
  id: Id
  name: string
  /** The kinds of room that it serves as, such as a workshop. */
  kinds: readonly Id[]
  /** Tasks that fit in it at once. */
  capacity: number
  users: readonly Id[] | null
  /** Its upkeep is in arrears, so no work goes on in it. */
  isClosed?: true
}

/** A part of a place, such as a vein. Players see `data`, never `secret`. */
export interface Feature {
  id: string
  data: JsonObject
  secret?: JsonObject
  /** The good that is found there, and the character who is at work on it. */
  good?: Id
  character?: Id
}

/** A mine or a region. Its rule set gives `data` and `features` their meaning. */
export interface Place {
  id: Id
  kind: string
  name: string
  data: JsonObject
  features: readonly Feature[]
}

/** A rule set's rulings, under the rule set's id. */
export interface Rulings {
  id: string
  values: JsonObject
}

/** The GM's own rows for a table, under the table's id. */
export interface OwnTable {
  id: string
  /** The GM is asked in place of a roll. */
  ask: boolean
  rolled: { dice: Dice; rows: readonly TableRow<string>[] } | null
}

/** An activity that the GM defined. */
export interface Design {
  id: Id
  ruleSet: string
  values: JsonObject
  /** Raised by each edit. Work under way keeps to the revision that it began with. */
  revision: number
}

/** The key of a superseded design on the shelf that keeps it while work still follows it. */
export function revisionKey(design: Id, revision: number): Id {
  return `${design}@${revision}`
}

/** An order without a character or any progress, as it is kept to be given again. */
export interface SavedOrder {
  activity: string
  input: JsonObject
  terms: Terms
  /** The label of a field whose choice has since been removed. */
  lost?: string
}

/** Orders saved to be given again. */
export interface Template {
  id: Id
  name: string
  orders: readonly SavedOrder[]
}

/** The orders that a character was given at one hour, as the GM last edited them. */
export interface Batch {
  at: Hour
  orders: readonly (SavedOrder & { id: Id; title: string })[]
}

/** A character's newest batch, and the one before in case that is all cancelled as a slip. */
export interface LastOrders {
  id: Id
  batches: readonly Batch[]
}

/** What the history still needs of a character, store, room or place that was removed. */
export interface Former {
  name: string
  isCharacter?: boolean
  player?: Id | null
}

export interface Note {
  id: Id
  day: Day
  text: string
  secret: boolean
  /** It falls on this day's date in every year that has it. */
  yearly?: boolean
  /** From this day on, it falls on the same weekday or the same day of each month. */
  repeats?: 'weeks' | 'months'
  /** It stops the clock on each of its days that dawns after this hour. */
  stopsAfter?: Hour
}

/** What can befall a holding, under the holding's id. `eventTableFields` declares its values. */
export interface EventTable {
  id: Id
  values: JsonObject
  schedule: Schedule
}

/** A note in the journal as it now stands, under the id of the line that first held it. */
export interface JournalNote {
  id: Id
  at: Hour
  character: Id | null
  title: string
  detail: string
  secret: boolean
  /** When it was last edited, deleted or revealed. */
  revisedAt?: Hour
  revealedAt?: Hour
  removed?: true
}

export interface GameSession {
  id: Id
  at: Hour
  name: string
  /** This is the real-world date of the session, written as 2027-01-31. */
  playedOn: string
}

export interface Alert {
  id: string
  at: Hour
  /** A notice that is about no one has a heading in place of their name. */
  character: Id | null
  heading?: string
  text: string
  /** An advance stops at the hour at which it is posted, if there is a GM to see it. */
  stopsClock?: boolean
}

/** An answer that the GM set for one roll key; it wins over the dice. */
export interface Fix {
  id: string
  answer: Answer
  /** This says who answered. It is left out if the app did. */
  by?: 'player' | 'gm'
  faces?: readonly number[]
  /** How often it was rolled again, which keys the next reroll. */
  rerolls?: number
  note?: string
}

/** A designed activity goes by its rule set's id and its design's: "house/x7Kq". */
export function designIdOf(activity: string): Id {
  return activity.slice(activity.indexOf('/') + 1)
}

/** The id of the notice that an order has lost something. Resuming or ending the order dismisses it. */
export function heldUpAlert(order: Id): string {
  return `${order} held up`
}

/** The id of the notice that holds what was left unread of a player's reply. */
export function messageAlert(reply: Id): string {
  return `${reply} message`
}

export function isPlayersMessage({ id }: Alert): boolean {
  return id.endsWith(messageAlert(''))
}
