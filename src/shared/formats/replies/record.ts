import type { Clause } from './clauses'
import type { Thrown } from './dice'
import type { ReplyState, Sentence } from './reply-state'
import type { Item } from './types'

export function addDice(reply: ReplyState, thrown: Thrown, words: string): void {
  if (reply.isCorrecting) reply.dice.doubt()
  reply.isCorrecting = false
  // A row of dice below two characters' orders need not be the last one's.
  const ordered = reply.orders
    .itemsOf(reply.orders.message)
    .map(({ meanings }) => meanings[0]?.character)
  const waiting = reply.player.workers.filter(
    (one) => ordered.includes(one.id) && one.diceWanted.length > 0 && !reply.dice.has(one),
  )
  const named = reply.workersIn(words)
  const isShared = waiting.length > 1 && named.length === 0
  const whose =
    [reply.doers, named.length === 1 ? named : [], waiting].find(({ length }) => length > 0) ?? []
  reply.dice.add(thrown, words, isShared ? waiting : whose)
}

/** Puts an order in its place among the others, or in the place of one that it corrects. */
export function place(
  reply: ReplyState,
  item: Item,
  isByNumber: boolean,
  { text, joint }: Clause,
  sentence: Sentence,
): void {
  const isNext = /then|plus|also|after/.test(joint) && !/\binstead\W*$/i.test(sentence.words)
  const isExtra = isNext || /\b(?:also|too|another|more|add|extra)\b/.test(text)
  // One correction covers each character that its sentence names, as in "oops, Ann 2, Bo 1".
  const doer = item.meanings[0]?.character
  const isCorrectedToo =
    reply.clauses.some((one) => one.sentence === sentence && one.corrects) &&
    sentence.items.every(({ meanings }) => meanings[0]?.character !== doer)
  if ((reply.isCorrecting || isCorrectedToo) && !isExtra) {
    if (reply.hasEarlier && !reply.orders.last)
      item.question ??=
        'This changes an order that you accepted before. Give it, and cancel that one?'
    const isCounted =
      isByNumber || /\d|\ban?\b/.test(text) || item.meanings.some((one) => 'repeat' in one)
    const mendsName =
      item.question === 'How many?' ||
      (!isCounted && /\bmeant?\b|^correction\b/.test(sentence.words))
    reply.clause.corrects = reply.orders.correct(item, isByNumber, mendsName)
  } else {
    const isFirst = /^(?:but first|before that)$/.test(joint) || /\bfirst(?: though)?$/.test(text)
    const before = isFirst
      ? Infinity
      : (joint === 'after' || sentence.isBackwards) && sentence.items.length > 0
        ? 1
        : 0
    // Not everyone means the same by "dig, after I rest".
    if (joint === 'after' && /(?:,|\band) after (?:i|he|she|we)\b/i.test(sentence.words))
      for (const one of [...sentence.items, item]) one.question ??= 'Which comes first?'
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
  const isForTwo = new Set(items.map(({ meanings }) => meanings[0]?.character)).size > 1
  const words = unknown.filter((word) => !/^(?:both|everyone|everybody)$/.test(word) || !isForTwo)
  reply.clause.isStrange = items.length > 0 && words.length > 0 && !/then/.test(reply.clause.joint)
  // In "1 and 2 look dear", the words are about the whole list.
  const first = reply.clauses.findLastIndex((one) => one.joint !== 'and' || !one.isTerse)
  const listed = reply.clauses
    .slice(first)
    .filter((one) => one.isTerse && one.sentence === reply.clause.sentence)
  for (const item of words.length > 0 ? [...items, ...listed.flatMap((one) => one.items)] : [])
    item.question ??= `Does “${words.join(' ')}” change this?`
}
