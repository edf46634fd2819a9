import { goodName } from '../../campaign/good'
import type { Magic, Stock } from '../../campaign/lot'
import type { Effect, StepResult } from '../../campaign/step'
import { certain, type Procedure } from '../../dice/procedure'
import { activity, type Context } from '../../engine/api/activity'
import { madeFrom } from '../../engine/api/items'
import { atOnce, itemNeed } from '../../engine/api/plans'
import { goodField, lotField } from '../../forms/campaign-fields'
import { field } from '../../forms/fields'
import { formatNumber, listed, sameName } from '../../words'
import { magicOf, mundane, withBinding, withPower } from './item'
import { highestLevel, valueAt } from './ladder'
import { enchantmentOf, forKinds, powerRow } from './power-fields'
import { labelOf } from './powers'
import { embeddedFields, singleUse, vessels } from './single-use'

// These activities enter magic that was found, bought, or made before the campaign was brought in.

const makerField = field.text({
  label: 'Maker',
  placeholder: 'Unknown',
  suggest: ({ state }) => [...state.characters.values()].map(({ name }) => name),
})

function makerNamed(name: string, { state }: Context): Magic['maker'] {
  if (!name) return undefined
  return (
    [...state.characters.values()].find((other) => sameName(other.name, name)) ?? { id: '', name }
  )
}

function recorded(
  { state }: Context,
  { good, magic }: Pick<Stock, 'good' | 'magic'>,
  effect: Effect,
): Procedure<StepResult> {
  const name = goodName(state, good)
  const detail = listed(magic?.powers.map(({ label }) => label) ?? [])
  const outcome = {
    name: 'Recorded',
    tone: 'neutral',
    title: `Recorded ${name}`,
    detail,
    routine: true,
  } as const
  return certain({ next: 'on', outcome, effects: [effect] })
}

export const recordItem = activity({
  id: 'fudge/record-item',
  label: 'Record a magic item',
  summary: 'Enters an item that was found, bought or made earlier, with its powers.',
  atTable: true,
  records: true,
  fields: {
    item: lotField({
      label: 'Item',
      none: 'One that is not yet in stock',
      kinds: ['goods', 'item'],
      only: ({ magic }) => !magic,
    }),
    name: goodField({ label: 'Name', required: true, when: (_, { item }) => !item }),
    powers: field.list({
      label: 'Powers',
      add: 'Add power',
      max: 20,
      default: [{}],
      of: {
        ...powerRow,
        charges: field.number({
          label: 'Charges left',
          min: 0,
          max: valueAt(highestLevel),
          default: 0,
          when: forKinds('talisman'),
        }),
      },
    }),
    maker: makerField,
  },

  plan({ item, name, powers }, context) {
    const lot = context.lot(item)
    const requirements = powers
      .filter(({ charges, level }) => charges > valueAt(level))
      .map((row) => ({
        id: `charges ${row.spell}`,
        label: `${labelOf(enchantmentOf(row, context.character))} holds at most ${formatNumber(valueAt(row.level))} charges`,
        met: false,
        fix: 'Enter fewer, or raise its level.',
      }))
    return {
      ...atOnce(`Record ${lot?.name ?? (goodName(context.state, name) || 'a magic item')}`),
      needs: itemNeed(item, lot),
      requirements,
    }
  },

  resolve(input, context) {
    const lot = context.lot(input.item)
    const item = input.powers.reduce(
      (soFar, row) => {
        const power = enchantmentOf(row, context.character)
        const charges = Math.min(row.charges, valueAt(power.level))
        return withPower(
          withBinding(soFar, power.level),
          power.kind === 'talisman' ? { ...power, charges } : power,
        )
      },
      withBinding(mundane, 0),
    )
    const changes = {
      good: lot?.good ?? input.name,
      kind: 'item',
      magic: magicOf(item, makerNamed(input.maker, context)),
    } as const
    return recorded(context, changes, madeFrom(lot, changes))
  },
})

export const recordSingleUse = activity({
  id: 'fudge/record-single-use',
  label: 'Record runes or potions',
  summary: 'Enters runes or potions that were found, bought or made earlier.',
  atTable: true,
  records: true,
  fields: {
    vessel: field.choice({
      label: 'Kind',
      default: 'rune',
      options: (['rune', 'potion'] as const).map((value) => ({
        value,
        label: vessels[value].name,
      })),
    }),
    ...embeddedFields,
    quantity: field.number({ label: 'Quantity', min: 1, max: 10_000, default: 1 }),
    maker: makerField,
  },
  plan: ({ vessel, spell }) => atOnce(`Record ${vessels[vessel].name} of ${spell || 'a spell'}`),
  resolve({ vessel, spell, level, quantity, maker }, context) {
    const stock = { ...singleUse(vessel, { spell, level }, makerNamed(maker, context)), quantity }
    return recorded(context, stock, { type: 'gain', stock })
  },
})
