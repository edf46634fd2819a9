import type { Pausing } from '../../../finish'
import { withRowsMarked } from '../dice/rows'
import type { Thrown } from '../dice/thrown'
import { typedDice } from '../dice/typed'
import type { ReplyState } from '../reply-state'
import { sentencesIn } from '../words/clauses'
import { plain } from '../words/stems'
import { readSentence } from './read-sentence'

/** "14 and 9 for Pip" and "rolls for Pip 14, 9" are read as if the name came first. */
function withRollerFirst(reply: ReplyState, sentence: string): string {
  const [, start = '', name = '', end = ''] = /^(.*?) for (\p{L}+)\b(.*)$/u.exec(sentence) ?? []
  const areDice = /^(?:(?:rolls?|rolled|dice)\b|[\d, ]+\d\d|\d\d)[-\d\s,:/and.!]*$/i
  return reply.workersIn(name).length > 0 && areDice.test(start + end)
    ? `${name}: ${start}${end}`
    : sentence
}

/** Some words, and then the numbers that end their sentence. */
const endingInNumbers = /^(.*[:([]\s*|.*\p{L},? )(-?\d[-\d\s,/and]*)[)\]]?[.!]*$/u

/** Puts a mark in the place of each lot of dice in a sentence. `line` is all that stands round it. */
function withDiceMarked(reply: ReplyState, words: string, line: string): string {
  const mark = (thrown: Thrown): string => ` ; dice${reply.thrown.push(thrown) - 1} ; `
  const [, head = '', tail = words] = endingInNumbers.exec(words) ?? []
  const named = reply.workersIn(head)
  const isLabel = named.length > 0 && head.trim().split(' ').length <= 2
  if (isLabel) reply.doers = named
  const isThing = (word: string): boolean => !!reply.vocabulary.mentionAt([plain(word)], 0)
  const marked = withRowsMarked(reply, typedDice(words, mark, isThing), line, mark)
  const bare = marked === words && reply.dice.bare(tail, reply.doers, reply.options)
  if (!bare) return marked
  // After other words, only a row of numbers that are no options can be dice.
  return !head || isLabel || (bare.numbers.length > 1 && !bare.doubt) ? head + mark(bare) : marked
}

/** Reads each sentence of a tidied line. `isList` if its message numbers its lines, and `written` is the line as it was typed. */
export function* readLine(
  reply: ReplyState,
  line: string,
  isList: boolean,
  written: string,
): Pausing<void> {
  const [, number, rest = ''] = /^(\d+)[.)] (.*\p{L}.*)$/u.exec(line) ?? []
  const text = !number ? line : isList ? rest : `${number}: ${rest}`
  // After an order, "no. 4" may take it back, or be one more by its number.
  const isUnclear = !!reply.orders.last && /^no\. ?\d/i.test(text)
  for (const said of sentencesIn(isUnclear ? `hmm ${text}` : text)) {
    const words = withRollerFirst(reply, said)
    if (!written.includes(words)) reply.written.set(words, written)
    const marked = withDiceMarked(reply, words, line)
    yield* readSentence(reply, words, reply.vocabulary.withTitlesMarked(marked))
  }
}
