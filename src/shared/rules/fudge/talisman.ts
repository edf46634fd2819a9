import type { NamedLot } from '../../campaign/good'
import { activity } from '../../engine/api/activity'
import { atOnce, itemNeed } from '../../engine/api/plans'
import { sourceOf } from '../../engine/api/products'
import { field, type Scope } from '../../forms/fields'
import { plainOptions } from '../../forms/options'
import type { JsonObject } from '../../json'
import { counted, formatNumber, sameName } from '../../words'
import { castOutcome, complexityField } from './casting'
import { dailyRequirements, chargeStep, type Link } from './chain'
import { itemField, itemOf, saveItem, powersOf, withCharges } from './item'
import { valueAt } from './ladder'
import type { Enchantment } from './powers'
import { makerRequirements, spellRequirement } from './requirements'
import { notesOn, skillModifier } from './task'
import { workOn } from './work'

function talismansIn({ state }: Scope, { item }: JsonObject): Enchantment[] {
  return powersOf(itemOf(state.lots.get(String(item))), 'talisman')
}

const fields = {
  item: itemField('talisman', {
    label: 'Talisman',
    empty: 'No talisman is at hand. Make one, or record one.',
  }),
  spell: field.pick({
    label: 'Spell',
    when: (scope, values) => talismansIn(scope, values).length > 1,
    options: (scope, values) =>
      plainOptions(talismansIn(scope, values).map(({ subject }) => subject)),
  }),
}

function chosenTalisman(lot: NamedLot | undefined, spell: string): Enchantment | undefined {
  const talismans = powersOf(itemOf(lot), 'talisman')
  return talismans.find(({ subject }) => sameName(subject, spell)) ?? talismans[0]
}

const noTalisman = {
  id: 'talisman',
  label: 'The item is a talisman',
  met: false,
  fix: 'Choose one that is, or wait until it is made.',
}

export const recharge = activity<typeof fields, Link>({
  id: 'fudge/recharge',
  label: 'Recharge a talisman',
  summary: 'Each day’s points become charges, until it is full.',
  makes: ['item'],
  icon: 'magic',
  fields,

  plan({ item, spell }, context) {
    const lot = context.lot(item)
    const power = chosenTalisman(lot, spell)
    const base = { title: `Recharge ${lot?.name ?? 'a talisman'}`, needs: itemNeed(item, lot) }
    if (!power) return { ...base, steps: [], requirements: sourceOf(item) ? [] : [noTalisman] }
    const step = chargeStep(power, 'charge', context)
    const steps = step ? [step] : []
    const label = `Room for charges (has ${formatNumber(power.charges ?? 0)} of ${formatNumber(valueAt(power.level))})`
    const requirements = [
      ...makerRequirements(context.character),
      spellRequirement(context.character, power.subject),
      { id: 'room for charges', label, met: !!step, fix: 'It is full. Use it first.' },
    ]
    return { ...base, steps, requirements, ...notesOn(steps, context) }
  },

  ongoing: dailyRequirements,

  resolve: ({ item }, context) => workOn(item, '', context),
})

export const useTalisman = activity({
  id: 'fudge/use-talisman',
  label: 'Use a talisman',
  summary: 'Spends a charge to cast its spell at Magic plus its level.',
  atTable: true,
  fields: { ...fields, complexity: complexityField },

  plan({ item, spell }, context) {
    const lot = context.lot(item)
    const power = chosenTalisman(lot, spell)
    const left = power?.charges ?? 0
    const charge = {
      id: 'charge',
      label: `A charge (has ${formatNumber(left)})`,
      met: left > 0,
      fix: 'Recharge it.',
    }
    return {
      ...atOnce(`Use ${lot?.name ?? 'a talisman'}`),
      needs: itemNeed(item, lot),
      requirements: [power ? charge : noTalisman],
    }
  },

  *resolve({ item, spell, complexity }, context) {
    const lot = context.lot(item)
    const power = chosenTalisman(lot, spell)
    if (!lot || !power) return { next: 'failed' }
    const left = Math.max(0, (power.charges ?? 0) - 1)
    const modifiers = [
      skillModifier(context, 'Magic'),
      { label: 'Talisman’s level', value: power.level },
    ]
    const result = yield* castOutcome(
      `${power.subject} from ${lot.name}`,
      modifiers,
      complexity,
      `${counted(left, 'charge')} left.`,
    )
    const spent = saveItem(lot, withCharges(itemOf(lot), power, left))
    return { ...result, effects: [spent] }
  },
})
