import { countBy, groupBy, maxBy, mean, sumBy, uniq } from 'es-toolkit'
import type { Hour } from '../../calendar'
import type { Amount } from '../../campaign/amount'
import type { Id } from '../../campaign/id'
import type { Order } from '../../campaign/order'
import { tones, type Tone } from '../../campaign/tone'
import { groupsOf } from '../../groups'
import type { Odds } from '../quote/odds'
import type { Amounts } from './accounts'
import type { Hindrance } from './hindrances'
import type { Ending, Obstacle, OrderHistory } from './order-history'
import { medianBy, quantileOf } from './statistics'

/** One order in one future, and in the same future with what it lacked supplied. */
export interface Trial {
  history: OrderHistory
  /** Where nothing was lacking, this is the same history. */
  ifSupplied: OrderHistory
}

/** By these hours with a chance of 10, 50 and 90%; null is not within the horizon. */
export type Spread = [Hour | null, Hour | null, Hour | null]

export interface Wait extends Omit<Hindrance, 'checks'> {
  /** The share of runs in which it held the order up. The rest are medians of those runs. */
  chance: number
  from: Hour
  hours: number
}

/** A way in which an order stops short. */
export interface Stall extends Omit<Wait, 'hours'> {
  /** The names of the goods that it is out of, and "money". */
  outOf: string[]
  /** It had been at work before this. */
  hasBegun: boolean
  /** Its terms end the order there, so the queue goes on. */
  endsOrder: boolean
  /** It came at the same hour every time. */
  isAtFixedHour: boolean
  /** Later orders go on meanwhile. */
  isPassedOver: boolean
}

export interface MeanAmount extends Amount {
  /** The standard error of the mean. It is 0 if every run gave the same. */
  error: number
}

/** The whole order, if it begins and gets all that it lacks. */
interface WholeOrder {
  start: Spread
  finish: Spread
  used: MeanAmount[]
  made: MeanAmount[]
  sheet: MeanAmount[]
  /** It has no end, so the amounts are those of its first weeks. */
  isOpenEnded: boolean
  /** Each run began it at the same hour, and took it through one attempt without a wait. */
  isOneSitting: boolean
}

interface Clash {
  rival: Id
  /** Whether this order is the one that waits. */
  waits: boolean
  what: string[]
  chance: number
}

export interface OrderForecast {
  order: Id
  character: Id
  /** How many futures these figures come from; one is enough where no die is rolled. */
  runs: number
  isCertain: boolean
  /** Some futures were followed only this far. */
  followedTo?: Hour
  /** When work next goes on: now, for work that is under way. */
  start: Spread
  /** When the order ends, well or badly. */
  finish: Spread
  /** The same among the futures in which it runs and ends, and the median hours from start to end. */
  ifEnding?: { finish: [Hour, Hour, Hour]; hours: number }
  /** True outcomes, and those that `endings` lists. */
  endings: (Odds & Pick<Ending, 'isStuck'>)[]
  /** The result of a turn that was rolled at its start, and is still under way. */
  rolled?: Ending
  /** The mean number of each outcome on the way. Empty for an order that never ends. */
  outcomes: { label: string; tone: Tone; mean: number }[]
  /** Here and in `stalls`, the likeliest comes first. */
  waits: Wait[]
  stalls: Stall[]
  /** What must be added for it not to run out. If that `isChancy`, it serves nine futures in ten. */
  missing: (Amount & { isChancy: boolean })[]
  whole: WholeOrder
  clashes: Clash[]
  /** The room that it most often gets. */
  room: Id | null
}

function decilesOf(hours: readonly Hour[]): [Hour, Hour, Hour] {
  return [quantileOf(hours, 0.1), quantileOf(hours, 0.5), quantileOf(hours, 0.9)]
}

function spreadOf(histories: readonly OrderHistory[], moment: 'start' | 'finish'): Spread {
  const deciles = decilesOf(histories.map((history) => history[moment]))
  return deciles.map((hour) => (Number.isFinite(hour) ? hour : null)) as Spread
}

function tally(
  counts: readonly (Ending & { count?: number })[],
  runs: number,
): OrderForecast['endings'] {
  return groupsOf(counts, ({ name }) => name)
    .map((alike) => {
      const [{ name: label, tone, isStuck }] = alike
      const chance = sumBy(alike, ({ count = 1 }) => count) / runs
      return { label, tone, chance, ...(isStuck && { isStuck }) }
    })
    .sort((a, b) => tones.indexOf(a.tone) - tones.indexOf(b.tone) || b.chance - a.chance)
}

function likeliestFirst<T extends { chance: number }>(items: T[]): T[] {
  return items.sort((a, b) => b.chance - a.chance)
}

function waitsOf(histories: readonly OrderHistory[]): Wait[] {
  const all = histories.flatMap(({ waits }) => [...waits.values()])
  const waits = Object.values(groupBy(all, ({ cause }) => cause)).flatMap((alike) => {
    const typical = medianBy(alike, ({ hours }) => hours)
    if (!typical) return []
    const { cause, label, by, hours } = typical
    const from = medianBy(alike, (wait) => wait.from)?.from ?? typical.from
    return { cause, label, by, hours, from, chance: alike.length / histories.length }
  })
  return likeliestFirst(waits)
}

function outOf({ checks }: Obstacle): string[] {
  return uniq(checks.flatMap(({ about, lacking }) => (about && lacking ? about.name : [])))
}

function stallsOf(histories: readonly OrderHistory[], order: Order): Stall[] {
  const isPassedOver = order.terms.ifBlocked === 'meanwhile'
  const all = histories.flatMap(({ obstacle, start, finish }) => {
    if (!obstacle) return []
    const { cause, label, by, from } = obstacle
    const [hasBegun, endsOrder] = [start < Infinity || order.attempts > 0, finish < Infinity]
    const names = cause === 'stock' ? outOf(obstacle) : []
    return { cause, label, by, from, outOf: names, hasBegun, endsOrder, isPassedOver }
  })
  const kinds = groupBy(all, (stall) => [stall.cause, stall.hasBegun, ...stall.outOf].join('\n'))
  const stalls = Object.values(kinds).flatMap((alike) => {
    const typical = medianBy(alike, ({ from }) => from)
    const isAtFixedHour = alike.every(({ from }) => from === typical?.from)
    return typical ? { ...typical, isAtFixedHour, chance: alike.length / histories.length } : []
  })
  return likeliestFirst(stalls)
}

/** Each good that any run had, with its quantity in every run. */
function byGood(runs: readonly Amounts[]): [Amount, number[]][] {
  const goods = new Map(runs.flatMap((amounts) => [...amounts]))
  return [...goods].map(([id, amount]) => [amount, runs.map((run) => run.get(id)?.quantity ?? 0)])
}

function meansOf(runs: readonly Amounts[]): MeanAmount[] {
  return byGood(runs).flatMap(([amount, quantities]) => {
    const [first = 0] = quantities
    if (quantities.every((one) => one === first)) return first ? { ...amount, error: 0 } : []
    const quantity = mean(quantities)
    const variance = sumBy(quantities, (one) => (one - quantity) ** 2) / (quantities.length - 1)
    return { ...amount, quantity, error: Math.sqrt(variance / quantities.length) }
  })
}

function wholeOf(histories: readonly OrderHistory[]): WholeOrder {
  const isOpenEnded = histories.filter((one) => one.isOpenEnded).length > histories.length / 2
  const alike = histories.filter((one) => !!one.isOpenEnded === isOpenEnded)
  const asAmounts = ({ sheet }: OrderHistory): Amounts =>
    new Map([...sheet].map(([name, quantity]) => [name, { name, quantity }]))
  return {
    start: spreadOf(histories, 'start'),
    finish: spreadOf(histories, 'finish'),
    // A tool that was bought and kept has been used less than not at all.
    used: meansOf(alike.map(({ used }) => used)).filter(({ quantity }) => quantity > 0),
    made: meansOf(alike.map(({ made }) => made)),
    sheet: meansOf(alike.map(asAmounts)),
    isOpenEnded,
    isOneSitting: histories.every(
      ({ start, attempts, waits, obstacle }) =>
        start === histories[0]?.start &&
        attempts === 1 &&
        !obstacle &&
        [...waits.values()].every(({ from, hours }) => from + hours <= start),
    ),
  }
}

function clashesOf(histories: readonly OrderHistory[]): Clash[] {
  const clashes = (['waitsFor', 'holdsUp'] as const).flatMap((side) => {
    const all = histories.flatMap((history) => [...history[side]])
    return Object.entries(groupBy(all, ([rival]) => rival)).map(([rival, seen]) => ({
      rival,
      waits: side === 'waitsFor',
      what: uniq(seen.flatMap(([, names]) => [...names])),
      chance: seen.length / histories.length,
    }))
  })
  return likeliestFirst(clashes)
}

/** The futures in which an order begins, if any. One in which it never does has no length or cost. */
function ifBegun(histories: readonly OrderHistory[]): readonly OrderHistory[] {
  const begun = histories.filter(({ start }) => start < Infinity)
  return begun.length > 0 ? begun : histories
}

function ifEnding(histories: readonly OrderHistory[]): OrderForecast['ifEnding'] {
  const ended = ifBegun(histories).filter(({ finish }) => finish < Infinity)
  if (ended.length === 0) return undefined
  const lengths = ended.map(({ start, finish }) => Math.max(0, finish - start))
  return { finish: decilesOf(ended.map(({ finish }) => finish)), hours: quantileOf(lengths, 0.5) }
}

export function summarise(
  order: Order,
  trials: readonly Trial[],
  isCertain: boolean,
): OrderForecast {
  const runs = trials.length
  const histories = trials.map(({ history }) => history)
  const supplied = ifBegun(trials.map(({ ifSupplied }) => ifSupplied))
  const finish = spreadOf(histories, 'finish')
  const outcomes = finish[2] === null ? [] : histories.flatMap((one) => [...one.outcomes.values()])
  const rooms = countBy(histories, ({ room }) => `:${room ?? ''}`)
  const followedTo = Math.min(...histories.map((one) => one.followedTo ?? Infinity))
  const told = order.work?.sealed?.result.outcome
  const rolled = told?.truth ?? told
  return {
    order: order.id,
    character: order.character,
    runs,
    isCertain,
    ...(followedTo < Infinity && { followedTo }),
    start: spreadOf(histories, 'start'),
    finish,
    ifEnding: ifEnding(histories),
    endings: tally(
      histories.map(({ ending }) => ending),
      runs,
    ),
    ...(rolled && { rolled: { name: rolled.name, tone: rolled.tone } }),
    outcomes: tally(outcomes, runs).map(({ label, tone, chance }) => ({
      label,
      tone,
      mean: chance,
    })),
    waits: waitsOf(histories),
    stalls: stallsOf(histories, order),
    missing: byGood(supplied.map((one) => one.supplied))
      .map(([amount, quantities]) => ({
        ...amount,
        quantity: quantileOf(quantities, 0.9),
        isChancy: uniq(quantities).length > 1,
      }))
      .filter(({ quantity }) => quantity > 0),
    whole: wholeOf(supplied),
    clashes: clashesOf(histories),
    room: maxBy(Object.entries(rooms), ([, count]) => count)?.[0].slice(1) || null,
  }
}
