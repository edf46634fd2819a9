import { takeRightWhile } from 'es-toolkit'
import { DiceList } from './dice/dice-list'
import type { Thrown } from './dice/thrown'
import { OrderList } from './orders/order-list'
import type { Item, NumberedOption, Offer, Player, Table, Worker } from './types'
import type { Clause } from './words/clauses'
import type { Phrase } from './words/phrase'
import type { Repeating } from './words/repeats'
import { plain } from './words/stems'
import { Vocabulary } from './words/vocabulary'

/** What the clauses of one sentence pass on to those after them. */
export interface Sentence {
  words: string
  /** The question for each order that it gives from here on. */
  doubt?: string
  /** The rest of it is a question, or is about somebody else. */
  isOver?: boolean
  isAnothers?: boolean
  isConditional?: boolean
  /** It begins with "before", and so names its last order first. */
  isBackwards?: boolean
  /** Its last phrase that named work, and whether that gave an order. */
  previous?: { phrase: Phrase; gave: boolean }
  items: Item[]
  hasUnread?: boolean
  /** The queued orders that it excepts from "cancel everything". */
  spared?: readonly Offer[]
}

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

/** What is known so far, as all that one player said is read in order. */
export class ReplyState {
  readonly orders = new OrderList()
  /** These are about orders that are already queued. */
  readonly cancellations: Item[] = []
  /** Work that was named only in passing. It is asked about if they order nothing else. */
  readonly passing: { item: Item; clause: ReadClause }[] = []
  readonly dice: DiceList
  readonly unread: string[] = []
  readonly vocabulary: Vocabulary
  options: readonly NumberedOption[] = []
  /** The characters whom the message last named. */
  doers: Worker[] = []
  isCorrecting = false
  isInChat = false
  followsQuestion = false
  /** With a please or thanks in the message, "could I dig?" is an order. */
  isPolite = false
  /** Their last message told a dice bot to roll. */
  wasCommand = false
  /** The lines stand under the name of somebody else's character. */
  isUnderAnother = false
  /** They stand under one of the player's own, as after "Pip:". */
  isUnderName = false
  /** They said "no, wait", and have put nothing in the order's place. */
  hasDoubted = false
  /** The dice that were found in their lines. Each stands in its sentence as a mark, such as "dice0". */
  thrown: Thrown[] = []
  readonly clauses: ReadClause[] = []
  /** For a sentence that was tidied to be read, its line as the player wrote it. */
  readonly written = new Map<string, string>()

  constructor(
    readonly table: Table,
    readonly player: Player,
    /** Some of their words were accepted from an earlier paste, and are not among these. */
    readonly hasEarlier: boolean,
  ) {
    this.vocabulary = new Vocabulary(table, player)
    this.dice = new DiceList(player.workers)
  }

  get clause(): ReadClause {
    return this.clauses.at(-1) as ReadClause
  }

  /** The clauses so far of the sentence that is being read. */
  get clausesOfSentence(): ReadClause[] {
    return takeRightWhile(this.clauses, ({ sentence }) => sentence === this.clause.sentence)
  }

  get clausesOfMessage(): ReadClause[] {
    return takeRightWhile(this.clauses, ({ message }) => message === this.orders.message)
  }

  /** The order, cancellation or dice that they gave last. */
  get newest(): Item | undefined {
    return this.clauses.findLast(({ items }) => items.length > 0)?.items.at(-1)
  }

  /** Cancellations come first, so that the new orders are quoted without what they replace. */
  get items(): Item[] {
    return [...this.cancellations, ...this.orders.items, ...this.dice.items]
  }

  workersIn(text: string): Worker[] {
    const ids = (plain(text.replace(/@.*/, '')).match(/\p{L}+/gu) ?? []).map((word) =>
      this.vocabulary.personCalled(word),
    )
    return this.player.workers.filter(({ id }) => ids.includes(id))
  }
}

/** One phrase, with all that stands round it. `text` and `joint` are those of its clause. */
export interface PhraseInPlace extends Clause {
  reply: ReplyState
  sentence: Sentence
  phrase: Phrase
  repeating: Repeating
  /** Its clause has "make that" or "make it". */
  saysMakeIt: boolean
}
