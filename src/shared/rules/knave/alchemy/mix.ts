import type { Effect } from '../../../campaign/step'
import { activity } from '../../../engine/api/activity'
import { atOnce } from '../../../engine/api/plans'
import { lotField } from '../../../forms/campaign-fields'
import { withSecret } from '../casting/spells'
import { lotNeed } from '../lot-need'
import { harm } from '../health'
import { dosesInWords, react } from './miscibility'
import { potionName } from './potion-forms'
import { doseLabel, dosesIn, potionOf } from './potions'

const empty = 'They have no potion.'

export const mix = activity({
  id: 'knave/mix',
  label: 'Mix two potions',
  summary: 'Pour two into one flask, and roll on the miscibility table.',
  atTable: true,
  fields: {
    first: lotField({ label: 'First potion', kinds: ['potion'], empty }),
    second: lotField({ label: 'Second potion', kinds: ['potion'], empty }),
  },

  plan: ({ first, second }, context) => ({
    ...atOnce('Mix two potions'),
    needs: [
      lotNeed(context, first, 'The first potion'),
      lotNeed(context, second, 'The second potion'),
    ],
  }),

  *resolve(input, context) {
    const [first, second] = [context.lot(input.first), context.lot(input.second)]
    if (!first || !second) return { next: 'failed' }
    const {
      doses,
      blast = 0,
      element,
      ...verdict
    } = yield* react(context.state, dosesIn(context.state, first), dosesIn(context.state, second))
    const effects: Effect[] = harm(context.character, blast)
    if (element)
      effects.push({ type: 'gain', stock: { good: element, kind: 'ingredient', quantity: 1 } })
    if (doses.length > 0) {
      const powers = doses.map((dose) => ({ label: doseLabel(dose), data: dose }))
      const stock = potionOf(potionName('potion', dosesInWords(doses)), 'potion', powers)
      const secret = [first.secret, second.secret].filter(Boolean).join('\n')
      effects.push({ type: 'gain', stock: withSecret(stock, secret) })
    }
    return {
      next: 'on',
      outcome: { ...verdict, title: `Mixed ${first.name} with ${second.name}` },
      effects,
    }
  },
})
