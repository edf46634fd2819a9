import { charactersIn } from '../items'
import * as cues from '../language/cues'
import { questions } from '../questions'
import type { ReplyState } from '../reply-state'
import { plain } from '../words/stems'

/** "Surprise me" and "then the other one" mean to order something, and the GM is asked what. */
export function askAboutVague({ clauses, orders }: ReplyState): void {
  const busy = charactersIn(orders.items)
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
  const item = { words: clause.sentence.words, meanings: [], question: questions.whatWork }
  orders.add(item, false, { isExtra: true })
  clause.isUnderstood = true
}
