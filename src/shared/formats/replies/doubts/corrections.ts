import { dropWhile, takeWhile } from 'es-toolkit'
import type { Pausing } from '../../../finish'
import { doerOf, isDice, itemsOf } from '../items'
import * as cues from '../language/cues'
import * as english from '../language/english'
import { ask, questions } from '../questions'
import type { ReadClause, ReplyState } from '../reply-state'
import { Talk } from '../words/talk'
import type { Vocabulary } from '../words/vocabulary'

// There are more ways to correct a reply than the reader knows, and half a correction gives wrong
// orders. So one is trusted only if all of it was understood. Otherwise the GM is asked about all.

/** It has a number or a name, and so could say what should be done instead. */
function isSpecific(clause: ReadClause, vocabulary: Vocabulary): boolean {
  const { words, namesWork } = new Talk(clause, vocabulary)
  const isShortName = words.length < 3 && words.some((_, at) => vocabulary.mentionAt(words, at))
  return (
    clause.items.length > 0 ||
    /\d/.test(clause.text) ||
    namesWork ||
    isShortName ||
    words.some((word) => vocabulary.personCalled(word))
  )
}

function mayCorrect(clause: ReadClause, next: ReadClause | undefined, reply: ReplyState): boolean {
  const { joint, text, message, sentence, corrects } = clause
  const said = `${joint} ${text}`.replace(/^\W+/, '')
  // "Bo digs. ANN digs" stresses the name that was meant.
  const isStressed =
    reply.workersIn(/^\p{Lu}{3,}(?= \p{Ll})/u.exec(sentence.words)?.[0] ?? '').length > 0
  if (corrects || isStressed || cues.correcting.test(said)) return true
  // After a lone "sorry", it is the next clause that says what was meant.
  const telling =
    next?.message === message &&
    !isSpecific(clause, reply.vocabulary) &&
    new Talk(clause, reply.vocabulary).words.length < 3
      ? next
      : clause
  // One word is too short to be an excuse, as "backwards" is in "sorry, backwards".
  const isCurt =
    telling.sentence === sentence &&
    telling !== clause &&
    /^\p{L}+$/u.test(telling.text) &&
    !english.courtesies.has(telling.text)
  return cues.faintlyCorrecting.test(said) && (isCurt || isSpecific(telling, reply.vocabulary))
}

/** Whether a correction changed something, added nothing beside what it left, and has no stray number. */
function isWhollyRead(said: readonly ReadClause[], reply: ReplyState): boolean {
  const message = reply.clauses.filter((one) => one.message === said[0]?.message)
  const hasChanged =
    reply.cancellations.length > 0 ||
    message.some(({ corrects, isUnderstood }) => corrects || isUnderstood)
  const own = itemsOf(said)
  const added = said.flatMap(({ items, corrects }) => (corrects ? [] : items))
  const left = reply.items.filter((item) => !own.includes(item))
  const isBesideOld = added.some((item) =>
    left.some(
      (old) =>
        !reply.cancellations.includes(old) &&
        doerOf(old) === doerOf(item) &&
        isDice(old) === isDice(item),
    ),
  )
  const hasStray = message.some(
    (one) =>
      one.items.length === 0 &&
      !one.isUnderstood &&
      !/\b(?:have|has|got|keep|out of)\b/.test(one.text) &&
      isSpecific(one, reply.vocabulary) &&
      !new Talk(one, reply.vocabulary).hasTopic,
  )
  return hasChanged && !isBesideOld && !hasStray && reply.items.every(({ question }) => !question)
}

/** The clauses from the first that may correct an order to the end of its message. */
function* firstCorrection(reply: ReplyState): Pausing<ReadClause[]> {
  const later = dropWhile(reply.clauses, (one) => one.items.length === 0).slice(1)
  for (const [at, clause] of later.entries()) {
    if (mayCorrect(clause, later[at + 1], reply))
      return takeWhile(later.slice(at), ({ message }) => message === clause.message)
    yield
  }
  return []
}

export function* askAboutCorrections(reply: ReplyState): Pausing<void> {
  const { items } = reply
  const said = yield* firstCorrection(reply)
  const isInDoubt =
    said.length > 0
      ? !isWhollyRead(said, reply)
      : items.some(({ question }) => question === questions.stillStands)
  const reachesDice = said.some(
    ({ text }) => cues.ofDice.test(text) || /\d|\b(?:roll|dice)/.test(text),
  )
  if (isInDoubt)
    ask(
      items.filter((item) => reachesDice || !isDice(item)),
      questions.stillStands,
    )
}
