import { greatestCommonDivisor } from '../calendar'
import { spelt, type Dice } from '../dice/dice'
import { counted } from '../words'
import type { Consequence } from './consequences'
import { designFields, isTrack, type DesignValues } from './design-fields'
import { edgesOf, outcomeTable, type OutcomeTable } from './outcome-table'
import type { Result } from './part-fields'
import type { Product } from './stock'
import { formulasIn, outsideNames } from './vocabulary'

/** The most days, or hours, that one attempt can be planned to take. */
export const longestWork = 20_000

export interface CheckRule {
  /** A check with no dice is its modifiers alone. */
  dice: Dice
  /** This score is added to the check. Null means whichever score the order names. */
  score: string | null
  plus: number | string
  target: number | string
  under: boolean
  /** Which of two rolls counts, whenever `twiceIf` holds. */
  keep: DesignValues['keep']
  twiceIf: string
  counts: DesignValues['counts']
  /** The totals after which a table that goes by the check's total does something else. */
  edges: readonly number[]
  /** A formula reads its total, so every total is a case of its own. */
  isRead?: boolean
  /** These are for one check of several. `suffix` tells its figures from the others'. */
  name?: string
  targetDice?: Dice
  onlyIf?: string
  suffix?: string
}

/** Checks that pick one of the design's own results. */
export interface Grading extends Pick<DesignValues, 'measure' | 'naturals'> {
  checks: readonly CheckRule[]
  results: readonly Result[]
  /** The last check's total matters, and not only whether it passed. */
  readsTotal: boolean
  /** A formula or a table reads the rolls, and not only the result that they picked. */
  keepsRolls: boolean
}

interface EndingRules {
  outputs: readonly Product[]
  always: readonly Consequence[]
  table: OutcomeTable | null
}

/** A design worked out for one length of week and of work, with its tables read. */
export interface ActivityRules extends Pick<
  DesignValues,
  'name' | 'title' | 'routine' | 'dailyPay'
> {
  /** The work takes at least this long. All lengths are in days, or in hours if that is its unit. */
  days: number
  unitDays: number
  inWords(days: number): string
  /** As long as it can be without passing over a payment, a check or an end. */
  turnDays: number
  check: CheckRule | null
  grading: Grading | null
  /** Checks toward a goal. A limit or a number of failures of 0 is none. */
  track: { every: number; failures: number; limit: number } | null
  complications: { table: OutcomeTable; chance: number; onlyFailed: boolean } | null
  success: EndingRules
  failure: EndingRules
}

export function daysInUnit({ unit }: DesignValues, daysInWeek: number): number {
  return unit === 'weeks' ? Math.max(1, daysInWeek) : 1
}

function gradingOf(design: DesignValues, read: ReadonlySet<string>, byTotal: boolean): Grading {
  const { measure, naturals, results } = design
  const isRead = byTotal || read.has('total') || read.has('margin')
  const checks = design.checkList.map(({ dice, targetDice, ...check }, at): CheckRule => ({
    ...check,
    dice: dice && spelt(dice),
    targetDice: targetDice && spelt(targetDice),
    counts: 'one',
    edges: [],
    suffix: at > 0 ? ` ${at + 1}` : '',
  }))
  const readsTotal = isRead || measure !== 'successes'
  return {
    checks,
    measure,
    naturals,
    results,
    readsTotal,
    keepsRolls: isRead || read.has('successes'),
  }
}

export function rulesOf(design: DesignValues, daysInWeek: number, days: number): ActivityRules {
  const { name, title, routine, checks, plus, target, under, counts, failures, results } = design
  const score = design.scoreAsked ? null : design.score
  const unitDays = daysInUnit(design, daysInWeek)
  const every =
    checks === 'daily' ? 1 : checks === 'weekly' ? Math.max(1, daysInWeek) : design.every
  const track = isTrack(design) ? { every, failures, limit: design.limit * unitDays } : null
  const delays = design.complicationRows.flatMap((row) => (row.kind === 'delay' ? [row.days] : []))
  const isDaily =
    design.dailyCost !== 0 ||
    design.dailyPay !== 0 ||
    design.dailyInputs.length > 0 ||
    results.some(({ more }) => more !== 0)
  const lengths = track ? [every, track.limit, ...delays] : []
  const table = outcomeTable(design.complications, design.complicationRows)
  const onSuccess = outcomeTable(design.successTable, design.successRows)
  const onFailure = outcomeTable(design.failureTable, design.failureRows)
  const byTotal = [table, onSuccess, onFailure].flatMap((one) => (one?.byTotal ? [one] : []))
  const edges = edgesOf(byTotal.flatMap(({ consequences }) => consequences))
  const read = new Set(outsideNames(design, formulasIn(designFields, design)).map(({ key }) => key))
  const onlyFailed = checks !== 'none' && design.complicationsOn === 'failed'
  const { keep, twiceIf } = design
  const isRead = read.has('total')
  const check = { score, plus, target, under, keep, twiceIf, counts, edges, isRead }
  return {
    name,
    title,
    routine,
    dailyPay: design.dailyPay,
    days,
    unitDays,
    inWords: (length) => counted(length, design.unit === 'hours' ? 'hour' : 'day'),
    turnDays: isDaily ? 1 : lengths.reduce(greatestCommonDivisor, days),
    check: checks === 'none' || checks === 'graded' ? null : { ...check, dice: spelt(design.dice) },
    grading: checks === 'graded' ? gradingOf(design, read, byTotal.length > 0) : null,
    track,
    complications: table && { table, chance: design.complicationChance, onlyFailed },
    success: { outputs: design.outputs, always: design.onSuccess, table: onSuccess },
    failure: { outputs: [], always: design.onFailure, table: onFailure },
  }
}
