// The game mechanics in this file are licensed under the ORC License: see docs/notices.md.
import type { ShippedDesign } from '../../activities/designer'
import { rarity } from './checks'
import { crafting, item, itemLevel } from './craft'

// PF2-17: a formula is either copied or worked out from the item.

const level = { ...itemLevel, max: 20 }
const isNew = { label: 'A formula that is not yet known', test: 'not knows("Formulas", Item)' }
const learnt = [{ kind: 'learn', list: 'Formulas', entry: '{Item}' }] as const

export const copyFormula: ShippedDesign = {
  name: 'Copy a formula',
  summary: 'Buy a formula, or borrow one, and copy it into a formula book in an hour.',
  title: 'Copy the formula for {Item}',
  questions: [
    item,
    { name: 'Lent', kind: 'toggle', label: 'A friend lends it for nothing' },
    { ...level, onlyIf: 'not Lent' },
    {
      name: 'Price',
      kind: 'money',
      help: 'Left blank, it is that of a common formula of the level.',
      onlyIf: 'not Lent',
    },
  ],
  requirements: [isNew],
  unit: 'hours',
  cost: 'if(Lent, 0, Price or Formula price(Item level))',
  onSuccess: learnt,
}

export const deriveFormula = crafting({
  name: 'Work out a formula',
  summary: 'Craft the formula for an item that the character has.',
  title: 'Work out the formula for {Item}',
  questions: [item, level, rarity],
  values: [
    { name: 'Full price', formula: 'Formula price(Item level)' },
    { name: 'Work level', formula: 'Item level' },
    { name: 'DC', formula: 'Level DC(Item level) + Rarities(Rarity)' },
  ],
  requirements: [isNew],
  tools: [{ good: '{Item}' }],
  length: 2,
  onSuccess: learnt,
})
