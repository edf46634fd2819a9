import { sentencesIn } from './clauses'
import { typedDice, type Thrown } from './dice'
import { withRowsMarked } from './dice-rows'
import { readSentence } from './read-sentence'
import type { ReplyState } from './reply-state'
import { plain } from './vocabulary'

/** Finds the dice in a line, and reads each of its sentences. */
export function readLine(reply: ReplyState, line: string, isList: boolean, written: string): void {
  const mark = (thrown: Thrown): string => ` ; dice${reply.thrown.push(thrown) - 1} ; `
  const [, number, rest = ''] = /^(\d+)[.)] (.*\p{L}.*)$/u.exec(line) ?? []
  const text = !number ? line : isList ? rest : `${number}: ${rest}`
  // After an order, "no. 4" may take it back, or be one more by its number.
  const isUnclear = !!reply.orders.last && /^no\. ?\d/i.test(text)
  for (const said of sentencesIn(isUnclear ? `hmm ${text}` : text)) {
    // "14 and 9 for Pip" and "rolls for Pip 14, 9" are read as if the name came first.
    const [, start = '', name = '', end = ''] = /^(.*?) for (\p{L}+)\b(.*)$/u.exec(said) ?? []
    const isNamedDice =
      reply.workersIn(name).length > 0 &&
      /^(?:(?:rolls?|rolled|dice)\b|[\d, ]+\d\d|\d\d)[-\d\s,:/and.!]*$/i.test(start + end)
    const words = isNamedDice ? `${name}: ${start}${end}` : said
    if (!written.includes(words)) reply.written.set(words, written)
    const [, head = '', tail = words] =
      /^(.*[:([]\s*|.*\p{L},? )(-?\d[-\d\s,/and]*)[)\]]?[.!]*$/u.exec(words) ?? []
    // After other words, only a row of numbers that are no options can be dice.
    const named = reply.workersIn(head)
    const isLabel = named.length > 0 && head.trim().split(' ').length <= 2
    if (isLabel) reply.doers = named
    let marked = typedDice(words, mark, (word) => !!reply.vocabulary.mentionAt([plain(word)], 0))
    marked = withRowsMarked(reply, marked, line, mark)
    const bare = marked === words ? reply.dice.bare(tail, reply.doers, reply.options) : undefined
    if (bare && (!head || isLabel || (bare.numbers.length > 1 && !bare.doubt)))
      marked = head + mark(bare)
    readSentence(reply, words, reply.vocabulary.withTitlesMarked(marked))
  }
}
