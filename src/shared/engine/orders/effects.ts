import type { Condition, Lore } from '../../campaign/character'
import { supplyOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { exact, type Lot } from '../../campaign/lot'
import type { Hold } from '../../campaign/order'
import { employerOf, isHolder } from '../../campaign/state'
import type { Effect } from '../../campaign/step'
import { isSingle } from '../../campaign/terms'
import { remembered } from '../../remembered'
import type { Draft } from '../draft'
import { enterByRule } from '../references/enter'
import { setCharges } from '../stock/charges'
import { alter, give, take, takeFree } from '../stock/lots'
import { payUpTo, transfer } from '../stock/purses'
import { passToRestOfStack } from '../stock/split-stacks'
import { applyToCharacter } from './character-effects'
import { contextOf } from './context'
import { abandonWorkOn } from './interrupt'

/** Whose result the effects are, and what the ledger calls it. */
export interface Origin {
  character: Id
  title: string
  order?: Id
  deliverTo?: Id
}

/** Work that goes on keeps hold of the part of a stack that it has just changed. */
function followSplit(draft: Draft, order: Id | undefined, from: Id, to: Id): void {
  const held = draft.state.orders.get(order ?? '')?.work?.held
  if (!order || from === to || !held?.some((hold) => hold.lot === from)) return
  const moved = held.map((hold) =>
    hold.lot === from && hold.use === 'keep' ? { ...hold, lot: to } : hold,
  )
  draft.emit({ type: 'work', order, changes: { held: moved } })
}

function setAside(draft: Draft, order: Id | undefined, hold: Hold): void {
  const held = draft.state.orders.get(order ?? '')?.work?.held
  if (order && held) draft.emit({ type: 'work', order, changes: { held: [...held, hold] } })
}

/** Where the rule sends a product, or else where the order does. */
function destination({ state }: Draft, { deliverTo }: Origin, to?: Id): Id | undefined {
  return [to, deliverTo].find((id) => !!id && isHolder(state, id))
}

/** Who gets what is made or earned. A hireling or a holding hands it to their employer. */
function recipient(draft: Draft, origin: Origin, to?: Id): Id {
  const { character } = origin
  return destination(draft, origin, to) ?? employerOf(draft.state, character) ?? character
}

type LotEffect = Extract<Effect, { lot: Id }>

/** Returns the lot that it altered, if it did. */
function applyToLot(draft: Draft, origin: Origin, effect: LotEffect, lot: Lot): Id | undefined {
  if (effect.type === 'charge') return void setCharges(draft, lot, effect.left, effect.power)
  if (effect.type === 'magic') {
    return void draft.emit({ type: 'stock/details', lot: lot.id, changes: { magic: effect.magic } })
  }
  const quantity = Math.min(effect.quantity ?? 1, lot.quantity)
  if (effect.type === 'lose') {
    take(draft, lot, quantity, effect.reason)
    return void abandonWorkOn(draft, lot.id)
  }
  const changes = { ...effect.changes, holder: destination(draft, origin, effect.to) ?? lot.holder }
  const product = alter(draft, lot, quantity, changes, origin.title)
  followSplit(draft, origin.order, lot.id, product)
  const order = draft.state.orders.get(origin.order ?? '')
  if (order && !isSingle(order.terms.repeat) && quantity >= lot.quantity)
    passToRestOfStack(draft, lot, [order])
  abandonWorkOn(draft, lot.id)
  return product
}

function gain(
  draft: Draft,
  origin: Origin,
  { stock, to, hold }: Extract<Effect, { type: 'gain' }>,
): Id | undefined {
  if (stock.quantity < 1e-6) return undefined
  const lot = give(draft, stock, recipient(draft, origin, to), origin.title)
  if (hold) setAside(draft, origin.order, { key: hold, lot, quantity: stock.quantity, use: 'keep' })
  return lot
}

function changePlace(
  draft: Draft,
  { place: id, data, feature }: Extract<Effect, { type: 'place' }>,
): void {
  if (!draft.state.places.has(id)) return
  const good = feature?.good && enterByRule(draft, 'goods', feature.good)
  draft.emit({
    type: 'place',
    id,
    ...(data && { data }),
    ...(feature && { feature: good ? { ...feature, good } : feature }),
  })
}

/** Returns the lot that it gained or altered, if it did. */
function applyOne(draft: Draft, origin: Origin, effect: Effect): Id | undefined {
  const { state } = draft
  if ('lot' in effect) {
    const lot = state.lots.get(effect.lot)
    return lot && applyToLot(draft, origin, effect, lot)
  }
  switch (effect.type) {
    case 'gain':
      return gain(draft, origin, effect)
    case 'spend':
      return void takeFree(
        draft,
        supplyOf(state, origin.character, effect.good),
        effect.quantity,
        effect.reason,
      )
    case 'earn':
      // Every gain takes the next id, so a lot's id does not depend on which of those before it were money.
      if (effect.amount > 0) draft.newId()
      return void transfer(draft, exact(effect.amount), origin.title, {
        cause: effect.isRefund ? 'refunds' : 'work',
        to: recipient(draft, origin, effect.to),
      })
    case 'pay':
      return void payUpTo(draft, origin.character, effect.amount, effect.reason, 'work')
    case 'place':
      return void changePlace(draft, effect)
    default: {
      const character = state.characters.get(subjectOf(origin, effect))
      if (character) draft.untold.push(...applyToCharacter(draft, character, effect))
      return undefined
    }
  }
}

function subjectOf(origin: Origin, effect: Effect): Id {
  return ('character' in effect && effect.character) || origin.character
}

/** Lets a rule set act on what a character's sheet and conditions now say. */
export function settle(draft: Draft, id: Id, ended?: Condition): void {
  const character = draft.state.characters.get(id)
  if (!character) return
  const ruleSet = draft.rulebook.ruleSet(character.ruleSet)
  const origin = { character: id, title: ended?.label ?? character.name }
  for (const effect of ruleSet.settle?.(contextOf(draft.state, character), ended) ?? []) {
    applyOne(draft, origin, effect)
  }
}

/** Settles those who depend on a lot that has changed, as a wearer does on their armour. */
export function settleChangedLots(draft: Draft): void {
  const changed = draft.changedLots
  if (changed.size === 0) return
  const isChanged = (lot: Id): boolean => changed.has(lot)
  const affected: Id[] = []
  for (const { id, lore } of draft.state.characters.values()) {
    if (lotsWatchedIn(lore).some(isChanged)) affected.push(id)
  }
  changed.clear()
  for (const id of affected) settle(draft, id)
}

const lotsWatchedIn = remembered((lore: readonly Lore[]) => lore.flatMap(({ lots = [] }) => lots))

const unsettling: ReadonlySet<Effect['type']> = new Set(['sheet', 'score', 'afflict', 'cure'])

/** Turns a result's effects into events. Returns its product: the first lot gained or altered. */
export function applyEffects(
  draft: Draft,
  origin: Origin,
  effects: readonly Effect[],
): Id | undefined {
  let product: Id | undefined
  const unsettled: Id[] = []
  for (const effect of effects) {
    const lot = applyOne(draft, origin, effect)
    product ??= lot
    if (unsettling.has(effect.type)) unsettled.push(subjectOf(origin, effect))
  }
  if (unsettled.length > 0) for (const id of new Set(unsettled)) settle(draft, id)
  settleChangedLots(draft)
  return product
}
