import { rangeOf, type Dice } from '../../dice/dice'
import { commonSides, type Row } from './rows'

export const diceWord = String.raw`(\d{0,2})[dw](\d{1,4}|%)`
export const anyDice = new RegExp(String.raw`(?<![\p{L}\d])${diceWord}(?![\p{L}\d])`, 'iu')

// "Check Total", "Arcana check" and "d20 + Cha", but not "Encounter checks" or "Total cost".
const namesTotal = new RegExp(
  String.raw`\bcheck (?:total|result)\b|\b(?:roll|dice|die) total\b|^total(?:\t|$)|^(?:[\w()]+ ){0,3}check\t|(?:${diceWord}|\broll) ?\+ ?\p{L}`,
  'imu',
)

export function diceIn(match: RegExpExecArray | null | undefined): Dice | undefined {
  if (!match) return undefined
  const [, count, sides] = match
  return `${Number(count) || 1}d${sides === '%' || sides === '00' ? 100 : Number(sides)}`
}

/** The dice that a range of rolls must mean. 2 to 20 might be a d20 that lost its first row. */
function diceFor(rows: readonly Row[]): { dice: Dice; hint?: Dice } {
  const low = Math.min(...rows.map(({ min }) => min))
  const high = Math.max(1, ...rows.map(({ max }) => max))
  if (low < 2 || !commonSides.includes(high / low)) return { dice: `1d${high}` }
  const several = `${low}d${high / low}`
  const isPlain = several === '2d6' || !commonSides.includes(high)
  return isPlain ? { dice: several } : { dice: `1d${high}`, hint: several }
}

/** Books print the top face as 0 or 00, count from 00 to 99, or read two d6 as tens and ones. */
function renumbered(rows: readonly Row[], named: Dice | undefined): { rows: Row[]; dice?: Dice } {
  const each = (change: (roll: number) => number): Row[] =>
    rows.map((row) => ({ ...row, min: change(row.min), max: change(row.max) }))
  const isTensAndOnes = rows.every(({ min, max }) => /^[1-6]{4}$/.test(`${min}${max}`))
  if (isTensAndOnes && (named === '1d66' || (!named && rows.some(({ max }) => max === 66)))) {
    return { rows: each((roll) => (Math.floor(roll / 10) - 1) * 6 + (roll % 10)), dice: '1d36' }
  }
  if (rows[0]?.min === 0) return { rows: each((roll) => roll + 1), dice: named }
  const highest = Math.max(...rows.flatMap(({ min, max }) => [min, max]))
  const top = named ? rangeOf(named).max : 10 ** String(highest).length
  return { rows: each((roll) => roll || top), dice: named }
}

/** Open rows run on to the next row, as in "10+", "15+", or else to the end of the dice. */
function closed(rows: readonly Row[], dice: Dice, endsAreOpen: boolean): Row[] {
  const sorted = rows.toSorted((a, b) => a.min - b.min)
  const { min: least, max: most } = rangeOf(dice)
  return sorted.map((row, at) => {
    const [before, after] = [sorted[at - 1], sorted[at + 1]]
    const min = row.open === 'below' ? Math.min(row.min, before ? before.max + 1 : least) : row.min
    const runsUp = row.open === 'above' || (endsAreOpen && !after)
    return { ...row, min, max: runsUp ? Math.max(row.max, after ? after.min - 1 : most) : row.max }
  })
}

/** The dice of a check whose table names none: those that its numbers span, or else a d20. */
function checkDice(rows: readonly Row[]): Dice {
  const { dice } = diceFor(rows)
  const isUsual = ['2d6', '3d6', ...commonSides.map((sides) => `1d${sides}`)].includes(dice)
  return isUsual && (rows[0]?.min === 1 || !dice.startsWith('1d')) ? dice : '1d20'
}

interface Rolled {
  dice: Dice
  /** In order, with no open ends left. */
  rows: Row[]
  byTotal: boolean
  /** Other dice that the numbers could mean. */
  hint?: Dice
}

/** How numbered rows are rolled, going by their numbers and the headings above them. */
export function rolledBy(found: readonly Row[], headings: readonly string[]): Rolled {
  // The nearest heading speaks of the table. Text further up may speak of other rolls.
  const named = headings.map((line) => diceIn(anyDice.exec(line))).findLast(Boolean)
  const range = named && rangeOf(named)
  const isOpen = found.some(({ open }) => open)
  const outruns = !range || found.some(({ min, max }) => min > range.max || max < range.min)
  const saysTotal = namesTotal.test(headings.at(-1) ?? '')
  if (saysTotal || (isOpen && outruns)) {
    const dice = named ?? checkDice(found)
    return { dice, rows: closed(found, dice, true), byTotal: true }
  }
  const { rows, dice: known } = renumbered(found, named)
  const { dice, hint } = known ? { dice: known, hint: undefined } : diceFor(rows)
  return { dice, hint, rows: closed(rows, dice, false), byTotal: false }
}
