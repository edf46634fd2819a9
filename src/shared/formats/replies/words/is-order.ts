import * as english from '../language/english'
import { hasWork, strangeCount, type Phrase } from './phrase'
import { phrasesIn } from './phrases'
import { repeatIn } from './repeats'
import { unknownIn } from './talk'
import type { Vocabulary } from './vocabulary'

const isClean = (phrase: Phrase): boolean =>
  strangeCount(phrase) === 0 && !phrase.isNegated && !phrase.isReport && !phrase.isAnothers

/** Whether some words order something, and hold nothing else. */
export function isOrder(text: string, vocabulary: Vocabulary): boolean {
  const { rest } = repeatIn(text)
  const phrases = phrasesIn(rest, vocabulary)
  const isAgain = english.sameAgain.test(text) && text.includes(' ')
  return (isAgain || phrases.some(hasWork)) && phrases.every(isClean)
}

/** Whether some words are an order with no word in it that would be asked about. */
export const isClearOrder = (text: string, vocabulary: Vocabulary): boolean =>
  isOrder(text, vocabulary) && unknownIn(repeatIn(text).rest, vocabulary).length === 0
