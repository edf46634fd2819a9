import type { Thrown } from '../dice/thrown'
import { doerOf, itemsOf } from '../items'
import * as english from '../language/english'
import { firstFilled } from '../lists'
import { ask, questions } from '../questions'
import type { ReplyState, Sentence } from '../reply-state'
import type { Item } from '../types'
import type { Clause } from '../words/clauses'

export function addDice(reply: ReplyState, thrown: Thrown, words: string): void {
  if (reply.isCorrecting) reply.dice.doubt()
  reply.isCorrecting = false
  const ordered = reply.orders.itemsOfThisMessage.map(doerOf)
  const waiting = reply.player.workers.filter(
    (one) => ordered.includes(one.id) && one.diceWanted.length > 0 && !reply.dice.has(one),
  )
  const named = reply.workersIn(words)
  // A row of dice below two characters' orders need not be the last one's.
  const isShared = waiting.length > 1 && named.length === 0
  const whose = firstFilled(reply.doers, named.length === 1 ? named : [], waiting)
  reply.dice.add(thrown, words, isShared ? waiting : whose)
}

function correctWith(reply: ReplyState, item: Item, isByNumber: boolean, text: string): void {
  if (reply.hasEarlier && !reply.orders.last)
    item.question ??=
      'This changes an order that you accepted before. Give it, and cancel that one?'
  const isCounted =
    isByNumber || /\d|\ban?\b/.test(text) || item.meanings.some((one) => 'repeat' in one)
  const mendsName =
    item.question === questions.howMany ||
    (!isCounted && /\bmeant?\b|^correction\b/.test(item.words))
  reply.clause.corrects = reply.orders.correct(item, isByNumber, mendsName)
}

/** How many of the newest orders a clause puts its own ahead of. */
function placesAhead({ text, joint }: Clause, { isBackwards, items }: Sentence): number {
  if (/^(?:but first|before that)$/.test(joint) || /\bfirst(?: though)?$/.test(text))
    return Infinity
  return (joint === 'after' || isBackwards) && items.length > 0 ? 1 : 0
}

/** Puts an order in its place among the others, or in the place of one that it corrects. */
export function place(
  reply: ReplyState,
  item: Item,
  isByNumber: boolean,
  clause: Clause,
  sentence: Sentence,
): void {
  const { text, joint } = clause
  const isNext = /then|plus|also|after/.test(joint) && !/\binstead\W*$/i.test(sentence.words)
  const isExtra = isNext || english.oneMore.test(text)
  // One correction covers each character that its sentence names, as in "oops, Ann 2, Bo 1".
  const isCorrectedToo =
    !itemsOf(reply.clausesOfSentence).map(doerOf).includes(doerOf(item)) &&
    reply.clausesOfSentence.some(({ corrects }) => corrects)
  if ((reply.isCorrecting || isCorrectedToo) && !isExtra) correctWith(reply, item, isByNumber, text)
  else {
    // Not everyone means the same by "dig, after I rest".
    if (joint === 'after' && /(?:,|\band) after (?:i|he|she|we)\b/i.test(sentence.words))
      ask([...sentence.items, item], 'Which comes first?')
    const before = placesAhead(clause, sentence)
    reply.orders.add(item, isByNumber, {
      isExtra,
      before,
      isListed: joint === 'and',
      isBracketed: joint === '(',
    })
  }
  reply.isCorrecting = false
  sentence.items.push(item)
  reply.clause.items.push(item)
}

/** Asks about the clause's orders if it has words that were not understood. */
export function askAbout(reply: ReplyState, unknown: readonly string[]): void {
  const { items } = reply.clause
  const isForTwo = new Set(items.map(doerOf)).size > 1
  const words = unknown.filter((word) => !/^(?:both|everyone|everybody)$/.test(word) || !isForTwo)
  reply.clause.isStrange = items.length > 0 && words.length > 0 && !/then/.test(reply.clause.joint)
  // In "1 and 2 look dear", the words are about the whole list.
  const first = reply.clauses.findLastIndex((one) => one.joint !== 'and' || !one.isTerse)
  const listed = reply.clauses
    .slice(first)
    .filter((one) => one.isTerse && one.sentence === reply.clause.sentence)
  if (words.length > 0)
    ask([...items, ...itemsOf(listed)], `Does “${words.join(' ')}” change this?`)
}
