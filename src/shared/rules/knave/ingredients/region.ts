import { uniqBy } from 'es-toolkit'
import { idOf } from '../../../campaign/catalogue'
import { goodName } from '../../../campaign/good'
import type { Feature, Place } from '../../../campaign/records'
import type { Campaign } from '../../../campaign/state'
import type { PlaceKind } from '../../../engine/api/rule-set'
import { goodField } from '../../../forms/campaign-fields'
import { field } from '../../../forms/fields'
import { read } from '../../../forms/read'
import { remembered } from '../../../remembered'
import { byName, formatNumber, nameKey } from '../../../words'

const fields = {
  barren: field.toggle({
    label: 'Barren',
    help: 'Every harvest here needs a WIS check, and a failure finds nothing.',
  }),
  known: field.list({
    label: 'Ingredients that you have placed here',
    help: 'The players see these. Harvesting adds others by itself.',
    add: 'Add ingredient',
    of: {
      good: goodField({ label: 'Name', required: true, kinds: ['ingredient'] }),
      effect: field.text({ label: 'Effect' }),
    },
  }),
}

/** `good` is an id, or the name of an ingredient that has only just been found. */
export type LocalIngredient = { good: string; effect: string }

type KeyedIngredient = LocalIngredient & { effectKey: string }

function known({ good, effect }: LocalIngredient): KeyedIngredient {
  return { good, effect, effectKey: nameKey(effect) }
}

const ingredientOfFeature = remembered(({ good = '', data }: Feature) =>
  known({ good, effect: String(data.effect ?? '') }),
)

export function isBarren(place: Place): boolean {
  return read(fields, place.data).barren
}

/** What the GM placed in a region, and what harvesters have found there. */
export const ingredientsIn: (place: Place) => readonly KeyedIngredient[] = remembered(
  (place: Place) =>
    read(fields, place.data).known.map(known).concat(place.features.map(ingredientOfFeature)),
)

export function localIngredient(
  state: Campaign,
  place: Place,
  good: string,
): LocalIngredient | undefined {
  const id = idOf(state, 'goods', good)
  return ingredientsIn(place).find((growth) => growth.good === id)
}

export function ingredientsWithEffect(place: Place, effect: string): LocalIngredient[] {
  const key = nameKey(effect)
  return ingredientsIn(place).filter(({ effectKey }) => effectKey === key)
}

export const region: PlaceKind = {
  kind: 'knave/region',
  label: 'Region',
  fields,
  chart(place, state) {
    const growths = uniqBy(ingredientsIn(place), ({ good }) => good)
      .map(({ good, effect }) => ({ name: goodName(state, good), effect }))
      .sort(byName)
    return {
      facts: [
        { label: 'Land', value: isBarren(place) ? 'Barren' : 'Fertile' },
        { label: 'Known ingredients', value: formatNumber(growths.length) },
      ],
      list: {
        title: 'Known ingredients',
        columns: ['Ingredient', 'Effect'],
        rows: growths.map(({ name, effect }) => [name, effect]),
        empty: 'Nothing is known to grow here yet. Give someone the order “Harvest”.',
      },
    }
  },
}
