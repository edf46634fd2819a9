import * as english from './english'
import { offerOf, principals, whoOf } from './meanings'
import { hasWork, phrasesIn } from './phrases'
import { askAbout, place } from './record'
import { repeatIn } from './repeats'
import type { ReplyState, Sentence } from './reply-state'
import type { Meaning } from './types'
import { unknownIn } from './talk'

/** Reads "same again", and says whether the clause was that. */
export function readAgain(reply: ReplyState, text: string, sentence: Sentence): boolean {
  if (!english.sameAgain.test(text) || /\bon repeat\b/.test(text)) return false
  const { rest, repeat, until } = repeatIn(text.replace(english.sameAgain, ''))
  const [phrase, ...more] = phrasesIn(rest, reply.vocabulary)
  if (!phrase || more.length > 0 || hasWork(phrase) || phrase.isNegated || phrase.isReport)
    return false
  const namesOther = rest.split(' ').some((word) => reply.vocabulary.personCalled(word) === null)
  if (/\b(?:heres?|this) (?:is )?what\b/.test(text)) return false
  if (phrase.isAnothers || phrase.hasStranger || phrase.strange.before > 0 || sentence.isAnothers)
    return false
  if (/^\W*again\W*$/.test(text) && sentence.items.length > 0) return true
  const { workers } = reply.player
  const named = workers.filter(({ id }) => phrase.doers.includes(id) || phrase.forWhom === id)
  if (named.length > 0) reply.doers = named
  const isForAll = /\b(?:both|everyone|all)\b/.test(text)
  const who = reply.doers.length > 0 && !isForAll ? reply.doers : principals(workers)
  const isBare =
    /^(?:same|again|repeat)$/.test(english.sameAgain.exec(text)?.[0] ?? '') &&
    named.length === 0 &&
    !/\b(?:both|week|do)\b|^(?:the )?(?:same|again|repeat) (?:please|pls|plz|thanks)$/.test(text) &&
    !/\bsame for\b/i.test(sentence.words) &&
    (reply.isInChat || sentence.words.includes(' '))
  // After other orders, "repeat" may be about those.
  const before = reply.orders
    .itemsOf(reply.orders.message)
    .filter(({ meanings }) => who.some(({ id }) => id === meanings[0]?.character))
  const follows = before.length > 0 && !reply.isCorrecting
  if (follows) for (const item of before) item.question ??= 'How many times?'
  const isUnclear =
    follows ||
    repeat ||
    until ||
    namesOther ||
    isBare ||
    /\b(?:here|too)\b/.test(text) ||
    (/\bthe same$/.test(text) && sentence.items.length > 0)
  const question = sentence.doubt ?? (isUnclear ? 'Are their own last orders meant?' : undefined)
  const meanings = who.map(({ id }): Meaning => ({ kind: 'again', character: id }))
  const groups = who === reply.doers || isForAll ? meanings.map((one) => [one]) : [meanings]
  for (const group of groups) {
    const item = {
      words: sentence.words,
      meanings: group,
      question: group.length > 1 ? whoOf(who) : question,
    }
    place(reply, item, false, { text, joint: '' }, sentence)
  }
  askAbout(reply, unknownIn(rest, reply.vocabulary))
  return true
}

/** Reads "Pip too", which gives Pip the one order before it, and says whether the clause was that. */
export function readLikewise(reply: ReplyState, text: string, sentence: Sentence): boolean {
  const [worker] = reply.workersIn(/^(\p{L}+) too$/u.exec(text)?.[1] ?? '')
  const [item, ...others] = worker ? reply.orders.itemsOf(reply.orders.message) : []
  if (!worker || !item || others.length > 0 || reply.orders.last?.isByNumber) return false
  const meanings = item.meanings.map((one) => ({ ...one, character: worker.id }))
  if (meanings.some((one) => one.kind === 'order' && !offerOf(one, [worker]))) return false
  const question = item.question ?? sentence.doubt
  reply.doers = [worker]
  place(reply, { words: sentence.words, meanings, question }, false, { text, joint: '' }, sentence)
  return true
}
