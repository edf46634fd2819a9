import { isEqual } from 'es-toolkit'
import { doerOf, hasRepeat } from '../items'
import * as cues from '../language/cues'
import * as english from '../language/english'
import { offerOf } from '../orders/offers'
import type { Listed } from '../orders/order-list'
import { questions } from '../questions'
import type { ReplyState, Sentence } from '../reply-state'
import type { Item, Meaning } from '../types'
import { plain } from '../words/stems'

// Players say what their order means, or joke about it in the words of the work: "2 then 1. Busk,
// then drink the takings." Such words order nothing more.

/** After their orders, it is likely the player who is "off to the pub". */
const signingOff = /^(?:im |now )?(?:off|heading|going|running|(?:i )?(?:will|gotta) go)\b/

/** Whether an order names the same work as one before it, which was given by number or as "same again". */
function namesAgain(
  { meanings: [one] }: Item,
  before: readonly Listed[],
  { player }: ReplyState,
  { hasUnread }: Sentence,
): boolean {
  const offer = offerOf(one, player.workers)
  const isSame = (other: Meaning, isByNumber: boolean): boolean | undefined =>
    other.kind === 'again'
      ? offer?.isLast
      : (isByNumber || hasUnread) && offerOf(other, player.workers) === offer
  return before.some(({ item, isByNumber }) =>
    item.meanings.some((other) => other.character === one?.character && isSame(other, isByNumber)),
  )
}

/** The order that heads a sentence, as the number does in "2. Sing, earn, drink". */
function headingOf(added: readonly Listed[], { hasUnread }: Sentence): Listed | undefined {
  const again = added.find(({ item }) => item.meanings[0]?.kind === 'again')
  return again ?? (hasUnread && added[0]?.isByNumber ? added[0] : undefined)
}

/** Drops the orders of a sentence that only name earlier ones again, and asks about those that may. */
export function dropGlosses(
  reply: ReplyState,
  sentence: Sentence,
  earlier: readonly Listed[],
): void {
  const { orders, player } = reply
  const added = orders.ofThisMessage.filter((one) => !earlier.includes(one))
  const heading = headingOf(added, sentence)
  const own = added.filter((one) => one !== heading)
  const before = orders.ofThisMessage.filter((one) => !own.includes(one))
  const first = own[0]?.item
  if (!first || before.length === 0 || own.some(({ isByNumber }) => isByNumber)) return
  const { text, joint, about } =
    reply.clauses.findLast(({ items }) => items.includes(first)) ?? reply.clause
  const opensList = heading && !english.explainingSign.test(joint)
  if (opensList || cues.adding.test(plain(sentence.words))) return

  const isNamedAgain = (item: Item): boolean => namesAgain(item, before, reply, sentence)
  // One that opens its sentence with a thing's name is meant, whatever talk follows it.
  const isFirm =
    about.length > 0 || (joint === '' && !!offerOf(first.meanings[0], player.workers)?.makes)
  const isGloss = !isFirm && sentence.hasUnread && sentence.items.some(isNamedAgain)
  const isAmidTalk = !isFirm && (sentence.hasUnread || signingOff.test(text))
  for (const { item } of own) {
    const isMore = hasRepeat(item) || /^more\b/.test(text)
    if (!isMore && (isGloss || isNamedAgain(item))) orders.drop(item)
    else if (isNamedAgain(item)) item.question ??= questions.isOneMore
    else if (isAmidTalk && !hasRepeat(item)) item.question ??= questions.isAnOrderToo
  }
}

/** In "time to study, train INT" and "Ann works hard and makes a shield", the first words may only bring in the order. */
export function doubtLeadIn(reply: ReplyState, item: Item, { previous, items }: Sentence): void {
  const [before, leader] = [reply.clauses.at(-2), items.at(-1)]
  if (!previous?.gave || !leader || !before?.items.includes(leader)) return
  if (reply.orders.last?.isByNumber) return
  if (doerOf(leader) !== doerOf(item)) return
  if (isEqual(leader.meanings, item.meanings) || /\d|\ball week\b/.test(before.text)) return
  const { joint } = reply.clause
  const isJoined =
    english.explainingSign.test(joint) || (joint === 'and' && before.text.split(' ').length > 2)
  const isFigure = cues.looseVerbs.test(before.text) && !/\bas an?\b/.test(before.text) && isJoined
  if (isFigure || (before.joint === 'after' && items.length === 1 && joint === ','))
    leader.question ??= questions.isAnOrderToo
}
