import { traitsReader, type Traits } from '../../engine/api/rule-set'
import { field } from '../../forms/fields'
import { potionForm, type PotionForm } from './alchemy/potion-forms'
import { spellLevel } from './casting/spell-level'
import { sortByName, itemSort, type ItemSort } from './items/sort-names'

/** What these rules need to know of a good. Stock that they made themselves says so in its magic. */
type GoodTraits = {
  form: ItemSort
  isBroken: boolean
  potionForm: PotionForm
  /** The spell that it holds, or a potion's effect. */
  spell: string
  level: number
  isChaotic: boolean
  isBlank: boolean
}

const medium = /^(?:(?:spell ?book|scroll|formula)(?:\s+(?:of|for)\s+|\s*:\s*)|potions? of )/i
const levelMark = /\s*\((?:level|lvl?\.?)\s*(\d{1,2})\)$/i
export const brokenMark = / \(broken\)(?:~\d+)?$/i

function guess(name: string): GoodTraits {
  return {
    form: sortByName(name),
    isBroken: brokenMark.test(name),
    potionForm: /\bbombs?\b/i.test(name) ? 'bomb' : /\boils?\b/i.test(name) ? 'oil' : 'potion',
    spell: name.replace(medium, '').replace(levelMark, ''),
    level: Math.max(1, Number(levelMark.exec(name)?.[1]) || 1),
    isChaotic: /^chaos spell ?book/i.test(name),
    isBlank: /^blank\b/i.test(name),
  }
}

const form = {
  ...itemSort,
  default: 'other',
  options: itemSort.options.filter(({ value }) => value !== 'by-name'),
}
const spell = field.text({ label: 'Spell', required: true })

export const traits: Traits = {
  guess,
  fields: {
    goods: { form },
    item: { form },
    potion: { potionForm, spell: { ...spell, label: 'Effect' } },
    formula: { spell },
    spellbook: {
      spell,
      isChaotic: field.toggle({
        label: 'Chaos spellbook',
        help: 'Its spell changes after each casting.',
      }),
    },
    scroll: { spell, level: spellLevel },
    book: {
      isBlank: field.toggle({ label: 'Blank', help: 'A blank book adds nothing to a library.' }),
    },
  },
}

export const traitsOf = traitsReader('knave', guess)
