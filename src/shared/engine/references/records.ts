import { uniq } from 'es-toolkit'
import type { Lore } from '../../campaign/character'
import { goodKey, isMoneyFigure, splitGoodKey } from '../../campaign/figure-keys'
import type { Haul } from '../../campaign/hauls'
import type { Id } from '../../campaign/id'
import { exact, type Magic } from '../../campaign/lot'
import type { Money } from '../../campaign/money'
import type { Work } from '../../campaign/order'
import type { Feature } from '../../campaign/records'
import type { Campaign } from '../../campaign/state'
import type { Effect } from '../../campaign/step'
import type { Overrides, Repeat, Terms } from '../../campaign/terms'
import type { Referent } from '../../forms/fields'
import type { Rewriter } from '../../forms/references'
import { withoutUndefined } from '../../json'

// Where each kind of record keeps its references and amounts. Forms declare their own.

function rewriteId<T extends Id | null | undefined>(
  rewriter: Rewriter,
  referent: Referent,
  id: T,
): T | Id | undefined {
  return id && rewriter.id ? (rewriter.id(referent, id) ?? undefined) : id
}

export function rewriteIds(rewriter: Rewriter, referent: Referent, ids: readonly Id[]): Id[] {
  return uniq(ids.flatMap((id) => rewriteId(rewriter, referent, id) ?? []))
}

function rewriteAmount(rewriter: Rewriter, amount: Money | undefined): Money | undefined {
  return amount === undefined ? amount : (rewriter.money?.(amount) ?? amount)
}

function rewriteRepeat(repeat: Repeat, rewriter: Rewriter): Repeat {
  if (repeat.kind === 'until-money')
    return { ...repeat, amount: rewriteAmount(rewriter, repeat.amount) ?? 0 }
  if (repeat.kind !== 'until-stock') return repeat
  const good = rewriteId(rewriter, 'goods', repeat.good)
  return good ? { ...repeat, good } : { kind: 'once' }
}

function rewriteOverrides(overrides: Overrides, rewriter: Rewriter): Overrides {
  const rekeyed = (key: string): string[] => {
    const [prefix, good] = splitGoodKey(key)
    const id = rewriteId(rewriter, 'goods', good)
    return good === undefined ? [key] : id ? [goodKey(prefix, id)] : []
  }
  const figures = Object.entries(overrides.figures).flatMap(([key, value]) =>
    rekeyed(key).map((next) => [next, isMoneyFigure(key) ? rewriteAmount(rewriter, value) : value]),
  )
  return {
    ...overrides,
    waived: overrides.waived.flatMap(rekeyed),
    figures: Object.fromEntries(figures),
  }
}

export function rewriteTerms(terms: Terms, rewriter: Rewriter): Terms {
  const { moon, overrides } = terms
  const moonId = rewriteId(rewriter, 'moons', moon?.id)
  return withoutUndefined({
    ...terms,
    repeat: rewriteRepeat(terms.repeat, rewriter),
    moon: moon && moonId ? { ...moon, id: moonId } : undefined,
    room: rewriteId(rewriter, 'rooms', terms.room),
    helpers: rewriteIds(rewriter, 'characters', terms.helpers),
    deliverTo: rewriteId(rewriter, 'recipients', terms.deliverTo),
    cost: rewriteAmount(rewriter, terms.cost),
    buy: terms.buy && withoutUndefined({ upTo: rewriteAmount(rewriter, terms.buy.upTo) }),
    overrides: overrides && rewriteOverrides(overrides, rewriter),
  })
}

/** Rules may give a good by its name, which is no reference until the good has an id. */
export function rewriteGood(state: Campaign, rewriter: Rewriter, good: string): string {
  return (state.goods.has(good) && rewriteId(rewriter, 'goods', good)) || good
}

function rewriteEffect(state: Campaign, effect: Effect, rewriter: Rewriter): Effect {
  switch (effect.type) {
    case 'earn':
    case 'pay':
      return { ...effect, amount: rewriteAmount(rewriter, effect.amount) ?? 0 }
    case 'spend':
      return { ...effect, good: rewriteGood(state, rewriter, effect.good) }
    case 'gain': {
      const stock = { ...effect.stock, good: rewriteGood(state, rewriter, effect.stock.good) }
      const price = rewriteAmount(rewriter, stock.newGood?.price)
      if (price) stock.newGood = { ...stock.newGood, price }
      return { ...effect, stock }
    }
    case 'alter': {
      const { changes } = effect
      if (changes.good === undefined) return effect
      return {
        ...effect,
        changes: { ...changes, good: rewriteGood(state, rewriter, changes.good) },
      }
    }
    default:
      return effect
  }
}

export function rewriteWork(state: Campaign, work: Work, rewriter: Rewriter): Work {
  const steps = work.steps.map((step) =>
    withoutUndefined({
      ...step,
      upkeep: step.upkeep?.map((need) => ({
        ...need,
        good: rewriteGood(state, rewriter, need.good),
      })),
      wage: rewriteAmount(rewriter, step.wage),
      holder: rewriteId(rewriter, 'holders', step.holder),
    }),
  )
  const held = work.held.map((hold) =>
    hold.lot === undefined
      ? {
          ...hold,
          purse: rewriteId(rewriter, 'holders', hold.purse) ?? hold.purse,
          quantity: rewriteAmount(rewriter, hold.quantity) ?? 0,
        }
      : hold,
  )
  const { sealed, roomKind } = work
  const effects = sealed?.result.effects?.map((effect) => rewriteEffect(state, effect, rewriter))
  return withoutUndefined({
    ...work,
    steps,
    held,
    roomKind:
      roomKind && state.roomKinds.has(roomKind)
        ? (rewriteId(rewriter, 'roomKinds', roomKind) ?? null)
        : roomKind,
    sealed: sealed && effects ? { ...sealed, result: { ...sealed.result, effects } } : sealed,
  })
}

/** Lore about something that is gone is of no more use, so it goes too. */
export function rewriteLore(lore: Lore, rewriter: Rewriter): Lore | undefined {
  const goods = new Map<Id, number>()
  let isWhole = true
  const follow = (referent: Referent, id: Id | undefined): Id | undefined => {
    const next = rewriteId(rewriter, referent, id)
    if (id && !next) isWhole = false
    return next
  }
  for (const [id, quantity] of Object.entries(lore.goods ?? {})) {
    const good = follow('goods', id)
    if (good) goods.set(good, exact((goods.get(good) ?? 0) + quantity))
  }
  const rewritten = withoutUndefined({
    ...lore,
    good: follow('goods', lore.good),
    score: follow('scores', lore.score),
    holder: follow('holders', lore.holder),
    goods: lore.goods && Object.fromEntries(goods),
  })
  return isWhole ? rewritten : undefined
}

export function rewriteFeature(feature: Feature, rewriter: Rewriter): Feature | undefined {
  const good = rewriteId(rewriter, 'goods', feature.good)
  if (feature.good && !good) return undefined
  return withoutUndefined({
    ...feature,
    good,
    character: rewriteId(rewriter, 'characters', feature.character),
  })
}

export function rewriteMagic(magic: Magic, rewriter: Rewriter): Magic {
  return magic.madeFrom
    ? { ...magic, madeFrom: rewriteIds(rewriter, 'goods', magic.madeFrom) }
    : magic
}

export function rewriteHaul(haul: Haul, rewriter: Rewriter): Haul[] {
  const good = rewriteId(rewriter, 'goods', haul.good)
  return good && rewriteId(rewriter, 'characters', haul.character) ? [{ ...haul, good }] : []
}
