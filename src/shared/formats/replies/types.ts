import type { Dice } from '../../dice/dice'

// What the reader of replies knows of a table, and what it makes of a player's words.

/** One piece of work that a character could be given. */
export interface Offer {
  key: string
  activity: string
  /** What a statement calls it, which a player may copy word for word. */
  title?: string
  /** What it makes or works on, by every name that it has. Some work, like carousing, has none. */
  names: readonly string[]
  /** Where it is done. */
  place?: string
  /** The good that it brings. */
  makes?: string
  /** The character has the recipe, was offered the work, or has done it lately. */
  isOwn?: boolean
  /** It was among their last orders. */
  isLast?: boolean
  /** It is meant only where it is named, as is a rulebook's example, or work with no skill of theirs. */
  isUnusual?: boolean
}

export interface DiceWanted {
  dice: Dice
  count: number
}

export interface Roll {
  dice: Dice
  total: number
}

export interface Worker {
  id: string
  name: string
  /** A hireling or a holding, which takes only the orders that name it or its numbers. */
  isStaff?: boolean
  offers: readonly Offer[]
  /** The orders that they have already, each with its id as its key. */
  queue?: readonly Offer[]
  /** All that they may do, whether or not there is an offer of it. */
  activities?: readonly string[]
  /** The one of those that makes ordinary things. */
  crafting?: string
  diceWanted: readonly DiceWanted[]
  /** A request waits for their dice, so a bare number is a roll. */
  isAsked?: boolean
}

export interface NumberedOption {
  number: number
  character: string
  /** It is missing if that work can no longer be given. */
  offer?: string
}

export interface Sheet {
  /** When the statement was sent, in minutes on the GM's wall clock. */
  sent: number
  options: readonly NumberedOption[]
}

export interface Player {
  id: string
  name: string
  /** Their names and ids in the chat. */
  aliases: readonly string[]
  workers: readonly Worker[]
  /** The statements that they were sent, oldest first. */
  sheets: readonly Sheet[]
}

export interface Table {
  players: readonly Player[]
  /** Speakers who play nobody, such as the GM. */
  bystanders: readonly string[]
  activities: readonly { id: string; label: string }[]
  goods: readonly string[]
}

export type Repeat =
  | { kind: 'once' | 'until-success' | 'while-possible' | 'for-good' | 'all-week' }
  /** With `ofThings`, it counts what is made, and one attempt may make several. */
  | { kind: 'times'; times: number; ofThings?: boolean }
  | { kind: 'days'; days: number }
  | { kind: 'until-stock'; good: string; quantity: number }
  | { kind: 'until-money'; amount: string }

export type Meaning = { character: string } & (
  | { kind: 'order'; offer: string; repeat?: Repeat }
  | { kind: 'again' }
  | { kind: 'cancel'; order: string }
  | { kind: 'wanted'; thing: string; quantity: number }
  | { kind: 'dice'; rolls: Roll[] }
)

/** Some of a player's words. Without a question they have one meaning; with one, any number. */
export interface Item {
  words: string
  meanings: Meaning[]
  question?: string
  /** They name an activity, and the GM must fill in the rest of its form. */
  form?: { characters: string[]; activity: string }
}

export interface Reading {
  items: Item[]
  /** The sentences in which something was not understood. */
  unread: string[]
}

export interface Message {
  /** It is '' where the paste names nobody. */
  speaker: string
  isBot?: boolean
  /** Whom a bot answers, where the chat shows that above its name. */
  answers?: string
  /** The minute of the day that the chat gives. */
  minute?: number
  /** When it was written, in minutes on the GM's wall clock, if the chat says. */
  at?: number
  isEdited?: boolean
  /** Somebody else has just asked for a number, which a bare one here may be. */
  followsQuestion?: boolean
  lines: string[]
}
