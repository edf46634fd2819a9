import { nameIn } from '../campaign/catalogue'
import { goodName, goodOf } from '../campaign/good'
import { rollMoney, type Money } from '../campaign/money'
import { employerOf } from '../campaign/state'
import type { Effect } from '../campaign/step'
import { checkAmount, rollAmount } from '../dice/amount'
import { certain, type Procedure } from '../dice/procedure'
import type { Context } from '../engine/api/activity'
import { prolonging } from '../engine/api/conditions'
import type { Scores } from '../engine/api/scores'
import { goodField } from '../forms/campaign-fields'
import { field, whenKind, type TextField, type ValuesOf } from '../forms/fields'
import { checkFormula, orFormula, orTemplate } from '../forms/formula-fields'
import { labelledOptions } from '../forms/options'
import { counted, nameKey } from '../words'
import type { Formulas } from './formulas'
import { onlyIfField } from './questions'
import { quantityOf } from './stock'

const kinds = {
  earn: 'Gain money',
  pay: 'Lose money',
  refund: 'Get money back',
  gain: 'Gain stock',
  lose: 'Lose stock',
  train: 'Train a skill or ability',
  raise: 'Raise a score',
  lower: 'Lower a score',
  learn: 'Learn something',
  condition: 'A condition',
  delay: 'Lost time',
  remind: 'A reminder on the Desk',
  fail: 'The work fails',
} as const

type Kind = keyof typeof kinds

const scoreKinds: readonly Kind[] = ['train', 'raise', 'lower']

export function changesScore(kind: unknown): boolean {
  return scoreKinds.includes(kind as Kind)
}

const isOneOf = whenKind<Kind>

const everyOption = labelledOptions(kinds)
const options = everyOption.filter(({ value }) => !['refund', 'remind', 'learn'].includes(value))

/** These fields describe something that can happen while the work goes on. */
export const setbackFields = {
  kind: field.choice<Kind>({ label: 'What happens', default: 'pay', options }),
  stock: goodField({ label: 'Stock', required: true, when: isOneOf('gain', 'lose') }),
  score: field.text({
    label: 'Score',
    placeholder: 'The order’s answer',
    refers: 'scores',
    when: isOneOf(...scoreKinds),
  }),
  condition: field.text({ label: 'Condition', required: true, when: isOneOf('condition') }),
  amount: field.text({
    label: 'Amount',
    required: true,
    default: '1',
    placeholder: '1d4+1',
    check: checkAmount,
    when: isOneOf('gain', 'lose', ...scoreKinds),
  }),
  money: field.rolledMoney({ label: 'Amount', default: 1, when: isOneOf('earn', 'pay') }),
  days: field.number({
    label: 'Days',
    min: 1,
    max: 1000,
    default: 1,
    when: isOneOf('condition', 'delay'),
  }),
  halts: field.toggle({ label: 'Stops all work', when: isOneOf('condition') }),
}

/** These fields describe something that can follow once the work has ended. */
export const consequenceFields = {
  ...setbackFields,
  kind: field.choice<Kind>({
    label: 'What happens',
    default: 'earn',
    options: options.filter(({ value }) => value !== 'fail'),
  }),
}

const reminder = orTemplate(
  field.text({ label: 'Reminder', required: true, longest: 1000, when: isOneOf('remind') }),
)

const isLearnt = { required: true, when: isOneOf('learn') }
const learnt = {
  list: field.text({ ...isLearnt, label: 'List', placeholder: 'Spells' }),
  entry: orTemplate(field.text({ ...isLearnt, label: 'What is learnt' })),
}

type WithFormulas = Omit<typeof setbackFields, 'money'> & {
  money: typeof setbackFields.money & { syntax: 'formula' }
  reminder: TextField
  list: TextField
  entry: TextField
  onlyIf: TextField
}

/** The same fields for a design, which has formulas and a cost that can be given back. */
export function withFormulas(plain: typeof setbackFields): WithFormulas {
  const canFail = plain.kind.options.some(({ value }) => value === 'fail')
  const checkEither = (text: string): string | null =>
    checkAmount(text) && (/(?<!\p{L})\d*d\d/iu.test(text) ? checkAmount(text) : checkFormula(text))
  return {
    ...plain,
    kind: {
      ...plain.kind,
      options: everyOption.filter(({ value }) => canFail || value !== 'fail'),
    },
    stock: orTemplate(plain.stock),
    score: orTemplate(plain.score),
    amount: orFormula({ ...plain.amount, check: checkEither }),
    money: orFormula({ ...plain.money, when: isOneOf('earn', 'pay', 'refund') }),
    halts: { ...plain.halts, seldom: true },
    reminder,
    ...learnt,
    // Lost time and failure are counted before any formula is worked out.
    onlyIf: { ...onlyIfField, when: (_, { kind }) => kind !== 'delay' && kind !== 'fail' },
  }
}

type DesignOnly = 'reminder' | 'list' | 'entry' | 'onlyIf'

export type Consequence = Omit<ValuesOf<WithFormulas>, DesignOnly> &
  Partial<Record<DesignOnly, string>>

export function applicable(
  formulas: Formulas | undefined,
  all: readonly Consequence[],
): Consequence[] {
  return all.filter(({ onlyIf }) => formulas?.holds(onlyIf) ?? true)
}

export function daysLostTo(consequences: readonly Consequence[]): number {
  return consequences.reduce((days, one) => days + (one.kind === 'delay' ? one.days : 0), 0)
}

/** Time that is lost after the work has ended keeps the character from the next. */
export function lostTimeEffects({ now, calendar }: Context, days: number): Effect[] {
  const until = now + days * calendar.hoursPerDay
  const condition = {
    id: 'house/lost-time',
    label: `Loses ${counted(days, 'day')}`,
    until,
    halts: true,
  }
  return days > 0 ? [{ type: 'afflict', condition }] : []
}

/** The effects of all but lost time and failure, which change the work itself. */
export function* effectsOf(
  context: Context & {
    isPastLimit?: boolean
    formulas?: Formulas
    scores?: Scores
    paid?(): Money
  },
  consequences: readonly Consequence[],
  { reason, subject }: { reason: string; subject: string },
): Procedure<Effect[]> {
  const { state, now, calendar, isPastLimit, formulas } = context
  const effects: Effect[] = []
  const amountOf = (amount: string, purpose: string): Procedure<number> =>
    formulas && checkAmount(amount)
      ? certain(quantityOf(amount, formulas))
      : rollAmount(amount, purpose)
  const moneyOf = (money: Consequence['money'], purpose: string): Procedure<Money> =>
    typeof money === 'string' ? certain(formulas?.money(money) ?? 0) : rollMoney(money, purpose)
  const known = context.scores?.known()
  let refundable = context.paid?.() ?? 0
  for (const { kind, amount, ...one } of applicable(formulas, consequences)) {
    if (kind === 'condition') {
      const { condition: label, halts } = one
      const until = now + one.days * calendar.hoursPerDay
      effects.push(
        ...prolonging(context.character, { id: `house/${nameKey(label)}`, label, until, halts }),
      )
    } else if (changesScore(kind)) {
      const score = (formulas?.record(one.score) ?? one.score) || subject || reason
      const by = yield* amountOf(amount, `Change in ${nameIn(state, 'scores', score)}`)
      effects.push({
        type: 'score',
        score,
        by: kind === 'lower' ? -by : by,
        isTraining: kind === 'train',
        isPastLimit,
      })
    } else if (kind === 'earn' || kind === 'pay') {
      const sum = yield* moneyOf(one.money, `Money ${kind === 'earn' ? 'gained' : 'lost'}`)
      effects.push(
        kind === 'earn' ? { type: 'earn', amount: sum } : { type: 'pay', amount: sum, reason },
      )
    } else if (kind === 'refund') {
      const sum = Math.min(refundable, yield* moneyOf(one.money, 'Money given back'))
      refundable -= sum
      const { id } = context.character
      effects.push({ type: 'earn', amount: sum, to: employerOf(state, id) ?? id, isRefund: true })
    } else if (kind === 'learn') {
      const entry = formulas?.record(one.entry ?? '') ?? ''
      effects.push(...(known?.learn(one.list ?? '', entry) ?? []))
    } else if (kind === 'remind') {
      effects.push({ type: 'alert', text: formulas?.text(one.reminder ?? '') ?? '' })
    } else if (kind === 'gain' || kind === 'lose') {
      const named = formulas?.product(one.stock) ?? { good: one.stock }
      const { good } = named
      if (good === '') continue
      const quantity = yield* amountOf(
        amount,
        `${goodName(state, good)} ${kind === 'gain' ? 'gained' : 'lost'}`,
      )
      const stock = { ...named, quantity, kind: goodOf(state, good)?.kind ?? 'goods' }
      effects.push(
        kind === 'gain' ? { type: 'gain', stock } : { type: 'spend', good, quantity, reason },
      )
    }
  }
  return effects
}
