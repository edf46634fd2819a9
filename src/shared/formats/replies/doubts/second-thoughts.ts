import { takeWhile } from 'es-toolkit'
import { itemsOf, ordersOf } from '../items'
import * as cues from '../language/cues'
import * as english from '../language/english'
import type { Item } from '../types'
import { plain } from '../words/stems'
import type { Surroundings } from './surroundings'

// Words that put orders in doubt even if their own clause was understood. Each function gives the
// orders that one kind reaches.

/** "Or maybe not" and "just kidding" bear on what came before, even if they give an order too. */
export function rethought(around: Surroundings): Item[] {
  const { clause, earlier, earlierInMessage, lastGiven, opensSentence } = around
  const { text, joint, message, sentence, items } = clause
  const before = itemsOf(earlier.filter((one) => one.message === lastGiven?.message))
  if (cues.takingBack.test(text)) return [...before, ...itemsOf(earlierInMessage), ...items]
  if (english.laterOn.test(text) && items.length > 0) return items
  const stumbles = english.stumble.test(text)
  if (!opensSentence && !(joint === ',' && stumbles)) return []
  const [retried, retries] = [
    ordersOf(earlierInMessage),
    ordersOf([clause, ...around.laterInSentence]),
  ]
  const isSecondTry = retried.length > 0 && retries.length > 0 && !clause.corrects
  if (isSecondTry && (stumbles || english.hesitation.test(text))) return [...retried, ...retries]
  const isRecent = !!lastGiven && lastGiven.message >= message - 1
  const goesOn =
    opensSentence &&
    !clause.isAside &&
    text !== 'lol' &&
    english.afterthought.test(plain(sentence.words))
  return isRecent && goesOn ? before : []
}

/** A refusal may reach over the list that it begins, as in "I won't dig, cook, carouse". */
export function refusedWith({
  clause: { text, items },
  talk,
  laterInSentence,
}: Surroundings): Item[] {
  if (!(talk.namesWork || /\b\d/.test(text)) || !(talk.refuses || items.length === 0)) return []
  const listed = takeWhile(
    laterInSentence,
    (one) =>
      /^(?:,|and|or|&)$/.test(one.joint) &&
      !/^(?:i|ill|im|he|she|just|only|lets)\b|\binstead\b/.test(one.text),
  )
  // "Don't dig, cook" is a choice, but "I don't want to dig, cook" may not be.
  const isList =
    listed.filter((one) => one.items.length > 0).length > 1 ||
    (talk.refuses && /\b(?:to|will|wont)\b/.test(text))
  return isList ? ordersOf(listed) : []
}

/** "Oh sure" mocks what follows, and "nice, a new sword" only greets it. */
export function mocked(around: Surroundings): Item[] {
  const { clause, earlierInMessage, laterInMessage, laterInSentence } = around
  if (around.opensSentence && cues.sarcasm.test(plain(clause.sentence.words)))
    return ordersOf([...earlierInMessage, clause, ...laterInMessage])
  if (!english.reactions.test(clause.text)) return []
  return ordersOf(laterInSentence.filter((one) => one.isTerse && !/\d/.test(one.text)))
}
