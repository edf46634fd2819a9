import { ruleNameIn } from '../../campaign/catalogue'
import { goodName } from '../../campaign/good'
import { certain } from '../../dice/procedure'
import { activity } from '../../engine/api/activity'
import { madeFrom, makerOf } from '../../engine/api/items'
import { atOnce, itemNeed } from '../../engine/api/plans'
import { lotField } from '../../forms/campaign-fields'
import { field } from '../../forms/fields'
import { afflict, afflictions, curse, durationText, type Affliction } from './afflictions'
import { limitFields, modeFields, objectFields, singleUseField } from './enchanting/fields'
import { magicItem, mostSpells, unenchanted, withStored } from './item'
import { spellFields } from './sheet'

// These activities enter what a character had before the campaign came in, or gains on an
// adventure.

export const recordItem = activity({
  id: 'tft/record-item',
  label: 'Record a magic item',
  summary: 'Enters an item that was found, bought or made earlier, with its spells and stored ST.',
  atTable: true,
  records: true,
  fields: {
    item: lotField({
      label: 'Object',
      kinds: ['goods', 'item'],
      none: 'Something not in the stores',
      only: (lot) => !lot.magic,
    }),
    name: objectFields.name,
    spells: field.list({
      label: 'Spells',
      add: 'Add spell',
      min: 1,
      max: mostSpells,
      default: [{}],
      of: { ...spellFields, ...modeFields },
    }),
    stored: field.number({ label: 'Stored ST', min: 0, max: 9999, default: 0 }),
    ...limitFields,
    singleUse: singleUseField,
    own: field.toggle({
      label: 'This wizard made it',
      help: 'It then counts toward the items that their IQ allows.',
    }),
  },

  plan({ item, name }, context) {
    const lot = context.lot(item)
    return {
      ...atOnce(`Record ${lot?.name ?? (goodName(context.state, name) || 'a magic item')}`),
      needs: itemNeed(item, lot),
    }
  },

  resolve(input, context) {
    const lot = context.lot(input.item)
    const good = lot?.good ?? input.name
    const name = goodName(context.state, good)
    const limits = input.limit === 'none' ? [] : [{ scope: input.limit, who: input.limitedTo }]
    const item = magicItem(
      good,
      {
        ...unenchanted(ruleNameIn(context.state, 'goods', good), input.singleUse),
        spells: input.spells,
        limits,
      },
      {
        maker: input.own ? makerOf(context.character) : undefined,
        charges: withStored(undefined, input.stored, context),
      },
    )
    return certain({
      next: 'on',
      outcome: { name: 'Recorded', tone: 'neutral', title: `Has ${name}`, routine: true },
      effects: [madeFrom(lot, item)],
    })
  },
})

export const recordAffliction = activity({
  id: 'tft/record-affliction',
  label: 'Record an affliction',
  summary:
    'Puts a curse or the effect of an earlier backlash on the sheet, where it changes rolls.',
  atTable: true,
  records: true,
  fields: {
    affliction: field.choice<Affliction | 'curse'>({
      label: 'Affliction',
      default: 'curse',
      options: [
        { value: 'curse', label: 'Cursed' },
        ...Object.entries(afflictions).map(([value, { label }]) => ({
          value: value as Affliction,
          label,
        })),
      ],
    }),
    level: field.number({
      label: 'Level',
      help: 'Every roll is this much worse.',
      min: 1,
      max: 99,
      default: 1,
      when: (_, { affliction }) => affliction === 'curse',
    }),
    days: field.number({
      label: 'Days left',
      help: 'With 0 it lasts until it is removed.',
      min: 0,
      max: 9999,
      default: 7,
      when: (_, { affliction }) => affliction !== 'curse',
    }),
  },

  plan: () => atOnce('Record an affliction'),

  resolve({ affliction, level, days }, context) {
    const duration = days > 0 ? { days } : null
    const [title, effects] =
      affliction === 'curse'
        ? [`Under a curse of −${level}`, [curse(context.character, level)]]
        : [
            `${afflictions[affliction].label} ${durationText(duration)}`,
            afflict(context, affliction, duration),
          ]
    return certain({
      next: 'on',
      outcome: { name: 'Recorded', tone: 'neutral', title },
      effects,
    })
  },
})
