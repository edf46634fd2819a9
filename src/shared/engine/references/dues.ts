import { eventTableFields } from '../../activities/event-table'
import { titleOfCommission, type Commission } from '../../campaign/commission'
import type { Id } from '../../campaign/id'
import { mostMoney, type Money } from '../../campaign/money'
import { formatMoney } from '../../campaign/money-text'
import { owedOn, type Upkeep } from '../../campaign/upkeep'
import { commissionFields } from '../../forms/commission-fields'
import type { Referent } from '../../forms/fields'
import { rewriteValues, type Rewriter } from '../../forms/references'
import { sameJson, withoutUndefined } from '../../json'
import type { Draft } from '../draft'
import { withdrawNotice } from '../schedule/notices'
import { closeCommission } from '../upkeep/commissions'
import { tell } from '../upkeep/dealings'
import { closeOrOpen } from '../upkeep/forfeits'
import { reviewArrears } from '../upkeep/upkeep'
import { rewriteIds } from './records'

// The part of the walk that reaches upkeep, commissions and the events of holdings.

function follow(rewriter: Rewriter, referent: Referent, id: Id | undefined): Id | undefined {
  return id && rewriteIds(rewriter, referent, [id])[0]
}

function recount({ money }: Rewriter, amount: Money): Money {
  return money ? Math.min(mostMoney, money(amount)) : amount
}

function tellEnd(draft: Draft, record: Upkeep | Commission, what: string, detail: string): void {
  const line = { name: 'Ended', tone: 'neutral', title: `Ended: ${what}`, detail } as const
  tell(draft, record, `${record.id} ended ${draft.newId()}`, line)
}

/** Upkeep goes with its holder. If only what it was for is gone, it ends and its debt stays. */
function reviseUpkeep(draft: Draft, before: Upkeep, rewriter: Rewriter, why: string): void {
  const { id, name, amount, schedule, ifUnpaid } = before
  const holder = follow(rewriter, 'holders', before.holder)
  if (!holder) {
    const owed = formatMoney(draft.state.settings.currency, owedOn(before))
    tellEnd(draft, before, name, owedOn(before) > 0 ? `${why}, with ${owed} owed.` : `${why}.`)
    draft.emit({ type: 'dropped', shelf: 'upkeep', id })
    withdrawNotice(draft, id)
    return closeOrOpen(draft, before.subject)
  }
  const payee = follow(rewriter, 'holders', before.payee)
  const subject = follow(rewriter, 'characters', follow(rewriter, 'rooms', before.subject))
  // A purse that has taken over its payee would pay itself.
  const isOver = subject !== before.subject || payee === holder
  const revised: Upkeep = {
    ...before,
    holder,
    payee: payee === holder ? undefined : payee,
    subject,
    amount:
      typeof amount === 'number'
        ? recount(rewriter, amount)
        : { ...amount, each: recount(rewriter, amount.each) },
    loan: payee === holder ? 0 : recount(rewriter, before.loan),
    arrears: payee === holder ? 0 : recount(rewriter, before.arrears),
    schedule: isOver ? null : schedule,
    ifUnpaid: ifUnpaid === 'lose' && !subject ? 'debt' : ifUnpaid,
  }
  const record = withoutUndefined(revised)
  if (sameJson(record, before)) return
  draft.emit({ type: 'saved', shelf: 'upkeep', record })
  if (!isOver) return
  if (schedule) tellEnd(draft, record, name, `${why}.`)
  withdrawNotice(draft, id)
  reviewArrears(draft, record)
}

function reviseCommission(draft: Draft, before: Commission, rewriter: Rewriter, why: string): void {
  const holder = follow(rewriter, 'holders', before.holder)
  if (!holder) {
    tellEnd(draft, before, titleOfCommission(draft.state, before), `${why}.`)
    return closeCommission(draft, before.id)
  }
  const record = {
    ...before,
    ...rewriteValues(commissionFields, { goods: before.goods }, rewriter),
    holder,
    deposit: recount(rewriter, before.deposit),
    reward: recount(rewriter, before.reward),
    penalty: recount(rewriter, before.penalty),
  }
  draft.saveIfChanged('commissions', record)
}

export function reviseDues(draft: Draft, rewriter: Rewriter, why: string): void {
  const { upkeep, commissions, eventTables } = draft.state
  for (const one of [...upkeep.values()]) reviseUpkeep(draft, one, rewriter, why)
  for (const one of [...commissions.values()]) reviseCommission(draft, one, rewriter, why)
  for (const table of [...eventTables.values()]) {
    const values = rewriteValues(eventTableFields, table.values, rewriter)
    if (!follow(rewriter, 'characters', table.id))
      draft.emit({ type: 'dropped', shelf: 'eventTables', id: table.id })
    else if (values !== table.values)
      draft.emit({ type: 'saved', shelf: 'eventTables', record: { ...table, values } })
  }
}
