import type { Pausing } from '../../../finish'
import { charactersIn } from '../items'
import * as cues from '../language/cues'
import { questions } from '../questions'
import type { ReadClause, ReplyState } from '../reply-state'
import { plain } from '../words/stems'

/** Whether a clause that gave nothing means to order something. `before` is the clause before it. */
function isVague(
  { orders }: ReplyState,
  clause: ReadClause,
  before: ReadClause | undefined,
): boolean {
  const { text, joint, about, isAside, sentence } = clause
  const isNext = /then/.test(joint) && !isAside
  if (isNext && before?.items.length && cues.someOrder.test(text)) return true
  const busy = charactersIn(orders.items)
  const isForIdle = about.length > 0 && !about.some((id) => busy.includes(id))
  const hasRoom = orders.items.length === 0 || isNext || isForIdle
  return hasRoom && [text, plain(sentence.words)].some((one) => cues.vagueOrder.test(one))
}

/** "Surprise me" and "then the other one" mean to order something, and the GM is asked what. */
export function* askAboutVague(reply: ReplyState): Pausing<void> {
  for (const [at, clause] of reply.clauses.entries()) {
    yield
    if (clause.items.length > 0 || !isVague(reply, clause, reply.clauses[at - 1])) continue
    const item = { words: clause.sentence.words, meanings: [], question: questions.whatWork }
    reply.orders.add(item, false, { isExtra: true })
    clause.isUnderstood = true
    return
  }
}
