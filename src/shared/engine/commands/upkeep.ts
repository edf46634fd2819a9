import { hour, id, invalid, name } from '../../campaign/inputs'
import { exact } from '../../campaign/lot'
import type { Money, RolledMoney } from '../../campaign/money'
import { formatMoney } from '../../campaign/money-text'
import { intervalSchema } from '../../campaign/recurring'
import { find, isHolder, type Campaign } from '../../campaign/state'
import { owedOn, type Upkeep } from '../../campaign/upkeep'
import { field } from '../../forms/fields'
import { withoutUndefined } from '../../json'
import { Refusal } from '../../refusal'
import { expecting, z } from '../../schema'
import type { Draft } from '../draft'
import { acceptForm } from '../references/enter'
import { catchUp } from '../schedule/dated'
import { withdrawNotice } from '../schedule/notices'
import { bookkeeping } from '../stock/bookkeeping'
import { checkCanPay, payInFull, payWhatCan, receive, tell, type Dealing } from '../upkeep/dealings'
import { closeOrOpen } from '../upkeep/forfeits'
import { dealingOf, expenses, income, reviewArrears } from '../upkeep/upkeep'
import { amountInput, readAmount, readPositiveAmount } from './amounts'
import { command, drop, idFor } from './command'
import { acceptSchedule } from './schedules'

const upkeepSchema = z.object({
  id: id.optional(),
  name,
  kind: z.enum(['expense', 'income']).default('expense'),
  holder: id,
  payee: id.optional(),
  /** As it is stored, or as it was typed: "3 gp", "2d6x10 sp". */
  amount: amountInput.or(z.object({ roll: z.string(), each: z.number() })).default(0),
  share: z
    .object({
      percent: z.number(expecting('Enter a percentage.')).positive('Enter more than 0.').max(100),
      of: z.enum(['purse', 'debt']),
    })
    .optional(),
  every: intervalSchema.default({ count: 1, unit: 'months' }),
  /** A debt that bears no interest needs no date. */
  next: hour.optional(),
  last: hour.optional(),
  subject: id.optional(),
  ifUnpaid: z.enum(['debt', 'lose', 'stop']).default('debt'),
  loan: amountInput.default(0),
  /** The loan changes hands now. Otherwise that happened before it was entered. */
  isLentNow: z.boolean().default(false),
  secret: z.boolean().default(false),
  isLiving: z.boolean().optional(),
})

type CheckedUpkeep = z.output<typeof upkeepSchema>

const amountField = { amount: field.rolledMoney({ label: 'Amount' }) }

function checkParties(state: Campaign, { holder, payee, subject, ifUnpaid }: CheckedUpkeep): void {
  if (!isHolder(state, holder)) throw invalid({ holder: 'Choose one.' })
  if (payee && (payee === holder || !isHolder(state, payee)))
    throw invalid({ payee: 'Choose another purse than the one that pays.' })
  const isSubject = !!subject && (state.rooms.has(subject) || !!state.characters.get(subject)?.role)
  if (!isSubject && (subject || ifUnpaid === 'lose'))
    throw invalid({ subject: 'Choose a room, a holding or a hireling.' })
}

function acceptUpkeep(draft: Draft, typed: CheckedUpkeep): Upkeep {
  const { state } = draft
  const given: CheckedUpkeep =
    typed.kind === 'income' ? { ...typed, payee: undefined, ifUnpaid: 'debt' } : typed
  const { every, next, isLentNow, ...terms } = given
  const id = idFor(draft, 'upkeep', given.id, 'upkeep')
  const before = state.upkeep.get(id)
  const { arrears = 0, count = 0, isOwedToClient } = before ?? {}
  checkParties(state, given)
  if (arrears > 0 && given.kind === 'income') throw invalid({ kind: 'Settle its arrears first.' })
  const amount = acceptForm(draft, amountField, given).amount as RolledMoney
  const loan = readAmount(state, given.loan, 'loan')
  const isOwed = loan + arrears > 0
  if (amount === 0 && !isOwed && given.share?.of !== 'purse')
    throw invalid({ [given.share ? 'loan' : 'amount']: 'Enter more than 0.' })
  const isOver = (amount === 0 && !given.share) || (before?.schedule === null && next === undefined)
  const schedule = isOver ? null : acceptSchedule(state, given, before?.schedule)
  if (schedule && (given.last ?? Infinity) < schedule.next)
    throw invalid({ last: 'That is before the next payment.' })
  return withoutUndefined({ ...terms, id, amount, loan, schedule, arrears, count, isOwedToClient })
}

function loanDealing(state: Campaign, upkeep: Upkeep): Dealing {
  return { ...dealingOf(state, upkeep), cause: 'loans' }
}

/** An expense's loan comes to its holder, from the payee if there is one. Income's goes out. */
function lend(draft: Draft, upkeep: Upkeep): void {
  const { id, name, kind, holder, payee, loan } = upkeep
  const dealing = loanDealing(draft.state, upkeep)
  const changes = draft.changesOf(() => {
    if (kind === 'income') payInFull(draft, dealing, loan, 'loan')
    else if (payee) payInFull(draft, { ...dealing, holder: payee, payee: holder }, loan, 'loan')
    else receive(draft, dealing, loan)
  })
  const verb = kind === 'income' ? 'Lent' : 'Borrowed'
  tell(draft, dealing, `${id} lent`, bookkeeping(verb, `${verb}: ${name}`), changes)
}

/** Arrears are settled before the loan. Their notice goes, since the sum that it names is out of date. */
function settleDebt(draft: Draft, upkeep: Upkeep, amount: Money, isForgiven: boolean): void {
  const { state } = draft
  const ofArrears = Math.min(amount, upkeep.arrears)
  const ofLoan = exact(amount - ofArrears)
  const [dealing, repayment] = [dealingOf(state, upkeep), loanDealing(state, upkeep)]
  const changes = draft.changesOf(() => {
    if (isForgiven) return
    if (upkeep.kind === 'income') return receive(draft, repayment, amount)
    checkCanPay(state, dealing, amount, 'amount')
    payWhatCan(draft, dealing, ofArrears)
    payWhatCan(draft, repayment, ofLoan)
  })
  const [arrears, loan] = [exact(upkeep.arrears - ofArrears), exact(upkeep.loan - ofLoan)]
  const isRepaid = arrears + loan === 0 && upkeep.amount === 0 && upkeep.share?.of === 'debt'
  const record = { ...upkeep, arrears, loan, schedule: isRepaid ? null : upkeep.schedule }
  draft.emit({ type: 'saved', shelf: 'upkeep', record })
  const money = (sum: Money): string => formatMoney(state.settings.currency, sum)
  const name = isForgiven ? 'Written off' : 'Settled'
  const left = owedOn(record) > 0 ? `${money(owedOn(record))} is still owed.` : 'Nothing is owed.'
  const title = `${name}: ${money(amount)} of ${upkeep.name}`
  tell(draft, dealing, draft.newId(), { name, tone: 'neutral', title, detail: left }, changes)
  withdrawNotice(draft, upkeep.id)
  reviewArrears(draft, record)
}

export const upkeepCommands = {
  /** What falls due today is paid at once. */
  'upkeep/save': command(upkeepSchema, (draft, input) => {
    const record = acceptUpkeep(draft, input)
    const before = draft.state.upkeep.get(record.id)
    draft.emit({ type: 'saved', shelf: 'upkeep', record })
    if (!before && input.isLentNow && record.loan > 0) lend(draft, record)
    closeOrOpen(draft, before?.subject)
    reviewArrears(draft, record)
    catchUp(draft, record.kind === 'income' ? income : expenses, record.id)
    return `Save ${record.name}`
  }),

  /** Pays what is owed, or writes it off. Without an amount, it is all of that. */
  'upkeep/settle': command(
    z.object({ id, amount: amountInput.optional(), isForgiven: z.boolean().default(false) }),
    (draft, input) => {
      const { state } = draft
      const upkeep = find(state.upkeep, input.id, 'upkeep')
      const owed = owedOn(upkeep)
      if (owed === 0) throw new Refusal('upkeep/settled', `Nothing is owed on ${upkeep.name}.`)
      const amount = input.amount === undefined ? owed : readPositiveAmount(state, input.amount)
      if (amount > owed)
        throw invalid({ amount: `Only ${formatMoney(state.settings.currency, owed)} is owed.` })
      settleDebt(draft, upkeep, amount, input.isForgiven)
      return `${input.isForgiven ? 'Write off' : 'Settle'} ${upkeep.name}`
    },
  ),

  /** Nothing more falls due. What is owed stays, until it is settled or written off. */
  'upkeep/end': command(z.object({ id }), (draft, input) => {
    const record = { ...find(draft.state.upkeep, input.id, 'upkeep'), schedule: null }
    draft.emit({ type: 'saved', shelf: 'upkeep', record })
    reviewArrears(draft, record)
    return `End ${record.name}`
  }),

  /** Takes it off the books, with all that is owed on it. */
  'upkeep/remove': command(z.object({ id }), (draft, input) => {
    const { name, subject } = find(draft.state.upkeep, input.id, 'upkeep')
    drop(draft, 'upkeep', input.id, 'upkeep')
    withdrawNotice(draft, input.id)
    closeOrOpen(draft, subject)
    return `Remove ${name}`
  }),
}
