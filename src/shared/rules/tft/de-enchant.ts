import type { Effect } from '../../campaign/step'
import { certain } from '../../dice/procedure'
import { activity } from '../../engine/api/activity'
import { atOnce, itemNeed } from '../../engine/api/plans'
import { field } from '../../forms/fields'
import { needsToBeAwake } from './health'
import { enchantmentOf } from './item'
import { enchantedItemField } from './use-item'

export const deEnchant = activity({
  id: 'tft/de-enchant',
  icon: 'magic',
  label: 'De-enchant an item',
  summary: 'Takes the magic out of an item, or destroys it, so that its maker can enchant another.',
  atTable: true,
  fields: {
    item: enchantedItemField,
    destroy: field.toggle({
      label: 'Destroy the object',
      help: 'Anyone can do that; only its maker can de-enchant it.',
    }),
  },

  plan({ item, destroy }, context) {
    const { character } = context
    const lot = context.lot(item)
    const maker = lot?.magic?.maker
    const own = {
      id: 'maker',
      label: `Its own maker (made by ${maker?.name ?? 'someone else'})`,
      met: maker?.id === character.id,
      fix: 'Have its maker do it, or destroy it.',
    }
    return {
      ...atOnce(`${destroy ? 'Destroy' : 'De-enchant'} ${lot?.name ?? 'an item'}`),
      needs: itemNeed(item, lot),
      requirements: [...needsToBeAwake(character), ...(lot && !destroy ? [own] : [])],
    }
  },

  resolve({ item, destroy }, context) {
    const lot = context.lot(item)
    if (!lot) return certain({ next: 'on' })
    const name = destroy ? 'Destroyed' : 'De-enchanted'
    const object = enchantmentOf(lot)?.object ?? lot.good
    const effect: Effect = destroy
      ? { type: 'lose', lot: lot.id, reason: name }
      : { type: 'alter', lot: lot.id, changes: { good: object, kind: 'goods', magic: undefined } }
    return certain({
      next: 'on',
      outcome: { name, tone: 'neutral', title: `${name} ${lot.name}` },
      effects: [effect],
    })
  },
})
