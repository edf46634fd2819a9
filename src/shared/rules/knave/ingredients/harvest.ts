import { uniqBy } from 'es-toolkit'
import { idOf } from '../../../campaign/catalogue'
import { goodName } from '../../../campaign/good'
import type { Place } from '../../../campaign/records'
import type { Campaign } from '../../../campaign/state'
import type { Effect } from '../../../campaign/step'
import { roll, type Procedure } from '../../../dice/procedure'
import { evenTable, rollOn } from '../../../dice/table'
import { activity } from '../../../engine/api/activity'
import { draw } from '../../../engine/api/word-table'
import { goodField, goodNames, placeField } from '../../../forms/campaign-fields'
import { abilityCheck, rollCheck, watchStep } from '../checks'
import { rulingsOf } from '../rulings'
import { colours, effects } from '../word-tables'
import {
  localIngredient,
  ingredientsIn,
  ingredientsWithEffect,
  isBarren,
  type LocalIngredient,
} from './region'

export const ingredientForms = evenTable('knave/ingredient-forms', 'Ingredient form', [
  'fruit',
  'vegetable',
  'root',
  'mushroom',
  'weed',
  'moss',
  'flower',
  'tree',
  'crawling insect',
  'flying insect',
])

/** KNV-15: Rolls an effect first, and then the ingredient that carries it in this region. */
function* forage(state: Campaign, region: Place, sought: string): Procedure<LocalIngredient> {
  const options = { world: true, detail: true }
  const effect = yield* draw(state, effects)
  const alike = ingredientsWithEffect(region, effect).filter(({ good }) => good !== sought)
  if (alike.length > 0 && (yield* roll('1d6', 'On 1 to 5 it is a known one', options)) <= 5) {
    const at = alike.length > 1 ? yield* roll(`1d${alike.length}`, 'Which of them', options) : 1
    const found = alike[at - 1]
    if (found) return found
  }
  const colour = yield* draw(state, colours)
  return { good: `${colour} ${yield* rollOn(ingredientForms, options)} (${effect})`, effect }
}

function rememberIngredient(
  state: Campaign,
  region: Place,
  { good, effect }: LocalIngredient,
): Effect[] {
  if (localIngredient(state, region, good)) return []
  const feature = { id: idOf(state, 'goods', good), good, data: { effect } }
  return [{ type: 'place', place: region.id, feature }]
}

const fields = {
  region: placeField({
    label: 'Region',
    placeKind: 'knave/region',
    empty: 'Add a region first.',
  }),
  seek: goodField({
    label: 'Looking for',
    help: 'Naming an ingredient calls for a WIS check. Left empty, they take what they find.',
    suggest: (scope, { region }) => {
      const place = scope.state.places.get(String(region))
      const known = (place ? ingredientsIn(place) : []).map(({ good }) =>
        goodName(scope.state, good),
      )
      return [...new Set([...known, ...goodNames(scope, ['ingredient'])])]
    },
  }),
}

export const harvest = activity<typeof fields, { target: number }>({
  id: 'knave/harvest',
  label: 'Harvest',
  summary: 'Search a region for an ingredient. The region remembers what grows there.',
  makes: ['ingredient'],
  icon: 'herb',
  fields,

  recipes: (state) =>
    [...state.places.values()]
      .filter(({ kind }) => kind === fields.region.placeKind)
      .flatMap((place) =>
        uniqBy(ingredientsIn(place), ({ good }) => good).map(({ good, effect }) => ({
          input: { region: place.id, seek: good },
          yields: {
            good,
            kind: 'ingredient' as const,
            quantity: 1,
            effects: effect ? [effect] : [],
          },
          place: place.id,
        })),
      ),

  plan({ region, seek }, { state }) {
    const place = state.places.get(region)
    const title = `Harvest ${seek ? `${goodName(state, seek)} ` : ''}in ${place?.name ?? 'a region'}`
    return {
      title,
      steps: [watchStep(state, title, 1, { target: rulingsOf(state).target })],
      requirements: place
        ? []
        : [{ id: 'region', label: 'A region', met: false, fix: 'Choose a region.' }],
    }
  },

  *resolve({ region, seek }, context) {
    const { state, step } = context
    const place = state.places.get(region)
    if (!place) {
      return {
        next: 'failed',
        outcome: { name: 'No region', tone: 'neutral', title: 'Had nowhere to harvest' },
      }
    }
    const sought = goodName(state, seek)
    const barren = isBarren(place)
    const purpose = `find ${sought || 'an ingredient'}`
    const missed =
      (barren || seek !== '') &&
      (yield* rollCheck(abilityCheck(context, 'wis', purpose, step.data.target))).margin < 0
    if (missed && barren) {
      const title = `Found nothing in ${place.name}`
      return { next: 'failed', outcome: { name: 'Nothing', tone: 'failure', title, routine: true } }
    }

    const found =
      seek && !missed
        ? (localIngredient(state, place, seek) ?? { good: seek, effect: '' })
        : yield* forage(state, place, seek)
    const remembered = rememberIngredient(state, place, found)
    const newGood = found.effect ? { effects: [found.effect] } : undefined
    const detail = `Found ${goodName(state, found.good)}${remembered.length > 0 ? ', new to this region' : ''}.`
    const { name, tone, title } = missed
      ? ({
          name: 'Something else',
          tone: 'mixed',
          title: `Sought ${sought} in ${place.name}, and found something else`,
        } as const)
      : ({ name: 'Found', tone: 'success', title: `Harvested in ${place.name}` } as const)
    return {
      next: missed ? 'failed' : 'on',
      outcome: { name, tone, title, detail, routine: true },
      effects: [
        { type: 'gain', stock: { good: found.good, kind: 'ingredient', quantity: 1, newGood } },
        ...remembered,
      ],
    }
  },
})
