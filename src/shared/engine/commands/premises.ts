import { uniq } from 'es-toolkit'
import { lotsOf, purseOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { id, invalid, name, reference, values } from '../../campaign/inputs'
import { find } from '../../campaign/state'
import { z } from '../../schema'
import type { Draft } from '../draft'
import { retitleOrdersAbout } from '../orders/titles'
import { replacing, reviseCampaign, reviseOrders } from '../references/campaign'
import { acceptForm, enterTyped } from '../references/enter'
import { alter, reasonToMove } from '../stock/lots'
import { transfer } from '../stock/purses'
import { checkHolder } from './amounts'
import { checkName, command, drop, idFor } from './command'
import { moveLot } from './stock'

const users = z.array(id).nullable().default(null)

function exposeToWeather(draft: Draft, store: Id): void {
  for (const lot of lotsOf(draft.state, store)) {
    if (lot.hoursUnsheltered !== undefined) alter(draft, lot, lot.quantity, {}, 'Lost its shelter')
  }
}

export const premisesCommands = {
  'store/save': command(
    z.object({
      id: id.optional(),
      name,
      sheltered: z.boolean().default(true),
      users,
      spenders: z.array(id).optional(),
    }),
    (draft, input) => {
      const record = { ...input, id: idFor(draft, 'stores', input.id, 'store') }
      const wasSheltered = draft.state.stores.get(record.id)?.sheltered
      checkName(draft.state.stores, record)
      draft.emit({ type: 'saved', shelf: 'stores', record })
      if (wasSheltered && !record.sheltered) exposeToWeather(draft, record.id)
      return `Save the store ${record.name}`
    },
  ),

  'store/remove': command(z.object({ id, moveTo: id.optional() }), (draft, input) => {
    const store = find(draft.state.stores, input.id, 'store')
    const { state } = draft
    const heir = input.moveTo === store.id ? undefined : input.moveTo
    if (heir !== undefined) checkHolder(state, heir)
    else if (state.holdings.has(store.id) || state.purses.has(store.id)) {
      throw invalid({ moveTo: `${store.name} is not empty. Choose where its stock goes.` })
    }
    if (heir !== undefined) {
      for (const lot of lotsOf(state, store.id)) moveLot(draft, lot, lot.quantity, heir)
      const reason = reasonToMove(state, store.id, heir)
      transfer(draft, purseOf(state, store.id), reason, {
        cause: 'transfer',
        from: store.id,
        to: heir,
      })
    }
    drop(draft, 'stores', store.id, 'store')
    const why = `${store.name} was removed`
    reviseCampaign(draft, replacing(['holders'], [store.id], heir), why)
    // Deliveries follow the stock to another store, but never into one character's pack.
    const recipient = state.stores.get(heir ?? '')?.id
    reviseOrders(draft, replacing(['recipients'], [store.id], recipient), why)
    return `Remove the store ${store.name}`
  }),

  'room/save': command(
    z.object({
      id: id.optional(),
      name,
      kinds: z.array(reference).max(50, 'Give at most 50 kinds.').default([]),
      capacity: z.int().min(1).max(1000).default(1),
      users,
    }),
    (draft, input) => {
      const kinds = uniq(input.kinds.map((kind) => enterTyped(draft, 'roomKinds', kind)))
      const roomId = idFor(draft, 'rooms', input.id, 'room')
      const record = { ...draft.state.rooms.get(roomId), ...input, kinds, id: roomId }
      checkName(draft.state.rooms, record)
      draft.emit({ type: 'saved', shelf: 'rooms', record })
      return `Save the room ${record.name}`
    },
  ),

  'room/remove': command(z.object({ id }), (draft, input) => {
    const room = find(draft.state.rooms, input.id, 'room')
    drop(draft, 'rooms', room.id, 'room')
    reviseCampaign(draft, replacing(['rooms'], [room.id]), `${room.name} was given up`)
    return `Remove the room ${room.name}`
  }),

  'place/save': command(
    z.object({ id: id.optional(), kind: id, name, values: values.default({}) }),
    (draft, input) => {
      const kind = draft.rulebook.placeKind(input.kind)
      const placeId = idFor(draft, 'places', input.id, 'place')
      const before = draft.state.places.get(placeId)
      const wanted = { ...before?.data, ...input.values }
      const data = {
        ...before?.data,
        ...acceptForm(draft, kind.fields, wanted, { prefix: 'values.' }),
      }
      const features = before?.features ?? []
      const record = { id: placeId, kind: kind.kind, name: input.name, data, features }
      checkName(draft.state.places, record)
      draft.emit({ type: 'saved', shelf: 'places', record })
      if (before && before.name !== record.name) retitleOrdersAbout(draft, placeId)
      return `Save ${record.name}`
    },
  ),

  'place/remove': command(z.object({ id }), (draft, input) => {
    const place = find(draft.state.places, input.id, 'place')
    drop(draft, 'places', place.id, 'place')
    reviseCampaign(draft, replacing(['places'], [place.id]), `${place.name} was removed`)
    return `Remove ${place.name}`
  }),
}
