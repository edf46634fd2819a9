import { clamp, mean } from 'es-toolkit'
import { field, type ChoiceField } from '../../forms/fields'

// A rank is a word on Fudge's ladder, counted from Fair. A level is a row of the level table.

const words = [
  'Terrible',
  'Poor',
  'Mediocre',
  'Fair',
  'Good',
  'Great',
  'Superb',
  'Amazing',
  'Legendary',
]
const values = [1, 5, 15, 35, 75, 150, 350, 750, 1500]

export const [terrible, poor, mediocre, fair] = [-3, -2, -1, 0]
const legendary = 5
export const highestLevel = 8

export function rankName(rank: number): string {
  if (rank > legendary) return `Legendary +${rank - legendary}`
  if (rank < terrible) return `Terrible −${terrible - rank}`
  return words[rank - terrible] ?? String(rank)
}

/** FDG-2: Gives a level's task value. A level off the table, if waived, gets the nearest row. */
export function valueAt(level: number): number {
  return values[clamp(level, 0, highestLevel)] ?? 1
}

export function rankAt(level: number): number {
  return clamp(level, 0, highestLevel) + terrible
}

/** FDG-7: Gives a skill's level, which is its row in the level table, so Great is 5. */
export function levelOf(rank: number): number {
  return rank - terrible
}

/** FDG-3: An average of skills rounds down, below Fair too. */
export function average(ranks: readonly number[]): number {
  return Math.floor(mean(ranks))
}

const options = words.map((label, level) => ({ value: rankAt(level), label }))

type Labelled = Pick<ChoiceField, 'label' | 'help' | 'when'>

export function rankField(spec: Labelled & { default: number }): ChoiceField<number> {
  return field.choice({ ...spec, options })
}

/** Makes a form field for a skill that a character may lack altogether. */
export function optionalRankField(spec: Labelled, none: string): ChoiceField<number | 'none'> {
  return field.choice<number | 'none'>({
    ...spec,
    default: 'none',
    options: [{ value: 'none', label: none }, ...options],
  })
}
