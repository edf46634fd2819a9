import { uniqBy } from 'es-toolkit'
import { questions, whoOf } from '../questions'
import type { Item, Meaning, NumberedOption, Offer, Repeat, Table, Worker } from '../types'
import type { Mention } from '../words/mention'
import type { Count } from '../words/repeats'
import type { Vocabulary } from '../words/vocabulary'

/** What a phrase is read against. */
export interface Setting {
  table: Table
  vocabulary: Vocabulary
  /** All the player's characters, and those whom the phrase or the words before it named. */
  workers: readonly Worker[]
  named?: Worker
  options: readonly NumberedOption[]
  clause: string
}

/** What a phrase may mean, and what to ask about it. */
export type Sense = Omit<Item, 'words'>

/** One piece of work, and who would do it. */
export type Job = { worker: Worker; offer: Offer }

export const mostTimes = 1000

export function mentionIn(text: string, vocabulary: Vocabulary): Mention | undefined {
  const words = vocabulary.respelt(text.split(' ').filter(Boolean))
  return words.map((_, at) => vocabulary.mentionAt(words, at)).find(Boolean)
}

/** The repeat that some words give to one piece of work, or why they give none. */
export function repeatFor(
  offer: Offer,
  { repeat, until }: Count,
  vocabulary: Vocabulary,
): Repeat | string | undefined {
  if (repeat?.kind === 'times' && (repeat.times < 1 || repeat.times > mostTimes))
    return questions.howManyTimes
  if (!until) return repeat
  const said = mentionIn(until.words, vocabulary)?.names
  const good =
    !said || said.includes(offer.makes ?? '') ? offer.makes : said.length === 1 && said[0]
  const isOther = offer.makes && good !== offer.makes
  return good && !isOther && until.quantity > 0
    ? { kind: 'until-stock', good, quantity: until.quantity }
    : questions.whenToStop
}

/** The orders for some jobs. If there are several, the GM is asked which is meant. */
export function senseOfJobs(
  jobs: Job[],
  repeating: Count,
  { vocabulary }: Setting,
  doubt?: string,
): Sense {
  let question = doubt ?? repeating.doubt
  const meanings = jobs.map(({ worker, offer }): Meaning => {
    const repeat = repeatFor(offer, repeating, vocabulary)
    if (typeof repeat === 'string') question ??= repeat
    const order = { kind: 'order', character: worker.id, offer: offer.key } as const
    return typeof repeat === 'object' ? { ...order, repeat } : order
  })
  const workers = uniqBy(jobs, ({ worker }) => worker).map(({ worker }) => worker)
  if (jobs.length > 1)
    question = workers.length === jobs.length ? whoOf(workers) : questions.whichOne
  return { meanings, question }
}
