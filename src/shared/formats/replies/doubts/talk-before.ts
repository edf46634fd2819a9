import { namesDice } from '../dice/typed'
import { isDice, itemsOf, ordersOf } from '../items'
import * as cues from '../language/cues'
import * as english from '../language/english'
import type { ReadClause } from '../reply-state'
import type { Item } from '../types'
import { repeatIn } from '../words/repeats'
import { plain } from '../words/stems'
import type { Talk } from '../words/talk'
import type { Surroundings } from './surroundings'
import { changedBefore } from './talk-after'

// Talk before an order is mostly greeting or story, unless it says when, whether or whose.

/** It refuses something, or tells of the past. */
const isWary = (talk: Talk): boolean =>
  talk.refuses || talk.words.some((word) => english.pastWords.has(word))

/** One word that opens a sentence may be a name that the table does not know. */
const isLoneWord = ({ opensSentence, talk }: Surroundings): boolean =>
  opensSentence && talk.words.length === 1 && talk.hasTopic

function isHeading({ clause: { sentence }, laterInSentence: [next] }: Surroundings): boolean {
  return next ? next.joint === ':' : /:\W*$/.test(sentence.words)
}

/** Whether a heading may stand over something other than the player's own orders. */
function isOddHeading(around: Surroundings): boolean {
  const { talk, clause } = around
  const isUnclear =
    !talk.hasTopic &&
    !talk.isManners &&
    clause.about.length === 0 &&
    !talk.words.every(english.isFiller)
  return isHeading(around) && (talk.hasStranger || isWary(talk) || isLoneWord(around) || isUnclear)
}

/** Whether talk may put what follows in somebody else's mouth. */
function speaksForOther(around: Surroundings, next: ReadClause): boolean {
  const { talk, clause } = around
  if (talk.namesOther && cues.reporting.test(clause.text)) return true
  if (next.sentence === clause.sentence) return false
  const goesOn = /^(?:then|and|he|she|they)\b/i.test(next.sentence.words)
  const mayBeName = isLoneWord(around) && /^\p{Lu}\p{Ll}+$/u.test(clause.sentence.words)
  return mayBeName || (goesOn && (talk.namesOther || talk.hasStranger))
}

/** Whether talk sets all that follows in another time, or in a list of something other than orders. */
function framesRest(around: Surroundings, next: ReadClause): boolean {
  const {
    talk,
    clause: { text, sentence },
  } = around
  const isClose = !talk.hasTopic || isHeading(around) || next.sentence === sentence
  return (
    cues.framing.test(text) ||
    (isClose && english.laterOn.test(text)) ||
    (isWary(talk) && english.forwardReference.test(talk.words.join(' '))) ||
    speaksForOther(around, next) ||
    isOddHeading(around)
  )
}

/** In "Bo says he will dig. I'm doing 1", the second sentence is the player's own order after all. */
function isOwnAfterAll(around: Surroundings, { sentence, text }: ReadClause): boolean {
  const isNewSentence = sentence !== around.clause.sentence
  return around.talk.namesOther && !isHeading(around) && isNewSentence && /^i(?:m|ll)? /.test(text)
}

/** Whether the words just before some dice may say that they are not this week's rolls. */
function disownsDice({
  clause: { text, sentence },
  talk,
  laterInSentence: [next],
}: Surroundings): boolean {
  // A semicolon stands where dice touch other words, with no comma between.
  if (!next || !/^[;:]$/.test(next.joint) || !next.items.some(isDice)) return false
  const isOthers = talk.namesOther || talk.hasStranger
  const hasCue = cues.beforeDice.test(text) || cues.ofDice.test(text)
  return !namesDice(sentence.words) || isWary(talk) || isOthers || hasCue
}

/** Whether talk bears on the orders in the rest of its own sentence. */
function qualifiesSentence({ clause, talk, laterInSentence: [next] }: Surroundings): boolean {
  if (!next) return false
  const takesWeek =
    clause.about.length > 0 && !talk.namesWork && repeatIn(clause.text).repeat?.kind === 'all-week'
  const isCause = next.joint === 'so' || (talk.namesWork && !/then/.test(next.joint))
  return takesWeek || (!talk.hasTopic && !isCause && talk.bears(false))
}

/** The orders and dice after a clause that it may change. */
export function changedAfter(around: Surroundings): Item[] {
  const { clause, talk, laterInMessage } = around
  const [next] = laterInMessage
  if (!next || (clause.isAside && english.questionOpening.test(clause.text))) return []
  if (framesRest(around, next))
    return itemsOf(laterInMessage.filter((one) => !isOwnAfterAll(around, one)))
  if (disownsDice(around)) return next.items
  if (qualifiesSentence(around) || (clause.joint === 'after' && cues.bearing.test(talk.said)))
    return ordersOf(around.laterInSentence)
  // Between two orders, it may put the second in the place of the first.
  return changedBefore(around).every(isDice) ? [] : ordersOf(laterInMessage).slice(0, 1)
}

/** What follows "Know what would be daft?" may be its answer, and no order. */
export function answers({
  clause: { sentence },
  asks,
  laterInMessage,
  laterInSentence,
}: Surroundings): Item[] {
  const said = plain(sentence.words)
  const isRiddle = /\b(?:know|guess) (?:what|whats|which)\b/.test(said)
  const isOpen = asks && /\b(?:what|whats|which)\b/.test(said) && !/\bwhat time/.test(said)
  const answer = laterInMessage.find((one) => one.sentence !== sentence)?.sentence
  const changesSubject = /^\W*(?:anyways?|also|please)\b/i.test(answer?.words ?? '')
  if (changesSubject || !(isRiddle || isOpen)) return []
  return ordersOf([
    ...(isRiddle ? laterInSentence : []),
    ...laterInMessage.filter((one) => one.sentence === answer),
  ])
}
