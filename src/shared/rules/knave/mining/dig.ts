import { clamp, maxBy, uniq } from 'es-toolkit'
import type { Outcome } from '../../../campaign/entry'
import { goodName } from '../../../campaign/good'
import type { Id } from '../../../campaign/id'
import { exact } from '../../../campaign/lot'
import { mainCoin, payable } from '../../../campaign/money'
import type { Place } from '../../../campaign/records'
import type { Campaign } from '../../../campaign/state'
import type { Effect } from '../../../campaign/step'
import type { Procedure } from '../../../dice/procedure'
import { activity } from '../../../engine/api/activity'
import type { Recipe } from '../../../engine/api/recipes'
import { field, type NumberField } from '../../../forms/fields'
import { counted, formatNumber, sameName } from '../../../words'
import { watchStep } from '../checks'
import { rulingsOf } from '../rulings'
import { crewOf, mostAtFace } from './crew'
import { namedMinerals, rollDirections, rollMineral, rollSize } from './deposits'
import { veinOdds } from './odds'
import { mineField, saveVein, veinKey, veinOf, veinsStruck, yieldKey, type Vein } from './veins'

const id = 'knave/dig'

/** No shift digs more than six workers would in six watches, under the fastest reading of the rules. */
const mostSquares = 144

function isDigging(state: Campaign, character: Id | null, mine: Id): boolean {
  return !!state.characters.get(character ?? '')?.queue.some((orderId) => {
    const order = state.orders.get(orderId)
    return order?.activity === id && order.input.mine === mine && !order.paused
  })
}

/** Each crew has a face of its own: its last one first, then any that another crew has left. */
function facesFor(state: Campaign, mine: Place, leader: Id): Vein[] {
  // Only a vein that is not spent has a secret.
  const open = mine.features.filter(({ secret }) => secret).map(veinOf)
  return [
    ...open.filter(({ crew }) => crew === leader),
    ...open.filter(({ crew }) => crew !== leader && !isDigging(state, crew, mine.id)),
  ]
}

function* prospect(state: Campaign, mine: Place, number: number): Procedure<Vein> {
  const key = veinKey(mine, number)
  const mineral = yield* rollMineral(state, key)
  const size = yield* rollSize(key)
  const directions = yield* rollDirections(key, size)
  return { number, size, directions, dug: 0, begun: 0, spent: false, crew: null, ...mineral }
}

interface Stint {
  /** This is the vein as the crew left it at the end of the shift. */
  vein: Vein
  squares: number
  isNew: boolean
}

/** Spends a shift's effort, in squares, on one vein after another. */
function* work(state: Campaign, mine: Place, crew: Id, effort: number): Procedure<Stint[]> {
  const faces = facesFor(state, mine, crew)
  const stints: Stint[] = []
  let struck = veinsStruck(mine)
  for (let left = effort; left > 0;) {
    const face = faces.shift()
    const vein = face ?? (yield* prospect(state, mine, ++struck))
    const reach = exact(left + vein.begun)
    const squares = Math.min(Math.floor(reach), vein.size - vein.dug)
    const dug = vein.dug + squares
    const spent = dug >= vein.size
    const over = exact(reach - squares)
    const after = { ...vein, dug, spent, crew: spent ? null : crew, begun: spent ? 0 : over }
    stints.push({ vein: after, squares, isNew: !face })
    left = spent ? over : 0
  }
  return stints
}

function stintInWords(state: Campaign, { vein, squares, isNew }: Stint): string {
  const start = `${isNew ? 'Struck vein' : 'Vein'} ${vein.number}, ${goodName(state, vein.mineral)}`
  const dug = squares > 0 ? `${counted(squares, 'square')} dug` : 'part of a square dug'
  return `${start}: ${dug}${vein.spent ? ', and it ran out' : ''}.`
}

function outcomeOf(state: Campaign, mine: Place, stints: readonly Stint[]): Outcome {
  const detail = stints.map((stint) => stintInWords(state, stint)).join(' ')
  const struck = stints.filter(({ isNew }) => isNew).map(({ vein }) => vein)
  const best = maxBy(struck, ({ rarity }) => rarity)
  if (!best?.rarity) {
    return { name: 'Dug', tone: 'success', title: `Dug in ${mine.name}`, detail, routine: true }
  }
  const title = `Struck ${goodName(state, best.mineral)} in ${mine.name}`
  const isRich = best.rarity > 1
  return { name: 'Dug', tone: isRich ? 'triumph' : 'success', title, detail, routine: !isRich }
}

function effectsOf(mine: Place, stints: readonly Stint[]): Effect[] {
  const haul = new Map<string, number>()
  for (const { vein, squares } of stints) {
    if (squares > 0) haul.set(vein.mineral, (haul.get(vein.mineral) ?? 0) + squares)
  }
  const data: Record<string, number> = {
    veins: Math.max(veinsStruck(mine), ...stints.map(({ vein }) => vein.number)),
  }
  const gains = [...haul].map(([name, quantity]): Effect => {
    data[yieldKey(name)] = Number(mine.data[yieldKey(name)] ?? 0) + quantity
    return { type: 'gain', stock: { good: name, kind: 'mineral', quantity } }
  })
  return [
    ...gains,
    ...stints.map(({ vein }, at) => saveVein(mine.id, vein, at === 0 ? data : undefined)),
  ]
}

function hirelings(label: string, help: string): NumberField {
  return field.number({ label, help, min: 0, max: mostAtFace, default: 0 })
}

const fields = {
  mine: mineField,
  watches: field.choice({
    label: 'Shift',
    help: 'A part-dug square carries over to the next shift.',
    default: 0,
    options: [
      { value: 0, label: 'A working day' },
      { value: 1, label: 'One watch' },
      { value: 2, label: 'Two watches' },
    ],
  }),
  labourers: hirelings(
    'Hired labourers',
    'Up to six workers fit at the face, the leader included.',
  ),
  miners: hirelings('Hired miners', 'They dig as experts.'),
  wage: field.money({
    label: 'Day’s wage for each',
    help: 'Paid from the money within the leader’s reach. Work stops when it runs out.',
    default: 10,
    when: (_, { labourers, miners }) => Number(labourers) + Number(miners) > 0,
  }),
}

function minesIn({ places }: Campaign): Place[] {
  return [...places.values()].filter(({ kind }) => kind === mineField.placeKind)
}

function diggingFor(mine: Place, good: string): Recipe {
  const yields = { good, kind: 'mineral', quantity: 1, isChancy: true } as const
  return { input: { mine: mine.id }, yields, place: mine.id }
}

export const dig = activity<typeof fields, { squares: number }>({
  id,
  label: 'Dig a mine',
  summary: 'Each square gives a slot of its mineral. When a vein ends, the crew prospects on.',
  helpers: { label: 'Crew', help: 'Other characters who dig. Miners and dwarves are experts.' },
  makes: ['mineral'],
  fields,
  examples: [
    { name: 'A standing mine', input: { labourers: 5 }, terms: { repeat: { kind: 'for-good' } } },
  ],

  icon: 'dig',

  recipes: (state) =>
    minesIn(state).flatMap((mine) => {
      const open = mine.features.map(veinOf).filter(({ spent }) => !spent)
      return uniq(open.map(({ mineral }) => mineral)).map((mineral) => diggingFor(mine, mineral))
    }),

  // Any vein may hold it, so with none in sight the crew prospects.
  ways: ({ name }, { state }) =>
    namedMinerals.some(({ mineral }) => sameName(mineral, name))
      ? minesIn(state).map((mine) => diggingFor(mine, name))
      : [],

  choices({ labourers, miners }, { state }) {
    const wage = (fields.wage.default ?? 0) * mainCoin(state.settings.currency).worth
    if (labourers + miners > 0) return []
    return [2, mostAtFace - 1].map((count) => ({
      label: `${count} hired miners`,
      changes: { miners: count, wage },
    }))
  },

  plan(input, context) {
    const { state } = context
    const mine = state.places.get(input.mine)
    const day = rulingsOf(state).watches
    const watches = input.watches || day
    const { workers, squaresPerWatch } = crewOf(input, context)
    const figure = context.figure('squares', 'Squares a shift', squaresPerWatch * watches)
    const squares = clamp(figure, 0, mostSquares)
    const wages = payable(
      state.settings.currency,
      ((input.labourers + input.miners) * input.wage * watches) / day,
    )
    const title = `Dig in ${mine?.name ?? 'a mine'}`
    return {
      title,
      steps: [watchStep(state, title, watches, { squares })],
      cost: wages,
      requirements: mine
        ? []
        : [{ id: 'mine', label: 'A mine', met: false, fix: 'Choose a mine.' }],
      warnings: () =>
        workers > mostAtFace
          ? [
              `Only ${mostAtFace} of the ${workers} workers fit at the face. Give the rest an order of their own.`,
            ]
          : [],
      facts: () => [{ label: 'Squares a shift', value: formatNumber(squares) }, ...veinOdds()],
    }
  },

  *resolve(input, { state, character, step }) {
    const mine = state.places.get(input.mine)
    if (!mine) {
      return {
        next: 'failed',
        outcome: { name: 'No mine', tone: 'neutral', title: 'Had no mine to dig' },
      }
    }
    const stints = yield* work(state, mine, character.id, step.data.squares)
    return { next: 'on', outcome: outcomeOf(state, mine, stints), effects: effectsOf(mine, stints) }
  },
})
