import { idOf } from './catalogue'
import type { EventOf } from './events'
import type { Id } from './id'
import { exact } from './lot'
import { forJournal, fromJournal, type RecordedMoney } from './money'
import type { Campaign } from './state'

/** One thing that an outcome did to someone's stock, purse or sheet. `change-words.ts` words it. */
export type Change =
  | { type: 'stock'; holder: Id; good: Id; by: number }
  /** The amount is negative where money was paid. */
  | ({ type: 'money'; holder: Id } & RecordedMoney)
  /** A number on a rule set's sheet, under its label. */
  | { type: 'sheet'; holder: Id; label: string; from: number; to: number }
  /** A score on a ladder has the `rungs` that it went between, in its game's words. */
  | { type: 'score'; holder: Id; score: Id; by: number; rungs?: { from: string; to: string } }
  | { type: 'condition'; holder: Id; label: string; ended?: true }
  | { type: 'lore'; holder: Id; group: string; label: string }

/** What two changes must share to be added up. */
function subjectOf(state: Campaign, change: Change): string {
  switch (change.type) {
    case 'stock':
      return idOf(state, 'goods', change.good)
    case 'score':
      return idOf(state, 'scores', change.score)
    case 'money':
      return ''
    case 'condition':
      return `${change.ended} ${change.label}`
    default:
      return change.label
  }
}

function added({ settings: { currency } }: Campaign, sum: Change, next: Change): Change {
  if (sum.type === 'score' && next.type === 'score' && sum.rungs && next.rungs)
    return { ...sum, by: sum.by + next.by, rungs: { from: sum.rungs.from, to: next.rungs.to } }
  if ('by' in sum && 'by' in next) return { ...sum, by: exact(sum.by + next.by) }
  if (sum.type === 'sheet' && next.type === 'sheet') return { ...sum, to: next.to }
  if (sum.type !== 'money' || next.type !== 'money') return sum
  const amount = exact(fromJournal(currency, sum) + fromJournal(currency, next))
  return { type: 'money', holder: sum.holder, ...forJournal(currency, amount) }
}

function isNothing(change: Change): boolean {
  if (change.type === 'sheet') return change.from === change.to
  return 'by' in change ? change.by === 0 : change.type === 'money' && change.amount === 0
}

/** Changes in the order in which they came, added up to one for each holder and thing. */
export function netChanges(state: Campaign, changes: readonly Change[]): Change[] {
  if (changes.length < 2) return changes.filter((change) => !isNothing(change))
  const sums = new Map<string, Change>()
  for (const change of changes) {
    const key = `${change.type} ${change.holder} ${subjectOf(state, change)}`
    const sum = sums.get(key)
    sums.set(key, sum ? added(state, sum, change) : change)
  }
  return [...sums.values()].filter((change) => !isNothing(change))
}

/** What a movement of stock or money does to each of its holders, added to any `changes` so far. */
export function changesBy(event: EventOf<'stock' | 'money'>, changes: Change[] = []): Change[] {
  if (event.type === 'stock') {
    const { from, to, quantity } = event
    if (from) changes.push({ type: 'stock', holder: from.holder, good: from.good, by: -quantity })
    if (to) changes.push({ type: 'stock', holder: to.holder, good: to.good, by: quantity })
  } else {
    const { from, to, amount, scale } = event
    const scaled = scale === undefined ? {} : { scale }
    if (from) changes.push({ type: 'money', holder: from, amount: -amount, ...scaled })
    if (to) changes.push({ type: 'money', holder: to, amount, ...scaled })
  }
  return changes
}
