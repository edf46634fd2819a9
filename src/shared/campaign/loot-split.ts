import { minBy, sortBy, sumBy } from 'es-toolkit'
import type { Id } from './id'
import { exact } from './lot'
import type { Coinage, Money } from './money'
import { proceedsOf, worthOf } from './price'

export interface Share {
  holder: Id
  /** 1 is a full share, and 0.5 half of one. */
  weight: number
}

/** A thing goes to one holder, is dealt out among those who share, or is sold so that they share the money. */
export type LootFate = { kind: 'kept'; holder: Id } | { kind: 'dealt' } | { kind: 'sold' }

export interface Hoard {
  money: Money
  /** `price` is the value of one, and `share` the percentage of that which a sale fetches. */
  things: readonly { quantity: number; price: Money; share: number; fate: LootFate }[]
  shares: readonly Share[]
  /** Whoever gets a thing gets that much less coin. */
  countsThings: boolean
}

/** What one holder gets. */
interface Cut {
  holder: Id
  money: Money
  /** Each is known by its place among the hoard's things. */
  things: { thing: number; quantity: number }[]
  /** What those things are worth. */
  worth: Money
}

/** Divides a whole number by weights, rounding down. `rest` is how near each part came to one more. */
function divided(total: number, shares: readonly Share[]): { part: number; rest: number }[] {
  // A large hoard times a weight is more than a number holds exactly.
  const weights = shares.map(({ weight }) => BigInt(Math.round(weight * 1000)))
  const all = weights.reduce((sum, weight) => sum + weight, 0n)
  return weights.map((weight) => ({
    part: Number((BigInt(total) * weight) / all),
    rest: Number((BigInt(total) * weight) % all),
  }))
}

/** Divides a whole number by weights with nothing left over. The odd ones go to those who came nearest, and then to the first. */
function sharedOut(total: number, shares: readonly Share[]): number[] {
  const parts = divided(total, shares)
  const lucky = sortBy(parts, [({ rest }) => -rest]).slice(
    0,
    total - sumBy(parts, ({ part }) => part),
  )
  return parts.map((one) => one.part + Number(lucky.includes(one)))
}

/** Each share's coin, where some have had part of theirs in things. Whoever has had more than their share gets none. */
function coinsFor(total: number, shares: readonly (Share & { had: number })[]): Map<Id, number> {
  const pool = total + sumBy(shares, ({ had }) => had)
  const parts = divided(pool, shares)
  const owed = shares.filter(({ had }, at) => had <= (parts[at]?.part ?? 0))
  if (owed.length < shares.length) return coinsFor(total, owed)
  const due = sharedOut(pool, shares)
  return new Map(shares.map(({ holder, had }, at) => [holder, (due[at] ?? 0) - had]))
}

/** Who gets what. The cuts add up to the hoard exactly, and those who share come first. */
export function splitLoot(coinage: Coinage, { money, things, shares, countsThings }: Hoard): Cut[] {
  const cuts = new Map<Id, Cut>()
  const cutOf = (holder: Id): Cut => {
    const cut = cuts.get(holder) ?? { holder, money: 0, things: [], worth: 0 }
    cuts.set(holder, cut)
    return cut
  }
  const hand = (holder: Id, thing: number, quantity: number): void => {
    if (quantity <= 0) return
    const cut = cutOf(holder)
    const had = cut.things.find((one) => one.thing === thing)
    if (had) had.quantity = exact(had.quantity + quantity)
    else cut.things.push({ thing, quantity })
    cut.worth = exact(cut.worth + worthOf(coinage, things[thing]?.price ?? 0, quantity))
  }
  const poorest = (): Id => {
    const worthPerShare = ({ holder, weight }: Share): number => cutOf(holder).worth / weight
    const least = Math.min(...shares.map(worthPerShare))
    const tied = shares.filter((share) => worthPerShare(share) === least)
    return (
      minBy(
        tied,
        ({ holder, weight }) => sumBy(cutOf(holder).things, (one) => one.quantity) / weight,
      )?.holder ?? ''
    )
  }

  for (const { holder } of shares) cutOf(holder)
  let total = money
  // What is kept goes first, and then the dearest, so that cheaper things can even the cuts out.
  const inTurn = sortBy(
    [...things.entries()],
    [([, { fate }]) => Number(fate.kind !== 'kept'), ([, { price }]) => -price],
  )
  for (const [at, thing] of inTurn) {
    const { quantity, fate } = thing
    if (fate.kind === 'kept') hand(fate.holder, at, quantity)
    else if (fate.kind === 'sold') total = exact(total + proceedsOf(coinage, thing, quantity))
    else if (shares.length > 0) {
      const parts = divided(Math.floor(quantity), shares)
      shares.forEach(({ holder }, place) => hand(holder, at, parts[place]?.part ?? 0))
      const odd = exact(quantity - sumBy(parts, ({ part }) => part))
      for (let left = odd; left > 0; left = exact(left - 1)) hand(poorest(), at, Math.min(1, left))
    }
  }

  const [first] = shares
  if (!first) return [...cuts.values()]
  // Coins that can be split go by hundredths, and the first to share gets any dust.
  const perCoin = coinage.fractions ? 100 : 1
  const inGrains = (amount: Money): number => Math.floor(exact(amount * perCoin))
  const counted = shares.map((share) => ({
    ...share,
    had: countsThings ? inGrains(cutOf(share.holder).worth) : 0,
  }))
  for (const [holder, grains] of coinsFor(inGrains(total), counted))
    cutOf(holder).money = exact(grains / perCoin)
  cutOf(first.holder).money = exact(cutOf(first.holder).money + total - inGrains(total) / perCoin)
  return [...cuts.values()]
}
