import { goodField, lotField } from '../../../forms/campaign-fields'
import { field, type Scope, type ValuesOf } from '../../../forms/fields'
import type { JsonObject } from '../../../json'
import { enchantmentOf, limitScopes, type LimitScope } from '../item'
import { rulingsOf } from '../rulings'
import { knownSpell, sheetOf, spellFields } from '../sheet'
import { chosenEnchantment } from '../use-item'

const isPlain = (scope: Scope, values: JsonObject): boolean => !chosenEnchantment(scope, values)

const isUnknownSpell = ({ character }: Scope, { spell }: JsonObject): boolean =>
  typeof spell === 'string' && spell !== '' && !knownSpell(character, spell)

export const objectFields = {
  item: lotField({
    label: 'Object',
    help: 'An enchanted item can take more spells, stored ST or a limit.',
    kinds: ['goods', 'item'],
    none: 'Something not in the stores',
    only: (lot) => !lot.magic || !!enchantmentOf(lot),
  }),
  name: goodField({
    label: 'What it is',
    required: true,
    placeholder: 'Sword',
    when: (_, { item }) => !item,
  }),
}

export const modeFields = {
  alwaysOn: field.toggle({
    label: 'Always on',
    help: 'It works without casting. It takes days, double XP, and IQ 5 above the spell’s.',
  }),
  onBearer: field.toggle({
    label: 'Targets the bearer',
    help: 'Using it then needs no roll.',
    when: (_, { alwaysOn }) => !alwaysOn,
  }),
}

export const singleUseField = field.toggle({
  label: 'Single use',
  help: 'Using it destroys it, and each step costs 1% of its XP.',
})

export const limitFields = {
  limit: field.choice<LimitScope | 'none'>({
    label: 'Limit',
    help: 'Restricts who can use it. The fewer, the more XP.',
    default: 'none',
    options: [
      { value: 'none', label: 'None' },
      ...Object.entries(limitScopes).map(([value, { label, example, xp }]) => ({
        value: value as LimitScope,
        label: `${label}, such as ${example} (${xp} XP)`,
      })),
    ],
  }),
  limitedTo: field.text({
    label: 'Only for',
    required: true,
    placeholder: 'dwarves',
    when: (_, { limit }) => limit !== 'none',
  }),
}

const change = { min: -1e6, max: 1e6, default: 0 }

const adjustmentFields = {
  name: field.text({ label: 'Name', required: true, placeholder: 'Works only at night' }),
  kind: field.choice({
    label: 'Kind',
    default: 'handicap',
    options: [
      { value: 'handicap', label: 'Handicap' },
      { value: 'offering', label: 'Offering' },
      { value: 'trapping', label: 'Trapping' },
    ],
  }),
  step: field.choice({
    label: 'Applies to',
    default: 'spell',
    options: [
      { value: 'spell', label: 'The spell' },
      { value: 'stored', label: 'Stored ST' },
      { value: 'limit', label: 'The limit' },
    ],
  }),
  xp: field.number({ ...change, label: 'XP change', help: 'Below 0 is a discount.' }),
  time: field.number({
    ...change,
    min: -999,
    max: 999,
    label: 'Time change',
    help: 'In the step’s own unit: hours, or days if always on.',
  }),
  st: field.number({
    label: 'Free ST',
    help: 'Stored on top of the wizard’s own, at no XP or time.',
    min: 0,
    max: 999,
    default: 0,
    when: (_, { step }) => step === 'stored',
  }),
  uses: goodField({ label: 'Uses up', placeholder: 'Nothing' }),
  quantity: field.number({
    label: 'Quantity',
    min: 0.001,
    max: 1e9,
    default: 1,
    decimals: true,
    when: (_, { uses }) => !!uses,
  }),
}

export const enchantFields = {
  ...objectFields,
  spell: field.text({
    label: 'Spell',
    help: 'One that the wizard knows or has in a book. Leave it empty to add only stored ST or a limit.',
    suggest: ({ character }) =>
      character ? sheetOf(character).spells.map(({ name }) => name) : [],
  }),
  spellIq: { ...spellFields.iq, when: isUnknownSpell },
  spellCost: { ...spellFields.cost, when: isUnknownSpell },
  book: lotField({
    label: 'From the book',
    help: 'The spell is not on the sheet, so a book must be at hand.',
    kinds: ['spellbook', 'book'],
    none: 'No book',
    when: isUnknownSpell,
  }),
  alwaysOn: {
    ...modeFields.alwaysOn,
    when: (scope: Scope, values: JsonObject) => !!values.spell || isPlain(scope, values),
  },
  onBearer: {
    ...modeFields.onBearer,
    when: (_: Scope, { spell, alwaysOn }: JsonObject) => !!spell && !alwaysOn,
  },
  singleUse: { ...singleUseField, when: isPlain },
  stored: field.number({
    label: 'ST to store',
    help: 'It powers the item, and comes back at 1 a day.',
    min: 0,
    max: 9999,
    default: 0,
  }),
  ...limitFields,
  talent: field.text({
    label: 'Talent for this object',
    required: true,
    placeholder: 'Goldsmith',
    suggest: ({ character }) => (character ? sheetOf(character).talents : []),
    when: ({ state }) => rulingsOf(state).talentRule === 'related',
  }),
  adjustments: field.list({
    label: 'Handicaps, offerings and trappings',
    seldom: true,
    help: 'Bargains that you allow, each changing one step’s XP, time or stored ST.',
    add: 'Add adjustment',
    max: 20,
    of: adjustmentFields,
  }),
}

export type EnchantInput = ValuesOf<typeof enchantFields>
