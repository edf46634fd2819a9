import { isEqual, sumBy } from 'es-toolkit'
import { shapeOf } from '../../../dice/dice'
import { firstFilled } from '../lists'
import { principals } from '../orders/offers'
import { ask, questions, whoOf } from '../questions'
import type { DiceWanted, Item, Meaning, NumberedOption, Roll, Worker } from '../types'
import { facesIn, rollsOf } from './rolls'
import { signedNumbersIn, type Thrown } from './thrown'

const bareNumbers =
  /^(?:(?:i )?got (?:an? )?)?-?\d+(?:(?:\s*[,/]\s*(?:and )?|\s+and\s+|\s+)-?\d+)*[.!]*$/i

const usualSizes = [20, 6, 'F'] as const

/** The dice that one player has sent, each lot with the character whose they are. */
export class DiceList {
  readonly items: Item[] = []
  private readonly thrown: Thrown[] = []

  constructor(private readonly workers: readonly Worker[]) {}

  /** Dice that name nobody are for whoever was asked for such dice. */
  add(thrown: Thrown, words: string, named: readonly Worker[]): void {
    const { workers } = this
    if (this.isCheer(thrown)) return
    const wanting = workers.filter(({ diceWanted }) =>
      diceWanted.some(({ dice }) => !thrown.sides || dice.endsWith(`d${thrown.sides}`)),
    )
    const asked = wanting.filter(({ isAsked }) => isAsked)
    const who = firstFilled(named, asked, wanting, principals(workers))
    const readAs = (given: Thrown): { id: string; rolls: Roll[] | string }[] =>
      who.map((one) => ({
        id: one.id,
        rolls: rollsOf(given, given.sides ? one.diceWanted : this.stillWanted(one)),
      }))
    let read = readAs(thrown)
    // Where no size is named or wanted, the GM chooses among the usual ones.
    const isUnsized = !thrown.sides && who.every(({ diceWanted }) => diceWanted.length === 0)
    if (isUnsized) read = usualSizes.flatMap((sides) => readAs({ ...thrown, sides }))
    const meanings = read.flatMap(({ id, rolls }): Meaning[] =>
      typeof rolls === 'string' ? [] : [{ kind: 'dice', character: id, rolls }],
    )
    const fault = read.map(({ rolls }) => rolls).find((rolls) => typeof rolls === 'string')
    const doubt = isUnsized
      ? questions.whichDice
      : who.length > 1
        ? `Whose dice: ${whoOf(who)}`
        : (thrown.doubt ?? (this.isEcho(thrown) ? 'Are these the same dice again?' : undefined))
    this.thrown.push(thrown)
    this.items.push({ words, meanings, question: meanings.length === 0 ? fault : doubt })
  }

  private rollsBy(id: string): Roll[] {
    return this.items.flatMap(({ meanings: [one] }) =>
      one?.kind === 'dice' && one.character === id ? one.rolls : [],
    )
  }

  /** Whether a character has sent some dice, and fewer than were asked for. */
  isShort({ id, diceWanted }: Worker): boolean {
    const sent = sumBy(this.rollsBy(id), ({ dice }) => shapeOf(dice).count)
    return sent > 0 && sent < facesIn(diceWanted)
  }

  /** The kinds of dice that a character has yet to send, or all kinds once each has come. */
  private stillWanted({ id, diceWanted }: Worker): readonly DiceWanted[] {
    const sent = this.rollsBy(id)
    const rest = diceWanted.filter(({ dice }) => !sent.some((roll) => roll.dice === dice))
    return rest.length > 0 ? rest : diceWanted
  }

  /** "A nat 20!" and "snake eyes" after a complete row only name what is in it. */
  private isCheer({ numbers, isNickname }: Thrown): boolean {
    const last = this.thrown.at(-1)
    return (
      !!isNickname &&
      !!last &&
      this.isAsAsked(last) &&
      numbers.every((one) => last.numbers.includes(one))
    )
  }

  /** Players repeat a row, or one die of a row that is complete. */
  private isEcho({ numbers, isPrinted }: Thrown): boolean {
    return (
      !isPrinted &&
      this.thrown.some((earlier) =>
        earlier.isPrinted || (numbers.length === 1 && this.isAsAsked(earlier))
          ? numbers.every((one) => earlier.numbers.includes(one))
          : numbers.length > 1 && isEqual(numbers, earlier.numbers),
      )
    )
  }

  /** Whether some numbers are just the dice that one of the characters was asked for. */
  isAsAsked(thrown: Thrown): boolean {
    return this.workers.some(
      ({ diceWanted }) =>
        facesIn(diceWanted) === thrown.numbers.length &&
        typeof rollsOf(thrown, diceWanted) !== 'string',
    )
  }

  has({ id }: Worker): boolean {
    return this.items.some(({ meanings }) => meanings[0]?.character === id)
  }

  doubt(): void {
    ask(this.items, 'They corrected their dice. Do these still stand?')
  }

  /** Numbers with no word beside them are dice if they cannot be options, or if dice are awaited. */
  bare(
    text: string,
    named: readonly Worker[],
    options: readonly NumberedOption[],
  ): Thrown | undefined {
    if (!bareNumbers.test(text.trim())) return undefined
    const numbers = signedNumbersIn(text)
    const workers = named.length > 0 ? named : this.workers
    const wanted = workers.flatMap(({ diceWanted }) => diceWanted)
    const theirs = options.filter(({ character }) => workers.some(({ id }) => id === character))
    if (/^\d+\/\d+\W*$/.test(text.trim()) && wanted.length > 0)
      return { numbers, doubt: 'Are these dice?' }
    if (workers.some(({ isAsked }) => isAsked) || /got/i.test(text)) return { numbers }
    if (wanted.length === 0) return undefined
    if (!numbers.every((one) => theirs.some(({ number }) => number === one))) {
      const isLone = numbers.length === 1 && (wanted[0]?.count !== 1 || (numbers[0] ?? 0) < 10)
      const doubt = 'Is that a die, or a number that is not on their statement?'
      return { numbers, doubt: isLone ? doubt : undefined }
    }
    const faces = facesIn(wanted)
    const areSmall = wanted.every(({ dice }) => shapeOf(dice).high <= 8)
    return areSmall && numbers.length > 1 && numbers.length === faces && !/and/.test(text)
      ? { numbers, doubt: questions.diceOrOptions }
      : undefined
  }
}
