import { isEqual } from 'es-toolkit'
import type { Item, Meaning } from './types'

export interface Listed {
  item: Item
  /** The place of its message among the player's messages. */
  message: number
  isByNumber: boolean
}

export const stillStands = 'Does this still stand?'

const subjectOf = (meaning: Meaning): string =>
  `${meaning.character} ${meaning.kind === 'order' ? meaning.offer : meaning.kind === 'wanted' ? meaning.thing : meaning.kind}`

function overlap(a: Item, b: Item): boolean {
  return a.meanings.some((one) => b.meanings.some((other) => subjectOf(one) === subjectOf(other)))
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

  drop(item: Item): void {
    this.listed = this.listed.filter((one) => one.item !== item)
  }

  get last(): Listed | undefined {
    return this.listed.at(-1)
  }

  /** Adds an order, or with `before`, puts it ahead of that many of the newest. */
  add(
    item: Item,
    isByNumber: boolean,
    { isExtra = false, isListed = false, isBracketed = false, before = 0 } = {},
  ): void {
    const { message } = this
    const earlier = this.listed.findLast((one) => overlap(one.item, item))
    // "Number 2, the fire oil" names one order twice, and so does saying it again later.
    const isGloss =
      !isListed &&
      earlier === this.last &&
      earlier?.isByNumber !== isByNumber &&
      !earlier?.item.question
    if (earlier && !isExtra && (earlier.message !== message || isGloss)) {
      const hasRepeat = item.meanings.some((one) => one.kind !== 'order' || one.repeat)
      if (isEqual(earlier.item.meanings, item.meanings) && !item.question)
        return void (earlier.item = item)
      if (!hasRepeat) return
      const hadRepeat = earlier.item.meanings.some((one) => one.kind !== 'order' || one.repeat)
      const addsRepeat =
        !hadRepeat && earlier.message !== message && earlier.isByNumber && isByNumber
      if (earlier.item.question || addsRepeat) return void (earlier.item = item)
      const meanings = [...item.meanings, ...earlier.item.meanings]
      earlier.item = {
        words: `${earlier.item.words} … ${item.words}`,
        meanings,
        question: 'Which of these stands?',
      }
      return
    }
    // "A sword and a shield. Shield first" names one shield twice.
    const isSaidAgain = earlier?.item.words !== item.words && earlier === this.last && !isByNumber
    const isSaidBefore =
      !isByNumber &&
      (earlier?.isByNumber
        ? earlier.item.words === item.words && !isListed
        : earlier?.item.words !== item.words)
    // In "sings for coin (busker)", the brackets say the same again.
    if (
      earlier &&
      earlier === this.last &&
      isBracketed &&
      isEqual(earlier.item.meanings, item.meanings)
    )
      return
    // Work that is only named again, as in "Pip cooks. Let him cook!", is the same order.
    const isEcho = item.meanings.every((one) => one.kind === 'order' && !one.repeat)
    if (earlier && !isExtra && isSaidAgain && isEcho && before === 0 && !earlier.item.question)
      if (!/\b(?:an?|one|again|second)\b/i.test(item.words) && !item.question) return
    if (earlier && !isExtra && (isSaidAgain || isSaidBefore || before > 0)) {
      item.question ??= 'Is this one more, or the same one?'
      if (!isEcho && !isEqual(earlier.item.meanings, item.meanings))
        earlier.item.question ??= stillStands
    }
    if (earlier?.item.question && earlier.item.words === item.words)
      item.question ??= 'Is this an order too?'
    this.listed.splice(Math.max(0, this.listed.length - before), 0, { item, message, isByNumber })
  }

  /** Puts an order in place of the one that it corrects. If that cannot be told, each is asked about. It says whether it could. */
  correct(item: Item, isByNumber: boolean, mendsName: boolean): boolean {
    const characters = item.meanings.map(({ character }) => character)
    const own = this.listed.filter((one) =>
      one.item.meanings.every(({ character }) => characters.includes(character)),
    )
    const isJustSaid = own.at(-1)?.item.words === item.words
    const target =
      own.findLast((one) => overlap(one.item, item)) ??
      (own.length === 1 || isJustSaid ? own.at(-1) : undefined)
    const [was] = target?.item.meanings ?? []
    // In "3 potions. I meant bombs", the count stands.
    const isSameWork =
      !!target && overlap(target.item, item) && !item.meanings.some((one) => 'repeat' in one)
    if (
      (mendsName || (isSameWork && !isByNumber && !/\b(?:an?|one)\b/i.test(item.words))) &&
      was?.kind === 'order' &&
      was.repeat?.kind === 'times'
    ) {
      item.meanings = item.meanings.map((one) => ({ ...one, repeat: was.repeat }))
      if (item.question === 'How many?') item.question = undefined
    }
    // "A sword and a shield. Actually, the shield" may drop the sword.
    if (target && isEqual(target.item.meanings, item.meanings))
      for (const one of own) one.item.question ??= stillStands
    if (target) Object.assign(target, { item, isByNumber, message: this.message })
    else {
      // "Ann 4, no sorry, Bo 4" may have had the wrong name.
      for (const one of own.length > 0 ? own : this.ofThisMessage.slice(-1))
        one.item.question ??= stillStands
      this.add(item, isByNumber)
    }
    return !!target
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

  /** "Scratch that" takes back the last order of this message, or else all of the one before. */
  retract(isAll: boolean): void {
    const { last } = this
    if (isAll) this.listed = []
    else if (last?.message === this.message) this.listed.pop()
    else this.listed = this.listed.filter(({ message }) => message !== last?.message)
  }
}
