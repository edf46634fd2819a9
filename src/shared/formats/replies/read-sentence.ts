import { clausesIn, plainSentence } from './clauses'
import { ifObtainable } from './cues'
import * as english from './english'
import { dropGlosses } from './glosses'
import { principals, whoOf } from './meanings'
import { withTalkParted } from './part-talk'
import { hasWork, phrasesIn } from './phrases'
import { readClause } from './read-clause'
import { rejoined } from './rejoin'
import type { ReplyState, Sentence } from './reply-state'
import { Talk } from './talk'

/** The player tells what they are doing themselves. */
const ofRealLife =
  /\b(?:irl|in real life)\b|^(?:im )?(?:working|studying|drinking|cooking), (?:sorry|1 sec|brb)/

/** Nobody asks whether just three can be made, unless they want three. */
const countedRequest = /\b(?:[2-9]|\d\d) \p{L}+(?: \p{L}+)?s$|\bx\d+$/u

function withoutIfObtainable(text: string): string {
  const isWish = text.split(' ').some((word) => english.wanting.has(word))
  return isWish ? text.replace(ifObtainable, '') : text
}

/** Decides whom a sentence is about and how sure it is, and reads each of its clauses. */
export function readSentence(reply: ReplyState, words: string, marked: string): void {
  const last = Math.max(0, ...reply.options.map(({ number }) => number))
  const text = withoutIfObtainable(plainSentence(marked))
    .replace(/\b(?:the last (?:1|one)|(?:the )?last (?:option|choice))\b(?! was)/, `option ${last}`)
    .replace(/\bwhile (?=(\p{L}+))/u, (said, word: string) =>
      reply.vocabulary.personCalled(word) ? ', ' : said,
    )
  const label = /^(?:for )?(\p{L}+)(?: \p{L}+)?(?::|$)/u.exec(text)?.[1] ?? ''
  if (reply.vocabulary.personCalled(label) === null && (text.includes(':') || !text.includes(' ')))
    reply.isUnderAnother = true
  else if (reply.workersIn(words).length > 0 || /^(?:i|ill|im|me)\b/.test(text))
    reply.isUnderAnother = false
  const sentence: Sentence = { words, items: [], isAnothers: reply.isUnderAnother }
  const isNamed = reply.workersIn(words).length > 0
  const isHeading =
    text.includes(':') || text.split(' ').every((one) => reply.vocabulary.personCalled(one))
  if (isNamed) reply.isUnderName = isHeading && !!reply.vocabulary.personCalled(label)
  const [hand] = reply.doers.filter(({ isStaff }) => isStaff)
  if (hand && !isNamed && !reply.isUnderName && !/^(?:i|ill|im|me|he|she|then|and)\b/.test(text))
    sentence.doubt = `Is this for ${hand.name} too?`
  if (reply.doers.length > 1 && !isNamed && !/\b(?:both|they|then)\b/.test(text))
    sentence.doubt = whoOf(reply.doers)
  if (ofRealLife.test(text) && !/\bin game\b|\bwish\b/.test(text))
    sentence.doubt = 'Is this an order?'
  // One who plays several names them, so "I'm cooking" is likely about dinner.
  if (
    /^im \w+ing$/.test(text) &&
    reply.doers.length === 0 &&
    principals(reply.player.workers).length > 1
  )
    sentence.doubt = 'Is this an order?'
  const clauses = withTalkParted(rejoined(clausesIn(text), reply.vocabulary), reply.vocabulary)
  // A "maybe" in a reason, or in talk of something else, is not about the order.
  const ordering = clauses
    .filter(
      (one) =>
        !one.isTalk &&
        (phrasesIn(one.text, reply.vocabulary).some(hasWork) ||
          english.sameAgain.test(one.text) ||
          !new Talk(one, reply.vocabulary).hasTopic),
    )
    .map((one) => `${one.joint} ${one.text.replace(english.reasons, '')}`)
    .join(' ')
  sentence.isConditional = english.conditions.test(ordering) || /\b(?:if|unless)\b/.test(text)
  sentence.isBackwards = /^before\b(?! that)/.test(text)
  if (sentence.isConditional) sentence.doubt = 'It depends on something. Should it be given?'
  else if (english.hedges.test(ordering))
    sentence.doubt = 'They do not seem sure. Should it be given?'
  // Among others' messages, "send him for moss" may be advice to one of them.
  if (
    reply.isInChat &&
    reply.doers.length === 0 &&
    !isNamed &&
    /^\W*(?:send|tell|get|make) (?:him|her|them)\b/i.test(words)
  )
    sentence.doubt ??= 'Who is to do this?'
  const earlier = reply.orders.ofThisMessage
  let about: string[] = []
  const asks = /\?\W*$/.test(words)
  const isPolite = english.politeness.test(text) || (reply.isPolite && english.request.test(text))
  for (const [at, clause] of clauses.entries()) {
    const isLast = clauses.slice(at + 1).every((one) => /^(?:after|then|or)$/.test(one.text))
    const isRequest = english.request.test(clause.text)
    sentence.isOver ||=
      english.questionOpening.test(clause.text) &&
      (asks || !/^when|^what (?:i|s?he) /.test(clause.text))
    sentence.isOver ||= asks && /^(?:is|are|has|have|was|would|will|should)\b/.test(clause.text)
    const isCounted =
      countedRequest.test(clause.text) ||
      reply.workersIn(clause.text).length > 0 ||
      /^(?:could |can you |can i (?:do|have|get) )/.test(clause.text)
    const isMeant =
      reply.isPolite || isCounted || (!asks && /^\w+ (?:i|s?he|we) /.test(clause.text))
    if (isRequest ? !isMeant : asks && isLast && !isPolite)
      sentence.doubt ??= 'Is this an order, or only a question?'
    // Somebody else's name in a condition does not make the rest theirs.
    if (/^(?:if|unless)\b/.test(clauses[at - 1]?.text ?? ''))
      sentence.isAnothers = reply.isUnderAnother
    // In "Ann needs one, so 2 shields", the player speaks of their own work again.
    if (
      clause.joint === 'so' &&
      !reply.isUnderAnother &&
      !/\b(?:s?he|him|her|they|them)\b|^\w+[^s]s\b/.test(clause.text)
    )
      sentence.isAnothers = false
    const named = reply.workersIn(clause.text)
    if (named.length > 0) about = named.map(({ id }) => id)
    reply.clauses.push({ ...clause, message: reply.orders.message, sentence, about, items: [] })
    if (clause.isTalk) sentence.hasUnread = true
    else readClause(reply, clause, sentence)
    reply.clause.isAside = !sentence.isConditional && (sentence.isOver || sentence.isAnothers)
  }
  dropGlosses(reply, sentence, earlier)
  // Among numbers that are no options, one that happens to be is no order.
  if (sentence.items.some(({ question }) => question?.startsWith('There is no number')))
    for (const { items, isTerse, text: said } of reply.clauses.filter(
      (one) => one.sentence === sentence,
    ))
      for (const item of isTerse && /^\d+$/.test(said) ? items : [])
        item.question ??= 'Is this what is meant?'
  if (/\beach\b(?! day)/.test(text) && reply.doers.length < 2 && !/\buntil\b/.test(text))
    for (const item of sentence.items) item.question ??= 'How many of each?'
  if (sentence.hasUnread || sentence.isOver) reply.unread.push(words)
}
