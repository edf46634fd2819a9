import { vagueOrder } from './cues'
import type { ReplyState } from './reply-state'
import { plain } from './vocabulary'

/** "Surprise me" and "the thing I said" mean to order something, and the GM is asked what. */
export function askAboutVague({ clauses, orders }: ReplyState): void {
  const hasOrders = orders.items.length > 0
  const clause = clauses.find(
    ({ text, joint, items, isAside, sentence }) =>
      items.length === 0 &&
      (!hasOrders || (/then/.test(joint) && !isAside)) &&
      [text, plain(sentence.words)].some((one) => vagueOrder.test(one)),
  )
  if (!clause) return
  const item = { words: clause.sentence.words, meanings: [], question: 'What should they work on?' }
  orders.add(item, false, { isExtra: true })
  clause.isUnderstood = true
}
