import type { Thrown } from './dice'
import { namesDice } from './dice'
import * as english from './english'
import type { ReplyState } from './reply-state'
import { plain } from './vocabulary'

// Dice are often sent with no word for them. A row of numbers is known by being what was asked for.

const row =
  /(?<![\w:./#-])\d+(?:(?:[,;]? | ?[/-] ?|,? (?:and|&|n) (?:an? )?)\d+)+(?!\w|[:./]\d|,? \d| ?x ?\d| times)/g

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number)

function hasOnlyNames({ vocabulary }: ReplyState, words: readonly string[]): boolean {
  return vocabulary
    .respelt(words)
    .every((word) => !!vocabulary.personCalled(word) || (english.isFiller(word) && word !== 'x'))
}

/** Marks each row of numbers in a sentence that is dice. `line` is all that stands round it. */
export function withRowsMarked(
  reply: ReplyState,
  sentence: string,
  line: string,
  mark: (thrown: Thrown) => string,
): string {
  const wordsOf = (text: string): string[] =>
    plain(text)
      .match(/\p{L}+/gu)
      ?.filter((word) => word !== 'and') ?? []
  const isAmidTalk = !hasOnlyNames(reply, wordsOf(line))
  return sentence.replace(row, (said, at: number) => {
    const numbers = numbersIn(said)
    // In "snake eyes (1, 1)", the brackets give the same dice again.
    if (/dice\d/.test(sentence) && numbers.join() === reply.thrown.at(-1)?.numbers.join()) return ''
    const thrown = reply.dice.bare(numbers.join(' '), [], reply.options)
    const isAsAsked = reply.dice.isAsAsked({ numbers })
    if (thrown && !thrown.doubt) {
      const isNamedRow =
        wordsOf(sentence).length > 0 &&
        hasOnlyNames(reply, wordsOf(sentence)) &&
        /^[\d, ]+$/.test(said)
      return isAsAsked || isNamedRow ? mark(thrown) : said
    }
    // Each is an option too, so only what stands round them can tell.
    const isInList =
      /(?:then|option|do|and) $/i.test(sentence.slice(0, at)) ||
      /^ (?:then|please|pls|for|in that|this)/i.test(sentence.slice(at + said.length))
    const mayBeDice =
      isAsAsked &&
      isAmidTalk &&
      !isInList &&
      (!!thrown ||
        (namesDice(line) && !/dice\d/.test(sentence) && /\($/.test(sentence.slice(0, at))))
    return mayBeDice
      ? mark({ numbers, doubt: 'Are these dice, or numbers from their statement?' })
      : said
  })
}

/** Joins a row that has a line for each die. */
export function withColumnJoined(reply: ReplyState, lines: readonly string[]): readonly string[] {
  const first = lines.findLastIndex((line) => !/^[\d, ]+$/.test(line)) + 1
  const column = lines.slice(first).join(' ')
  const thrown = lines.length - first > 1 && reply.dice.bare(column, [], reply.options)
  return thrown && !thrown.doubt && reply.dice.isAsAsked(thrown)
    ? [...lines.slice(0, first), column]
    : lines
}
