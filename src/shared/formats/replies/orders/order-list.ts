import { difference, isEqual } from 'es-toolkit'
import { charactersIn, doerOf } from '../items'
import { firstFilled } from '../lists'
import { ask, questions } from '../questions'
import type { Item, Meaning } from '../types'
import { mergeRepeated } from './repeated'

export interface Listed {
  item: Item
  /** The place of its message among the player's messages. */
  message: number
  isByNumber: boolean
}

/** How an order was joined to those before it. */
export interface Placing {
  /** A word such as "then" or "another" shows that it is one more. */
  isExtra?: boolean
  /** It follows "and". */
  isListed?: boolean
  isBracketed?: boolean
  /** It goes ahead of this many of the newest. */
  before?: number
}

const subjectOf = (meaning: Meaning): string =>
  `${meaning.character} ${meaning.kind === 'order' ? meaning.offer : meaning.kind === 'wanted' ? meaning.thing : meaning.kind}`

function overlap(a: Item, b: Item): boolean {
  return a.meanings.some((one) => b.meanings.some((other) => subjectOf(one) === subjectOf(other)))
}

/** In "3 potions. I meant bombs", the count stands. */
function keepCount({ meanings: [was] }: Item, item: Item): void {
  if (was?.kind !== 'order' || was.repeat?.kind !== 'times') return
  item.meanings = item.meanings.map((one) => ({ ...one, repeat: was.repeat }))
  if (item.question === questions.howMany) item.question = undefined
}

/** A player's orders so far, as later words add to them, correct them and take them back. */
export class OrderList {
  private listed: Listed[] = []
  message = 0

  get items(): Item[] {
    return this.listed.map(({ item }) => item)
  }

  itemsOf(message: number): Item[] {
    return this.listed.filter((one) => one.message === message).map(({ item }) => item)
  }

  get ofThisMessage(): Listed[] {
    return this.listed.filter(({ message }) => message === this.message)
  }

  get itemsOfThisMessage(): Item[] {
    return this.itemsOf(this.message)
  }

  drop(item: Item): void {
    this.listed = this.listed.filter((one) => one.item !== item)
  }

  get last(): Listed | undefined {
    return this.listed.at(-1)
  }

  add(item: Item, isByNumber: boolean, placing: Placing = {}): void {
    const added = { item, message: this.message, isByNumber }
    const earlier = this.listed.findLast((one) => overlap(one.item, item))
    if (earlier && mergeRepeated(earlier, added, earlier === this.last, placing)) return
    this.listed.splice(Math.max(0, this.listed.length - (placing.before ?? 0)), 0, added)
  }

  /** Puts an order in place of the one that it corrects. If that cannot be told, each is asked about. It says whether it could. */
  correct(item: Item, isByNumber: boolean, mendsName: boolean): boolean {
    const characters = charactersIn([item])
    const own = this.listed.filter((one) =>
      one.item.meanings.every(({ character }) => characters.includes(character)),
    )
    const ownItems = own.map((one) => one.item)
    const sameWork = own.findLast((one) => overlap(one.item, item))
    const isJustSaid = own.at(-1)?.item.words === item.words
    const target = sameWork ?? (own.length === 1 || isJustSaid ? own.at(-1) : undefined)
    if (!target) {
      // "Ann 4, no sorry, Bo 4" may have had the wrong name.
      ask(firstFilled(ownItems, this.itemsOfThisMessage.slice(-1)), questions.stillStands)
      this.add(item, isByNumber)
      return false
    }
    const isCounted =
      isByNumber ||
      item.meanings.some((one) => 'repeat' in one) ||
      /\b(?:an?|one)\b/i.test(item.words)
    if (mendsName || (sameWork && !isCounted)) keepCount(target.item, item)
    // "A sword and a shield. Actually, the shield" may drop the sword.
    if (isEqual(target.item.meanings, item.meanings)) ask(ownItems, questions.stillStands)
    Object.assign(target, { item, isByNumber, message: this.message })
    return true
  }

  /** Takes out what a refusal names. It says whether there was any. */
  remove(item: Item, isByNumber: boolean): boolean {
    const { length } = this.listed
    // In "2 shields, not 3", the number does not name an order that was given in words.
    this.listed = this.listed.filter(
      (one) => !overlap(one.item, item) || (isByNumber && !one.isByNumber),
    )
    return this.listed.length < length
  }

  /** "Scratch that" takes back the last order of this message, or else all of the one before. With `whose`, only theirs go. */
  retract(isAll: boolean, whose: readonly string[]): void {
    const own = this.listed.filter(
      ({ item }) => whose.length === 0 || whose.includes(doerOf(item) ?? ''),
    )
    const last = own.at(-1)
    const isTaken = (one: Listed): boolean =>
      isAll || (last?.message === this.message ? one === last : one.message === last?.message)
    this.listed = difference(this.listed, own.filter(isTaken))
  }
}
