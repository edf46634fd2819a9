import { uniqBy } from 'es-toolkit'
import { goodName, type NamedLot } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { activity, type Context, type Requirement } from '../../engine/api/activity'
import { carryingOn, leftUnfinished } from '../../engine/api/items'
import { itemNeed } from '../../engine/api/plans'
import { wantedItem } from '../../engine/api/recipes'
import { goodField, lotField } from '../../forms/campaign-fields'
import { field, type ValuesOf } from '../../forms/fields'
import { listed } from '../../words'
import { accessRequirements, dailyRequirements, chainFor, type Link } from './chain'
import { examples } from './examples'
import { itemOf, type Item } from './item'
import { highestLevel, optionalRankField } from './ladder'
import { enchantmentOf, forKinds, powerRow } from './power-fields'
import { labelOf } from './powers'
import { powerRequirements, makerRequirements } from './requirements'
import { realms, sheetOf } from './sheet'
import { notesOn } from './task'
import { workOn } from './work'

const fields = {
  item: lotField({
    label: 'Item',
    help: 'Choose a magic item to add to it or improve it.',
    none: 'A new item, not yet in stock',
    kinds: ['goods', 'item'],
    only: ({ magic }) => !magic || magic.ruleSet === 'fudge',
  }),
  name: goodField({
    label: 'Name',
    required: true,
    placeholder: 'Sword',
    when: (_, { item }) => !item,
  }),
  rename: goodField({
    label: 'New name',
    placeholder: 'Keep its name',
    when: (_, { item }) => !!item,
  }),
  powers: field.list({
    label: 'Powers',
    help: 'Each is a task of its own, and each after the first needs a Magic check. With none, the item is only bound.',
    add: 'Add power',
    max: 20,
    default: [{}],
    of: {
      ...powerRow,
      expert: optionalRankField(
        {
          label: 'Hired expert',
          help: 'Their skill takes the place of the maker’s, in the average and as the cap on the level.',
          when: forKinds('equipment'),
        },
        'Nobody',
      ),
      wage: field.money({
        label: 'Expert’s pay a day',
        when: (_, { expert }) => expert !== 'none',
      }),
    },
  }),
  binding: field.number({
    label: 'Bind at least at level',
    seldom: true,
    help: 'Binding readies the item for its highest power. A higher one leaves room for later work.',
    min: 0,
    max: highestLevel,
    default: 0,
  }),
  isNew: field.toggle({
    label: 'New, or made for the purpose',
    seldom: true,
    help: 'A used thing cannot be bound.',
    default: true,
    when: ({ state }, { item }) => itemOf(state.lots.get(String(item))).binding === null,
  }),
  fits: field.toggle({
    label: 'Suits its powers, or is abstract',
    seldom: true,
    help: 'Boots can hide tracks but not throw lightning. Jewellery suits anything.',
    default: true,
  }),
}

/**
 * FDG-4: Checks that the base item is new and fitting. The GM vouches for both, so they are listed
 * only when they fail.
 */
function faultsOfBase({ isNew, fits }: ValuesOf<typeof fields>, item: Item): Requirement[] {
  const isFresh = isNew || item.binding !== null
  return [
    {
      id: 'new',
      label: 'The item is unused, or made for the purpose',
      met: isFresh,
      fix: 'Buy or make a new one.',
    },
    {
      id: 'fits',
      label: 'The item suits its powers, or is abstract',
      met: fits,
      fix: 'Use a ring or other jewellery.',
    },
  ].filter(({ met }) => !met)
}

/** Lists a requirement once where two powers share it, and as failing if it fails for either. */
function onceEach(requirements: readonly Requirement[]): Requirement[] {
  const failing = new Set(requirements.filter(({ met }) => !met).map(({ id }) => id))
  const telling = requirements.filter(({ id, met }) => !met || !failing.has(id))
  return uniqBy(telling, ({ id }) => id)
}

/**
 * Finds the item that an earlier attempt at this order left unfinished. Once a failure has counted
 * as one of the order's repeats, the next is for a new item, unless the order names this very one.
 */
function begunFor(chosen: Id, context: Context): NamedLot | undefined {
  const own = context.state.orders.get(context.order ?? '')
  return leftUnfinished(chosen, context, (lot) => {
    const { order, counted } = itemOf(lot).unfinished ?? {}
    return !!own && order === own.id && (counted === own.counted || lot.id === chosen)
  })
}

export const enchant = activity<typeof fields, Link>({
  id: 'fudge/enchant',
  label: 'Make a magic item',
  summary:
    'Choose the powers of a weapon, amulet, talisman or other item, or add to one. It takes months.',
  makes: ['item'],
  helpers: {
    label: 'Second alchemist or expert',
    help: 'An alchemist adds their power to a Bias. Anyone lends their skill to Equipment.',
  },
  fields,
  examples,
  icon: 'magic',

  yields({ item, name, rename, powers }, { lot, character }) {
    const good = item ? rename || lot(item)?.good : name
    const effects = powers.map((row) => labelOf(enchantmentOf(row, character)))
    return good ? { good, kind: 'item', quantity: 1, effects } : undefined
  },

  ways(wanted, { ask }) {
    const { power } = wantedItem(wanted) ?? {}
    if (!power) return []
    const level = ask.number(`At what level does a talisman cast ${power}?`, 1)
    return [{ input: { name: wanted.good, powers: [{ kind: 'talisman', spell: power, level }] } }]
  },

  plan(input, context) {
    const { character, order = '' } = context
    const begun = begunFor(input.item, context)
    const lot = begun ?? context.lot(input.item)
    const item = itemOf(lot)
    const done = itemOf(begun).unfinished?.done ?? []
    const wishes = input.powers.map((row) => ({
      power: enchantmentOf(row, character),
      hired: row.expert === 'none' ? null : row.expert,
      wage: row.wage,
    }))
    const chain = chainFor(item, wishes, input.binding, done, context)
    const notes = notesOn(chain.tasks, context)
    const requirements = [
      ...makerRequirements(character),
      ...faultsOfBase(input, item),
      ...accessRequirements(item, context),
      ...powerRequirements(chain.demands, context),
      ...chain.requirements,
    ]
    const name =
      goodName(context.state, input.rename) ||
      lot?.name ||
      goodName(context.state, input.name) ||
      'an item'
    return {
      title: `${realms[sheetOf(character).realm].work} ${name}`,
      steps:
        chain.steps.length > done.length
          ? chain.steps.map((step, at) =>
              at === 0 ? { ...step, data: { ...step.data, order } } : step,
            )
          : [],
      stepsDone: done.length,
      needs: itemNeed(lot?.id ?? input.item, lot),
      requirements: onceEach(requirements),
      warnings: () => [
        ...(begun ? [carryingOn(name)] : []),
        ...notes.warnings(),
        ...chain.warnings,
      ],
      facts: () => [
        ...notes.facts(),
        {
          label: 'Finished item',
          value:
            listed(chain.result.enchantments.map(labelOf)) ||
            'Bound: as a weapon, it counts as magical',
        },
      ],
    }
  },

  ongoing: dailyRequirements,

  resolve: ({ item, name, rename }, context) => workOn(item, item ? rename : name, context),
})
