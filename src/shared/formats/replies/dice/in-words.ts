import { groupBy, sumBy } from 'es-toolkit'
import { shapeOf } from '../../../dice/dice'
import { listed } from '../../../words'
import * as english from '../language/english'
import type { DiceWanted } from '../types'

/** What a player is asked to roll. Several sorts of roll with one size of die are asked for die by die. */
function asked(wanted: readonly DiceWanted[]): DiceWanted[] {
  return Object.entries(groupBy(wanted, ({ dice }) => dice.replace(/^\d+/, '1'))).flatMap(
    ([single, alike]) =>
      alike.length === 1
        ? alike
        : { dice: single, count: sumBy(alike, ({ dice, count }) => count * shapeOf(dice).count) },
  )
}

/** "four d20s and two rolls of 3d6". */
export function diceInWords(wanted: readonly DiceWanted[]): string {
  return listed(
    asked(wanted).map(({ dice, count }) => {
      const number = [...english.numberWords].find(([, value]) => value === count)?.[0] ?? count
      const plural = count === 1 ? '' : 's'
      return shapeOf(dice).count === 1
        ? `${number} ${dice.slice(1)}${plural}`
        : `${number} roll${plural} of ${dice}`
    }),
  )
}

/** How such dice are written in a reply: "d20s: 14, 3". */
export function exampleDice(wanted: readonly DiceWanted[]): string {
  const [{ dice } = { dice: '1d20' }] = asked(wanted)
  const { count, low, high } = shapeOf(dice)
  const [good, bad] = [0.7, 0.1].map((share) => Math.round(count * (low + (high - low) * share)))
  return `${count === 1 ? `${dice.slice(1)}s` : dice}: ${good}, ${bad}, …`
}
