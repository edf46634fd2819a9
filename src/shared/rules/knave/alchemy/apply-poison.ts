import { activity } from '../../../engine/api/activity'
import { atOnce } from '../../../engine/api/plans'
import { lotField } from '../../../forms/campaign-fields'
import { field } from '../../../forms/fields'
import { abilityCheck, rollCheck } from '../checks'
import { lotNeed } from '../lot-need'
import { rulingsOf } from '../rulings'
import { formOf } from './potions'

export const applyPoison = activity({
  id: 'knave/apply-poison',
  label: 'Apply poison',
  summary:
    'Coat an item with a poison oil. It is safe out of combat; in a fight it takes a DEX check.',
  atTable: true,
  fields: {
    oil: lotField({
      label: 'Poison oil',
      kinds: ['potion'],
      only: (lot, { state }) => formOf(state, lot) === 'oil',
      empty: 'They have no oil. Brew one first.',
    }),
    item: lotField({
      label: 'Item',
      kinds: ['goods', 'item'],
      empty: 'They have nothing to coat.',
    }),
    inCombat: field.toggle({
      label: 'In combat',
      help: 'A failed DEX check poisons them instead.',
    }),
  },

  plan: ({ oil, item }, context) => ({
    ...atOnce('Apply poison'),
    needs: [lotNeed(context, oil, 'The oil'), lotNeed(context, item, 'The item', true)],
  }),

  *resolve(input, context) {
    const oil = context.lot(input.oil)?.name ?? 'poison'
    const item = context.lot(input.item)
    const { target } = rulingsOf(context.state)
    if (
      input.inCombat &&
      (yield* rollCheck(abilityCheck(context, 'dex', 'apply poison', target))).margin < 0
    ) {
      const id = `knave/poisoned ${context.lot(input.oil)?.good}`
      const condition = { id, label: `Poisoned by ${oil}`, until: null }
      return {
        next: 'failed',
        outcome: { name: 'Poisoned', tone: 'disaster', title: `Fumbled ${oil} and was poisoned` },
        effects: [{ type: 'afflict', condition }],
      }
    }
    const coat = `Coated with ${oil}.`
    const note = item?.note?.includes(coat)
      ? item.note
      : [item?.note, coat].filter(Boolean).join(' ')
    return {
      next: 'on',
      outcome: {
        name: 'Applied',
        tone: 'success',
        title: `Coated ${item?.name ?? 'an item'} with ${oil}`,
      },
      effects: [{ type: 'alter', lot: input.item, changes: { note } }],
    }
  },
})
