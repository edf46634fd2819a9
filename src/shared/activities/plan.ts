import { clamp, range } from 'es-toolkit'
import { moneyFigures } from '../campaign/figure-keys'
import { exact } from '../campaign/lot'
import type { Step } from '../campaign/step'
import { rangeOf } from '../dice/dice'
import type { Plan, Requirement } from '../engine/api/activity'
import type { JsonObject } from '../json'
import { formatNumber } from '../words'
import {
  numbersFor,
  withTargetRaised,
  totalAndMargin,
  titleOf,
  type OrderAnswers,
  type ScoredContext,
} from './checks'
import { consequencesIn, leavesScoreOpen } from './design-consequences'
import type { DesignValues } from './design-fields'
import {
  noteOnResult,
  noteOnSearch,
  notesOnChecks,
  noteOnProducts,
  resultsToTell,
  type Note,
} from './quote-notes'
import { editTheOrder, faultsIn, missingScores, requirementsOf, unanswered } from './requirements'
import { checksMade, afterResult, noRolls, onPlainSuccess, type Grade } from './results'
import { daysInUnit, longestWork, type ActivityRules, type CheckRule } from './rules'
import type { PriorSearch } from './search'
import { needsIn } from './stock'
import { roomToTrain, trainedBy } from './training'

/** What an attempt keeps as it began, whatever becomes of the calendar and the rulings. */
export type AttemptData = {
  /** The days in a week. */
  days: number
  /** The length of the work, unless the design gives it as a plain number. */
  length?: number
  rulings?: Readonly<Record<string, number | string>>
  search?: PriorSearch
  /** It began with no room left to train, which only the GM's waiver allows. */
  isPastLimit?: boolean
}

function lengthOf(design: DesignValues, { formulas, helpers, calendar }: ScoredContext): number {
  const whole = formulas.number(design.length) * daysInUnit(design, calendar.daysInWeek)
  return Math.max(1, Math.ceil(exact(design.shareTime ? whole / (1 + helpers.length) : whole)))
}

/** Lists the ways in which the checks can go, as far as a result's formulas can tell them apart. */
function gradesOf(
  { grading }: ActivityRules,
  checks: readonly CheckRule[],
  order: OrderAnswers,
  context: ScoredContext,
): Omit<Grade, 'result'>[] {
  const last = checks.at(-1)
  if (!grading?.keepsRolls || !last) return [noRolls]
  const numbers = numbersFor(last, order, context)
  const noDice = { min: 0, max: 0 }
  const naturals = last.dice ? rangeOf(last.dice) : noDice
  const { min, max } = last.targetDice ? rangeOf(last.targetDice) : noDice
  return range(naturals.min, naturals.max + 1)
    .flatMap((natural) =>
      [min, max].map((by) => totalAndMargin(last, withTargetRaised(numbers, by), natural)),
    )
    .flatMap((rolls) => [0, checks.length].map((successes) => ({ ...rolls, successes })))
}

/** The most days that a result can add. */
function mostDaysAdded(
  rules: ActivityRules,
  checks: readonly CheckRule[],
  order: OrderAnswers,
  context: ScoredContext,
): number {
  const lasting = rules.grading?.results.filter(({ more }) => more !== 0) ?? []
  const days = lasting.flatMap((result) =>
    gradesOf(rules, checks, order, context).map(
      (grade) => afterResult(result, grade, context.formulas.quietly, rules).more,
    ),
  )
  return Math.max(0, ...days)
}

function searchOf(
  design: DesignValues,
  { formulas, figure }: ScoredContext,
): PriorSearch | undefined {
  if (design.find === '') return undefined
  const what = formulas.text(design.find)
  const usual = formulas.number(design.findChance)
  const chance = Math.floor(clamp(figure('find', `Chance to find ${what}, %`, usual), 0, 100))
  return chance < 100 ? { what, chance, every: design.findEvery } : undefined
}

export function planDesigned(
  design: DesignValues,
  rulesFor: (week: number, days: number) => ActivityRules,
  order: OrderAnswers & JsonObject,
  context: ScoredContext,
): Plan<AttemptData> {
  const { calendar, formulas } = context
  const length = lengthOf(design, context)
  const rules = rulesFor(calendar.daysInWeek, Math.min(length, longestWork))
  const { grading } = rules
  const checks = grading ? checksMade(grading, formulas) : rules.check ? [rules.check] : []
  const dayHours = Math.min(design.workday || Infinity, calendar.hoursPerDay)
  const step: Step<AttemptData> = {
    label: rules.name,
    hours: rules.turnDays * (design.unit === 'hours' ? 1 : dayHours),
    data: { days: calendar.daysInWeek },
  }
  if (design.workday > 0) step.workday = design.workday
  if (typeof design.length === 'string' || design.shareTime) step.data.length = rules.days
  const [cost, wage] = [formulas.money(design.cost), formulas.money(design.dailyCost)]
  const upkeep = needsIn('input', design.dailyInputs, formulas)
  const longest = rules.days + mostDaysAdded(rules, checks, order, context)
  if (wage > 0) step.wage = wage
  if (rules.track) step.goal = clamp(Math.ceil(formulas.number(design.goal)), 1, 100_000)
  else if (rules.turnDays < longest) step.goal = longest
  if (step.goal && !rules.track) step.counts = design.unit === 'hours' ? 'hour' : 'day'
  if (grading?.results.some(({ more }) => more !== 0)) step.isOpenEnded = true
  if (upkeep.length > 0) step.upkeep = upkeep

  const onChecks = notesOnChecks(rules, checks, order, context)
  const notes: Note[] = [onChecks.facts]
  const paid = cost && context.figure(moneyFigures.cost, 'Money', cost)
  const ending = { ...context, formulas: formulas.given({ Paid: formulas.counted(paid) }) }
  // The quote can only say what a result comes to where that does not go by the roll.
  if (!grading?.keepsRolls && !rules.check?.isRead) {
    for (const result of resultsToTell(rules))
      notes.push(noteOnResult(rules, result, { cost: paid, wage }, ending))
    notes.push(noteOnProducts(rules, onPlainSuccess(rules, ending.formulas), context))
  }

  // Working out each result's threshold now finds a faulty formula before the work begins.
  for (const { from } of grading?.results.slice(1) ?? []) formulas.number(from)

  const unmet: Requirement[] = []
  const search = searchOf(design, context)
  if (search?.chance === 0)
    unmet.push({ id: 'find', label: `A chance to find ${search.what}`, ...editTheOrder })
  else if (search) {
    step.resolvesAtStart = true
    step.data.search = search
    notes.unshift(noteOnSearch(search))
  }
  if (length > longestWork) {
    const label = `At most ${rules.inWords(longestWork)} of work (it is ${formatNumber(length)})`
    unmet.push({ id: 'length', label, ...editTheOrder })
  }
  const trained = trainedBy(design).map((score) => formulas.record(score) || order.subject)
  const untrainable = roomToTrain(trained, context)
  if (untrainable.length > 0) step.data.isPastLimit = true
  const blanks = unanswered(design, order, formulas)
  // An order that was given before the design asked for a score has none to change.
  if (design.asks !== '' && order.subject === '' && consequencesIn(design).some(leavesScoreOpen))
    blanks.push({ id: 'subject', label: `An answer to “${design.asks}”`, ...editTheOrder })
  const tools = needsIn('tool', design.tools, formulas).map((need) => ({ ...need, keep: true }))
  const needs = [...needsIn('input', design.inputs, formulas), ...tools]
  const title = titleOf(context, rules, order)
  const required = [...requirementsOf(design, context), ...onChecks.requirements, ...unmet]
  return {
    title,
    steps: [step],
    needs,
    cost,
    room: design.room || undefined,
    facts: () => notes.flatMap((note) => note()),
    warnings: () => [...onChecks.warnings(), ...missingScores(context)],
    requirements: [
      ...required,
      ...(blanks.length > 0 ? blanks : [...untrainable, ...faultsIn(formulas)]),
    ],
  }
}
