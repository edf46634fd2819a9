import { recordCalled } from '../../../campaign/catalogue'
import { certain } from '../../../dice/procedure'
import { activity } from '../../../engine/api/activity'
import { atOnce } from '../../../engine/api/plans'
import { goodField } from '../../../forms/campaign-fields'
import { field } from '../../../forms/fields'
import { labelledOptions } from '../../../forms/options'
import { potionForm, potionName } from '../alchemy/potion-forms'
import { spellLevel } from '../casting/spell-level'
import * as common from './fields'
import { crafts, learnRecipe, madeBy } from './recipes'

export const recordRecipe = activity({
  id: 'knave/record-recipe',
  label: 'Record a recipe',
  summary:
    'Enter a recipe that they already know. Making it from these ingredients needs no check.',
  atTable: true,
  records: true,
  fields: {
    craft: field.choice({
      label: 'Recipe for',
      default: 'potion',
      options: labelledOptions(crafts),
    }),
    name: field.text({
      label: 'Name',
      help: 'The spell, effect or item as an order would name it: “Sleep”, “Healing”, “Sword”.',
      required: true,
    }),
    item: goodField({
      label: 'Item that it goes on',
      required: true,
      when: (_, { craft }) => craft === 'enchantment',
    }),
    form: { ...potionForm, when: (_, { craft }) => craft === 'potion' } satisfies typeof potionForm,
    level: {
      ...spellLevel,
      when: (_, { craft }) => craft === 'scroll',
    } satisfies typeof spellLevel,
    ingredients: {
      ...common.ingredients,
      help: 'Leave it empty for an item made of bought materials.',
    },
    blessing: {
      ...common.substitutes.blessing,
      when: (_, { craft }) => craft === 'spell' || craft === 'enchantment',
    } satisfies typeof common.substitutes.blessing,
  },

  plan: (input) => ({
    ...atOnce('Record a recipe'),
    requirements: input.craft === 'item' ? [] : [common.ingredientRequirement(input)],
  }),

  resolve(input, context) {
    const { craft, name, item, form, level } = input
    const made = {
      potion: { good: potionName(form, name), subject: '' },
      item: { good: recordCalled(context.state, 'goods', name)?.id ?? name, subject: '' },
      enchantment: { good: item, subject: name },
      spell: { subject: name },
      scroll: { subject: name, level },
    }[craft]
    const recipe = {
      craft,
      ...made,
      ingredients: common.ingredientsOf(input, context),
      blessing: input.blessing,
    }
    return certain({
      next: 'on',
      outcome: {
        name: 'Recorded',
        tone: 'neutral',
        title: `Knows a recipe for ${madeBy(context.state, recipe)}`,
      },
      effects: [learnRecipe(context, recipe)],
    })
  },
})
