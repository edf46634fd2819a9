import * as english from '../language/english'
import { everywhere } from '../language/patterns'
import { questions } from '../questions'
import type { ReplyState, Sentence } from '../reply-state'
import { hasWork } from '../words/phrase'
import { phrasesIn } from '../words/phrases'
import { repeatIn } from '../words/repeats'
import { unknownIn } from '../words/talk'
import { readCancel, wholeQueue } from './read-cancel'

/** "Forget the shield" refuses one thing, and "forget it" takes back whatever came last. */
export const isRetraction = (text: string): boolean =>
  english.retraction.test(text) && !/ (?:the|my) (?!above|last)\w+(?: \w+)?$/.test(text)

/** Takes back what was said before, and says whether that was understood. */
export function retract(reply: ReplyState, text: string, sentence: Sentence): boolean {
  const { newest } = reply
  // After dice or a cancellation, "scratch that" may be about those alone, and the GM is asked.
  if (newest && ['dice', 'cancel'].includes(newest.meanings[0]?.kind ?? '')) return false
  if (!reply.orders.last && !sentence.isAnothers) {
    const [phrase] = phrasesIn(text, reply.vocabulary)
    const hasCancelled = phrase && !hasWork(phrase) && readCancel(reply, phrase, text, sentence)
    sentence.hasUnread ||= !hasCancelled && wholeQueue.test(text)
    if (reply.hasEarlier && !hasCancelled) sentence.hasUnread = reply.isCorrecting = true
  }
  const isAll = /\b(?:all|everything|plans?|mind)\b/.test(text.replace(/never ?mind/, ''))
  const owners = reply.workersIn(/\bfor (\p{L}+)$/u.exec(text)?.[1] ?? '')
  reply.orders.retract(
    isAll,
    owners.map(({ id }) => id),
  )
  return (reply.clause.isUnderstood = true)
}

/** The "no" of "no wait" and "no, make it 3" refuses no work. */
const noBeforeCorrection =
  /\b(?:no (?=i mean|meant|wait|h\w+ on|sorry|actually|make (?:it|that))|nah |nope )/g
const noBeforeOrder = /^\s*(?:no|nah)\b(?=\s*(?:$|lol$|\d|an? |do |make ))/

/** A clause such as "no wait", which objects and puts nothing in the order's place. */
const objection = /^(?=.*\bn)(?:(?:ugh|oh|ah|no|nah|nope|wait|actually|h\w+ on) ?)+$/

/** Notes that a clause corrects what came before it, and gives its text without the words that say so. */
export function beginCorrection(reply: ReplyState, text: string, sentence: Sentence): string {
  const hasOrder = !!reply.orders.last
  if (text === 'correction' && !reply.newest && !reply.hasEarlier)
    sentence.doubt ??= questions.whatChanges
  reply.hasDoubted = hasOrder && objection.test(text)
  if (/\d/.test(text) && reply.dice.items.at(-1)?.words === sentence.words) reply.dice.doubt()
  const rest = text
    .replace(noBeforeCorrection, '')
    .replace(everywhere(english.correction), '')
    .replace(noBeforeOrder, '')
  // "Sorry, been busy" corrects nothing.
  reply.isCorrecting ||=
    (hasOrder && english.firmCorrection.test(reply.clause.text)) ||
    unknownIn(repeatIn(rest).rest, reply.vocabulary).length === 0
  return rest
}
