import { dropRightWhile, dropWhile, takeWhile } from 'es-toolkit'
import { itemsOf } from '../items'
import * as cues from '../language/cues'
import * as english from '../language/english'
import { ask, questions } from '../questions'
import type { ReadClause, ReplyState } from '../reply-state'
import type { Item } from '../types'
import { plain } from '../words/stems'

/** With one of these, an order speaks of the one before it: "make mine a lantern". */
const referring = /\b(?:mine|that|it|off|new)\b/

/** "Fine, a lantern" and "a lantern then" give way to somebody's advice. */
const conceding = /^\W*(?:fine|final)\b|\bthen\W*$/i

const wavering = /\b(?:no|nah|ok|okay|hm+|ugh|fine|wait|just|oh|ah|eh|meh)\b/

function isSecondThought({ items, text, sentence }: ReadClause): boolean {
  if (conceding.test(sentence.words)) return true
  return items.length > 0
    ? referring.test(text)
    : !text.split(' ').every((word) => english.courtesies.has(word))
}

const doersOf = ({ meanings }: Item): string[] =>
  meanings.flatMap(({ kind, character }) => (kind === 'wanted' ? [] : character))

/** Asks about the orders that those in some clauses may replace, unless a word shows that they add to them. */
function doubtEarlier({ orders }: ReplyState, said: readonly ReadClause[]): void {
  const isClear = said.some(
    ({ sentence, corrects, items }) =>
      corrects || (items.length > 0 && cues.adding.test(plain(sentence.words))),
  )
  if (isClear) return
  const added = itemsOf(said).filter((item) => orders.items.includes(item))
  const doers = added.flatMap(doersOf)
  const earlier = takeWhile(orders.items, (one) => !added.includes(one)).filter((item) =>
    doersOf(item).some((one) => doers.includes(one)),
  )
  ask(earlier, questions.stillStands)
}

/** An order in a later message may replace the earlier ones if it has talk round it, and so may a number in a later sentence. */
export function doubtReplaced(reply: ReplyState): void {
  const { orders, clausesOfMessage: said } = reply
  if (said.some(isSecondThought)) doubtEarlier(reply, said)
  const afterFirst = dropWhile(said, ({ items }) => items.length === 0)
  const later = dropWhile(afterFirst, ({ sentence }) => sentence === afterFirst[0]?.sentence)
  const upToLast = dropRightWhile(later, ({ items }) => items.length === 0)
  const isSure =
    !orders.last?.item.question && upToLast.at(-1)?.items.includes(orders.last?.item as Item)
  const isRethought = (one: ReadClause): boolean =>
    !one.isUnderstood &&
    (orders.last?.isByNumber
      ? isSecondThought(one)
      : one.items.length === 0 && wavering.test(one.text))
  if (isSure && upToLast.some(isRethought)) doubtEarlier(reply, upToLast)
}
