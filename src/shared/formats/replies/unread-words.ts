import { takeWhile } from 'es-toolkit'
import type { Pausing } from '../../finish'
import type { Clause } from './clauses'
import * as cues from './cues'
import { namesDice } from './dice'
import * as english from './english'
import { offerOf } from './meanings'
import { opensThought } from './part-talk'
import { repeatIn } from './repeats'
import { Talk } from './talk'
import type { Item, Worker } from './types'
import { plain, type Vocabulary } from './vocabulary'

// The reader takes from a reply what it understands. This is the check on all that it passed over:
// where such words may change an order, it finds the orders that they reach, and asks about those.

/** One clause of a player's, with what came of it. */
export interface ReadClause extends Clause {
  message: number
  /** Clauses of one sentence share this. */
  sentence: { words: string }
  /** The player's characters whom its sentence has named last. */
  about: string[]
  /** The orders or dice that it gave or changed. */
  items: Item[]
  /** It took an order back, or refused one. */
  isUnderstood?: boolean
  /** Its order took the place of an earlier one. */
  corrects?: boolean
  /** It gave an order, but some of its words were not understood. */
  isStrange?: boolean
  /** It asks the GM something, or is about somebody else. */
  isAside?: boolean
  /** It gives a number from the statement, or a thing with neither a verb nor a count. */
  isTerse?: boolean
}

/** A clause bears on no more than this many before it and after it. */
const reach = 30

const isDice = ({ meanings: [first] }: Item): boolean => first?.kind === 'dice'

const itemsOf = (some: readonly ReadClause[]): Item[] => some.flatMap(({ items }) => items)

const ordersOf = (some: readonly ReadClause[]): Item[] =>
  itemsOf(some).filter((item) => !isDice(item))

/** One clause among its neighbours. Most methods give the orders or rolls that it may bear on. */
class Surroundings {
  private readonly talk: Talk
  /** The last clause before it that gave an order. */
  private readonly lastGiven: ReadClause | undefined
  private readonly opensSentence: boolean
  private readonly asks: boolean

  constructor(
    private readonly clause: ReadClause,
    private readonly earlier: readonly ReadClause[],
    private readonly later: readonly ReadClause[],
    private readonly vocabulary: Vocabulary,
    private readonly workers: readonly Worker[],
  ) {
    this.talk = new Talk(clause, vocabulary)
    this.lastGiven = earlier.findLast((one) => ordersOf([one]).length > 0)
    this.opensSentence = earlier.at(-1)?.sentence !== clause.sentence
    this.asks = /\?\W*$/.test(clause.sentence.words)
  }

  ask(): void {
    const { sentence, isUnderstood } = this.clause
    if (this.explainsCorrection() || this.isToAnother()) return
    const doubted = [...this.rethought(), ...this.refusedWith(), ...this.mocked()]
    if (!isUnderstood && !this.leadsIn())
      doubted.push(...this.followed(), ...this.introduced(), ...this.answering())
    // Dice and titles stand in a clause as marks, which mean nothing to the GM.
    const said = this.talk.said.replace(/\b(?:dice|title)\d+/g, '…')
    for (const item of doubted) {
      const quoted = item.words === sentence.words ? said : sentence.words
      item.question ??= `Does “${quoted}” change this?`
    }
  }

  private sharing(key: 'sentence' | 'message', some: readonly ReadClause[]): ReadClause[] {
    return some.filter((one) => one[key] === this.clause[key])
  }

  /** A sentence that opens with another player's name, and gives nothing, is said to them. */
  private isToAnother(): boolean {
    const all = [
      ...this.sharing('sentence', this.earlier),
      this.clause,
      ...this.sharing('sentence', this.later),
    ]
    const isCalled = all.length > 1 && this.vocabulary.personCalled(all[0]?.text ?? '') === null
    return isCalled && all[1]?.joint === ',' && itemsOf(all).length === 0 && !this.talk.pointsBack
  }

  /** "I misread the list" and "I owe the barman" only say why the correction beside them was made. */
  private explainsCorrection(): boolean {
    const { text, items } = this.clause
    if (items.length > 0 || english.hedges.test(text) || english.conditions.test(text)) return false
    const next = this.sharing('message', this.later).find((one) => one.items.length > 0)
    if (next?.corrects) return !cues.sarcasm.test(text) && !english.laterOn.test(text)
    const last = this.sharing('message', this.earlier).findLast((one) => one.items.length > 0)
    return (
      !!last?.corrects &&
      (cues.excuse.test(text) ||
        ((this.talk.hasTopic || this.talk.namesThing) &&
          !this.talk.refuses &&
          !cues.bearing.test(text)))
    )
  }

  /** It only leads in to what comes next: a name as a heading, or the "actually" of a correction. */
  private leadsIn(): boolean {
    const { text, sentence } = this.clause
    const [next] = this.sharing('message', this.later)
    const corrects = this.later.slice(0, 3).some(({ isUnderstood }) => isUnderstood)
    const rest = corrects
      ? text.replace(new RegExp(`${english.correction.source}|\\bno\\b`, 'g'), '')
      : text
    if (this.asks && cues.bearing.test(text)) return false
    if (english.hedges.test(text) || (next?.joint === ':' && this.talk.hasStranger)) return false
    return new Talk({ text: rest, joint: '' }, this.vocabulary).words.every(
      (word) =>
        english.courtesies.has(word) ||
        (!!next && (word === 'for' || !!this.vocabulary.personCalled(word))) ||
        (next?.sentence === sentence && next.items.length > 0 && english.isFiller(word)),
    )
  }

  /** "Or maybe not" and "just kidding" bear on what came before, even if they give an order too. */
  private rethought(): Item[] {
    const { text, joint, message, sentence, items, isAside } = this.clause
    const before = itemsOf(this.earlier.filter((one) => one.message === this.lastGiven?.message))
    if (cues.takingBack.test(text))
      return [...before, ...itemsOf(this.sharing('message', this.earlier)), ...items]
    if (english.laterOn.test(text) && items.length > 0) return items
    if (!this.opensSentence && (joint !== ',' || !english.stumble.test(text))) return []
    const retried = ordersOf(this.sharing('message', this.earlier))
    const retries = ordersOf([this.clause, ...this.sharing('sentence', this.later)])
    if (
      retried.length > 0 &&
      !this.clause.corrects &&
      retries.length > 0 &&
      (english.hesitation.test(text) || english.stumble.test(text))
    )
      return [...retried, ...retries]
    const goesOn =
      this.opensSentence &&
      !isAside &&
      text !== 'lol' &&
      english.afterthought.test(plain(sentence.words))
    return goesOn && (this.lastGiven?.message ?? -Infinity) >= message - 1 ? before : []
  }

  /** A refusal may reach over the list that it begins, as in "I won't dig, cook, carouse". */
  private refusedWith(): Item[] {
    const { text, items } = this.clause
    const { refuses, namesWork } = this.talk
    if (!(namesWork || /\b\d/.test(text)) || !(refuses || items.length === 0)) return []
    const listed = takeWhile(
      this.sharing('sentence', this.later),
      (one) =>
        /^(?:,|and|or|&)$/.test(one.joint) &&
        !/^(?:i|ill|im|he|she|just|only|lets)\b|\binstead\b/.test(one.text),
    )
    // "Don't dig, cook" is a choice, but "I don't want to dig, cook" may not be.
    const isList =
      listed.filter((one) => one.items.length > 0).length > 1 ||
      (refuses && /\b(?:to|will|wont)\b/.test(text))
    return isList ? ordersOf(listed) : []
  }

  /** "Oh sure" mocks what follows, and "nice, a new sword" only greets it. */
  private mocked(): Item[] {
    const { text, sentence } = this.clause
    if (this.opensSentence && cues.sarcasm.test(plain(sentence.words)))
      return ordersOf(this.sharing('message', [...this.earlier, this.clause, ...this.later]))
    const bare = this.sharing('sentence', this.later).filter(
      (one) => one.isTerse && !/\d/.test(one.text),
    )
    return english.reactions.test(text) ? ordersOf(bare) : []
  }

  /** What follows "Know what would be daft?" may be its answer, and no order. */
  private answering(): Item[] {
    const { sentence } = this.clause
    const rest = this.sharing('message', this.later)
    const said = plain(sentence.words)
    const isRiddle = /\b(?:know|guess) (?:what|whats|which)\b/.test(said)
    const isOpen = this.asks && /\b(?:what|whats|which)\b/.test(said) && !/\bwhat time/.test(said)
    const answer = rest.find((one) => one.sentence !== sentence)?.sentence
    if (/^\W*(?:anyways?|also|please)\b/i.test(answer?.words ?? '')) return []
    return isRiddle || isOpen
      ? ordersOf(
          rest.filter((one) => one.sentence === answer || (isRiddle && one.sentence === sentence)),
        )
      : []
  }

  private earns({ meanings: [first] }: Item): boolean {
    const paid = ['work', 'dig'].flatMap((verb) => this.vocabulary.activitiesCalled(verb))
    return paid.includes(offerOf(first, this.workers)?.activity ?? '')
  }

  /** What came before it in its message. A later message is more likely chat, and must point at the order. */
  private followed(): Item[] {
    const { text, message, about } = this.clause
    const { talk } = this
    const own = this.sharing('message', this.earlier)
    const isJoinedOn = !this.opensSentence && own.at(-1)?.items.length !== 0
    const before = this.opensSentence ? undefined : own.at(-1)
    const isWithinTalk =
      before?.items.length === 0 &&
      /^(?:and|so)$/.test(this.clause.joint) &&
      new Talk(before, this.vocabulary).hasTopic
    // What follows the dice is mostly about how they fell.
    const isOfDice =
      !!itemsOf(own).slice(-1).find(isDice) &&
      this.clause.joint !== 'or' &&
      !/\b(?:was|were)\b/.test(talk.hasTopic ? '' : text) &&
      !(talk.namesWork && talk.refuses) &&
      !cues.overruling.test(text) &&
      !cues.command.test(text) &&
      !english.aboutOrders.test(text.replace('enough', ''))
    const bears =
      talk.bears(this.asks, isWithinTalk) || (isJoinedOn && cues.bearing.test(talk.said))
    if (!bears || isOfDice) {
      // Words that touch a roll may say that it was for something else, as "17 damage" does.
      const touches =
        isJoinedOn &&
        this.clause.joint === ';' &&
        !talk.isManners &&
        !opensThought(text) &&
        !this.vocabulary.personCalled(talk.words[1] ?? '') &&
        cues.afterDice.test(text)
      if (touches) return itemsOf(own.slice(-1)).filter(isDice)
      if (cues.ofDice.test(text)) return itemsOf(own).filter(isDice)
      return cues.poverty.test(text) ? ordersOf(own).filter((one) => !this.earns(one)) : []
    }
    const given = this.lastGiven?.message ?? message
    const objects = talk.refuses || cues.bearing.test(text) || english.hedges.test(text)
    const isCurt = message - given <= 2 && (!talk.hasTopic || talk.words.length <= 4)
    const isTrailing = own.length > 0 && /^when\b/.test(text)
    const isPointed =
      english.aboutOrders.test(text) ||
      cues.command.test(text) ||
      (objects && (talk.namesWork || talk.pointsBack || (isCurt && !isTrailing)))
    const items = itemsOf(isPointed ? this.earlier.filter((one) => one.message >= given) : own)
    const isGeneral =
      about.length === 0 ||
      talk.pointsBack ||
      (!talk.hasTopic &&
        !/s\b/.test(talk.words.find((word) => this.vocabulary.personCalled(word)) ?? ''))
    return items.filter(
      ({ meanings }) => isGeneral || meanings.some(({ character }) => about.includes(character)),
    )
  }

  /** Talk before an order is mostly greeting or story, unless it says when, whether or whose. */
  private introduced(): Item[] {
    const { text, joint, sentence, isAside } = this.clause
    const { talk } = this
    const rest = this.sharing('message', this.later)
    const [next] = rest
    if (!next || (isAside && english.questionOpening.test(text))) return []
    const endsSentence = next.sentence !== sentence
    const isHeading = endsSentence ? /:\W*$/.test(sentence.words) : next.joint === ':'
    const isWary = talk.refuses || talk.words.some((word) => english.pastWords.has(word))
    const isLone = this.opensSentence && talk.words.length === 1 && talk.hasTopic
    const isFrame =
      cues.framing.test(text) ||
      (english.laterOn.test(text) && (!talk.hasTopic || isHeading || !endsSentence)) ||
      (isWary && english.forwardReference.test(talk.words.join(' '))) ||
      (talk.namesOther &&
        /^for\b|\b(?:for|from) \w+$|\b(?:says?|said|asked|orders?|wants?)\b/.test(text)) ||
      ((talk.namesOther || talk.hasStranger) &&
        endsSentence &&
        /^(?:then|and|he|she|they)\b/i.test(next.sentence.words)) ||
      (isHeading &&
        (talk.hasStranger ||
          isWary ||
          isLone ||
          (!talk.hasTopic &&
            !talk.isManners &&
            this.clause.about.length === 0 &&
            !talk.words.every(english.isFiller)))) ||
      // A word on a line of its own may be a name that the table does not know.
      (isLone && endsSentence && /^\p{Lu}\p{Ll}+$/u.test(sentence.words))
    // "Bo says he will dig. I'm doing 1" is the player's own order after all.
    const isOwn = (one: ReadClause): boolean =>
      talk.namesOther && !isHeading && one.sentence !== sentence && /^i(?:m|ll)? /.test(one.text)
    if (isFrame) return itemsOf(rest.filter((one) => !isOwn(one)))
    // A semicolon stands where dice touch other words, with no comma between.
    const touchesDice = !endsSentence && /^[;:]$/.test(next.joint) && next.items.some(isDice)
    if (
      touchesDice &&
      (!namesDice(sentence.words) ||
        isWary ||
        talk.namesOther ||
        talk.hasStranger ||
        cues.beforeDice.test(text) ||
        cues.ofDice.test(text))
    )
      return next.items
    if (
      !endsSentence &&
      repeatIn(text).repeat?.kind === 'all-week' &&
      !talk.namesWork &&
      this.clause.about.length > 0
    )
      return ordersOf(this.sharing('sentence', this.later))
    const isCause = next.joint === 'so' || (talk.namesWork && !/then/.test(next.joint))
    const leadsUp = !endsSentence && !talk.hasTopic && !isCause && talk.bears(false)
    if ((joint === 'after' && cues.bearing.test(talk.said)) || leadsUp)
      return ordersOf(this.sharing('sentence', this.later))
    // Between two orders, it may put the second in the place of the first.
    return this.followed().some((item) => !isDice(item)) ? ordersOf(rest).slice(0, 1) : []
  }
}

/** Puts a question on each order or roll that a clause which was not understood may bear on. */
export function* askAboutUnread(
  all: readonly ReadClause[],
  standing: ReadonlySet<Item>,
  vocabulary: Vocabulary,
  workers: readonly Worker[],
): Pausing<void> {
  if (standing.size === 0) return
  const clauses = all.map((one) => ({
    ...one,
    items: one.items.filter((item) => standing.has(item)),
    isUnderstood:
      !one.isStrange &&
      (one.isUnderstood ||
        one.items.some(({ meanings }) => meanings.length > 0 || /then/.test(one.joint))),
  }))
  for (const [at, clause] of clauses.entries()) {
    const earlier = clauses.slice(Math.max(0, at - reach), at)
    const later = clauses.slice(at + 1, at + reach)
    new Surroundings(clause, earlier, later, vocabulary, workers).ask()
    yield
  }
}
