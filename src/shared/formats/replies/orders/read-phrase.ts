import { doubtLeadIn } from '../doubts/glosses'
import { isPassing } from '../doubts/passing'
import { doubtOfNumber, isTally } from '../doubts/stray-numbers'
import * as english from '../language/english'
import { questions } from '../questions'
import type { PhraseInPlace } from '../reply-state'
import type { Item, Worker } from '../types'
import { blankPhrase, hasName, hasVerb, hasWork, type Phrase } from '../words/phrase'
import {
  beginsAfresh,
  carriedThing,
  continuesList,
  continuesReport,
  correctedActivity,
  correctsWish,
  followsTalk,
  isBare,
} from './carry-over'
import { readLoneCount, readLoneRepeat } from './change-count'
import { doersFor, doubtDoer, keepDoer } from './doers'
import { senseOf } from './meanings'
import { offerOf } from './offers'
import { doubtCancellations, readCancel } from './read-cancel'
import { place } from './record'
import { isWish, mayBeNew, opensWithMaking } from './wanted'

/** Asks about a thing with no verb, if the words round it tell of something other than making it. */
function doubtLoneThing(item: Item, { reply, repeating: { rest } }: PhraseInPlace): void {
  const offer = offerOf(item.meanings[0], reply.player.workers)
  const isHandled = !!offer?.makes && english.handling.test(rest)
  if (offer && (isHandled || english.leaving.test(rest))) item.question ??= questions.isAnOrder
}

/** In "a potion (2 moss)", the brackets say what it takes. */
function isIngredient({ reply, sentence, phrase, joint }: PhraseInPlace): boolean {
  const followsName = !!sentence.previous?.gave && !reply.orders.last?.isByNumber
  return joint === '(' && followsName && phrase.numbers.length > 0
}

/** "Same again, but no digging" is asked about as a whole. */
function doubtChangedAgain(item: Item, { reply, sentence, phrase, joint }: PhraseInPlace): void {
  const again = reply.orders.itemsOfThisMessage.find(
    ({ meanings }) => meanings[0]?.kind === 'again',
  )
  if (!again) return
  const isAmended = sentence.items.includes(again) && (joint === 'but' || reply.isCorrecting)
  if (phrase.isNegated || isAmended)
    item.question =
      again.question =
      sentence.doubt =
        'Their last orders, but with a change. Should this be given?'
}

/** Takes back the order that a refusal names, and says whether the refusal was understood. */
function refuse(item: Item, { reply, sentence, phrase, text }: PhraseInPlace): boolean {
  // In "the quarry, not the mine", the refusal is too vague to take back what was just said.
  if (item.meanings.length > 1 && sentence.items.length > 0 && /^not /.test(text)) return true
  const isRemoved = reply.orders.remove(item, !hasName(phrase))
  if (isRemoved) reply.isCorrecting = false
  return isRemoved
}

/** Adds an order to the reply, unless it is only talk, and says whether it did. */
function give(item: Item, at: PhraseInPlace, isLoneThing: boolean): boolean {
  const { reply, phrase, sentence, text } = at
  const isByNumber = !hasName(phrase)
  if (isByNumber && item.meanings.length === 0 && isTally(at)) return false
  const isUnasked =
    isLoneThing &&
    !phrase.wants &&
    item.meanings[0]?.kind === 'wanted' &&
    text.split(' ').length > 3
  if (item.question && (isUnasked || (isPassing(at) && !opensWithMaking(phrase, text)))) {
    reply.passing.push({ item, clause: reply.clause })
    return false
  }
  // In "not before 7", a number that follows no order is a time.
  if (isByNumber && /^(?:before|after)$/.test(at.joint) && sentence.items.length === 0) return false
  if (isByNumber) item.question ??= doubtOfNumber(at)
  doubtLeadIn(reply, item, sentence)
  place(reply, item, isByNumber, at, sentence)
  return true
}

/** Reads a phrase for one character. `written` is the phrase before anything was carried over to it. */
function readFor(
  named: Worker | undefined,
  at: PhraseInPlace,
  written: Phrase,
  wasBare: boolean,
): boolean {
  const { reply, sentence, phrase, repeating } = at
  const { table, vocabulary, options, player } = reply
  const setting = { table, vocabulary, options, workers: player.workers, named, clause: at.text }
  // In a list, a bare thing shares the verb before it, if that gives a clear order.
  const verbs = wasBare && phrase.thing && sentence.previous?.gave && sentence.previous.phrase.verbs
  const shared = verbs && senseOf({ ...phrase, verbs }, repeating, setting)
  const sharesVerb = !!shared && !shared.question
  const sense = sharesVerb ? shared : senseOf(phrase, repeating, setting)
  if (!sense) return false
  if (verbs && sharesVerb) written.verbs = verbs

  const item = { words: sentence.words, ...sense, question: sense.question ?? sentence.doubt }
  const isLoneThing = !!phrase.thing && !hasVerb(phrase) && !sharesVerb
  if (!named) keepDoer(item, at)
  if (isLoneThing) doubtLoneThing(item, at)
  doubtDoer(item, named, at)
  if (isLoneThing && isIngredient(at)) item.question ??= questions.isAnOrderToo
  doubtChangedAgain(item, at)
  if (phrase.isNegated) return refuse(item, at)
  if (!give(item, at, isLoneThing)) return false
  reply.clause.isTerse = wasBare && (!phrase.thing || phrase.numbers.length === 0)
  return true
}

/** Reads a phrase that names work, once what it leaves out is filled in from the one before it. */
function readWork(at: PhraseInPlace, written: Phrase): boolean {
  const { reply, sentence, phrase, text, joint } = at
  const previous = sentence.previous?.phrase
  const wasBare = isBare(phrase)
  if (previous && continuesList(at)) {
    if (previous.isNegated && joint !== ',') phrase.isNegated = true
    if (followsTalk(at) && joint !== ',') return false
    if (followsTalk(at) && !beginsAfresh(at)) sentence.doubt ??= questions.isAnOrder
    written.wants = phrase.wants = previous.wants && !previous.isNegated && !at.saysMakeIt
  }
  if (continuesReport(at)) sentence.doubt ??= questions.isAnOrder
  phrase.thing ??= carriedThing(at, wasBare)
  const activity = wasBare && correctedActivity(at)
  if (activity) phrase.verbs = [[activity]]
  if (wasBare && correctsWish(at)) phrase.wants = true

  if (!phrase.isNegated) doubtCancellations(reply, phrase)
  const gave = doersFor(at)
    .map((named) => readFor(named, at, written, wasBare))
    .includes(true)
  return gave || (!!phrase.isNegated && readCancel(reply, phrase, text, sentence))
}

/** Gives, changes or takes back the order in a phrase, and says whether it did. */
export function readPhrase(given: PhraseInPlace): boolean {
  const { reply, sentence, text } = given
  const phrase = { ...given.phrase }
  const at = { ...given, phrase }
  // The words of a condition are not understood, and the GM is asked about what follows them.
  const isCondition = sentence.isConditional && /^(?:if|unless|otherwise)\b/.test(text)
  if (isCondition && (phrase.verbs.length > 0 || phrase.thing?.isWhole))
    Object.assign(phrase, { isReport: false, strange: blankPhrase().strange })
  if (phrase.isReport) return false
  const asksForNew = !phrase.isNegated && mayBeNew(phrase, text) && isWish(text)
  if (hasWork(phrase) || phrase.wants || asksForNew)
    return readLoneCount(at) ?? readWork(at, given.phrase)
  if (phrase.isNegated) return !reply.orders.last && readCancel(reply, phrase, text, sentence)
  return readLoneRepeat(at)
}
