import type { Campaign } from '../../../campaign/state'
import { anyOf } from '../../../campaign/things'
import { decide } from '../../../dice/procedure'
import type { Context } from '../../../engine/api/activity'
import { draw } from '../../../engine/api/word-table'
import { lotField } from '../../../forms/campaign-fields'
import { field } from '../../../forms/fields'
import { nameKey } from '../../../words'
import { chaosSpellbookOf, goodWithSpell, spellbookOf, spellIn } from '../casting/spells'
import { powerOf } from '../items/magic-item'
import { traitsOf } from '../traits'
import { spells } from '../word-tables'
import { lotNeed } from '../lot-need'
import * as common from './fields'
import { ingredientFor, masteredRecipes } from './planning'
import { makingActivity } from './procedure'

/** Gives the spell in a formula. It is undefined while the research that finds it is still queued. */
function formulaName(formula: string, { state }: Context): string | undefined {
  const lot = state.lots.get(formula)
  return lot && spellIn(state, lot).label
}

function formulaFor(state: Campaign, spell: string): string {
  return goodWithSpell(state, 'formula', spell) ?? `Formula for ${spell}`
}

function approvalId(formula: string): string {
  return `knave/approved ${nameKey(formula)}`
}

/** The name that the GM gave this formula's spell before, so that a retry does not ask again. */
function approvedAs(formula: string, { character }: Context): string | undefined {
  return character.lore.find(({ id }) => id === approvalId(formula))?.label
}

export const spellcraft = makingActivity({
  id: 'knave/spellcraft',
  label: 'Craft a spell',
  summary: 'Turn a formula into a spellbook. A failed natural 1 leaves a chaos spellbook.',
  room: 'laboratory',
  makes: ['spellbook'],
  fields: {
    formula: lotField({ label: 'Formula', kinds: ['formula'], empty: 'Order research first.' }),
    spell: field.text({
      label: 'Spell',
      help: 'Left empty, the work stops for you to approve and name it.',
      suggest: ({ state }, { formula }) => {
        const lot = state.lots.get(String(formula))
        return lot ? [spellIn(state, lot).label] : []
      },
    }),
    effect: common.effect,
    duration: common.duration,
    ingredients: common.ingredients,
    extraWatch: common.extraWatch,
    ...common.substitutes,
    blank: common.supplyField(
      'Blank book',
      'What it is written in; tablets will do. One is used up.',
    ),
    approved: common.approved,
  },

  icon: 'book',

  recipes: (state) =>
    masteredRecipes(state, 'spell', ({ subject }) => ({
      formula: formulaFor(state, subject),
      spell: subject,
    })),

  ways({ good, name, kind }, { state, ask }) {
    if (!name) {
      if (kind !== 'spellbook') return []
      const input = {
        formula: anyOf('formula'),
        ingredients: ingredientFor(ask, '', 'Which ingredient goes into the new spell?'),
      }
      return [{ input, yields: { good, kind, quantity: 1 } }]
    }
    if (!/^spell ?book of /i.test(name)) return []
    const { spell } = traitsOf(state, good)
    return [
      {
        input: { formula: formulaFor(state, spell), spell, ingredients: ingredientFor(ask, spell) },
      },
    ]
  },

  *complete(input, context) {
    const found = formulaName(input.formula, context) ?? 'A new spell'
    if (input.spell || approvedAs(found, context)) return { input }
    const question = `${context.character.name} is making a spell from the formula for ${found}. Approve it by giving it a name.`
    const spell = yield* decide({ question, default: found })
    const detail = `From the formula for ${found}.`
    const lore = { id: approvalId(found), group: 'Approved spells', label: spell, detail }
    return { input: { ...input, spell }, effects: [{ type: 'learn', lore }] }
  },

  making(input, context) {
    const found = formulaName(input.formula, context)
    const spell = input.spell || (found ? (approvedAs(found, context) ?? found) : 'a new spell')
    return {
      title: `Craft ${spell}`,
      purpose: `craft ${spell}`,
      done: `Crafted the spell ${spell}`,
      recipe: { craft: 'spell', subject: spell },
      supplies: input,
      extraWatch: input.extraWatch,
      approved: input.approved,
      needs: [
        lotNeed(context, input.formula, 'The formula', true),
        ...common.supplyNeed(input.blank),
      ],
      product: () => [{ type: 'gain', stock: spellbookOf(powerOf(spell, input)) }],
      *botch({ natural }) {
        if (natural > 1) return {}
        const stock = chaosSpellbookOf({ label: yield* draw(context.state, spells) })
        const title = `Made a chaos spellbook in place of ${spell}`
        return {
          verdict: { name: 'Chaos spellbook', tone: 'mixed', title },
          effects: [{ type: 'gain', stock }],
        }
      },
    }
  },
})
