import type { NamedLot } from '../../campaign/good'
import { certain } from '../../dice/procedure'
import { activity, type Plan } from '../../engine/api/activity'
import { prolonging } from '../../engine/api/conditions'
import { withSecretOf } from '../../engine/api/items'
import { atOnce } from '../../engine/api/plans'
import { lotField } from '../../forms/campaign-fields'
import { field, type PickField } from '../../forms/fields'
import { castOutcome, complexityField } from './casting'
import { vessels, type EmbeddedSpell, type Vessel } from './single-use'
import { skillModifier } from './task'

function embeddedIn(lot: NamedLot | undefined): EmbeddedSpell | undefined {
  const data =
    lot?.magic?.ruleSet === 'fudge'
      ? (lot.magic.data as Partial<EmbeddedSpell> | undefined)
      : undefined
  return data?.spell === undefined ? undefined : { spell: data.spell, level: data.level ?? 0 }
}

function vesselField(vessel: Vessel): PickField {
  const { name: label, kind } = vessels[vessel]
  return lotField({
    label,
    kinds: [kind],
    only: (lot) => !!embeddedIn(lot),
    empty: `No ${vessel} is at hand. Make one, or record one.`,
  })
}

function usingUp(verb: string, vessel: Vessel, lot: NamedLot | undefined): Plan<null> {
  const needs = lot ? [{ key: vessel, name: lot.name, lot: lot.id, quantity: 1 }] : []
  return { ...atOnce(`${verb} ${lot?.name ?? `a ${vessel}`}`), needs }
}

export const readRune = activity({
  id: 'fudge/read-rune',
  label: 'Read a rune',
  summary: 'Casts its spell at Runes plus its level, and uses it up.',
  atTable: true,
  fields: { item: vesselField('rune'), complexity: complexityField },
  plan: ({ item }, context) => usingUp('Read', 'rune', context.lot(item)),
  *resolve({ item, complexity }, context) {
    const rune = embeddedIn(context.lot(item))
    if (!rune) return { next: 'failed' }
    const modifiers = [
      skillModifier(context, 'Runes'),
      { label: 'Rune’s level', value: rune.level },
    ]
    return yield* castOutcome(`${rune.spell} from a rune`, modifiers, complexity)
  },
})

export const drinkPotion = activity({
  id: 'fudge/drink-potion',
  label: 'Drink a potion',
  summary: 'Its spell takes effect on the drinker.',
  atTable: true,
  fields: {
    item: vesselField('potion'),
    hours: field.number({
      label: 'Lasts',
      help: 'The spell stays on the sheet this long. Enter 0 for one that acts at once.',
      unit: 'hours',
      min: 0,
      max: 100_000,
      default: 1,
    }),
  },
  plan: ({ item }, context) => usingUp('Drink', 'potion', context.lot(item)),
  resolve({ item, hours }, context) {
    const lot = context.lot(item)
    const potion = embeddedIn(lot)
    if (!lot || !potion) return certain({ next: 'failed' })
    const { spell, level } = potion
    const condition = {
      id: `fudge/potion ${spell}`,
      label: spell,
      detail: `From a level ${level} potion.`,
      until: context.now + hours,
    }
    return certain({
      next: 'on',
      outcome: withSecretOf(lot, {
        name: 'Drunk',
        tone: 'success',
        title: `Drank a ${lot.name}`,
        detail: `${spell} took effect.`,
      }),
      effects: hours > 0 ? prolonging(context.character, condition) : [],
    })
  },
})
