import type { CalendarDefinition, Hour } from '../calendar'
import type { MoonDefinition } from '../calendar/definition'
import { Refusal } from '../refusal'
import { idOf, nameIn, recordsIn, type Catalogued } from './catalogue'
import type { Character } from './character'
import type { AcceptedReply, Speaker } from './chat'
import type { Commission } from './commission'
import type { Goal } from './goal'
import type { Good } from './good'
import type { Hauls } from './hauls'
import type { Id } from './id'
import { share } from './links'
import type { Lot } from './lot'
import type { Market, TradeRulings } from './market'
import type { Currency, Money } from './money'
import type { Order } from './order'
import type { PastOrder } from './past-orders'
import type * as records from './records'
import type { Step } from './step'
import type { Upkeep } from './upkeep'

/** The part of a history that a rewind set aside: what followed an hour, up to a commit. */
interface Stretch {
  tip: number
  at: Hour
}

export interface Settings {
  seed: string
  calendar: CalendarDefinition
  currency: Currency
  ruleSets: readonly string[]
  /** A campaign has none until it first trades. */
  trade?: TradeRulings
  /** Set between a rewind and its replay. Each rewind adds a stretch; the next to replay is first. */
  rewound: { tip: number; at: Hour; until: Hour; stretches: readonly Stretch[] } | null
}

/** The records that are saved and dropped whole. */
export interface Shelves {
  characters: Character
  stores: records.Store
  rooms: records.Room
  places: records.Place
  markets: Market
  rulings: records.Rulings
  tables: records.OwnTable
  goods: Good
  scores: Catalogued
  roomKinds: Catalogued
  players: Catalogued
  designs: records.Design
  /** These are older revisions that work under way still follows, each under its `revisionKey`. */
  supersededDesigns: records.Design
  lastOrders: records.LastOrders
  pastOrders: PastOrder
  hauls: Hauls
  goals: Goal
  templates: records.Template
  upkeep: Upkeep
  commissions: Commission
  eventTables: records.EventTable
  notes: records.Note
  journalNotes: records.JournalNote
  sessions: records.GameSession
  alerts: records.Alert
  fixes: records.Fix
  speakers: Speaker
  acceptedReplies: AcceptedReply
}

export type Shelf = keyof Shelves

/** The live state. Only the reducer writes to it, and it replaces records, never edits them. */
export type Campaign = { [S in Shelf]: Map<Id, Shelves[S]> } & {
  settings: Settings
  began: Hour
  now: Hour
  /** Where an advance that stopped for the GM was heading. */
  heading: Hour | null
  orders: Map<Id, Order>
  /** The steps of each order's latest attempt. */
  lastSteps: Map<Id, readonly Step[]>
  lots: Map<Id, Lot>
  /** The money of each character and store that has any. */
  purses: Map<Id, Money>
  former: Map<Id, records.Former>
  /** Index of the catalogues by present name, under the key that `firstId` gives it. */
  names: Map<string, Id>
  /** Index of each holder's lots, and the same for each of their goods. */
  holdings: Map<Id, readonly Id[]>
  holdingsByGood: Map<string, readonly Id[]>
  /** Index of the stores that hold each good, and under `anyMoney`, of those that hold money. */
  storesByGood: Map<Id, readonly Id[]>
  /** Index of the magic items that each character made, wherever they are now. */
  made: Map<Id, readonly Id[]>
  /** Index of how much of each lot, and of each purse, is set aside. */
  reserved: Map<Id, number>
  reservedMoney: Map<Id, Money>
  /** Index of the running orders that take up each room and each person. */
  claims: Map<Id, readonly Id[]>
}

export function newCampaign(settings: Settings, at: Hour): Campaign {
  return {
    settings,
    began: at,
    now: at,
    heading: null,
    characters: new Map(),
    stores: new Map(),
    rooms: new Map(),
    places: new Map(),
    markets: new Map(),
    rulings: new Map(),
    tables: new Map(),
    goods: new Map(),
    scores: new Map(),
    roomKinds: new Map(),
    players: new Map(),
    supersededDesigns: new Map(),
    lastOrders: new Map(),
    pastOrders: new Map(),
    hauls: new Map(),
    goals: new Map(),
    designs: new Map(),
    templates: new Map(),
    upkeep: new Map(),
    commissions: new Map(),
    eventTables: new Map(),
    notes: new Map(),
    journalNotes: new Map(),
    sessions: new Map(),
    alerts: new Map(),
    fixes: new Map(),
    speakers: new Map(),
    acceptedReplies: new Map(),
    orders: new Map(),
    lastSteps: new Map(),
    lots: new Map(),
    purses: new Map(),
    former: new Map(),
    names: new Map(),
    holdings: new Map(),
    holdingsByGood: new Map(),
    storesByGood: new Map(),
    made: new Map(),
    reserved: new Map(),
    reservedMoney: new Map(),
    claims: new Map(),
  }
}

/**
 * These shelves grow for as long as a campaign is played, and most commands leave them alone. So forks
 * share them until one writes. Read them off the state each time, as a write may put a copy in place.
 */
const growing: ReadonlySet<string> = new Set<keyof Campaign>(['goods', 'names', 'journalNotes'])
const sharedShelves = new WeakSet<object>()
const editions = new WeakMap<object, object>()

/** For a shelf that grows: a token that stays the same until the shelf is next written to. */
export function editionOf(state: Campaign, shelf: keyof Campaign): object | undefined {
  if (!growing.has(shelf)) return undefined
  const records = state[shelf] as object
  let edition = editions.get(records)
  if (!edition) editions.set(records, (edition = {}))
  return edition
}

/** A shelf to write to, which no other state has. */
export function ownShelf<S extends Shelf | 'names'>(state: Campaign, shelf: S): Campaign[S] {
  if (sharedShelves.has(state[shelf]))
    state[shelf] = new Map<Id, unknown>(state[shelf]) as Campaign[S]
  editions.delete(state[shelf])
  return state[shelf]
}

/** A copy that the reducer may write to. It shares the records, so it is cheap. */
export function fork(state: Campaign): Campaign {
  // An object this large is slow to read if it is built key by key, so the copy begins as a new one.
  const copy: Record<string, unknown> = newCampaign(state.settings, state.began)
  for (const [key, value] of Object.entries(state)) {
    copy[key] = value
    if (!(value instanceof Map)) continue
    if (growing.has(key)) sharedShelves.add(value)
    else {
      share(value)
      copy[key] = new Map<Id, unknown>(value)
    }
  }
  return copy as Campaign
}

/** The record with this id, or a refusal that says what is gone. */
export function find<T>(shelf: ReadonlyMap<Id, T>, id: Id, what: string): T {
  const record = shelf.get(id)
  if (record === undefined) throw new Refusal('campaign/missing', `That ${what} no longer exists.`)
  return record
}

/** The name of a character, store or room, even one that was removed. */
export function nameOf(state: Campaign, id: Id): string {
  const record = state.characters.get(id) ?? state.stores.get(id) ?? state.rooms.get(id)
  return record?.name ?? state.former.get(id)?.name ?? 'Unknown'
}

export function queueOf(state: Campaign, character: Character): Order[] {
  return character.queue.map((id) => find(state.orders, id, 'order'))
}

/** The character or store that a hireling or a holding works for. */
export function employerOf({ characters }: Campaign, character: Id): Id | undefined {
  return characters.get(character)?.employer ?? undefined
}

/** Who plays a character, or played one that was removed. Whoever works for them has that player. */
export function playerOf(state: Campaign, character: Id): Id | null {
  const id = employerOf(state, character) ?? character
  const { player } = state.characters.get(id) ?? state.former.get(id) ?? {}
  return player ? idOf(state, 'players', player) : null
}

/** The name of a character's player, or nothing if they have none. */
export function playerName(state: Campaign, character: Id): string {
  const player = playerOf(state, character)
  return player ? nameIn(state, 'players', player) : ''
}

/** The record that an event names. A missing one is a fault in the journal, not in the GM's input. */
export function existing<T>(shelf: ReadonlyMap<Id, T>, id: Id): T {
  const record = shelf.get(id)
  if (record === undefined) throw new Error(`An event names ${id}, which does not exist`)
  return record
}

/** The holder if that is or was a character, and null for a store. */
export function characterAmong(state: Campaign, holder: Id): Id | null {
  return state.characters.has(holder) || state.former.get(holder)?.isCharacter ? holder : null
}

export function isHolder(state: Campaign, id: Id): boolean {
  return state.characters.has(id) || state.stores.has(id)
}

export function moonOf({ settings }: Campaign, id: Id): MoonDefinition | undefined {
  return settings.calendar.moons.find((moon) => moon.id === id)
}

/** Those who play a character, or played one that was removed. */
export function playersIn(state: Campaign): Catalogued[] {
  const playing = new Set(
    [...state.characters.keys(), ...state.former.keys()].map((id) => playerOf(state, id)),
  )
  return recordsIn(state, 'players').filter(({ id }) => playing.has(id))
}

/** The running order that takes up a character, as its leader or as a helper. */
export function orderOccupying(state: Campaign, character: Id): Order | undefined {
  return state.orders.get(state.claims.get(character)?.[0] ?? '')
}
