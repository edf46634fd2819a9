import { ruleNameIn } from '../../../campaign/catalogue'
import { goodName } from '../../../campaign/good'
import type { Stock } from '../../../campaign/lot'
import type { Campaign } from '../../../campaign/state'
import type { Procedure } from '../../../dice/procedure'
import { rollOn } from '../../../dice/table'
import { activity, type Context } from '../../../engine/api/activity'
import { atOnce } from '../../../engine/api/plans'
import { goodField } from '../../../forms/campaign-fields'
import { field, type Field, type ValuesOf } from '../../../forms/fields'
import { potionForm, potionName } from '../alchemy/potion-forms'
import { potionOf } from '../alchemy/potions'
import { scrollCurses } from '../casting/mishaps'
import { spellLevel } from '../casting/spell-level'
import { scrollOf, spellbookOf, withSecret } from '../casting/spells'
import * as common from '../making/fields'
import { curseOnItem, powerOf, uses, type ItemData } from './magic-item'
import { armourBonus, sortChosen, sortField } from './sorts'

function onlyForKinds<F extends Field>(kinds: readonly string[], declared: F): F {
  const when: Field['when'] = (scope, values) =>
    kinds.includes(String(values.kind)) && (declared.when?.(scope, values) ?? true)
  return { ...declared, when }
}

const fields = {
  kind: field.choice({
    label: 'What it is',
    default: 'item',
    options: [
      { value: 'item', label: 'Magic item' },
      { value: 'spellbook', label: 'Spellbook' },
      { value: 'scroll', label: 'Scroll' },
      { value: 'potion', label: 'Potion, oil, bomb or food' },
    ],
  }),
  name: onlyForKinds(
    ['item'],
    goodField({ label: 'Name', required: true, placeholder: 'Ring of Embers', kinds: ['item'] }),
  ),
  form: onlyForKinds(['item'], sortField),
  potionForm: onlyForKinds(['potion'], potionForm),
  power: field.text({ label: 'Spell or power', required: true }),
  effect: common.effect,
  duration: common.duration,
  others: onlyForKinds(
    ['item'],
    field.tags({ label: 'Other enchantments', help: 'Each makes a further one harder.' }),
  ),
  bonus: onlyForKinds(['item'], armourBonus),
  uses: onlyForKinds(['item'], uses),
  level: onlyForKinds(['scroll'], spellLevel),
  quantity: onlyForKinds(
    ['scroll', 'potion'],
    field.number({ label: 'Quantity', min: 1, max: 1000, default: 1 }),
  ),
  cursed: onlyForKinds(
    ['item', 'scroll'],
    field.toggle({ label: 'Cursed', help: 'The players are not told.' }),
  ),
  curse: field.text({
    label: 'The curse',
    help: 'Left empty, it is rolled in secret.',
    when: (_, { cursed }) => !!cursed,
  }),
}

type Input = ValuesOf<typeof fields>

function stockOf(state: Campaign, input: Input): Stock {
  const { name, bonus, quantity } = input
  const power = powerOf(input.power, input)
  switch (input.kind) {
    case 'spellbook':
      return spellbookOf(power)
    case 'scroll':
      return { ...scrollOf(power, input.level), quantity }
    case 'potion':
      return {
        ...potionOf(potionName(input.potionForm, input.power), input.potionForm, [power]),
        quantity,
      }
    case 'item': {
      const data: ItemData = {
        bonus,
        base: ruleNameIn(state, 'goods', name),
      }
      const powers = [power, ...input.others.map((label) => ({ label }))]
      return {
        good: name,
        kind: 'item',
        quantity: 1,
        magic: { ruleSet: 'knave', powers, data },
      }
    }
  }
}

function* curseOf({ kind, curse }: Input, { state }: Context): Procedure<string> {
  if (curse) return /^cursed\b/i.test(curse) ? curse : `Cursed: ${curse}`
  if (kind === 'item') return yield* curseOnItem(state)
  return (yield* rollOn(scrollCurses, { secret: true, detail: true })).secret
}

export const recordItem = activity({
  id: 'knave/record-item',
  label: 'Record magic they own',
  summary: 'Enter a magic item, spellbook, scroll or potion with its powers, and any curse.',
  atTable: true,
  records: true,
  fields,
  traitsChosen: sortChosen,

  plan: (input, { state }) =>
    atOnce(`Record ${goodName(state, input.name) || input.power || 'magic'}`),

  *resolve(input, context) {
    const curse = input.cursed ? yield* curseOf(input, context) : undefined
    const stock = withSecret(stockOf(context.state, input), curse)
    const told = {
      name: 'Recorded',
      tone: 'neutral',
      title: `Owns ${goodName(context.state, stock.good)}`,
    } as const
    const truth = {
      name: 'Cursed',
      tone: 'cursed',
      title: `${told.title}, which is cursed`,
      detail: curse,
    } as const
    return {
      next: 'on',
      outcome: curse ? { ...told, truth } : told,
      effects: [{ type: 'gain', stock }],
    }
  },
})
