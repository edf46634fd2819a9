import { isEqual } from 'es-toolkit'
import * as english from '../language/english'
import { firstFilled, preferring } from '../lists'
import type { ReplyState, Sentence } from '../reply-state'
import type { Item, Meaning, Offer, Worker } from '../types'
import { hasName, hasWork, strangeCount, type Phrase } from '../words/phrase'
import { plain } from '../words/stems'
import { isNamedBy, mayBeNamedBy, principals } from './offers'

// A refusal that takes back nothing in this paste may be about an order that is already queued.

export const cancelling = /\b(?:cancel|stop|quit|scrap|scratch|drop|remove|forget|no more)s?\b/
export const wholeQueue = /\b(?:everything|all|queue|orders)\b/

/** "Skip the carousing" drops an order, but "skip the digging this week" may only put it off. */
const skipping =
  /\bskip (?:the|his|her|my) (?!.*\b(?:week|now|once|today|time|next|first|last|for|until|till|while)\b)/

type Queued = { worker: Worker; order: Offer }

/** The queued orders that a phrase may name, among those of some characters. */
function queuedAs(phrase: Phrase, workers: readonly Worker[], { options }: ReplyState): Queued[] {
  const { thing, verbs, asides, option = phrase.numbers[0] } = phrase
  const all = workers.flatMap((worker) => (worker.queue ?? []).map((order) => ({ worker, order })))
  if (!hasName(phrase) && option !== undefined) {
    const listed = options.find(({ number }) => number === option)
    return all.filter(
      ({ worker, order }) =>
        worker.id === listed?.character &&
        order.title === worker.offers.find(({ key }) => key === listed.offer)?.title,
    )
  }
  const mentions = thing ? [thing] : asides
  const fitting = all.filter(
    ({ order }) =>
      mentions.every((one) => mayBeNamedBy(order, one)) &&
      (verbs.length === 0 ||
        verbs.flat().includes(order.activity) ||
        (!!phrase.makes && !!order.makes)),
  )
  return preferring(fitting, ({ order }) => mentions.every((one) => isNamedBy(order, one)))
}

const meaningOf = ({ worker, order }: Queued): Meaning => ({
  kind: 'cancel',
  character: worker.id,
  order: order.key,
})

/** Proposes to cancel what a refusal names, and says whether any queue of theirs held it. */
export function readCancel(
  reply: ReplyState,
  phrase: Phrase,
  text: string,
  { words, doubt, spared = [] }: Sentence,
): boolean {
  const refusals = text.split(' ').filter((word) => english.negations.has(word))
  const isFirm =
    cancelling.test(refusals.length > 0 ? text : plain(words)) ||
    (skipping.test(plain(words)) && /\bskip\b/.test(text))
  const isAll = wholeQueue.test(text)
  const isStrange = strangeCount(phrase) > Number(isAll)
  const isNameless = !hasWork(phrase)
  // "Don't stop digging" cancels nothing.
  if (refusals.length > 1 || phrase.isReport || (isNameless && (isStrange || !isFirm))) return false
  const { workers } = reply.player
  const owner = workers.filter(({ id }) => id === phrase.forWhom)
  const whose = firstFilled(owner, reply.doers, principals(workers))
  const found = queuedAs(phrase, phrase.forWhom === null ? [] : whose, reply).filter(
    ({ order }) => !spared.includes(order),
  )
  if (found.length === 0) return false

  // A number may be a place in the queue, or how many fewer they want.
  const isCounted = phrase.numbers.length > 0 || phrase.option !== undefined
  const isSure = isFirm && !isStrange && !isCounted && (isAll || !isNameless)
  const groups = isAll ? found.map((one) => [one]) : [found]
  for (const group of groups) {
    const question =
      group.length > 1
        ? 'Which order should be cancelled?'
        : doubt || !isSure
          ? 'Should this order be cancelled?'
          : undefined
    const item: Item = { words, meanings: group.map(meaningOf), question }
    const isSaidAgain = reply.cancellations.some((one) => isEqual(one.meanings, item.meanings))
    if (!isSaidAgain) reply.cancellations.push(item)
    reply.clause.items.push(item)
  }
  return true
}

/** After "cancel the lantern", any more words about the lantern may take that back. */
export function doubtCancellations(reply: ReplyState, phrase: Phrase): void {
  if (!hasName(phrase)) return
  const named = queuedAs(phrase, reply.player.workers, reply).map(meaningOf)
  for (const item of reply.cancellations)
    if (item.meanings.some((one) => named.some((other) => isEqual(one, other))))
      item.question ??= 'Should this order still be cancelled?'
}
