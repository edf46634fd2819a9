import type { Thrown } from './dice'
import { DiceList } from './dice-list'
import { OrderList } from './order-list'
import type { Phrase } from './phrases'
import type { Item, NumberedOption, Player, Table, Worker } from './types'
import type { ReadClause } from './unread-words'
import { plain, Vocabulary } from './vocabulary'

/** What the clauses of one sentence pass on to those after them. */
export interface Sentence {
  words: string
  doubt?: string
  /** The rest of it is a question, or is about somebody else. */
  isOver?: boolean
  isAnothers?: boolean
  isConditional?: boolean
  /** It begins with "before", and so names its last order first. */
  isBackwards?: boolean
  previous?: { phrase: Phrase; gave: boolean }
  items: Item[]
  hasUnread?: boolean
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
  wasCommand = false
  /** The lines stand under the name of somebody else's character. */
  isUnderAnother = false
  /** They stand under one of the player's own, as after "Pip:". */
  isUnderName = false
  /** They said "no, wait", and have put nothing in the order's place. */
  hasDoubted = false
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
