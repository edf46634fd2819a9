import { idOf } from '../../campaign/catalogue'
import type { Character } from '../../campaign/character'
import { goodKey, moneyFigures } from '../../campaign/figure-keys'
import { goodName } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { exact } from '../../campaign/lot'
import type { Money } from '../../campaign/money'
import { stepOf, type Hold, type Order, type Work } from '../../campaign/order'
import type { Campaign } from '../../campaign/state'
import { isPaidByTurn, type Need, type Step } from '../../campaign/step'
import type { Terms } from '../../campaign/terms'
import { read } from '../../forms/read'
import { merged } from '../../merged'
import type { Context, Plan } from '../api/activity'
import type { Game, Rulebook } from '../rulebook'
import { allot } from '../stock/holds'
import { allotMoney } from '../stock/purses'
import { withPurchases, type Purchase } from '../trade/purchases'
import { unfitLots } from './chosen-lots'
import { contextOf, helpersIn, type Figure, type Intent } from './context'
import {
  helperCheck,
  isClear,
  moneyCheck,
  ruleCheck,
  stockCheck,
  withWaivers,
  type Listing,
  type Prerequisite,
} from './prerequisites'
import { roomCheck } from './rooms'

export interface Assessment {
  plan: Plan
  checks: Prerequisite[]
  holds: Hold[]
  room: Id | null
  /** What the order buys before it can begin. The checks count that as done, but the holds do not. */
  purchases?: Purchase[]
}

/** The index of the step with which an attempt begins. */
export function firstStepOf(plan: Plan, { headStart }: Pick<Terms, 'headStart'>): number {
  return Math.min(Math.max(headStart?.step ?? 0, plan.stepsDone ?? 0), plan.steps.length - 1)
}

/** Applies the GM's figures to what every plan has: hours, goals, quantities and amounts. */
function withFigures(plan: Plan, context: Context, { cost: extra = 0 }: Terms): Plan {
  const { state } = context
  const figureNeed = <N extends Need>(need: N, prefix: string, suffix = ''): N => {
    if (need.good === undefined) return need
    const key = goodKey(prefix, idOf(state, 'goods', need.good))
    const label = goodName(state, need.good) + suffix
    const quantity = Math.max(0, context.figure(key, label, need.quantity))
    return quantity === need.quantity ? need : { ...need, quantity }
  }
  const figureMoney = (key: string, label: string, amount: Money): Money =>
    Math.max(0, context.figure(key, label, amount))
  const figureStep = (step: Step, index: number): Step => {
    const whole = (key: string, label: string, value: number): number =>
      Math.max(1, Math.round(context.figure(`${key} ${index}`, `${step.label}: ${label}`, value)))
    const figured = { ...step }
    if (step.hours > 0) {
      figured.hours = whole('hours', step.goal === undefined ? 'hours' : 'hours a turn', step.hours)
    }
    if (step.goal !== undefined)
      figured.goal = Math.min(100_000, whole('goal', `${step.counts ?? 'point'}s`, step.goal))
    if (step.upkeep)
      figured.upkeep = step.upkeep.map((need) => figureNeed(need, 'upkeep', ' each turn'))
    if (step.wage) figured.wage = figureMoney(moneyFigures.wage, 'Money each turn', step.wage)
    return figured
  }
  return merged(plan, {
    steps: plan.steps.map(figureStep),
    needs: plan.needs?.map((need) => figureNeed(need, 'need')),
    cost: exact((plan.cost ? figureMoney(moneyFigures.cost, 'Money', plan.cost) : 0) + extra),
  })
}

/** What the next turn's wages need, besides what is already chosen. */
export function assessUpkeep(
  state: Campaign,
  character: Id,
  terms: Terms,
  step: Step | undefined,
  listing: Listing,
  besides: readonly Hold[] = [],
): { checks: Prerequisite[]; holds: Hold[] } {
  if (!step || !isPaidByTurn(step)) return { checks: [], holds: [] }
  const { allotments, holds } = allot(state, character, step.upkeep ?? [], 'turn', besides)
  const wages = allotMoney(state, character, step.wage ?? 0, 'turn', besides)
  const checks = [
    moneyCheck(
      state,
      character,
      moneyFigures.wage,
      step.wage,
      wages,
      listing,
      step.isOwing && ' to finish',
    ),
    ...allotments.map((allotment) => stockCheck(state, allotment, listing, ' each turn')),
  ]
  return { checks: withWaivers(checks, terms), holds: [...wages, ...holds] }
}

/** An attempt's plan, with the GM's figures in it. */
export function planFor(
  state: Campaign,
  rulebook: Rulebook,
  character: Character,
  { activity: id, input, terms, id: order }: Intent,
  onFigure?: (figure: Figure) => void,
): Plan {
  const activity = rulebook.activity(state, id)
  const stepsDone = terms.headStart?.step
  const context = Object.assign(contextOf(state, character, terms, onFigure), { order, stepsDone })
  const byRules = activity.plan(read(activity.fields, input), context)
  // Some figures, such as a check's target, are met only in the facts. They are listed before the hours.
  if (onFigure) byRules.facts?.()
  const plan = withFigures(byRules, context, terms)
  const unfit = unfitLots(activity.fields, input, context)
  return unfit.length > 0
    ? { ...plan, requirements: [...unfit, ...(plan.requirements ?? [])] }
    : plan
}

/** Plans an attempt and checks all that it needs. The quote and the scheduler both ask here. */
export function assess(
  state: Campaign,
  rulebook: Rulebook,
  character: Character,
  intent: Intent,
  onFigure?: (figure: Figure) => void,
): Assessment {
  const plan = planFor(state, rulebook, character, intent, onFigure)
  return assessPlan(state, character, intent.terms, plan, 'all')
}

export function assessPlan(
  state: Campaign,
  character: Character,
  terms: Terms,
  plan: Plan,
  listing: Listing,
): Assessment {
  const needs = (plan.needs ?? []).filter((need) => need.keep || !terms.headStart?.inputsSpent)
  const { allotments, holds } = allot(state, character.id, needs)
  const cost = terms.headStart?.inputsSpent ? 0 : plan.cost
  const payment = cost ? allotMoney(state, character.id, cost) : []
  holds.unshift(...payment)
  const first = plan.steps[firstStepOf(plan, terms)]
  const upkeep = assessUpkeep(state, character.id, terms, first, listing, holds)
  const room = roomCheck(state, character.id, terms, plan.room ?? null)
  const all: (Prerequisite | undefined)[] = []
  for (const rule of plan.requirements ?? [])
    if (listing === 'all' || !rule.met) all.push(ruleCheck(rule))
  all.push(moneyCheck(state, character.id, moneyFigures.cost, cost, payment, listing))
  for (const allotment of allotments) all.push(stockCheck(state, allotment, listing))
  all.push(room.check)
  for (const helper of helpersIn(state, terms)) all.push(helperCheck(state, helper))
  const checks = withWaivers(all, terms)
  checks.push(...upkeep.checks)
  if (plan.steps.length === 0 && isClear({ checks })) {
    const fix = 'Edit the order.'
    checks.push({ id: 'steps', label: 'There is nothing to do', met: false, cause: 'rule', fix })
  }
  holds.push(...upkeep.holds)
  const assessment = { plan, checks, holds, room: room.room }
  return withPurchases(state, character.id, terms, assessment)
}

/** The rules that an attempt under way no longer meets. */
export function unmetOngoingRules(
  state: Campaign,
  rulebook: Rulebook,
  order: Order,
): Prerequisite[] {
  const activity = rulebook.activity(state, order.activity, order.work?.revision)
  const character = state.characters.get(order.character)
  if (!activity.ongoing || !order.work || !character) return []
  const context = Object.assign(contextOf(state, character, order.terms), { order: order.id })
  const rules = activity.ongoing(stepOf(order.work), context)
  const checks = rules.filter(({ met }) => !met).map(ruleCheck)
  return withWaivers(checks, order.terms).filter((check) => !check.met)
}

/** What suspended work needs to go on: its room, its helpers, and its next turn's wages. */
export function assessResuming(
  state: Campaign,
  character: Character,
  terms: Terms,
  work: Work,
): Omit<Assessment, 'plan'> {
  const room = roomCheck(state, character.id, terms, work.roomKind)
  const helpers = helpersIn(state, terms)
  const isPaid = work.held.some((hold) => hold.use === 'turn')
  const upkeep = assessUpkeep(
    state,
    character.id,
    terms,
    isPaid ? undefined : work.steps[work.step],
    'all',
  )
  const checks = [room.check, ...helpers.map((helper) => helperCheck(state, helper))]
  return withPurchases(state, character.id, terms, {
    checks: withWaivers(checks, terms).concat(upkeep.checks),
    holds: upkeep.holds,
    room: room.room,
  })
}

/** What an order needs next: to take up its suspended attempt, or else to begin one. */
export function assessNext(
  { state, rulebook }: Game,
  character: Character,
  order: Order,
): Omit<Assessment, 'plan'> {
  return order.work
    ? assessResuming(state, character, order.terms, order.work)
    : assess(state, rulebook, character, order)
}
