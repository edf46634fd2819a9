import type { Amount } from '../../campaign/amount'
import type { Change } from '../../campaign/changes'
import { goodName, goodOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { exact } from '../../campaign/lot'
import type { Campaign } from '../../campaign/state'
import { merged } from '../../merged'

/** Amounts by their good's id. Money is under the empty id. */
export type Amounts = Map<Id, Amount>

/** All that one order took and gave in one future. */
export interface Accounts {
  used: Amounts
  made: Amounts
  /** What had to be added for it, in a future that supplies it. */
  supplied: Amounts
  /** The net change in each number on a sheet, by its label. */
  sheet: Map<string, number>
}

export function newAccounts(): Accounts {
  return { used: new Map(), made: new Map(), supplied: new Map(), sheet: new Map() }
}

export function copyOf({ used, made, supplied, sheet }: Accounts): Accounts {
  return {
    used: new Map(used),
    made: new Map(made),
    supplied: new Map(supplied),
    sheet: new Map(sheet),
  }
}

export function addTo(
  amounts: Amounts,
  state: Campaign,
  good: Id | undefined,
  quantity: number,
): void {
  const before: Amount =
    amounts.get(good ?? '') ??
    (good
      ? { good, name: goodName(state, good), unit: goodOf(state, good)?.unit, quantity: 0 }
      : { name: 'Money', quantity: 0 })
  amounts.set(good ?? '', merged(before, { quantity: exact(before.quantity + quantity) }))
}

export function addSheetChanges({ sheet }: Accounts, changes: readonly Change[]): void {
  for (const change of changes) {
    if (change.type !== 'sheet') continue
    sheet.set(change.label, (sheet.get(change.label) ?? 0) + change.to - change.from)
  }
}
