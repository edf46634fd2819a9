import { calendarOf, dateAt } from '../../calendar'
import type { Character } from '../../campaign/character'
import { moneyFor, supplyOf, totalOf } from '../../campaign/holdings'
import type { Order } from '../../campaign/order'
import { queueOf, type Campaign } from '../../campaign/state'
import { assess, assessResuming, unmetOngoingRules, type Assessment } from '../orders/assess'
import type { Start } from '../orders/begin'
import { isClear, isLasting, type Prerequisite } from '../orders/prerequisites'
import { sourcesOf } from '../references/orders'
import type { Rulebook } from '../rulebook'
import { earliestStart, moonFault, whyAbsent } from './availability'
import type { PlanCache } from './plans'

interface Blocked {
  order: Order
  checks: Prerequisite[]
  /** What it buys now toward an attempt that it cannot yet begin. */
  purchases?: Assessment['purchases']
}

/** What a free character does next, and the orders passed over on the way. */
export type Choice = { blocked: Blocked[] } & (
  | { kind: 'work'; order: Order; assessment: Start }
  | { kind: 'end'; order: Order; why: Prerequisite | 'fulfilled' }
  | { kind: 'nothing' }
)

/** Whether an order's repeat has reached a date or a stock that ends it. */
export function isFulfilled(state: Campaign, { terms: { repeat }, character }: Order): boolean {
  if (repeat.kind === 'until-date') return state.now >= repeat.at
  if (repeat.kind === 'until-money') return moneyFor(state, character) >= repeat.amount
  if (repeat.kind !== 'until-stock') return false
  return totalOf(supplyOf(state, character, repeat.good)) >= repeat.quantity
}

function waitsOf(state: Campaign, rulebook: Rulebook, order: Order): Prerequisite[] {
  const waits = sourcesOf({ state, rulebook }, order).map((source): Prerequisite => {
    const label = `Needs the result of “${state.orders.get(source)?.title}”`
    const fix = 'It begins when that order is done.'
    return { id: 'product', label, met: false, cause: 'product', fix }
  })
  const start = earliestStart(state, order.terms)
  if (start <= state.now) return waits
  const calendar = calendarOf(state.settings.calendar)
  const label = moonFault(state, order.terms) ?? `Waits until ${dateAt(calendar, start)}`
  const fix = 'Edit the order to begin sooner.'
  return [...waits, { id: 'date', label, met: false, cause: 'date', fix }]
}

/** With `plans`, a blocked order's checks may be those of an earlier hour. */
export function choose(
  state: Campaign,
  rulebook: Rulebook,
  character: Character,
  plans?: PlanCache,
): Choice {
  const blocked: Blocked[] = []
  for (const order of queueOf(state, character)) {
    const { work, terms } = order
    if (order.paused) continue
    if (work?.asking) break
    if (!work && isFulfilled(state, order)) return { kind: 'end', order, why: 'fulfilled', blocked }

    // "While possible" ends once it has run dry; an order that never began waits like any other.
    const ranDry = terms.repeat.kind === 'while-possible' && order.attempts > 0
    const mayEnd = !work && (ranDry || terms.ifBlocked === 'give-up')
    let checks = work
      ? unmetOngoingRules(state, rulebook, order)
      : (plans?.stillBlocked(order) ?? waitsOf(state, rulebook, order))
    let purchases: Blocked['purchases']
    if (checks.length === 0) {
      const assessment: Start = work
        ? assessResuming(state, character, terms, work)
        : (plans?.assess(order, character) ?? assess(state, rulebook, character, order))
      if (isClear(assessment)) return { kind: 'work', order, assessment, blocked }
      checks = assessment.checks.filter((check) => !check.met)
      purchases = assessment.purchases
      if (assessment.plan && !mayEnd) plans?.noteBlocked(order, assessment.plan, checks)
    }

    const why = mayEnd && checks.find(isLasting)
    if (why) return { kind: 'end', order, why, blocked }
    blocked.push({ order, checks, purchases })
    // The order that it depends on was passed over, so this one must not hold up the rest.
    const followsSkipped = checks.some(({ cause }) => cause === 'product')
    if (terms.ifBlocked !== 'meanwhile' && !followsSkipped) break
  }
  return { kind: 'nothing', blocked }
}

export function isFreeToStart(state: Campaign, character: Character): boolean {
  return (
    character.queue.length > 0 &&
    !state.claims.has(character.id) &&
    !character.stopped &&
    !whyAbsent(state, character)
  )
}

/** Characters in the fixed order in which they act at equal times. */
export function byRank(state: Campaign): Character[] {
  return [...state.characters.values()].sort((a, b) => a.rank - b.rank)
}
