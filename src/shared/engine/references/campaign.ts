import { upperFirst } from 'es-toolkit'
import type { Character } from '../../campaign/character'
import { lotsOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import type { Order } from '../../campaign/order'
import { heldUpAlert, type Room, type SavedOrder, type Store } from '../../campaign/records'
import { find, playerOf } from '../../campaign/state'
import type { Referent } from '../../forms/fields'
import { rewriteValues, type Rewriter } from '../../forms/references'
import { sameJson, textsWithin } from '../../json'
import { remembered } from '../../remembered'
import { Draft } from '../draft'
import { setLore } from '../orders/character-effects'
import { abandon, suspend } from '../orders/interrupt'
import { retitle } from '../orders/titles'
import { reviseDues } from './dues'
import { rewriteMarket } from './markets'
import { rewriteGoal, rewritePastOrder } from './goals'
import { rewriteOrder } from './orders'
import {
  rewriteFeature,
  rewriteHaul,
  rewriteIds,
  rewriteLore,
  rewriteMagic,
  rewriteWork,
} from './records'

// The one walk over all that a campaign refers to. It serves every merge, removal and change of coins.

/** Picks the records that a walk need look into. */
type Among = (record: object) => boolean

/** An order that has lost something gives back what it held, and waits for the GM to mend it. */
function holdUp(draft: Draft, order: Order, why: string): void {
  abandon(draft, order)
  draft.emit({ type: 'order', id: order.id, changes: { paused: true } })
  const text = `“${order.title}” is paused: ${why}. Edit the order and resume it, or cancel it.`
  const record = { id: heldUpAlert(order.id), at: draft.now, character: order.character, text }
  draft.emit({ type: 'saved', shelf: 'alerts', record })
}

function reviseOrder(draft: Draft, id: Id, rewriter: Rewriter, why: string): void {
  const { state } = draft
  const present = (): Order => find(state.orders, id, 'order')
  const before = present()
  const { input, terms, lost } = rewriteOrder<SavedOrder>(
    draft,
    before,
    rewriter,
    state.characters.get(before.character),
  )
  const isGone = (referent: Referent, held?: Id | null): boolean =>
    !!held && rewriter.id?.(referent, held) === null
  if (lost) holdUp(draft, before, why)
  else if (before.work?.held.some(({ purse }) => isGone('holders', purse))) abandon(draft, before)
  else if (
    isGone('rooms', before.work?.room) ||
    terms.helpers.length < before.terms.helpers.length
  ) {
    suspend(draft, before, `${upperFirst(why)}.`)
  }
  const { work } = present()
  const next = work && rewriteWork(state, work, rewriter)
  const [product] = rewriteIds(rewriter, 'lots', before.product ? [before.product] : [])
  const changes = {
    ...(product && product !== before.product && { product }),
    ...(!sameJson(input, before.input) && { input }),
    ...(!sameJson(terms, before.terms) && { terms }),
    ...(!sameJson(next, work) && { work: next }),
  }
  if (Object.keys(changes).length > 0) draft.emit({ type: 'order', id, changes })
  if (changes.input && !lost) retitle(draft, id)
}

function reviseSavedOrders(draft: Draft, rewriter: Rewriter, among: Among): void {
  const { templates, lastOrders, characters } = draft.state
  for (const template of [...templates.values()].filter(among)) {
    const orders = template.orders.map((order) => rewriteOrder(draft, order, rewriter))
    draft.saveIfChanged('templates', { ...template, orders })
  }
  for (const last of [...lastOrders.values()].filter(among)) {
    const batches = last.batches.map(({ at, orders }) => ({
      at,
      orders: orders.map((order) => rewriteOrder(draft, order, rewriter, characters.get(last.id))),
    }))
    draft.saveIfChanged('lastOrders', { ...last, batches })
  }
}

/** Staff follow a store to its heir, unless that is someone's staff too. */
function reviseService(draft: Draft, before: Character, rewriter: Rewriter): void {
  const [heir] = rewriteIds(rewriter, 'holders', before.employer ? [before.employer] : [])
  const [room = null] = rewriteIds(rewriter, 'rooms', before.room ? [before.room] : [])
  const employer = heir && !draft.state.characters.get(heir)?.role ? heir : null
  if (employer === before.employer && room === before.room) return
  // Without an employer, their news still goes to the player who had it.
  const player = employer ? null : playerOf(draft.state, before.id)
  draft.emit({ type: 'character', id: before.id, changes: { employer, room, player } })
}

function revisePlans(draft: Draft, rewriter: Rewriter, among: Among): void {
  const { goals, pastOrders } = draft.state
  for (const goal of [...goals.values()].filter(among))
    draft.saveIfChanged('goals', rewriteGoal(draft, goal, rewriter))
  for (const order of [...pastOrders.values()].filter(among)) {
    const next = rewritePastOrder(draft, order, rewriter)
    if (next) draft.saveIfChanged('pastOrders', next)
    else draft.emit({ type: 'dropped', shelf: 'pastOrders', id: order.id })
  }
}

export function reviseCharacter(draft: Draft, character: Character, rewriter: Rewriter): void {
  const { id } = character
  const sheet = rewriteValues(
    draft.rulebook.ruleSet(character.ruleSet).sheet,
    character.sheet,
    rewriter,
  )
  if (sheet !== character.sheet) draft.emit({ type: 'character', id, changes: { sheet } })
  const [player = null] = rewriteIds(
    rewriter,
    'players',
    character.player ? [character.player] : [],
  )
  if (player !== character.player) draft.emit({ type: 'character', id, changes: { player } })
  if (character.role) reviseService(draft, character, rewriter)
  for (const lore of character.lore) setLore(draft, id, lore.id, rewriteLore(lore, rewriter))
}

function revisePremises(draft: Draft, rewriter: Rewriter): void {
  const { state, rulebook } = draft
  const usersOf = ({ users }: Store | Room): Id[] | null =>
    users && rewriteIds(rewriter, 'characters', users)
  for (const store of [...state.stores.values()]) {
    const spenders = store.spenders && rewriteIds(rewriter, 'characters', store.spenders)
    draft.saveIfChanged('stores', {
      ...store,
      users: usersOf(store),
      ...(spenders && { spenders }),
    })
  }
  for (const market of [...state.markets.values()])
    draft.saveIfChanged('markets', rewriteMarket(market, rewriter))
  for (const room of [...state.rooms.values()]) {
    const kinds = rewriteIds(rewriter, 'roomKinds', room.kinds)
    draft.saveIfChanged('rooms', { ...room, kinds, users: usersOf(room) })
  }
  for (const place of [...state.places.values()]) {
    const data = rewriteValues(rulebook.placeKind(place.kind).fields, place.data, rewriter)
    const features = place.features.flatMap((feature) => rewriteFeature(feature, rewriter) ?? [])
    draft.saveIfChanged('places', { ...place, data, features })
  }
  for (const hauls of [...state.hauls.values()]) {
    if (rewriter.id?.('places', hauls.id) === null)
      draft.emit({ type: 'dropped', shelf: 'hauls', id: hauls.id })
    else
      draft.saveIfChanged('hauls', {
        ...hauls,
        latest: hauls.latest.flatMap((haul) => rewriteHaul(haul, rewriter)),
      })
  }
}

function reviseStock(draft: Draft, rewriter: Rewriter): void {
  const { holdings } = draft.state
  // Merged stock keeps its order, in which a stack that a secret has split stays together.
  for (const lot of [...holdings.keys()].flatMap((holder) => lotsOf(draft.state, holder))) {
    const good = rewriter.id?.('goods', lot.good) ?? lot.good
    const magic = lot.magic && rewriteMagic(lot.magic, rewriter)
    const changes = sameJson(magic, lot.magic) ? {} : { magic }
    if (good !== lot.good) draft.emit({ type: 'stock/details', lot: lot.id, changes, good })
    else if (changes.magic) draft.emit({ type: 'stock/details', lot: lot.id, changes })
  }
  for (const good of [...draft.state.goods.values()]) {
    if (good.price && rewriter.money)
      draft.saveIfChanged('goods', { ...good, price: rewriter.money(good.price) })
  }
}

function reviseDesigns(draft: Draft, rewriter: Rewriter): void {
  for (const shelf of ['designs', 'supersededDesigns'] as const) {
    for (const design of [...draft.state[shelf].values()]) {
      const fields = draft.rulebook.ruleSet(design.ruleSet).designer?.fields ?? {}
      draft.saveIfChanged(shelf, {
        ...design,
        values: rewriteValues(fields, design.values, rewriter),
      })
    }
  }
}

/** Rewrites every reference and amount. `why` is told of an order that this holds up: "Deep was removed". */
export function reviseCampaign(draft: Draft, rewriter: Rewriter, why = ''): void {
  const { state, rulebook } = draft
  reviseStock(draft, rewriter)
  reviseDesigns(draft, rewriter)
  revisePremises(draft, rewriter)
  for (const character of [...state.characters.values()])
    reviseCharacter(draft, character, rewriter)
  for (const rulings of [...state.rulings.values()]) {
    const values = rewriteValues(rulebook.ruleSet(rulings.id).rulings, rulings.values, rewriter)
    draft.saveIfChanged('rulings', { ...rulings, values })
  }
  reviseOrders(draft, rewriter, why)
  reviseDues(draft, rewriter, why)
  for (const { id, character } of [...state.alerts.values()]) {
    if (character && rewriter.id?.('characters', character) === null)
      draft.emit({ type: 'dropped', shelf: 'alerts', id })
  }
}

/** The part of `reviseCampaign` that reaches orders, which alone can name a lot or a moon. */
export function reviseOrders(
  draft: Draft,
  rewriter: Rewriter,
  why: string,
  among: Among = () => true,
): void {
  for (const { id } of [...draft.state.orders.values()].filter(among))
    reviseOrder(draft, id, rewriter, why)
  reviseSavedOrders(draft, rewriter, among)
  revisePlans(draft, rewriter, among)
}

const textsOf = remembered((record: object) => new Set(textsWithin(record)))

/**
 * Has the orders that name a lot name its heir, or wait for another. Lots go all the time and are
 * seldom named, so only the records that hold its id are looked into.
 */
export function replaceLot(draft: Draft, lot: Id, heir: Id | null, why = ''): void {
  reviseOrders(draft, replacing(['lots'], [lot], heir), why, (record) => textsOf(record).has(lot))
}

/** Has references to some records go to an heir, or else lets go of them. */
export function replacing(
  referents: readonly Referent[],
  gone: Iterable<Id>,
  heir: Id | null = null,
): Rewriter {
  const ids = new Set(gone)
  return { id: (referent, id) => (ids.has(id) && referents.includes(referent) ? heir : id) }
}
