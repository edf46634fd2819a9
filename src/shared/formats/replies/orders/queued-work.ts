import { takeWhile } from 'es-toolkit'
import { questions } from '../questions'
import type { ReplyState } from '../reply-state'
import type { Item, Offer } from '../types'
import { plainSentence } from '../words/clauses'
import { hasWork } from '../words/phrase'
import { phrasesIn } from '../words/phrases'
import { mayBeNamedBy, offerOf } from './offers'
import { cancelling, wholeQueue } from './read-cancel'
import { mentionIn } from './sense'

/** Words that put an order behind some other work, which is the part in brackets. */
const afterWork =
  /\b(?:after|once|when|as soon as|(?:just )?(?:s?he will )?finish(?:es)?) ((?:the|his|her|my) \w+(?: \w+)??|\w+)(?: (?:is )?(?:done|finished|ready)\b|(?=$|,| then\b))/g

/** The words that bring in the exceptions to "cancel everything". */
const exception = new RegExp(
  String.raw`(?<=${cancelling.source}[\w ]*${wholeQueue.source}(?: for \w+)?),? (?:but(?: not| keep)?|except(?: for)?|other than|apart from) `,
  'i',
)

/** The queued orders that some words name, if they name nothing else. */
function queuedIn({ player, vocabulary }: ReplyState, words: string): Offer[] {
  const [phrase, ...others] = phrasesIn(words, vocabulary)
  if (!phrase || others.length > 0 || !hasWork(phrase) || phrase.numbers.length > 0) return []
  const { thing, verbs } = phrase
  // A word such as "library" may be a verb for one order, and in the name of another.
  const mention = thing ?? mentionIn(words, vocabulary)
  return player.workers
    .flatMap(({ queue = [] }) => queue)
    .filter(
      (order) =>
        (mention && mayBeNamedBy(order, mention)) ||
        (!thing && verbs.flat().includes(order.activity)),
    )
}

/** Takes "except the digging" out of a sentence that cancels everything, and gives the orders that it spares. */
export function withoutSpared(reply: ReplyState, text: string): { rest: string; spared: Offer[] } {
  const [before = '', after] = text.split(exception)
  if (!after || reply.orders.last) return { rest: text, spared: [] }
  const parts = after.split(/(?=,| and | then )/i)
  const ordersIn = (part: string): Offer[] =>
    /^,? then /i.test(part) ? [] : queuedIn(reply, plainSentence(part.replace(/^ and /i, '')))
  const named = takeWhile(parts, (part) => part === ',' || ordersIn(part).length > 0)
  const rest = named.length > 0 ? before + parts.slice(named.length).join('') : text
  return { rest, spared: named.flatMap(ordersIn) }
}

/** New orders go behind the queue anyway, so "after the mantle" orders no second mantle. */
export function withoutQueuedWork(reply: ReplyState, sentence: string): string {
  return sentence
    .replace(afterWork, (said, work: string) => (queuedIn(reply, work).length > 0 ? '' : said))
    .trim()
}

/** "Keep digging" orders nothing if that is all the character has queued, and the reply has not changed it. */
export function isKeptUp(reply: ReplyState, item: Item): boolean {
  const {
    meanings: [meaning],
    question,
  } = item
  if (question !== questions.howLong || reply.cancellations.length > 0) return false
  const { workers } = reply.player
  const [queued, ...later] = workers.find(({ id }) => id === meaning?.character)?.queue ?? []
  const isSame = !!queued && queued.title === offerOf(meaning, workers)?.title
  return isSame && later.length === 0 && item === reply.orders.items[0]
}
