import type { Pausing } from '../../../finish'
import { dropGlosses } from '../doubts/glosses'
import {
  doubtsOfSentence,
  doubtTogether,
  isMeantRequest,
  opensQuestion,
  undecidedFrom,
} from '../doubts/sentence-doubts'
import * as cues from '../language/cues'
import * as english from '../language/english'
import { checkSize } from '../limits'
import { questions } from '../questions'
import type { ReplyState, Sentence } from '../reply-state'
import { clausesIn, plainSentence, type Clause } from '../words/clauses'
import { withTalkParted } from '../words/part-talk'
import { rejoined } from '../words/rejoin'
import { noteHeading } from './doers'
import { withoutQueuedWork, withoutSpared } from './queued-work'
import { readClause } from './read-clause'

/** A sentence in plain words, with those spelt out that depend on this player's names and statement. */
function plainText({ options, vocabulary }: ReplyState, marked: string): string {
  const last = Math.max(0, ...options.map(({ number }) => number))
  const text = plainSentence(marked)
  const isWish = text.split(' ').some((word) => english.wanting.has(word))
  return (
    (isWish ? text.replace(cues.ifObtainable, '') : text)
      // The number in "2 Ann needs moss" is an option, and does not count the moss.
      .replace(/^\d+(?= (\p{L}+) (?:needs?|wants?)\b)/u, (number, name: string) =>
        vocabulary.personCalled(name) === undefined ? number : `${number},`,
      )
      .replace(/\bmake (\p{L}+)(?= (?:x\d+|all week|twice)\b)/u, (said, whose: string) => {
        // "Make Ann's x2" and "make mine x2" change a count.
        if (whose === 'mine') return 'make that'
        return whose.endsWith('s') && vocabulary.personCalled(whose) ? `make that ${whose}` : said
      })
      .replace(
        /\b(?:the last (?:1|one)|(?:the )?last (?:option|choice))\b(?! was)/,
        `option ${last}`,
      )
      .replace(/\bwhile (?=(\p{L}+))/u, (said, word: string) =>
        vocabulary.personCalled(word) ? ', ' : said,
      )
  )
}

/** Whether a clause ends what was said of somebody else, as in "Ann needs one, so 2 shields". */
function returnsToOwn({ text, joint }: Clause, before: Clause | undefined): boolean {
  // Somebody else's name in a condition does not make the rest theirs.
  if (/^(?:if|unless)\b/.test(before?.text ?? '')) return true
  return joint === 'so' && !/\b(?:s?he|him|her|they|them)\b|^\w+[^s]s\b/.test(text)
}

function* readClauses(
  reply: ReplyState,
  sentence: Sentence,
  text: string,
  clauses: readonly Clause[],
): Pausing<void> {
  const asks = english.questionMark.test(sentence.words)
  const isPolite = english.politeness.test(text) || (reply.isPolite && english.request.test(text))
  const last = clauses.findLastIndex((one) => !/^(?:after|then|or)$/.test(one.text))
  const undecided = sentence.doubt === questions.isUnsure ? undecidedFrom(reply, clauses) : 0
  if (undecided > 0) sentence.doubt = undefined
  let about: string[] = []
  for (const [at, clause] of clauses.entries()) {
    if (at > 0 && at === undecided) sentence.doubt ??= questions.isUnsure
    sentence.isOver ||= opensQuestion(clause.text, asks)
    const mayOnlyAsk = english.request.test(clause.text)
      ? !isMeantRequest(reply, clause.text, asks)
      : asks && at >= last && !isPolite
    if (mayOnlyAsk) sentence.doubt ??= 'Is this an order, or only a question?'
    if (returnsToOwn(clause, clauses[at - 1])) sentence.isAnothers = reply.isUnderAnother
    const named = reply.workersIn(clause.text)
    if (named.length > 0) about = named.map(({ id }) => id)
    reply.clauses.push({ ...clause, message: reply.orders.message, sentence, about, items: [] })
    if (clause.isTalk) sentence.hasUnread = true
    else readClause(reply, clause, sentence)
    reply.clause.isAside = !sentence.isConditional && (sentence.isOver || sentence.isAnothers)
    checkSize(reply)
    yield
  }
}

/** Reads one sentence. `marked` is its `words` with marks in the place of dice and titles. */
export function* readSentence(reply: ReplyState, words: string, marked: string): Pausing<void> {
  const { rest, spared } = withoutSpared(reply, marked)
  const text = withoutQueuedWork(reply, plainText(reply, rest))
  noteHeading(reply, words, text)
  yield
  const clauses = withTalkParted(rejoined(clausesIn(text), reply.vocabulary), reply.vocabulary)
  yield
  const sentence: Sentence = {
    words,
    items: [],
    spared,
    isAnothers: reply.isUnderAnother,
    isBackwards: /^before\b(?! that)/.test(text),
    ...doubtsOfSentence(reply, words, text, clauses),
  }
  const earlier = reply.orders.ofThisMessage
  yield* readClauses(reply, sentence, text, clauses)
  dropGlosses(reply, sentence, earlier)
  doubtTogether(reply, sentence, text)
  if (sentence.hasUnread || sentence.isOver) reply.unread.push(words)
}
