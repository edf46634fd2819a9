import { pick } from 'es-toolkit'
import type { Outcome } from '../../../campaign/entry'
import type { Lot } from '../../../campaign/lot'
import type { Campaign } from '../../../campaign/state'
import { activity } from '../../../engine/api/activity'
import { withSecretOf } from '../../../engine/api/items'
import { atOnce } from '../../../engine/api/plans'
import { lotField } from '../../../forms/campaign-fields'
import { field, type NumberField, type Scope } from '../../../forms/fields'
import type { JsonObject } from '../../../json'
import { lotNeed } from '../lot-need'
import { dosesAtWork, takeEffect } from './drinker'
import { dosesInWords, react } from './miscibility'
import { dosesIn, formOf, type Dose } from './potions'

const verbs = { potion: 'Drank', food: 'Ate', oil: 'Applied', bomb: 'Threw' }

function isSwallowed(state: Campaign, lot: Lot | undefined): boolean {
  return !lot || formOf(state, lot) === 'potion' || formOf(state, lot) === 'food'
}

function swallowedDoses({ state }: Scope, { potion }: JsonObject): Dose[] {
  const lot = state.lots.get(String(potion))
  return lot && isSwallowed(state, lot) ? dosesIn(state, lot) : []
}

const lastPlace = 3

/** Each effect of a mixed potion lasts its own time. The last field serves all that are left. */
function hoursField(place: number): NumberField {
  return field.number({
    label: 'Its effect lasts',
    unit: 'hours',
    help:
      place === 0
        ? 'Round up to the hour. Use 0 for one that is over at once, such as healing.'
        : undefined,
    min: 0,
    max: 10_000,
    default: 1,
    when: (scope, values) =>
      place === 0
        ? isSwallowed(scope.state, scope.state.lots.get(String(values.potion)))
        : swallowedDoses(scope, values).length > place,
    worded(scope, values) {
      const doses = swallowedDoses(scope, values)
      const own = doses.slice(place, place < lastPlace ? place + 1 : undefined)
      return doses.length > 1
        ? { label: `${dosesInWords(own)} ${own.length > 1 ? 'last' : 'lasts'}` }
        : {}
    },
  })
}

export const usePotion = activity({
  id: 'knave/use-potion',
  label: 'Drink or use a potion',
  summary: 'Drink, eat, apply or throw it. Drunk on top of another, the two mix inside.',
  atTable: true,
  fields: {
    potion: lotField({ label: 'Potion', kinds: ['potion'], empty: 'They have no potion.' }),
    hours: hoursField(0),
    secondHours: hoursField(1),
    thirdHours: hoursField(2),
    otherHours: hoursField(lastPlace),
  },

  plan({ potion }, context) {
    const need = lotNeed(context, potion, 'A potion')
    const doses = dosesAtWork(context.character)
    const mixes = doses.length > 0 && isSwallowed(context.state, context.lot(potion))
    return {
      ...atOnce(`Use ${need.name}`),
      needs: [need],
      warnings: () =>
        mixes ? [`It will mix with ${dosesInWords(doses)} inside them, which can kill.`] : [],
    }
  },

  *resolve(input, context) {
    const potion = context.lot(input.potion)
    if (!potion) return { next: 'failed' }
    const title = `${verbs[formOf(context.state, potion)]} ${potion.name}`
    const used = { name: 'Used', tone: 'success', title } as const
    if (!isSwallowed(context.state, potion))
      return { next: 'on', outcome: withSecretOf(potion, used) }

    const before = dosesAtWork(context.character)
    const hours = [input.hours, input.secondHours, input.thirdHours]
    const fresh = dosesIn(context.state, potion).map((dose, place) => ({
      ...dose,
      until: context.now + (hours[place] ?? input.otherHours),
    }))
    const reaction = before.length > 0 ? yield* react(context.state, before, fresh) : undefined
    const latest = Math.max(...[...before, ...fresh].map(({ until = 0 }) => until))
    const effects = yield* takeEffect(reaction ?? { doses: fresh }, latest, context)
    const outcome: Outcome = reaction
      ? {
          ...pick(reaction, ['name', 'tone', 'detail']),
          title: `${title} on top of ${dosesInWords(before)}`,
        }
      : fresh.some(({ poison }) => poison)
        ? { name: 'Poisoned', tone: 'disaster', title }
        : used
    return { next: 'on', outcome: withSecretOf(potion, outcome), effects }
  },
})
