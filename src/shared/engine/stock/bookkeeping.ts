import { changesBy, netChanges, type Change } from '../../campaign/changes'
import type { Entry, Outcome } from '../../campaign/entry'
import type { Id } from '../../campaign/id'
import type { Money } from '../../campaign/money'
import { formatMoney } from '../../campaign/money-text'
import type { Order } from '../../campaign/order'
import { characterAmong, nameOf } from '../../campaign/state'
import { Draft, isMovement } from '../draft'

/**
 * Writes a line for each holder and reason among the movements that no outcome has told, such as
 * loot that the GM entered. So the journal's changes always add up to what everyone holds.
 */
export function tellMovements(draft: Draft, command: Id): void {
  const { state } = draft
  const lines = new Map<string, { holder: Id; title: string; changes: Change[] }>()
  for (const event of draft.untold.splice(0)) {
    if (!isMovement(event)) continue
    for (const change of changesBy(event)) {
      const key = `${change.holder} ${event.reason}`
      const line = lines.get(key) ?? { holder: change.holder, title: event.reason, changes: [] }
      line.changes.push(change)
      lines.set(key, line)
    }
  }
  let count = 0
  for (const { holder, title, changes: all } of lines.values()) {
    const changes = netChanges(state, all)
    if (changes.length === 0) continue
    const entry = {
      ...bookkeeping('Stock', title),
      character: characterAmong(state, holder),
      changes,
    }
    draft.record(entry, `${command} stock ${++count}`)
  }
}

/** What every line of bookkeeping has. */
export function bookkeeping(name: string, title: string): Outcome & Pick<Entry, 'bookkeeping'> {
  return { name, tone: 'neutral', title, routine: true, bookkeeping: true }
}

/** The line for what work has cost, earned or done to its worker, while it has no outcome yet. */
export function tellCosts(
  draft: Draft,
  { id: order, character, title }: Order,
  id: Id,
  changes: readonly Change[],
): void {
  if (changes.length === 0) return
  const isPay = changes.every((change) => change.type === 'money' && change.amount > 0)
  const line = isPay
    ? bookkeeping('Earnings', `Earned so far: ${title}`)
    : bookkeeping('Costs', `Spent on ${title}`)
  const isGoingOn = !!draft.state.orders.get(order)?.work
  draft.record({ ...line, character, order, changes, ...(isGoingOn && { interim: true }) }, id)
}

/** A purse keeps no notes, so what the GM remarks of a sum goes in the journal. */
export function noteOnMoney(
  draft: Draft,
  id: Id,
  { holder, amount, note, secret }: { holder: Id; amount: Money; note?: string; secret?: string },
): void {
  const { state } = draft
  const title = `About ${formatMoney(state.settings.currency, amount)} of ${nameOf(state, holder)}’s`
  const line = {
    ...bookkeeping('Note', title),
    routine: false,
    isNote: true as const,
    character: characterAmong(state, holder),
  }
  if (note) draft.record({ ...line, detail: note }, `${id} note`)
  if (secret) draft.record({ ...line, detail: secret, secret: true }, `${id} secret`)
}
