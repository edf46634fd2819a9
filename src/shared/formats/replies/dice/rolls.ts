import { chunk, sum, sumBy, uniq } from 'es-toolkit'
import { canShow, diceLimits, shapeOf } from '../../../dice/dice'
import { questions } from '../questions'
import type { DiceWanted, Roll } from '../types'
import type { Thrown } from './thrown'

function sidesOf(dice: string): number | 'F' {
  const { low, high } = shapeOf(dice)
  return low < 0 ? 'F' : high
}

/** Deals single dice out to the rolls that are wanted of their size. Spare ones go to the first. */
function dealt(numbers: number[], sides: number | 'F', wanted: readonly DiceWanted[]): Roll[] {
  const left = [...numbers]
  const kinds = ofSize(wanted, sides)
  const spare = [...kinds.slice(0, 1), { dice: `1d${sides}` }].map(({ dice }) => ({
    dice,
    count: Infinity,
  }))
  return [...kinds, ...spare].flatMap(({ dice, count }) => {
    const each = shapeOf(dice).count
    const taken = left.splice(0, Math.min(count, Math.floor(left.length / each)) * each)
    return chunk(taken, each).map((group) => ({ dice, total: sum(group) }))
  })
}

/** How many single dice are wanted. */
export function facesIn(wanted: readonly DiceWanted[]): number {
  return sumBy(wanted, ({ dice, count }) => count * shapeOf(dice).count)
}

const ofSize = (wanted: readonly DiceWanted[], sides: number | 'F'): DiceWanted[] =>
  wanted.filter(({ dice }) => sidesOf(dice) === sides)

/** Numbers with no size named are of the one size that fits them, or else of each in the order asked for. */
function unsizedRolls(given: Thrown, wanted: readonly DiceWanted[]): Roll[] | string {
  const { numbers } = given
  const sizes = uniq(wanted.map(({ dice }) => sidesOf(dice)))
  const fitting = sizes.filter(
    (size) => sizes.length === 1 || numbers.some((one) => canShow(`1d${size}`, one)),
  )
  if (fitting.length === 1) return rollsOf({ ...given, sides: fitting[0] }, wanted)
  if (facesIn(wanted) !== numbers.length) return questions.whichDice
  const left = [...numbers]
  const parts = sizes.map((sides) =>
    rollsOf({ sides, numbers: left.splice(0, facesIn(ofSize(wanted, sides))) }, wanted),
  )
  return parts.every((part) => typeof part !== 'string') ? parts.flat() : questions.whichDice
}

/** The numbers as totals of a roll of several dice, such as 3d6, if they cannot be its single dice. */
function totals(
  given: Thrown,
  sides: number | 'F',
  wanted: readonly DiceWanted[],
): Roll[] | undefined {
  const { numbers } = given
  const several = ofSize(wanted, sides).find(({ dice }) => {
    const { count } = shapeOf(dice)
    return count > 1 && (given.count ?? count) === count
  })
  if (!several || !numbers.every((total) => canShow(several.dice, total))) return undefined
  // Typed numbers are totals if they make no whole rolls, or if Fudge dice come one to a roll.
  const seemTotals =
    numbers.length % shapeOf(several.dice).count > 0 ||
    (sides === 'F' && numbers.length === several.count)
  const isOnlyKind = given.count !== undefined || wanted.every(({ dice }) => dice !== `1d${sides}`)
  const areFaces = numbers.every((one) => canShow(`1d${sides}`, one))
  const areTotals = !areFaces || (seemTotals && isOnlyKind && !given.isPrinted)
  return areTotals ? numbers.map((total) => ({ dice: several.dice, total })) : undefined
}

/** The rolls that some numbers give for a character, or why that cannot be told. */
export function rollsOf(given: Thrown, wanted: readonly DiceWanted[]): Roll[] | string {
  const { numbers, sides, count = 1 } = given
  if (sides === undefined) return unsizedRolls(given, wanted)
  if (sides !== 'F' && (sides < 1 || sides > diceLimits.sides)) return questions.whichDice
  const summed = totals(given, sides, wanted)
  if (summed) return summed
  if (numbers.length === 1 && count > 1) return 'What did each of the dice show?'
  const impossible = numbers.find((one) => !canShow(`1d${sides}`, one))
  // "3d6: 9, 12" gives totals, even if the statement asked for no such dice.
  const dice = `${count}d${sides}`
  const isUnasked = count > 1 && count <= diceLimits.count && ofSize(wanted, sides).length === 0
  if (impossible !== undefined && isUnasked && numbers.every((total) => canShow(dice, total)))
    return numbers.map((total) => ({ dice, total }))
  return impossible === undefined
    ? dealt(numbers, sides, wanted)
    : `A d${sides} cannot show ${impossible}.`
}
