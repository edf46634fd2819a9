import * as cues from '../language/cues'
import * as english from '../language/english'
import { isFlourish } from '../language/flourishes'
import type { Clause } from './clauses'
import type { Vocabulary } from './vocabulary'

/** The words of some text as the table spells them, less the turns of phrase that say nothing. */
export function spokenWords(text: string, vocabulary: Vocabulary): string[] {
  return vocabulary.respelt(text.replace(english.harmlessPhrases, ' ').match(/[\p{L}\d]+/gu) ?? [])
}

/** The words of an order's clause that name nothing at the table, and are not known to be harmless. */
export function unknownIn(text: string, vocabulary: Vocabulary): string[] {
  const words = spokenWords(text, vocabulary)
  let [hasWork, isAside] = [false, false]
  return words.filter((word, at) => {
    const isWork = !!vocabulary.mentionAt(words, at) || vocabulary.isActivity(word)
    hasWork ||= isWork
    // Any word may say where or why, but for those that say when, whether or how much.
    isAside ||= hasWork && (english.asides.has(word) || word === 'to')
    if (english.qualifiers.has(word))
      return !isWork && !(isAside && cues.mildWords.has(word) && !/^(?:all|every)/.test(word))
    // "Pip cooked" tells of the past, though "get it repaired" does not.
    if (english.pastTense.test(word) && isWork && !isAside && !vocabulary.isSpelt(word))
      return !/\bgets?\b|^(?:lemme|id|i want)/.test(text)
    return !isWork && !isAside && !vocabulary.isPlain(word) && !isFlourish(word)
  })
}

/** A clause that gave no order, and what its words show of whether it may change one. */
export class Talk {
  readonly words: string[]
  /** Its words, with the one that joins it on. */
  readonly said: string
  /** It names a thing or an activity at the table. */
  readonly namesWork: boolean
  readonly namesThing: boolean
  readonly refuses: boolean
  /** It speaks of something other than orders. A clause that does not can only be about them. */
  readonly hasTopic: boolean

  constructor(
    private readonly clause: Clause,
    private readonly vocabulary: Vocabulary,
  ) {
    const { text, joint } = clause
    const words = (this.words = spokenWords(text, vocabulary))
    this.said = /^[a-z]/.test(joint) ? `${joint} ${text}` : text
    this.namesThing = words.some((_, at) => vocabulary.mentionAt(words, at)?.isTelling)
    this.namesWork =
      this.namesThing ||
      words.some((word) => vocabulary.isActivity(word) && !english.pastTense.test(word))
    // "It won't fix itself" and "never too many" urge the work on.
    this.refuses =
      words.some((word) => english.negations.has(word)) &&
      !/\b(?:itself|themselves|never|too many|wast\w+|didnt(?! mean| want))\b/.test(text)
    this.hasTopic = words.some((word) => !this.isLight(word))
  }

  private isLight(word: string): boolean {
    if (
      cues.plainTopics.has(word) ||
      (english.pastTense.test(word) && !this.vocabulary.isSpelt(word))
    )
      return false
    return (
      cues.lightWords.has(word) || english.qualifiers.has(word) || this.vocabulary.isPlain(word)
    )
  }

  get namesOther(): boolean {
    return this.words.some((word) => this.vocabulary.personCalled(word) === null)
  }

  get hasStranger(): boolean {
    return this.words.some((_, at) => this.vocabulary.isStranger(this.words, at))
  }

  get pointsBack(): boolean {
    return cues.pointingBack.test(this.clause.text) || cues.command.test(this.clause.text)
  }

  get isManners(): boolean {
    const telling = this.words.filter((word) => !english.courtesies.has(word))
    const [first] = telling
    if (first === undefined) return !english.hedges.test(this.clause.text)
    return [this.clause.text, telling.join(' ')].some((one) => cues.manners.test(one))
  }

  /** A number opens or ends it, and counts nothing else, as in "and one for the wall". */
  private get hasCount(): boolean {
    const { text } = this.clause
    const [, noun] = /^(?:just |only |plus |maybe )?\d+(?: (?!of\b)(\w+)|$)/.exec(text) ?? []
    const opens = !!noun && this.isLight(noun)
    return (
      opens ||
      /\bx ?\d|\bnot \d|^(?:twice|thrice)\b/.test(text) ||
      /(?<!\b(?:at|by|on|since|the|level|round|part|page|\d+))(?:^| )x?\d+$/.test(text)
    )
  }

  /** Whether a clause with no topic of its own has any word that could change an order. */
  private get isPointed(): boolean {
    const { text } = this.clause
    const isWeak = (word: string): boolean =>
      cues.weakWords.has(word) || (english.qualifiers.has(word) && !cues.mildWords.has(word))
    const isShort = this.words.length <= 3
    const hasWeak = this.words.some(
      (word) => isWeak(word) && (isShort || !cues.faintWords.has(word)),
    )
    return (
      this.refuses ||
      this.namesWork ||
      this.namesOther ||
      hasWeak ||
      /\d/.test(text) ||
      english.hedges.test(text)
    )
  }

  /** What another player's character does is that player's affair. */
  private get isOthersWork(): boolean {
    return (
      this.vocabulary.personCalled(this.words[0] ?? '') === null && this.namesWork && !this.refuses
    )
  }

  /** Whether a clause with a topic of its own also counts, refuses, wants or asks about some work. */
  private touchesOrder(asks: boolean): boolean {
    if (this.pointsBack && (asks || this.namesOther || cues.scope.test(this.clause.text)))
      return true
    const wants = this.namesThing && this.words.some((word) => english.wanting.has(word))
    return this.hasCount || (this.namesWork && this.refuses) || (this.namesThing && asks) || wants
  }

  /** Whether it may change an order that came before it. `asks` if it is part of a question, and `isWithinTalk` if it goes on from a clause with a topic. */
  bears(asks: boolean, isWithinTalk = false): boolean {
    const { text } = this.clause
    if (cues.manners.test(text) && !/\b(?:if|unless)\b/.test(text)) return false
    if (cues.bearing.test(text))
      return (
        !cues.wholeConditional.test(text) || (this.namesWork && !this.namesOther) || /\d/.test(text)
      )
    if (this.isManners || cues.meantFor.test(text)) return false
    if (this.isOthersWork) return this.pointsBack || /\b(?:it|that|them|too)\b/.test(text)
    if (cues.command.test(text)) return true
    if (!asks && cues.reason.test(text) && !english.hedges.test(text) && !this.refuses) return false
    if (!this.hasTopic && !isWithinTalk) return asks || this.isPointed
    return this.touchesOrder(asks)
  }
}
