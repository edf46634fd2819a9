import { goodName } from '../../campaign/good'
import type { Effect } from '../../campaign/step'
import { certain } from '../../dice/procedure'
import { activity } from '../../engine/api/activity'
import { atOnce, itemNeed } from '../../engine/api/plans'
import { goodField, lotField } from '../../forms/campaign-fields'
import { improvementsField, limitsOn } from './improvements'
import { magicOf, qualityField, qualityNote } from './items'

export const recordItem = activity({
  id: 'fate/record-item',
  label: 'Record a magic item',
  summary: 'Enter an item that was found, or made before the campaign came here.',
  atTable: true,
  records: true,
  fields: {
    item: lotField({
      label: 'Item',
      kinds: ['goods', 'item'],
      only: (lot) => !lot.magic,
      none: 'A new one',
    }),
    name: goodField({ label: 'Name', required: true, when: (_, { item }) => !item }),
    quality: qualityField,
    improvements: { ...improvementsField, help: undefined },
  },
  plan: ({ item, name, improvements }, { state, lot }) => ({
    ...atOnce(`Record ${lot(item)?.name ?? (goodName(state, name) || 'a magic item')}`),
    needs: itemNeed(item, lot(item)),
    requirements: limitsOn(improvements),
  }),

  resolve(input, { state, lot }) {
    const changes = { kind: 'item', magic: magicOf(input) } as const
    const name = lot(input.item)?.name ?? goodName(state, input.name)
    const effect: Effect = input.item
      ? { type: 'alter', lot: input.item, changes }
      : {
          type: 'gain',
          stock: { ...changes, good: input.name, quantity: 1, note: qualityNote(input.quality) },
        }
    const outcome = {
      name: 'Recorded',
      tone: 'neutral',
      title: `Has ${name}`,
      routine: true,
    } as const
    return certain({ next: 'on', outcome, effects: [effect] })
  },
})
