import { groupBy, sumBy } from 'es-toolkit'
import type { Day } from '../../calendar'
import { moneyIn } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { exact } from '../../campaign/lot'
import { fromJournal, type Money } from '../../campaign/money'
import { moneyCauses, type MoneyCause } from '../../campaign/money-cause'
import { eventsOf, type GmReader } from '../reader'

/** What one cause brought in or took out. */
export interface CauseTotal {
  cause: MoneyCause
  label: string
  amount: Money
  /** Its largest parts, in the ledger's words. The last may stand for all the rest. */
  reasons: { reason: string; amount: Money }[]
}

export interface CashFlow {
  purse?: Id
  /** The period, cut to the days that the campaign has seen. */
  first: Day
  last: Day
  opening: Money
  closing: Money
  income: CauseTotal[]
  spending: CauseTotal[]
  /** The balance at the end of each day on which it changed, oldest first. */
  balances: { day: Day; balance: Money }[]
}

interface Flow {
  day: Day
  cause: MoneyCause
  reason: string
  /** It is negative where money left. */
  change: Money
}

const mostReasons = 6

const netOf = (flows: readonly Flow[]): Money => exact(sumBy(flows, ({ change }) => change))

function reasonsFor(flows: readonly Flow[]): CauseTotal['reasons'] {
  const sums = new Map<string, Money>()
  for (const { reason, change } of flows)
    sums.set(reason, exact((sums.get(reason) ?? 0) + Math.abs(change)))
  const all = [...sums].map(([reason, amount]) => ({ reason, amount }))
  all.sort((a, b) => b.amount - a.amount)
  if (all.length <= mostReasons) return all
  const rest = all.splice(mostReasons - 1)
  const amount = exact(sumBy(rest, (one) => one.amount))
  return [...all, { reason: `${rest.length} others`, amount }]
}

function byCause(flows: readonly Flow[], side: 'income' | 'spending'): CauseTotal[] {
  const wanted = flows.filter(({ change }) => (side === 'income' ? change > 0 : change < 0))
  return Object.entries(groupBy(wanted, ({ cause }) => cause))
    .map(([key, alike]) => {
      const cause = key as MoneyCause
      const amount = Math.abs(netOf(alike))
      return { cause, label: moneyCauses[cause][side], amount, reasons: reasonsFor(alike) }
    })
    .sort((a, b) => b.amount - a.amount)
}

/** Income and spending over some days. Without a `purse` it is the whole table's, in which moves cancel out. */
export async function cashFlow(
  reader: GmReader,
  { purse, ...period }: { purse?: Id; first?: Day; last?: Day },
): Promise<CashFlow> {
  const { state, calendar } = reader
  const [began, today] = [calendar.dayAt(state.began), calendar.dayAt(state.now)]
  const last = Math.max(began, Math.min(period.last ?? today, today))
  const first = Math.min(Math.max(period.first ?? began, began), last)
  const counts = (end?: Id): number => Number(end !== undefined && (!purse || end === purse))
  const since: Flow[] = []
  for await (const events of eventsOf(reader, 'money', { from: first * calendar.hoursPerDay })) {
    for (const event of events) {
      const { at, cause, reason, from, to } = event
      const change = (counts(to) - counts(from)) * fromJournal(state.settings.currency, event)
      if (change !== 0) since.push({ day: calendar.dayAt(at), cause, reason, change })
    }
  }
  const flows = since.filter(({ day }) => day <= last).reverse()
  const opening = exact(moneyIn(state, purse) - netOf(since))
  const balances = new Map<Day, Money>()
  let balance = opening
  for (const { day, change } of flows) balances.set(day, (balance = exact(balance + change)))
  return {
    purse,
    first,
    last,
    opening,
    closing: balance,
    income: byCause(flows, 'income'),
    spending: byCause(flows, 'spending'),
    balances: [...balances].map(([day, amount]) => ({ day, balance: amount })),
  }
}
