import { isEqual } from 'es-toolkit'
import * as english from '../language/english'
import { numbersIn } from '../lists'
import { questions } from '../questions'
import type { ReplyState } from '../reply-state'
import { plain } from '../words/stems'
import type { Thrown } from './thrown'
import { namesDice } from './typed'

// Dice are often sent with no word for them. A row of numbers is known by being what was asked for.

const row =
  /(?<![\w:./#-])\d+(?:(?:[,;]? | ?[/-] ?|,? (?:and|&|n) (?:an? )?)\d+)+(?!\w|[:./]\d|,? \d| ?x ?\d| times)/g

const wordsIn = (text: string): string[] =>
  plain(text)
    .match(/\p{L}+/gu)
    ?.filter((word) => word !== 'and') ?? []

function hasOnlyNames({ vocabulary }: ReplyState, text: string): boolean {
  return vocabulary
    .respelt(wordsIn(text))
    .every((word) => !!vocabulary.personCalled(word) || (english.isFiller(word) && word !== 'x'))
}

/** Whether the words before and after a row show that it is a list of options. */
const isOptionList = (before: string, after: string): boolean =>
  /(?:then|option|do|and) $/i.test(before) || /^ (?:then|please|pls|for|in that|this)/i.test(after)

/** Marks each row of numbers in a sentence that is dice. `line` is all that stands round it. */
export function withRowsMarked(
  reply: ReplyState,
  sentence: string,
  line: string,
  mark: (thrown: Thrown) => string,
): string {
  const hasDice = /dice\d/.test(sentence)
  return sentence.replace(row, (said, at: number) => {
    const numbers = numbersIn(said)
    // In "snake eyes (1, 1)", the brackets give the same dice again.
    if (hasDice && isEqual(numbers, reply.thrown.at(-1)?.numbers)) return ''
    const thrown = reply.dice.bare(numbers.join(' '), [], reply.options)
    const isAsAsked = reply.dice.isAsAsked({ numbers })
    if (thrown && !thrown.doubt) {
      const isNamedRow =
        /^[\d, ]+$/.test(said) && wordsIn(sentence).length > 0 && hasOnlyNames(reply, sentence)
      return isAsAsked || isNamedRow ? mark(thrown) : said
    }
    // Each number is an option too, so only what stands round them can tell.
    const [before, after] = [sentence.slice(0, at), sentence.slice(at + said.length)]
    if (!isAsAsked || isOptionList(before, after) || hasOnlyNames(reply, line)) return said
    const isBracketedRoll = namesDice(line) && !hasDice && before.endsWith('(')
    return thrown || isBracketedRoll ? mark({ numbers, doubt: questions.diceOrOptions }) : said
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
