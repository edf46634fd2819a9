import { ruleNameIn } from '../../../campaign/catalogue'
import { goodName } from '../../../campaign/good'
import { activity } from '../../../engine/api/activity'
import { atOnce } from '../../../engine/api/plans'
import { goodField } from '../../../forms/campaign-fields'
import { field } from '../../../forms/fields'
import { counted, sameName } from '../../../words'
import { mineralTables, namedMinerals, rollDirections, rollSize } from './deposits'
import { mineField, saveVein, veinKey, veinsStruck } from './veins'

export const recordVein = activity({
  id: 'knave/record-vein',
  label: 'Record a vein',
  summary: 'Enter a vein that they have found or part dug. Only what is left of it is secret.',
  atTable: true,
  records: true,
  fields: {
    mine: mineField,
    mineral: goodField({
      label: 'Mineral',
      required: true,
      suggest: ({ state }) => namedMinerals.map(({ mineral }) => goodName(state, mineral)),
    }),
    dug: field.number({ label: 'Squares dug', min: 0, max: 200, default: 0 }),
    left: field.number({
      label: 'Squares left',
      help: 'The players are not told. With 0 it is rolled in secret, as a new deposit’s size is.',
      min: 0,
      max: 200,
      default: 0,
    }),
  },

  plan: () => atOnce('Record a vein'),

  *resolve({ mine: mineId, mineral: good, dug, left }, { state }) {
    const mine = state.places.get(mineId)
    if (!mine) return { next: 'failed' }
    const number = veinsStruck(mine) + 1
    const key = veinKey(mine, number)
    const size = dug + (left || (yield* rollSize(key)))
    const directions = yield* rollDirections(key, size)
    const mineral = ruleNameIn(state, 'goods', good)
    // What the tables do not name is a gem or a magical ore.
    const found = namedMinerals.find((named) => sameName(named.mineral, mineral)) ?? {
      mineral,
      rarity: mineralTables.length - 1,
    }
    const vein = { ...found, number, size, directions, dug, begun: 0, spent: false, crew: null }
    return {
      next: 'on',
      outcome: {
        name: 'Recorded',
        tone: 'neutral',
        title: `Knows of a vein of ${goodName(state, good)} in ${mine.name}`,
        detail: `${counted(dug, 'square')} dug so far.`,
      },
      effects: [saveVein(mine.id, vein, { veins: number })],
    }
  },
})
