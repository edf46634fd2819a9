import { vagueOrder } from './cues'
import type { ReplyState } from './reply-state'

/** "Surprise me" and "the thing I said" mean to order something, and the GM is asked what. */
export function askAboutVague({ clauses, orders }: ReplyState): void {
  const hasOrders = orders.items.length > 0
  const clause = clauses.find(
    ({ text, joint, items, isAside }) =>
      items.length === 0 &&
      (!hasOrders || (/then/.test(joint) && !isAside)) &&
      vagueOrder.test(text),
  )
  if (!clause) return
  const item = { words: clause.sentence.words, meanings: [], question: 'What should they work on?' }
  orders.add(item, false, { isExtra: true })
  clause.isUnderstood = true
}
