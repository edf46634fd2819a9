import type { Verdict } from '../../../campaign/entry'
import type { Campaign } from '../../../campaign/state'
import { decide, roll, type Procedure } from '../../../dice/procedure'
import { rollOn, type DiceTable } from '../../../dice/table'
import { draw } from '../../../engine/api/word-table'
import { listed } from '../../../words'
import { effects, elements } from '../word-tables'
import { doseLabel, type Dose } from './potions'

const rows = [
  { min: 1, max: 1, result: { name: 'Explosion', tone: 'disaster' } },
  { min: 2, max: 3, result: { name: 'Lethal poison', tone: 'disaster' } },
  { min: 4, max: 6, result: { name: 'Mild poison', tone: 'failure' } },
  { min: 7, max: 10, result: { name: 'Transmutation', tone: 'failure' } },
  { min: 11, max: 15, result: { name: 'Wild magic', tone: 'mixed' } },
  { min: 16, max: 20, result: { name: 'Both cancelled', tone: 'failure' } },
  { min: 21, max: 25, result: { name: 'One cancelled', tone: 'mixed' } },
  { min: 26, max: 35, result: { name: 'Both halved', tone: 'mixed' } },
  { min: 36, max: 90, result: { name: 'Both work', tone: 'success' } },
  { min: 91, max: 99, result: { name: 'Both doubled', tone: 'triumph' } },
  { min: 100, max: 100, result: { name: 'Discovery', tone: 'triumph' } },
] as const

export const miscibility: DiceTable<(typeof rows)[number]['result']> = {
  id: 'knave/miscibility',
  name: 'Potion miscibility',
  dice: '1d100',
  rows,
}

export interface Reaction extends Pick<Verdict, 'name' | 'tone'> {
  detail: string
  /** These are the doses that are left of the two potions. */
  doses: Dose[]
  /** If the potions explode, this is the damage that they deal. */
  blast?: number
  element?: string
}

export function dosesInWords(doses: readonly Dose[]): string {
  return listed(doses.map(doseLabel))
}

/** Has the GM choose between two potions. It returns the one chosen, and then the other. */
function* choose(question: string, first: Dose[], second: Dose[]): Procedure<[Dose[], Dose[]]> {
  const options = [
    { value: 'first', label: dosesInWords(first) },
    { value: 'second', label: dosesInWords(second) },
  ]
  const chosen = yield* decide({ question, options, default: 'first' })
  return chosen === 'first' ? [first, second] : [second, first]
}

/** KNV-9: Rolls for what two potions make of each other, in a flask or in a drinker. */
export function* react(state: Campaign, first: Dose[], second: Dose[]): Procedure<Reaction> {
  const row = yield* rollOn(miscibility)
  const both = [...first, ...second]
  const scaled = (by: number): Dose[] =>
    both.map((dose) => ({ ...dose, strength: (dose.strength ?? 1) * by }))
  const leaving = (doses: Dose[], detail: string): Reaction => ({ ...row, doses, detail })
  switch (row.name) {
    case 'Explosion': {
      const blast = yield* roll('4d6', 'Explosion', { detail: true })
      return { ...leaving([], `It explodes, for ${blast} damage to all within 10 feet.`), blast }
    }
    case 'Lethal poison':
      return leaving([{ effect: row.name, poison: 'lethal' }], 'They turn to a poison that kills.')
    case 'Mild poison':
      return leaving([{ effect: row.name, poison: 'mild' }], 'They turn to a mild poison.')
    case 'Transmutation': {
      const element = yield* draw(state, elements)
      return { ...leaving([], `They turn into ${element}.`), element }
    }
    case 'Wild magic': {
      const effect = yield* draw(state, effects)
      return leaving([{ effect }], `They become something new: ${effect}.`)
    }
    case 'Both cancelled':
      return leaving([], 'Each undoes the other.')
    case 'One cancelled': {
      const [lost, kept] = yield* choose('Which potion is cancelled?', first, second)
      return leaving(kept, `${dosesInWords(lost)} is cancelled.`)
    }
    case 'Both halved':
      return leaving(scaled(0.5), 'Both work at half strength.')
    case 'Both work':
      return leaving(both, 'Both work as usual.')
    case 'Both doubled':
      return leaving(scaled(2), 'Both work at double strength.')
    case 'Discovery': {
      const [kept, lost] = yield* choose('Which potion becomes permanent?', first, second)
      const lasting = kept.map((dose) => ({ ...dose, permanent: true }))
      return leaving(
        lasting,
        `${dosesInWords(kept)} is made permanent, and ${dosesInWords(lost)} is cancelled.`,
      )
    }
  }
}
