import { certain } from '../../../dice/procedure'
import { activity } from '../../../engine/api/activity'
import { atOnce } from '../../../engine/api/plans'
import { lotField } from '../../../forms/campaign-fields'
import { lotNeed } from '../lot-need'
import { brokenGood, isBroken } from './broken'

export const breakItem = activity({
  id: 'knave/break-item',
  label: 'Mark an item broken',
  summary: 'It is of no use until it is repaired.',
  atTable: true,
  fields: {
    item: lotField({
      label: 'Item',
      kinds: ['goods', 'item'],
      only: (lot, { state }) => !isBroken(state, lot),
      empty: 'They have nothing to break.',
    }),
  },
  plan: ({ item }, context) => ({
    ...atOnce('Mark an item broken'),
    needs: [lotNeed(context, item, 'The item', true)],
  }),

  resolve({ item }, context) {
    const { name = 'an item', good = '' } = context.lot(item) ?? {}
    return certain({
      next: 'on',
      outcome: { name: 'Broken', tone: 'neutral', title: `Broke ${name}` },
      effects: [{ type: 'alter', lot: item, changes: brokenGood(context.state, good) }],
    })
  },
})
