import { omit } from 'es-toolkit'
import { cataloguesOf } from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import type { Id } from '../../campaign/id'
import type { Lot } from '../../campaign/lot'
import type { Order } from '../../campaign/order'
import type { Place } from '../../campaign/records'
import { apply } from '../../campaign/reducer'
import { newCampaign, type Campaign } from '../../campaign/state'
import { termsSchema } from '../../campaign/terms'
import { toldEvent } from '../../campaign/told-events'
import { arrivalOf } from '../../engine/stock/lots'
import { remembered } from '../../remembered'
import type { Reader } from '../reader'

// The one filter for secrets. It lists what players may see, so a new field starts out hidden.

/** Lots that look alike share an id, so a cursed scroll cannot be told from its fellows. */
export function toldLot(lot: Lot, at: number): Lot {
  const { holder, good, kind, quantity, spoils, hoursUnsheltered, magic, note, revealed } = lot
  const looks = {
    holder,
    good,
    kind,
    spoils,
    hoursUnsheltered,
    sellsInFull: lot.sellsInFull,
    magic,
    note: note || undefined,
    revealed,
  }
  if (kind === 'item') {
    const storied = { ...looks, source: lot.source, acquired: lot.acquired, history: lot.history }
    return { ...storied, quantity, id: JSON.stringify(storied) }
  }
  return { ...looks, quantity, id: JSON.stringify(looks), source: '', acquired: at }
}

function toldCharacter(character: Character): Character {
  const conditions = character.conditions.filter((condition) => !condition.secret)
  return { ...character, conditions, notes: '', prerolled: [] }
}

function toldOrder(order: Order, lotIds: Map<Id, Id>): Order {
  const { repeat, helpers, message } = order.terms
  const terms = termsSchema.parse({ repeat, helpers, message })
  const work = order.work && {
    ...omit(order.work, ['memo', 'asking', 'sealed']),
    // How long sealed work takes follows from its result.
    ...(order.work.sealed && { due: null, left: null }),
    steps: order.work.steps.map((step) => ({ ...step, data: null })),
    held: order.work.held.map((hold) =>
      hold.lot === undefined ? hold : { ...hold, lot: lotIds.get(hold.lot) ?? '' },
    ),
  }
  return { ...order, input: {}, product: null, terms, work }
}

function toldPlace(place: Place): Place {
  return { ...place, features: place.features.map(({ id, data, good }) => ({ id, data, good })) }
}

function toldState(state: Campaign): Campaign {
  const at = state.now
  const lots = new Map([...state.lots].map(([id, lot]) => [id, toldLot(lot, state.began)]))
  const lotIds = new Map([...lots].map(([id, lot]) => [id, lot.id]))
  const mapped = <T>(shelf: Map<Id, T>, tell: (record: T) => T): Map<Id, T> =>
    new Map([...shelf].map(([id, record]) => [id, tell(record)]))
  const open = <T extends { secret: boolean }>(shelf: Map<Id, T>): Map<Id, T> =>
    new Map([...shelf].filter(([, { secret }]) => !secret))
  const told: Campaign = {
    ...newCampaign({ ...state.settings, seed: '', rewound: null }, state.began),
    now: at,
    characters: mapped(state.characters, (character) => ({
      ...toldCharacter(character),
      queue: [],
    })),
    places: mapped(state.places, toldPlace),
    notes: open(state.notes),
    upkeep: open(state.upkeep),
    commissions: open(state.commissions),
    stores: state.stores,
    rooms: state.rooms,
    sessions: state.sessions,
    former: state.former,
    purses: state.purses,
    ...cataloguesOf(state),
  }
  const inOrder = [...lots.values()].sort((a, b) => (a.id < b.id ? -1 : 1))
  const queued = [...state.characters.values()].flatMap(({ queue }) => queue)
  for (const lot of inOrder) apply(told, { ...arrivalOf(told, lot, ''), at })
  for (const order of queued.flatMap((id) => state.orders.get(id) ?? [])) {
    apply(told, { type: 'order/added', at, order: toldOrder(order, lotIds) })
  }
  return told
}

const toldStateOf = remembered(toldState)

/** The campaign as the players know it. Every view and recap for them reads through this. */
export function forPlayers(reader: Reader): Reader {
  if (reader.isForPlayers) return reader
  return {
    name: reader.name,
    calendar: reader.calendar,
    rulebook: reader.rulebook,
    state: toldStateOf(reader.state),
    isForPlayers: true,
    async *chunks(range) {
      for await (const events of reader.chunks(range)) yield events.flatMap(toldEvent)
    },
  }
}
