import type { ReplyState } from '../reply-state'
import { hasWork } from '../words/phrase'
import { phrasesIn } from '../words/phrases'
import { isNamedBy } from './offers'

/** Words that put an order behind some other work, which is the part in brackets. */
const afterWork =
  /\b(?:after|once|when|as soon as|(?:just )?(?:s?he will )?finish(?:es)?) ((?:the|his|her|my) \w+(?: \w+)??|\w+)(?: is (?:done|finished|ready))?(?=$|,| then\b)/g

function isQueued({ player, vocabulary }: ReplyState, words: string): boolean {
  const [phrase, ...others] = phrasesIn(words, vocabulary)
  if (!phrase || others.length > 0 || !hasWork(phrase) || phrase.numbers.length > 0) return false
  const { thing, verbs } = phrase
  return player.workers.some(({ queue = [] }) =>
    queue.some((order) =>
      thing ? isNamedBy(order, thing) : verbs.flat().includes(order.activity),
    ),
  )
}

/** New orders go behind the queue anyway, so "after the mantle" orders no second mantle. */
export function withoutQueuedWork(reply: ReplyState, sentence: string): string {
  return sentence
    .replace(afterWork, (said, work: string) => (isQueued(reply, work) ? '' : said))
    .trim()
}
