import { uniqBy } from 'es-toolkit'
import { charactersIn, doerOf, isDice, joinedWords } from '../items'
import * as english from '../language/english'
import { ask, questions, questionsOfCount } from '../questions'
import type { PhraseInPlace } from '../reply-state'
import { hasName, isAmidStrange } from '../words/phrase'
import { repeats, type Count } from '../words/repeats'
import { offerOf } from './offers'
import type { Listed } from './order-list'
import { repeatFor } from './sense'

/** "Twice" or "make that 3" changes the order before it. */
function changeLast({ reply, sentence: { words } }: PhraseInPlace, repeating: Count): boolean {
  // In "Ann 2, Bo 4. Ann twice", it is Ann's.
  const [doer] = reply.clause.about
  const item = reply.orders.items.findLast((one) => !doer || charactersIn([one]).includes(doer))
  if (!item) return false
  reply.clause.items.push(item)
  if (questionsOfCount.has(item.question)) item.question = undefined
  item.question ??= repeating.doubt
  if (!item.words.includes(words)) item.words = joinedWords([item.words, words])
  item.meanings = item.meanings.map((one) => {
    const { repeat: given } = repeating
    if (one.kind === 'wanted' && given?.kind === 'times') return { ...one, quantity: given.times }
    const offer = offerOf(one, reply.player.workers)
    const repeat = offer ? repeatFor(offer, repeating, reply.vocabulary) : 'How often?'
    if (typeof repeat !== 'string') return { ...one, repeat }
    item.question ??= repeat
    return one
  })
  reply.clause.corrects = reply.isCorrecting
  reply.isCorrecting = false
  return true
}

/** Reads a phrase that only says how often, such as "twice", and says whether it changed an order. */
export function readLoneRepeat(at: PhraseInPlace): boolean {
  const { phrase, repeating, sentence, joint } = at
  if (isAmidStrange(phrase) || !(repeats(repeating) || repeating.doubt)) return false
  // "I think about it daily" repeats nothing.
  if (/\b(?:i|s?he|we|they|you) (?!will|want|do|mean|need|can)/.test(repeating.rest)) return false
  // In "a shield and a sword, twice", the count may be of both.
  const sharers =
    repeating.repeat?.kind === 'times' ? sentence.items : uniqBy(sentence.items, doerOf)
  if (sharers.length > 1 && /^[,)]$/.test(joint)) ask(sentence.items, 'Which of these is repeated?')
  return changeLast(at, repeating)
}

/** In "a shield (2)", the number is a count, unless it is the shield's own on their statement. */
function isTrailingCount(at: PhraseInPlace, last: Listed, times: number): boolean {
  const [was] = last.item.meanings
  const isItsNumber = at.reply.options.some(
    ({ number, offer }) => number === times && was?.kind === 'order' && offer === was.offer,
  )
  const followsName =
    !!at.sentence.previous?.gave && !last.isByNumber && english.explainingSign.test(at.joint)
  return followsName && !isItsNumber && /^(?:just |only )?\d+(?: please| pls)?$/.test(at.text)
}

/** What a number that is known to be a count does to the last order. */
function newCount(
  { reply, phrase, saysMakeIt }: PhraseInPlace,
  last: Listed,
  times: number,
): Count {
  const repeat = { kind: 'times', times, ofThings: !last.isByNumber } as const
  // It may mend a die instead, or any of several orders, as in "make one of them 3".
  const { newest } = reply
  if ((newest && isDice(newest)) || phrase.numbers.length > 1)
    return { repeat, doubt: questions.stillStands }
  const [was] = last.item.meanings
  if (was?.kind !== 'order') return { repeat }
  switch (was.repeat?.kind) {
    case 'times':
      return { repeat }
    // In "until I have 8. Make it 10", the number is a new end.
    case 'until-stock':
      return {
        until: { quantity: times, words: '' },
        doubt: saysMakeIt ? undefined : questions.whenToStop,
      }
    case 'until-money':
    case 'days':
      return { repeat, doubt: questions.whenToStop }
    default: {
      const mayBeOption = reply.isCorrecting && (last.isByNumber || !saysMakeIt)
      return { repeat, doubt: mayBeOption ? `Number ${times}, or ${times} times?` : undefined }
    }
  }
}

/** The count that a lone number gives to the order before it, as in "make that 3", if it gives one. */
function countIn(at: PhraseInPlace): Count | undefined {
  const { reply, phrase } = at
  const { last } = reply.orders
  const [times] = phrase.numbers
  const isLone =
    !hasName(phrase) && !isAmidStrange(phrase) && !phrase.isNegated && phrase.option === undefined
  if (times === undefined || !last || !isLone || at.repeating.repeat) return undefined
  const isCount =
    at.saysMakeIt ||
    /\bof (?:them|those|these)\b/.test(at.text) ||
    (reply.isCorrecting && !last.isByNumber)
  if (isCount) return newCount(at, last, times)
  if (!isTrailingCount(at, last, times)) return undefined
  return { repeat: { kind: 'times', times, ofThings: true }, doubt: `Does ${times} say how many?` }
}

/** Reads a number as the count of the order before it. It gives undefined if the number is no count. */
export function readLoneCount(at: PhraseInPlace): boolean | undefined {
  if (at.saysMakeIt && !at.reply.orders.last && !hasName(at.phrase))
    at.sentence.doubt ??= questions.whatChanges
  const count = countIn(at)
  return count && changeLast(at, count)
}
