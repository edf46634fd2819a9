import { freeMoneyOf, purseOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { invalid } from '../../campaign/inputs'
import { mostMoney, type Money } from '../../campaign/money'
import { formatMoney, moneyFrom } from '../../campaign/money-text'
import { find, nameOf, type Campaign } from '../../campaign/state'
import { z } from '../../schema'

// How commands read an amount of money, and check the purse that it comes from or goes to.

/** An amount in the smallest coin, or as it was typed: "3 gp 5 sp". */
export const amountInput = z.union([z.number(), z.string()], 'Enter an amount.')

export function readAmount({ settings }: Campaign, given: Money | string, path = 'amount'): Money {
  const { amount, fault } = moneyFrom(settings.currency, given)
  if (amount === undefined) throw invalid({ [path]: fault })
  return amount
}

export function readPositiveAmount(state: Campaign, given: Money | string, path = 'amount'): Money {
  const amount = readAmount(state, given, path)
  if (amount === 0) throw invalid({ [path]: 'Enter more than 0.' })
  return amount
}

export function checkRoomInPurse(
  state: Campaign,
  holder: Id,
  amount: Money,
  path = 'amount',
): void {
  if (purseOf(state, holder) + amount <= mostMoney) return
  const most = formatMoney(state.settings.currency, mostMoney)
  throw invalid({ [path]: `A purse holds at most ${most}.` })
}

export function checkHolder(state: Campaign, holder: Id): void {
  if (!state.characters.has(holder)) find(state.stores, holder, 'character or store')
}

/** Refuses an amount, unless the purse has that much that no task has set aside. */
export function checkFreeMoney(state: Campaign, holder: Id, amount: Money, path = 'amount'): void {
  checkHolder(state, holder)
  const free = freeMoneyOf(state, holder)
  if (amount <= free) return
  const rest = free < purseOf(state, holder) ? ' A task has set the rest aside.' : ''
  const has = `${nameOf(state, holder)} has only ${formatMoney(state.settings.currency, free)}.`
  throw invalid({ [path]: has + rest })
}
