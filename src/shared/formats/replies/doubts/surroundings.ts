import { isDice } from '../items'
import * as english from '../language/english'
import type { ReadClause } from '../reply-state'
import type { Worker } from '../types'
import { Talk } from '../words/talk'
import type { Vocabulary } from '../words/vocabulary'

/** One clause among its neighbours. */
export class Surroundings {
  readonly talk: Talk
  /** The last clause before it that gave an order. */
  readonly lastGiven: ReadClause | undefined
  readonly opensSentence: boolean
  /** Its sentence ends in a question mark. */
  readonly asks: boolean
  readonly earlierInMessage: ReadClause[]
  readonly laterInMessage: ReadClause[]
  readonly laterInSentence: ReadClause[]

  constructor(
    readonly clause: ReadClause,
    readonly earlier: readonly ReadClause[],
    readonly later: readonly ReadClause[],
    readonly vocabulary: Vocabulary,
    readonly workers: readonly Worker[],
  ) {
    const { message, sentence } = clause
    this.talk = new Talk(clause, vocabulary)
    this.lastGiven = earlier.findLast(({ items }) => !items.every(isDice))
    this.opensSentence = earlier.at(-1)?.sentence !== sentence
    this.asks = english.questionMark.test(sentence.words)
    this.earlierInMessage = earlier.filter((one) => one.message === message)
    this.laterInMessage = later.filter((one) => one.message === message)
    this.laterInSentence = later.filter((one) => one.sentence === sentence)
  }

  /** No sentence begins between this clause and the last one that gave something. */
  get isJoinedOn(): boolean {
    return !this.opensSentence && this.earlier.at(-1)?.items.length !== 0
  }
}
