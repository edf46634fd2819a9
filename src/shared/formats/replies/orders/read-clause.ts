import type { Thrown } from '../dice/thrown'
import { doerOf } from '../items'
import * as english from '../language/english'
import { everywhere } from '../language/patterns'
import type { PhraseInPlace, ReplyState, Sentence } from '../reply-state'
import type { Clause } from '../words/clauses'
import { hasWork, isAmidStrange, strangeCount } from '../words/phrase'
import { phrasesIn } from '../words/phrases'
import { repeatIn, type Repeating } from '../words/repeats'
import { unknownIn } from '../words/talk'
import { noteDoers } from './doers'
import { readAgain, readLikewise } from './read-again'
import { wholeQueue } from './read-cancel'
import { beginCorrection, isRetraction, retract } from './read-correction'
import { readPhrase } from './read-phrase'
import { addDice, askAbout } from './record'

function readDice(reply: ReplyState, thrown: Thrown, sentence: Sentence): void {
  if (sentence.isAnothers || sentence.isOver) return void (sentence.hasUnread = true)
  if (english.questionMark.test(sentence.words)) thrown.doubt ??= 'Did they roll this?'
  addDice(reply, thrown, sentence.words)
  reply.clause.items.push(...reply.dice.items.slice(-1))
}

/** Whether a phrase that gave no order still says something that the GM should see. */
function isWorthShowing({ phrase, sentence, text }: PhraseInPlace): boolean {
  const joinsIn = phrase.doers.length > 0 && /\b(?:too|also|does)\b/.test(text)
  const isPointed = !!(sentence.isAnothers || phrase.isNegated || phrase.wants)
  return hasWork(phrase) || isPointed || joinsIn || phrase.asides.length > 0
}

/** Whether a phrase only refuses some work. "I have no moss" does not, and "no 2" may be "no, 2". */
function isClearRefusal({ phrase, text }: PhraseInPlace, gave: boolean): boolean {
  if (!phrase.isNegated || !hasWork(phrase) || isAmidStrange(phrase)) return false
  if (/\b(?:have|got|enough|any|out)\b/.test(text)) return false
  return gave || phrase.verbs.length > 0 || !/\bno (?!more)/.test(text)
}

function takePhrase(at: PhraseInPlace): void {
  const { reply, sentence, phrase } = at
  noteDoers(at)
  if (english.refusingJoint.test(at.joint) || /^without\b/.test(at.text)) phrase.isNegated = true
  const gave = !sentence.isAnothers && readPhrase(at)
  sentence.hasUnread ||= strangeCount(phrase) > 0 || (!gave && isWorthShowing(at))
  if (hasWork(phrase)) sentence.previous = { phrase, gave }
  reply.clause.isUnderstood ||= isClearRefusal(at, gave)
}

/** The words of a clause, once it is read, that may change its orders in some way that was not understood. */
function leftOver(reply: ReplyState, said: string, { rest, ending = '' }: Repeating): string[] {
  const { vocabulary, clause } = reply
  const isCancelling = clause.items[0]?.meanings[0]?.kind === 'cancel'
  const reason = english.reasons.exec(said)?.[0] ?? ''
  // Another of their characters may set the end, as in "until Pip is done".
  const others = reply.workersIn(ending).filter(({ id }) => !clause.items.map(doerOf).includes(id))
  return [
    ...unknownIn(rest, vocabulary).filter((word) => !isCancelling || !wholeQueue.test(word)),
    // A number in a reason may be a count, as in "because we need 3".
    ...(reason.match(/(?<!bonus )\d+(?! (?!more|of|times|is|are)\p{L})\b/gu) ?? []),
    ...unknownIn(ending, vocabulary),
    ...ending.split(' ').filter((word) => vocabulary.personCalled(word) === null),
    ...others.map(({ name }) => name),
  ]
}

/** Reads "swap X for Y" as a refusal and an order, and says whether the clause was such a pair. */
function readSwap(reply: ReplyState, pattern: RegExp, text: string, sentence: Sentence): boolean {
  const [, refused, chosen] = pattern.exec(text) ?? []
  if (!refused || !chosen) return false
  readClause(reply, { text: refused, joint: 'instead of' }, sentence)
  readClause(reply, { text: chosen, joint: ',' }, sentence)
  return true
}

const swap = /\b(?:swap|change|switch|replace)\b(.+)\b(?:for|to|with)\b(.+)/

/** In "instead of digging I'll brew", no comma ends what is refused. */
const refusalThenChoice = /^(.+?) (i(?:ll|m)? .+)/

/** Reads a clause as dice, a correction, "same again" or phrases of work. */
export function readClause(
  reply: ReplyState,
  { text: said, joint }: Clause,
  sentence: Sentence,
): void {
  const thrown = reply.thrown[Number(/^dice(\d+)$/.exec(said)?.[1])]
  if (thrown) return readDice(reply, thrown, sentence)
  if (sentence.isOver) return
  let text = said.replace(english.reasons, '').replace(english.request, '')
  // The GM is asked in any case, so the words that raised the doubt need not be understood.
  if (sentence.doubt) text = text.replace(everywhere(english.hedges), ' ').trim()
  if (english.refusingJoint.test(joint) && readSwap(reply, refusalThenChoice, text, sentence))
    return
  if (isRetraction(text)) {
    if (!retract(reply, text, sentence)) return
    text = reply.clause.items.length > 0 ? '' : text.replace(english.retraction, '')
  }
  const saysMakeIt = /\bmake (?:that|it)\b/.test(text)
  if (english.correction.test(text)) text = beginCorrection(reply, text, sentence)
  if (readSwap(reply, swap, text, sentence)) return
  if (readAgain(reply, text, sentence) || readLikewise(reply, text, sentence)) return
  if (reply.isCorrecting && /\b(?:was|were)\b.*\d/.test(text)) reply.dice.doubt()
  const repeating = repeatIn(text)
  for (const phrase of phrasesIn(repeating.rest, reply.vocabulary))
    takePhrase({ reply, sentence, phrase, repeating, text, joint, saysMakeIt })
  if (reply.clause.items.length > 0 || reply.clauses.at(-2)?.isTerse)
    askAbout(reply, leftOver(reply, said, repeating))
}
