import { sumBy, uniq } from 'es-toolkit'
import { goodOf } from '../../campaign/good'
import { moneyFor } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import type { Campaign } from '../../campaign/state'
import type { Offer } from '../trade/prices'
import type { PlannerQuestion } from './questions'
import type { SampledTask, TaskNeed } from './tasks'

/** A task, with where each thing that it needs comes from. */
export interface Route {
  task: SampledTask
  /** What the GM is asked about its recipe. */
  questions: readonly PlannerQuestion[]
  supplies: readonly { need: TaskNeed; source: Source }[]
}

/** Where more of a thing comes from: its sellers, or those who share the making of it. With neither, there is only the stock. */
export interface Source {
  makers: readonly Route[]
  offers?: readonly Offer[]
}

export const stockOnly: Source = { makers: [] }

/** What stands in a route's way. */
export type Gap = { task: SampledTask } & (
  | { kind: 'stock'; thing: string; quantity: number }
  | { kind: 'rule'; label: string; fix?: string }
  | { kind: 'question'; question: string }
)

/** A guess at how a source would go, by which the search ranks it. */
export interface Estimate {
  /** Hours from now. */
  hours: number
  cost: number
  chance: number
  steps: number
  gaps: Gap[]
}

/** The hours until each character is through with the orders that come first. */
export type FreeIn = ReadonlyMap<Id, number>

// Work that the samples never saw succeed may still do so, and playing it will tell.
const leastChance = 0.02

function triesFor({ sample }: SampledTask, successes: number): number {
  return successes / Math.max(leastChance, sample.chance)
}

/** How much of a need some successes take at the least, and on average. */
export function demandOf(
  task: SampledTask,
  need: TaskNeed,
  successes: number,
): { least: number; likely: number } {
  const tries = triesFor(task, successes)
  if (!need.isKept) return { least: need.quantity * successes, likely: need.quantity * tries }
  const usedUp = task.sample.usedUp.get(String(task.intent.input[need.field ?? ''])) ?? 0
  const isChanged =
    usedUp > 0 && usedUp >= task.sample.chance && usedUp > 1 - task.sample.chance + 1e-9
  const least = isChanged ? successes : need.quantity
  return { least, likely: isChanged ? usedUp * tries : least + usedUp * Math.max(0, tries - 1) }
}

function canBuy(offers: readonly Offer[], quantity: number): boolean {
  return (
    offers.some(({ restocksOn }) => restocksOn !== undefined) ||
    sumBy(offers, ({ available }) => available) >= quantity
  )
}

class Estimator {
  readonly result: Estimate = { hours: 0, cost: 0, chance: 1, steps: 0, gaps: [] }
  private readonly busy = new Map<Id, number>()

  constructor(
    private readonly state: Campaign,
    private readonly freeIn: FreeIn,
  ) {}

  /** Returns the hour at which the last of the makers is done. */
  source({ makers }: Source, least: number, likely: number): number {
    // A goal deals out what is left after each success, so over many the quicker do more.
    const isMany = least >= 4 * makers.length
    const paceOf = ({ task }: Route): number =>
      isMany ? 1 / Math.max(1, triesFor(task, 1) * task.sample.hours) : 1
    return Math.max(
      0,
      ...makers.map((route) => {
        const share = paceOf(route) / sumBy(makers, paceOf) / route.task.recipe.yields.quantity
        return this.route(route, Math.ceil(least * share - 1e-9), likely * share)
      }),
    )
  }

  /** Returns the hour at which enough is for sale. */
  private buy(offers: readonly Offer[], buyer: Id, least: number, likely: number): number {
    const { state, result } = this
    const price = offers[0]?.price ?? 0
    result.cost += likely * price
    if (least * price > moneyFor(state, buyer)) result.chance *= leastChance
    if (sumBy(offers, ({ available }) => available) >= least) return 0
    const restock = Math.min(...offers.map(({ restocksOn = Infinity }) => restocksOn))
    return restock * state.settings.calendar.hoursPerDay - state.now
  }

  /** With `least` at 0 it is only for making good a setback, so what it lacks is no gap. */
  private route({ task, supplies, questions }: Route, least: number, likely: number): number {
    const { state, result, busy } = this
    const { sample, character, helpers, faults } = task
    const tries = triesFor(task, likely)
    result.steps++
    result.cost += tries * sample.cost
    result.chance *= sample.sound
    if (task.cost > moneyFor(state, character.id)) result.chance *= leastChance
    const open = questions.filter(({ isAnswered }) => !isAnswered)
    for (const { question } of open) result.gaps.push({ kind: 'question', task, question })
    if (open.length === 0)
      for (const { label, fix } of faults) result.gaps.push({ kind: 'rule', task, label, fix })
    let ready = 0
    for (const { need, source } of supplies) {
      const sure = least > 0 ? demandOf(task, need, least).least : 0
      const mean = demandOf(task, need, likely).likely
      result.cost += need.isKept
        ? 0
        : Math.min(mean, need.atHand) * (goodOf(state, need.thing)?.price ?? 0)
      const lacking = Math.max(0, sure - need.atHand)
      const likelyLacking = Math.max(0, mean - need.atHand)
      if (source.makers.length > 0) {
        ready = Math.max(ready, this.source(source, lacking, likelyLacking))
      } else if (source.offers && canBuy(source.offers, lacking)) {
        ready = Math.max(ready, this.buy(source.offers, character.id, lacking, likelyLacking))
      } else if (lacking > 0) {
        result.gaps.push({ kind: 'stock', task, thing: need.thing, quantity: lacking })
      } else if (mean > 0) {
        // No more of it will come, so each success must be had within the tries that the stock allows.
        const triesAtHand = need.isKept
          ? Infinity
          : need.atHand / need.quantity / Math.max(1, likely)
        result.chance *= Math.min(1, 1 - (1 - sample.chance) ** triesAtHand)
      }
    }
    if (tries === 0) return 0
    const crew = [character.id, ...helpers]
    const start = Math.max(ready, ...crew.map((id) => busy.get(id) ?? this.freeIn.get(id) ?? 0))
    const end = start + tries * sample.hours
    for (const id of crew) busy.set(id, end)
    return end
  }
}

export function estimate(
  state: Campaign,
  freeIn: FreeIn,
  source: Source,
  quantity: number,
): Estimate {
  const estimator = new Estimator(state, freeIn)
  estimator.result.hours = estimator.source(source, quantity, quantity)
  return estimator.result
}

/** How many of the best to keep by each measure. */
export interface Breadth {
  soonest: number
  cheapest: number
  surest: number
}

/** Those with the fewest gaps, and of them the best few by each measure. The soonest comes first. */
export function bestOf<T>(
  items: readonly T[],
  estimateOf: (item: T) => Estimate,
  breadth: Breadth,
): T[] {
  const all = items.map((item) => ({ item, ...estimateOf(item) }))
  // A rule that is not met is further from being mended than a question, or some stock.
  const distance = ({ gaps }: Estimate): number =>
    sumBy(gaps, ({ kind }) => (kind === 'rule' ? 1.2 : kind === 'stock' ? 1 : 0.5))
  const nearest = Math.min(...all.map(distance))
  const able = all.filter((one) => distance(one) === nearest)
  const isLikely = ({ chance }: Estimate): number => Number(chance > leastChance)
  able.sort(
    (a, b) =>
      isLikely(b) - isLikely(a) || a.hours - b.hours || a.steps - b.steps || a.cost - b.cost,
  )
  return uniq([
    ...able.slice(0, breadth.soonest),
    ...able
      .toSorted((a, b) => isLikely(b) - isLikely(a) || a.cost - b.cost)
      .slice(0, breadth.cheapest),
    ...able.toSorted((a, b) => b.chance - a.chance).slice(0, breadth.surest),
  ]).map(({ item }) => item)
}
