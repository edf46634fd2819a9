import { chunk } from 'es-toolkit'
import { doerOf } from '../items'
import * as english from '../language/english'
import { ask, questions, whoOf } from '../questions'
import type { ReplyState, Sentence } from '../reply-state'
import type { Meaning } from '../types'
import { hasWork, type Phrase } from '../words/phrase'
import { phrasesIn } from '../words/phrases'
import { repeatIn, repeats } from '../words/repeats'
import { unknownIn } from '../words/talk'
import { offerOf, principals } from './offers'
import { askAbout, place } from './record'

/** Whether the words beside "same again" leave it an order for the player's own characters. */
function isOwnRepeat(phrase: Phrase, text: string): boolean {
  const isOthers = phrase.isAnothers || phrase.hasStranger
  const saysMore =
    hasWork(phrase) || phrase.isNegated || phrase.isReport || phrase.strange.before > 0
  return !isOthers && !saysMore && !/\b(?:heres?|this) (?:is )?what\b/.test(text)
}

/** A lone "same" among other words may only agree with somebody. */
function mayOnlyAgree({ isInChat }: ReplyState, text: string, { words }: Sentence): boolean {
  const isOneWord = /^(?:same|again|repeat)$/.test(english.sameAgain.exec(text)?.[0] ?? '')
  const isOrdered =
    /\b(?:both|week|do)\b|^(?:the )?(?:same|again|repeat) (?:please|pls|plz|thanks)$/.test(text) ||
    /\bsame for\b/i.test(words)
  return isOneWord && !isOrdered && (isInChat || words.includes(' '))
}

/** "Same here" and "the same as Ann" may copy another's orders. */
function mayCopy(
  { vocabulary }: ReplyState,
  text: string,
  rest: string,
  { items }: Sentence,
): boolean {
  const namesOther = rest.split(' ').some((word) => vocabulary.personCalled(word) === null)
  return (
    namesOther || /\b(?:here|too)\b/.test(text) || (/\bthe same$/.test(text) && items.length > 0)
  )
}

/** Reads "same again", and says whether the clause was that. */
export function readAgain(reply: ReplyState, text: string, sentence: Sentence): boolean {
  if (!english.sameAgain.test(text) || /\bon repeat\b/.test(text) || sentence.isAnothers)
    return false
  const repeating = repeatIn(text.replace(english.sameAgain, ''))
  const [phrase, ...more] = phrasesIn(repeating.rest, reply.vocabulary)
  if (!phrase || more.length > 0 || !isOwnRepeat(phrase, text)) return false
  if (/^\W*again\W*$/.test(text) && sentence.items.length > 0) return true

  const { workers } = reply.player
  const named = workers.filter(({ id }) => phrase.doers.includes(id) || phrase.forWhom === id)
  if (named.length > 0) reply.doers = named
  const isForAll = /\b(?:both|everyone|all)\b/.test(text)
  const who = reply.doers.length > 0 && !isForAll ? reply.doers : principals(workers)
  // After other orders, "repeat" may be about those.
  const before = reply.orders.itemsOfThisMessage.filter(
    (item) => !reply.isCorrecting && who.some(({ id }) => id === doerOf(item)),
  )
  ask(before, questions.howManyTimes)
  const isUnclear =
    before.length > 0 ||
    repeats(repeating) ||
    mayCopy(reply, text, repeating.rest, sentence) ||
    (named.length === 0 && mayOnlyAgree(reply, text, sentence))
  const doubt = sentence.doubt ?? (isUnclear ? 'Are their own last orders meant?' : undefined)
  const all = who.map(({ id }): Meaning => ({ kind: 'again', character: id }))
  for (const meanings of who === reply.doers || isForAll ? chunk(all, 1) : [all]) {
    const item = {
      words: sentence.words,
      meanings,
      question: meanings.length > 1 ? whoOf(who) : doubt,
    }
    place(reply, item, false, { text, joint: '' }, sentence)
  }
  askAbout(reply, unknownIn(repeating.rest, reply.vocabulary))
  return true
}

/** Reads "Pip too", which gives Pip the one order before it, and says whether the clause was that. */
export function readLikewise(reply: ReplyState, text: string, sentence: Sentence): boolean {
  const [worker] = reply.workersIn(/^(\p{L}+) too$/u.exec(text)?.[1] ?? '')
  const [item, ...others] = worker ? reply.orders.itemsOfThisMessage : []
  if (!worker || !item || others.length > 0 || reply.orders.last?.isByNumber) return false
  const meanings = item.meanings.map((one) => ({ ...one, character: worker.id }))
  if (meanings.some((one) => one.kind === 'order' && !offerOf(one, [worker]))) return false
  const question = item.question ?? sentence.doubt
  reply.doers = [worker]
  place(reply, { words: sentence.words, meanings, question }, false, { text, joint: '' }, sentence)
  return true
}
