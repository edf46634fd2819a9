import { activity } from '../../engine/api/activity'
import { atOnce, itemNeed } from '../../engine/api/plans'
import { itemField, itemOf, saveItem, powersOf } from './item'
import { rankAt } from './ladder'
import { skillRequirement } from './requirements'
import { figuredRank, rollAgainst, skillModifier } from './task'

export const overcomeLock = activity({
  id: 'fudge/overcome-lock',
  label: 'Overcome a lock',
  summary: 'One Magic check at the lock’s level, to be able to enchant the item further.',
  atTable: true,
  fields: { item: itemField('lock', { label: 'Item', empty: 'No locked item is at hand.' }) },

  plan({ item }, context) {
    const { character } = context
    const lot = context.lot(item)
    const earlier = itemOf(lot).tried.find(({ id }) => id === character.id)
    const fix = earlier?.passed
      ? 'It is already open to them.'
      : 'Each has one try. Another alchemist may try.'
    return {
      ...atOnce(`Overcome the lock on ${lot?.name ?? 'an item'}`),
      needs: itemNeed(item, lot),
      requirements: [
        skillRequirement(character, 'Magic'),
        { id: 'one try', label: 'Has not tried this lock before', met: !earlier, fix },
      ],
    }
  },

  *resolve(input, context) {
    const { id, name } = context.character
    const lot = context.lot(input.item)
    const item = itemOf(lot)
    const [lock] = powersOf(item, 'lock')
    if (!lot || !lock) return { next: 'failed' }
    const target = figuredRank(context, 'difficulty', 'Difficulty', rankAt(lock.level))
    const { passed, detail } = yield* rollAgainst(
      'Magic check against the lock',
      [skillModifier(context, 'Magic')],
      target,
    )
    const tried = [...item.tried.filter((other) => other.id !== id), { id, passed }]
    const effects = [saveItem(lot, { ...item, tried })]
    if (passed) {
      const title = `Overcame the lock on ${lot.name}`
      return {
        next: 'on',
        effects,
        outcome: {
          name: 'Overcome',
          tone: 'success',
          title,
          detail: `${detail} ${name} may now enchant it.`,
        },
      }
    }
    const title = `Could not overcome the lock on ${lot.name}`
    return {
      next: 'failed',
      effects,
      outcome: {
        name: 'Held',
        tone: 'failure',
        title,
        detail: `${detail} There is no second try.`,
      },
    }
  },
})
