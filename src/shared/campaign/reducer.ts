import { applyPatch } from '../json'
import { merged } from '../merged'
import { firstId, isCatalogue, type Catalogued } from './catalogue'
import type { Character, Lore } from './character'
import type { CampaignEvent, EventOf } from './events'
import { keepHauls } from './hauls'
import type { Id } from './id'
import type { Feature } from './records'
import { countChanges } from './reduce-goals'
import {
  addOrder,
  beginAttempt,
  changeOrder,
  closeAttempt,
  noteProduct,
  passTurn,
  putOrder,
  removeOrder,
  withWork,
} from './reduce-orders'
import { changeCurrency, changeDetails, changeSupply, moveMoney, moveStock } from './reduce-stock'
import { existing, newCampaign, ownShelf, playerOf, type Campaign } from './state'

/** A place keeps its newest features live; older ones stay in the journal. */
const mostFeatures = 300

function withFeature(features: readonly Feature[], feature: Feature): Feature[] {
  // Every vein that is dug comes here, and `findLastIndex` is several times slower than a loop.
  for (let at = features.length - 1; at >= 0; at--)
    if (features[at]?.id === feature.id) return features.with(at, feature)
  const kept = features.slice(1 - mostFeatures)
  kept.push(feature)
  return kept
}

/** This runs for every attempt at a place, so it names each field: a spread is slower. */
function changePlace(state: Campaign, event: EventOf<'place'>): void {
  const { id, kind, name, data, features } = existing(state.places, event.id)
  state.places.set(id, {
    id,
    kind,
    name,
    data: event.data ? { ...data, ...event.data } : data,
    features: event.feature ? withFeature(features, event.feature) : features,
  })
}

function save(state: Campaign, { shelf, record }: EventOf<'saved'>): void {
  if (isCatalogue(shelf)) {
    const before = state[shelf].get(record.id)
    const key = before && firstId(shelf, before.name)
    if (key && state.names.get(key) === record.id) ownShelf(state, 'names').delete(key)
    const { name, removed, mergedInto } = record as Catalogued
    // A record that is out of use does not take its name back from one that has it now.
    const isTaken = (removed || mergedInto) && state.names.has(firstId(shelf, name))
    if (!isTaken) ownShelf(state, 'names').set(firstId(shelf, name), record.id)
  }
  const records: Map<Id, unknown> = ownShelf(state, shelf)
  records.set(record.id, record)
}

function drop(state: Campaign, { shelf, id }: EventOf<'dropped'>): void {
  existing<object>(state[shelf], id)
  if (shelf === 'characters') {
    const { name, player, employer } = existing(state.characters, id)
    const told = employer ? playerOf(state, id) : player
    state.former.set(id, { name, player: told, isCharacter: true })
    state.lastOrders.delete(id)
  } else if (shelf === 'stores' || shelf === 'rooms' || shelf === 'places') {
    state.former.set(id, { name: existing<{ name: string }>(state[shelf], id).name })
  }
  ownShelf(state, shelf).delete(id)
}

function changeCharacter(
  state: Campaign,
  id: Id,
  change: (character: Character) => Partial<Character>,
): void {
  const character = existing(state.characters, id)
  state.characters.set(id, merged(character, change(character)))
}

/** The list without the item that has this id, and with `item` at its end if there is one. */
function replacing<T extends { id: string }>(
  list: readonly T[],
  id: string,
  item: T | undefined,
): T[] {
  const others = list.filter((other) => other.id !== id)
  return item ? [...others, item] : others
}

function changeLore(state: Campaign, { character, id, patch }: EventOf<'lore'>): void {
  changeCharacter(state, character, ({ lore }) => {
    const before = lore.find((other) => other.id === id) ?? { id }
    return { lore: replacing(lore, id, patch && (applyPatch(before, patch) as Lore)) }
  })
}

function keepNote(state: Campaign, { entry, at }: EventOf<'entry'>): void {
  const { id, character, title, detail = '', secret = false } = entry
  ownShelf(state, 'journalNotes').set(id, { id, at, character, title, detail, secret })
}

function passDueDay(state: Campaign, { id, next, arrears }: EventOf<'upkeep'>): void {
  const upkeep = existing(state.upkeep, id)
  const schedule = upkeep.schedule && next !== null ? { ...upkeep.schedule, next } : null
  state.upkeep.set(id, { ...upkeep, schedule, arrears, count: upkeep.count + 1 })
}

function passEventRoll(state: Campaign, { holding, next }: EventOf<'event-roll'>): void {
  const table = existing(state.eventTables, holding)
  state.eventTables.set(holding, { ...table, schedule: { ...table.schedule, next } })
}

/** Applies one event to a state that the caller owns (see `fork`). It runs no rules. */
export function apply(state: Campaign, event: CampaignEvent): void {
  state.now = event.at
  switch (event.type) {
    case 'settings':
      state.settings = { ...state.settings, ...event.changes }
      return
    case 'clock':
      state.heading = event.heading
      return
    case 'currency':
      return changeCurrency(state, event)
    case 'saved':
      return save(state, event)
    case 'dropped':
      return drop(state, event)
    case 'character':
      return changeCharacter(state, event.id, () => event.changes)
    case 'sheet':
      return changeCharacter(state, event.character, ({ sheet }) => ({
        sheet: { ...sheet, ...event.changes },
      }))
    case 'condition':
      return changeCharacter(state, event.character, ({ conditions }) => ({
        conditions: replacing(conditions, event.id, event.condition),
      }))
    case 'lore':
      return changeLore(state, event)
    case 'place':
      return changePlace(state, event)
    case 'order/added':
      return addOrder(state, event)
    case 'order':
      return changeOrder(state, event)
    case 'order/removed':
      return removeOrder(state, event)
    case 'attempt':
      return beginAttempt(state, event)
    case 'attempt/ended':
      return closeAttempt(state, event)
    case 'work': {
      const order = withWork(state, event.order, (work) => merged(work, event.changes))
      return putOrder(state, event.order, order)
    }
    case 'turn':
      return passTurn(state, event)
    case 'stock':
      return moveStock(state, event)
    case 'stock/details':
      return changeDetails(state, event)
    case 'supply':
      return changeSupply(state, event)
    case 'money':
      return moveMoney(state, event)
    case 'upkeep':
      return passDueDay(state, event)
    case 'event-roll':
      return passEventRoll(state, event)
    case 'entry': {
      const { order, product, isNote } = event.entry
      if (isNote) keepNote(state, event)
      countChanges(state, event.entry)
      keepHauls(state, event.entry, event.at)
      if (order && product) noteProduct(state, order, product)
      return
    }
    case 'rolls':
    case 'span':
      return
    default:
      throw new Error(`An event of type ${event.type} cannot come here`)
  }
}

/** Folds events into a state that the caller owns, or into a new one if they begin the campaign. */
export function fold(start: Campaign | undefined, events: readonly CampaignEvent[]): Campaign {
  let state = start
  for (const event of events) {
    if (state) apply(state, event)
    else if (event.type === 'began') state = newCampaign(event.settings, event.at)
    else break
  }
  if (!state) throw new Error('The journal does not start with the beginning of a campaign')
  return state
}
