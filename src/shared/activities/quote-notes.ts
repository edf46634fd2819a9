import { sumBy } from 'es-toolkit'
import { nameIn } from '../campaign/catalogue'
import { amountOf, goodOf } from '../campaign/good'
import type { Money } from '../campaign/money'
import { formatMoney } from '../campaign/money-text'
import { totalsOf } from '../dice/dice'
import type { QuoteLine, Requirement } from '../engine/api/activity'
import { isTemplate } from '../forms/formula-fields'
import { read } from '../forms/read'
import { counted, formatNumber, percent, signed } from '../words'
import {
  numbersFor,
  withTargetRaised,
  totalAndMargin,
  type CheckNumbers,
  type OrderAnswers,
  type ScoredContext,
} from './checks'
import { applicable } from './consequences'
import type { Formulas } from './formulas'
import { isFailure, resultFields, type Result } from './part-fields'
import { afterResult, noRolls, nameOfCheck } from './results'
import type { ActivityRules, CheckRule } from './rules'
import type { PriorSearch } from './search'
import { productsOf } from './stock'

// What the quote says of a designed activity, besides the odds that it counts for itself. Each note
// works out its formulas at once, so that a faulty one is found before the work begins. It makes its
// words only when it is called.

export type Note = () => QuoteLine[]

interface NumberedCheck {
  check: CheckRule
  numbers: CheckNumbers
  name: string
}

function chanceOf({ check, numbers }: NumberedCheck): number {
  const totals = (some = ''): ReturnType<typeof totalsOf> =>
    some ? totalsOf(some) : [{ value: 0, chance: 1 }]
  const passes = (by: number): number => {
    const once = sumBy(totals(check.dice), ({ value, chance }) =>
      totalAndMargin(check, withTargetRaised(numbers, by), value).margin >= 0 ? chance : 0,
    )
    return { only: once, better: 1 - (1 - once) ** 2, worse: once ** 2 }[numbers.keep]
  }
  return sumBy(totals(check.targetDice), ({ value, chance }) => chance * passes(value))
}

function checkInWords({ check, numbers }: NumberedCheck): string {
  const { dice, targetDice, under } = check
  const { modifiers, target, needed, keep } = numbers
  const rolled = keep === 'only' ? dice : `The ${keep} of two rolls of ${dice}`
  const added = modifiers.map(({ label, value }) => ` ${signed(value)} ${label}`).join('')
  const against = formatNumber(under ? needed : target) + (targetDice ? ` + ${targetDice}` : '')
  return under
    ? `${rolled || 'No roll'}, ${against} or under`
    : `${rolled || 'No roll,'}${added} against ${against}`
}

function factsOnChecks(
  { track, grading, days }: ActivityRules,
  checks: NumberedCheck[],
): QuoteLine[] {
  const facts = checks.map((one): QuoteLine => ({
    label: one.name,
    value:
      grading && grading.measure !== 'successes'
        ? checkInWords(one)
        : `${checkInWords(one)}: passes ${percent(chanceOf(one))} of the time`,
  }))
  if (!track) return facts
  const ends = [
    track.failures > 0 && `after ${counted(track.failures, 'failed check')}`,
    track.limit > 0 && `if not done in ${counted(track.limit, 'day')}`,
  ].filter(Boolean)
  const every = track.every === 1 ? 'day' : counted(track.every, 'day')
  facts.push({ label: 'Checked', value: `Every ${every}` })
  facts.push({ label: 'Takes at least', value: counted(days, 'day') })
  if (ends.length > 0) facts.push({ label: 'Fails', value: ends.join(', or ') })
  return facts
}

/** Tells of each check. Work that could neither end nor fail does not begin. */
export function notesOnChecks(
  rules: ActivityRules,
  checks: readonly CheckRule[],
  order: OrderAnswers,
  context: ScoredContext,
): { facts: Note; warnings(): string[]; requirements: Requirement[] } {
  const { track } = rules
  const numbered = checks.map((check, at): NumberedCheck => ({
    check,
    numbers: numbersFor(check, order, context),
    name: checks.length > 1 ? nameOfCheck(check, context) || `Check ${at + 1}` : 'Check',
  }))
  const lacking = checks
    .map(({ score }) => (score === null ? order.subject : context.formulas.record(score)))
    .filter((score) => score !== '' && order.bonus === 0 && context.scores.get(score) === undefined)
  const endless = track && track.limit + track.failures === 0 ? numbered : []
  return {
    facts: () => factsOnChecks(rules, numbered),
    warnings: () =>
      [...new Set(lacking)].map(
        (score) =>
          `${context.character.name} has no ${nameIn(context.state, 'scores', score)} score, so nothing is added. You can enter a bonus in this order.`,
      ),
    requirements: endless
      .filter((one) => chanceOf(one) === 0)
      .map((one) => ({
        id: 'passable',
        label: `A check that can be passed (${checkInWords(one)})`,
        met: false,
        fix: 'Raise the bonus, or lower the target.',
      })),
  }
}

export function noteOnSearch({ what, chance, every }: PriorSearch): Note {
  return () => [
    {
      label: `Finding ${what}`,
      value: `${chance}%, at once and then every ${counted(every, 'day')}`,
    },
  ]
}

/** Tells of the products that the order itself names, counts or prices. */
export function noteOnProducts(
  { success }: ActivityRules,
  formulas: Formulas,
  { state }: ScoredContext,
): Note {
  const rows = success.outputs.filter(
    ({ good, quantity, price }) => isTemplate(good) || typeof quantity === 'string' || price !== 0,
  )
  const products = productsOf(rows, formulas)
  return () =>
    products.map(({ good, quantity, newGood }) => {
      const price = newGood?.price && (goodOf(state, good)?.price || newGood.price)
      const each = quantity === 1 ? '' : ' each'
      const worth = price ? `, worth ${formatMoney(state.settings.currency, price)}${each}` : ''
      return { label: 'Makes', value: amountOf(state, good, quantity) + worth }
    })
}

const plainResults = [
  read(resultFields, { name: 'Success' }),
  read(resultFields, { name: 'Failure', tone: 'failure' }),
]

/** The design's own results, best first. Plain success and failure are told if a formula sets their money. */
export function resultsToTell({
  grading,
  track,
  check,
  success,
  failure,
  dailyPay,
}: ActivityRules): Result[] {
  if (grading) return grading.results.toReversed()
  const isWorkedOut =
    dailyPay !== 0 ||
    [...success.always, ...failure.always].some(({ money }) => typeof money === 'string')
  return isWorkedOut && !track ? plainResults.slice(0, check ? 2 : 1) : []
}

/** Tells how long the work takes with a result, and what it then costs and earns in all. */
export function noteOnResult(
  rules: ActivityRules,
  result: Result,
  { cost, wage }: { cost: Money; wage: Money },
  context: ScoredContext,
): Note {
  const { formulas, more } = afterResult(result, noRolls, context.formulas, rules)
  const { always, table } = isFailure(result) ? rules.failure : rules.success
  const all = applicable(formulas, [...always, ...result.effects])
  const amounts = all.filter(({ kind }) => ['earn', 'pay', 'refund'].includes(kind))
  const sumOf = (wanted: string): Money =>
    sumBy(amounts, ({ kind, money }) =>
      kind === wanted && typeof money !== 'object' ? formulas.money(money) : 0,
    )
  const days = rules.days + more
  const kept = Math.max(0, cost - sumOf('refund'))
  const spent = kept + wage * days + formulas.money(result.balance) + sumOf('pay')
  const daily = formulas.money(result.income) + formulas.money(rules.dailyPay)
  const earned = daily * days + sumOf('earn')
  const { currency } = context.state.settings
  const isRolled = !!table || amounts.some(({ money }) => typeof money === 'object')
  return () => {
    const parts = [
      rules.inWords(days),
      spent > 0 ? `costs ${formatMoney(currency, spent)}` : cost > 0 && 'costs nothing',
      earned > 0 && `earns ${formatMoney(currency, earned)}`,
      isRolled && 'and what the dice bring',
    ]
    return [{ label: result.name, value: parts.filter(Boolean).join(', ') }]
  }
}
