import { itemsOf } from '../items'
import * as cues from '../language/cues'
import * as english from '../language/english'
import { everywhere } from '../language/patterns'
import { principals } from '../orders/offers'
import { ask, hasNoNumber, questions, whoOf } from '../questions'
import type { ReplyState, Sentence } from '../reply-state'
import type { Clause } from '../words/clauses'
import { hasWork } from '../words/phrase'
import { phrasesIn } from '../words/phrases'
import { Talk } from '../words/talk'
import type { Vocabulary } from '../words/vocabulary'

// The signs that put a question on every order of a sentence.

/** The player tells what they are doing themselves. */
const busyNow = /^(?:im )?(?:working|studying|drinking|cooking), (?:sorry|1 sec|brb)/

/** Nobody asks whether just three can be made, unless they want three. */
const countedRequest = /\b(?:[2-9]|\d\d) \p{L}+(?: \p{L}+)?s$|\bx\d+$/u

function isOfRealLife({ doers, player }: ReplyState, text: string): boolean {
  // One who plays several names them, so "I'm cooking" is likely about dinner.
  if (/^im \w+ing$/.test(text)) return doers.length === 0 && principals(player.workers).length > 1
  return (english.inRealLife.test(text) || busyNow.test(text)) && !/\bin game\b|\bwish\b/.test(text)
}

/** The question for a sentence that names nobody, if it is unclear whom it is for. */
function doubtOfDoer(
  { doers, isUnderName, isInChat }: ReplyState,
  words: string,
  text: string,
): string | undefined {
  if (doers.length > 1 && !/\b(?:both|they|then)\b/.test(text)) return whoOf(doers)
  const staff = doers.find(({ isStaff }) => isStaff)
  if (staff && !isUnderName && !/^(?:i|ill|im|me|he|she|then|and)\b/.test(text))
    return `Is this for ${staff.name} too?`
  // Among others' messages, "send him for moss" may be advice to one of them.
  const isAdvice =
    isInChat && doers.length === 0 && /^\W*(?:send|tell|get|make) (?:him|her|them)\b/i.test(words)
  return isAdvice ? questions.whoDoesIt : undefined
}

/** The words of a sentence that are about its orders. A "maybe" in a reason, or in other talk, is not. */
function orderingWords(clauses: readonly Clause[], vocabulary: Vocabulary): string {
  const isOrdering = (clause: Clause): boolean =>
    phrasesIn(clause.text, vocabulary).some(hasWork) ||
    english.sameAgain.test(clause.text) ||
    !new Talk(clause, vocabulary).hasTopic
  return clauses
    .filter((one) => !one.isTalk && isOrdering(one))
    .map(({ joint, text }) => `${joint} ${text.replace(english.reasons, '')}`)
    .join(' ')
}

/**
 * Where the part of a sentence begins that alone is undecided, as "maybe a potion" is in "moss, then
 * maybe a potion", and Bo's is in "Ann 4, Bo 1 or 2". It is 0 if the doubt may be about all of it.
 */
export function undecidedFrom(reply: ReplyState, clauses: readonly Clause[]): number {
  const saidIn = ({ joint, text }: Clause): string => `${joint} ${text}`
  const at = clauses.findIndex((one) => english.hedges.test(saidIn(one)))
  const hedged = clauses[at]
  const all = clauses.map(saidIn).join(' ')
  if (!hedged || english.hedges.test(all.replace(everywhere(english.undecided), ''))) return 0
  const namesWork = ({ text }: Clause): boolean =>
    cues.vagueOrder.test(text) || phrasesIn(text, reply.vocabulary).some(hasWork)
  if (!clauses.slice(at).every(namesWork)) return 0
  if (/then/.test(hedged.joint) && hedged.text.search(english.undecided) === 0) return at
  const named = clauses.slice(0, at + 1).map(({ text }) => reply.workersIn(text)[0])
  const start = named.findLastIndex(Boolean)
  const first = named.find(Boolean)
  return first && first !== named[start] && clauses[start]?.joint !== 'or' ? start : 0
}

/** How sure a sentence is, from its `words` as written, and its `text` and `clauses` in plain words. */
export function doubtsOfSentence(
  reply: ReplyState,
  words: string,
  text: string,
  clauses: readonly Clause[],
): Pick<Sentence, 'doubt' | 'isConditional'> {
  const ordering = orderingWords(clauses, reply.vocabulary)
  if (english.conditions.test(ordering) || /\b(?:if|unless)\b/.test(text))
    return { isConditional: true, doubt: 'It depends on something. Should it be given?' }
  if (english.hedges.test(ordering)) return { doubt: questions.isUnsure }
  if (isOfRealLife(reply, text)) return { doubt: questions.isAnOrder }
  return reply.workersIn(words).length > 0 ? {} : { doubt: doubtOfDoer(reply, words, text) }
}

/** Whether a clause begins a question to the GM. `asks` if its sentence ends in a question mark. */
export function opensQuestion(text: string, asks: boolean): boolean {
  if (asks)
    return (
      english.questionOpening.test(text) ||
      /^(?:is|are|has|have|was|would|will|should)\b/.test(text)
    )
  return english.questionOpening.test(text) && !/^when|^what (?:i|s?he) /.test(text)
}

/** Whether a clause such as "can I dig" asks for the work, and not only whether it is allowed. */
export function isMeantRequest(reply: ReplyState, text: string, asks: boolean): boolean {
  return (
    reply.isPolite ||
    countedRequest.test(text) ||
    reply.workersIn(text).length > 0 ||
    /^(?:could |can you |can i (?:do|have|get) )/.test(text) ||
    (!asks && /^\w+ (?:i|s?he|we) /.test(text))
  )
}

/** Asks about the orders of a sentence that has been read, where they make less sense together than alone. */
export function doubtTogether(reply: ReplyState, { items }: Sentence, text: string): void {
  // Among numbers that are no options, one that happens to be is no order.
  if (items.some(hasNoNumber)) {
    const numbers = reply.clausesOfSentence.filter((one) => one.isTerse && /^\d+$/.test(one.text))
    ask(itemsOf(numbers), questions.isMeant)
  }
  if (/\beach\b(?! day)/.test(text) && reply.doers.length < 2 && !/\buntil\b/.test(text))
    ask(items, questions.howManyOfEach)
}
