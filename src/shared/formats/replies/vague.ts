import * as cues from './cues'
import type { ReplyState } from './reply-state'
import { plain } from './vocabulary'

/** "Surprise me" and "then the other one" mean to order something, and the GM is asked what. */
export function askAboutVague({ clauses, orders }: ReplyState): void {
  const busy = orders.items.flatMap(({ meanings }) => meanings.map(({ character }) => character))
  const hasOrders = orders.items.length > 0
  const clause = clauses.find(({ text, joint, items, about, isAside, sentence }, at) => {
    if (items.length > 0) return false
    const isNext = /then/.test(joint) && !isAside
    const isForIdle = about.length > 0 && !about.some((id) => busy.includes(id))
    const isVague = [text, plain(sentence.words)].some((one) => cues.vagueOrder.test(one))
    const followsOrder = isNext && !!clauses[at - 1]?.items.length
    return (
      (isVague && (!hasOrders || isNext || isForIdle)) ||
      (followsOrder && cues.someOrder.test(text))
    )
  })
  if (!clause) return
  const item = { words: clause.sentence.words, meanings: [], question: 'What should they work on?' }
  orders.add(item, false, { isExtra: true })
  clause.isUnderstood = true
}
