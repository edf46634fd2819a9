// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import { lookupTable } from '../../activities/designer'

// Amounts are in gold pieces.

const byLevel = (values: readonly number[]): number[][] => values.map((value, at) => [at, value])

/** PF2-3: the DC of a task of each level. */
const levelDc = lookupTable('Level DC', [
  ['Level', 'DC'],
  ...byLevel([
    14, 15, 16, 18, 19, 20, 22, 23, 24, 26, 27, 28, 30, 31, 32, 34, 35, 36, 38, 39, 40, 42, 44, 46,
    48, 50,
  ]),
])

// PF2-4: what rarity and difficulty add to a DC, and the plain DCs at which to Subsist.
export const rarities = { Common: 0, Uncommon: 2, Rare: 5, Unique: 10 }

export const difficulties = {
  'Incredibly easy': -10,
  'Very easy': -5,
  Easy: -2,
  Usual: 0,
  Hard: 2,
  'Very hard': 5,
  'Incredibly hard': 10,
}

export const surroundings = {
  'Lush forest or rich city': 10,
  'Hills or village': 15,
  'Mountains or closed hamlet': 20,
  'Desert or besieged city': 30,
  Wasteland: 40,
}

/** PF2-9: The last row is for a critical success at level 20. */
const income = lookupTable('Income', [
  ['Level', 'Failure', 'Trained', 'Expert', 'Master', 'Legendary'],
  [0, 0.01, 0.05, 0.05, 0.05, 0.05],
  [1, 0.02, 0.2, 0.2, 0.2, 0.2],
  [2, 0.04, 0.3, 0.3, 0.3, 0.3],
  [3, 0.08, 0.5, 0.5, 0.5, 0.5],
  [4, 0.1, 0.7, 0.8, 0.8, 0.8],
  [5, 0.2, 0.9, 1, 1, 1],
  [6, 0.3, 1.5, 2, 2, 2],
  [7, 0.4, 2, 2.5, 2.5, 2.5],
  [8, 0.5, 2.5, 3, 3, 3],
  [9, 0.6, 3, 4, 4, 4],
  [10, 0.7, 4, 5, 6, 6],
  [11, 0.8, 5, 6, 8, 8],
  [12, 0.9, 6, 8, 10, 10],
  [13, 1, 7, 10, 15, 15],
  [14, 1.5, 8, 15, 20, 20],
  [15, 2, 10, 20, 28, 28],
  [16, 2.5, 13, 25, 36, 40],
  [17, 3, 15, 30, 45, 55],
  [18, 4, 20, 45, 70, 90],
  [19, 6, 30, 60, 100, 130],
  [20, 8, 40, 75, 150, 200],
  [21, '', 50, 90, 175, 300],
])

/** PF2-11 and PF2-15: Each sort's most in a batch, its feat, and the kind of stock that it makes. */
export const sorts = {
  'Ordinary item': [1, '', 'Goods'],
  'Ordinary consumable': [4, '', 'Goods'],
  'Ordinary ammunition': [1, '', 'Bundle'],
  'Alchemical consumable': [4, 'Alchemical Crafting', 'Potion'],
  'Alchemical item': [1, 'Alchemical Crafting', 'Goods'],
  'Magic item': [1, 'Magical Crafting', 'Magic item'],
  Potion: [4, 'Magical Crafting', 'Potion'],
  Scroll: [4, 'Magical Crafting', 'Scroll'],
  'Other magic consumable': [4, 'Magical Crafting', 'Magic item'],
}

/** PF2-17: the price of a formula, by its item's level. */
const formulaPrices = lookupTable('Formula price', [
  ['Item level', 'Price'],
  ...byLevel([
    0.5, 1, 2, 3, 5, 8, 13, 18, 25, 35, 50, 70, 100, 150, 225, 325, 500, 750, 1200, 2000, 3500,
  ]),
])

/** PF2-20: A cantrip is rank 0. */
const learning = lookupTable('Learning', [
  ['Rank', 'Price', 'DC'],
  ['0-1', 2, 15],
  [2, 6, 18],
  [3, 16, 20],
  [4, 36, 23],
  [5, 70, 26],
  [6, 140, 28],
  [7, 300, 31],
  [8, 650, 34],
  [9, 1500, 36],
  [10, 7000, 41],
])

export const tables = [
  levelDc,
  lookupTable('Rarities', [['Rarity', 'Added to the DC'], ...Object.entries(rarities)]),
  lookupTable('Difficulties', [['Difficulty', 'Added to the DC'], ...Object.entries(difficulties)]),
  lookupTable('Subsist DC', [['Surroundings', 'DC'], ...Object.entries(surroundings)]),
  income,
  lookupTable('Sorts', [
    ['Sort', 'Batch', 'Feat', 'Stock'],
    ...Object.entries(sorts).map((row) => row.flat()),
  ]),
  formulaPrices,
  learning,
  lookupTable('Tradition skill', [
    ['Tradition', 'Skill'],
    ['Arcane', 'Arcana'],
    ['Divine', 'Religion'],
    ['Occult', 'Occultism'],
    ['Primal', 'Nature'],
  ]),
]
