import { goodName, goodOf } from '../../../campaign/good'
import type { Context } from '../../../engine/api/activity'
import { isMundane } from '../../../engine/api/recipes'
import { goodField, lotField } from '../../../forms/campaign-fields'
import { field, type ValuesOf } from '../../../forms/fields'
import type { JsonObject } from '../../../json'
import { damageRequirement, repairedGood } from '../items/broken'
import { abilityFor } from '../items/sort-names'
import { sortFor, sortChosen, sortField } from '../items/sorts'
import { lotNeed } from '../lot-need'
import * as common from './fields'
import { masteredRecipes } from './planning'
import { makingActivity, type Making, type Wording } from './procedure'

const fields = {
  form: sortField,
  from: field.choice({
    label: 'Materials',
    default: 'money',
    options: [
      { value: 'money', label: 'Buy them' },
      { value: 'components', label: 'Use components at hand' },
    ],
  }),
  cost: field.money({
    label: 'The item’s base cost',
    help: 'Making it costs half, and repairing it a third, rounded up.',
    default: 10,
    when: (_, { from }) => from === 'money',
  }),
  ingredients: {
    ...common.ingredients,
    label: 'Components',
    help: 'Such as iron and leather for a sword. They are lost whatever the result.',
    add: 'Add component',
    when: (_, { from }) => from === 'components',
  } satisfies typeof common.ingredients,
  extraWatch: common.extraWatch,
  career: common.career,
  tools: common.supplyField(
    'Tools',
    'Used and given back. Leave it empty if the workshop has its own.',
  ),
}

/** What making and repairing share. Bought materials cost one part in `share` of the base cost. */
function atBench(
  input: ValuesOf<typeof fields>,
  context: Context,
  good: string,
  share: number,
  atHand = good,
): Omit<Making, keyof Wording | 'product'> {
  const isBought = input.from === 'money'
  return {
    recipe: { craft: 'item', subject: '', good },
    supplies: input,
    isBought,
    extraWatch: input.extraWatch,
    ability: abilityFor(sortFor(context.state, input.form, atHand)),
    cost: isBought ? Math.ceil(input.cost / share) : 0,
    needs: common.supplyNeed(input.tools, true),
    requirements: [common.careerRequirement(context.character, input.career)],
  }
}

export const craft = makingActivity({
  id: 'knave/craft',
  label: 'Craft an item',
  summary: 'Make something mundane from components, or for half its cost.',
  room: 'workshop',
  makes: ['goods'],
  fields: {
    name: goodField({
      label: 'Item',
      required: true,
      placeholder: 'Sword',
      kinds: ['goods'],
    }),
    ...fields,
  },
  traitsChosen: sortChosen,
  icon: 'craft',

  recipes: (state) =>
    masteredRecipes(state, 'item', ({ good = '', ingredients }): JsonObject | undefined => {
      if (ingredients.length > 0) return { name: good, from: 'components' }
      // A recipe for bought materials does not hold their cost.
      const cost = goodOf(state, good)?.price
      return cost ? { name: good, cost } : undefined
    }),

  ways(wanted, { state, ask }) {
    if (!isMundane(wanted)) return []
    const { good, price, kind } = wanted
    const question = `What is the base cost of ${goodName(state, good)}?`
    // A name that nobody has heard of may be a slip, so no cost is supposed for it.
    const cost = price ?? ask.money(question, kind ? fields.cost.default : undefined)
    return [{ input: { name: good, cost } }]
  },
  valueGiven: ({ name, from, cost }) =>
    from === 'money' ? { good: name, price: cost } : undefined,

  making(input, context) {
    const good = input.name || 'an item'
    const name = goodName(context.state, good)
    return {
      ...atBench(input, context, good, 2),
      title: `Craft ${name}`,
      purpose: `craft ${name}`,
      done: `Crafted ${name}`,
      product: () => [{ type: 'gain', stock: { good, kind: 'goods', quantity: 1 } }],
    }
  },
})

export const repair = makingActivity({
  id: 'knave/repair',
  label: 'Repair an item',
  summary: 'Mend something mundane with like components, or for a third of its cost.',
  room: 'workshop',
  makes: ['goods'],
  icon: 'repair',
  fields: {
    item: lotField({ label: 'Item', kinds: ['goods'], empty: 'They have nothing to repair.' }),
    ...fields,
  },
  traitsChosen: sortChosen,

  making(input, context) {
    const lot = context.lot(input.item)
    const good = lot?.good ? repairedGood(context.state, lot) : (lot?.name ?? 'an item')
    const name = goodName(context.state, good)
    const shared = atBench(input, context, good, 3, lot?.good)
    return {
      ...shared,
      needs: [lotNeed(context, input.item, 'The item', true), ...(shared.needs ?? [])],
      requirements: [...damageRequirement(context.state, lot), ...(shared.requirements ?? [])],
      title: `Repair ${name}`,
      purpose: `repair ${name}`,
      done: `Repaired ${name}`,
      product: () => [{ type: 'alter', lot: input.item, changes: { good } }],
    }
  },
})
