import { range, sumBy } from 'es-toolkit'
import { goodName } from '../../../campaign/good'
import type { Campaign } from '../../../campaign/state'
import type { ChartCell, ChartDrawing, ChartVein } from '../../../engine/api/place-chart'
import type { PlaceKind } from '../../../engine/api/rule-set'
import { counted, formatNumber } from '../../../words'
import { colourOf } from './colours'
import { courses, squaresPerDirection } from './deposits'
import { veinOf, veinsStruck, haulOf, type Vein } from './veins'

/** Veins leave the passage on alternate sides. The place follows from the number, never a secret. */
function mouthOf(number: number): number {
  return number * 2
}

function cellsOf({ number, size, dug, directions }: Vein): ChartCell[] {
  // In eighths of a turn from north: north-east or south-east, so both plan and section show it.
  let heading = number % 2 === 1 ? 1 : 3
  let [x, y, depth] = [mouthOf(number), 0, 0]
  return range(size).map((at) => {
    const { turn, dip } = courses[directions[Math.floor(at / squaresPerDirection)] ?? 'straight']
    // A bend comes after the stretch's first square, which keeps the mouth clear of the passage.
    if (at % squaresPerDirection === 1) heading += turn
    x += Math.round(Math.sin((heading * Math.PI) / 4))
    y += Math.round(Math.cos((heading * Math.PI) / 4))
    depth += dip
    return { x, y: y + (number % 2 === 1 ? 1 : -1), depth: Math.trunc(depth) || 0, dug: at < dug }
  })
}

function chartVeinOf(state: Campaign, vein: Vein): ChartVein {
  const { number, mineral, rarity, spent, dug, size, directions } = vein
  const progress = size > dug ? `${dug} of ${counted(size, 'square')}` : counted(dug, 'square')
  const course = directions.map((direction) => courses[direction].label).join(', then ')
  return {
    id: String(number),
    label: `${number}. ${goodName(state, mineral)}`,
    detail: `${progress} dug${spent ? '; worked out' : ''}.${course && ` It ${course}.`}`,
    colour: colourOf(mineral),
    rarity,
    spent,
    cells: cellsOf(vein),
  }
}

function drawingOf(state: Campaign, veins: readonly Vein[]): ChartDrawing {
  const from = mouthOf(veins[0]?.number ?? 1) - 2
  const to = mouthOf(veins.at(-1)?.number ?? 1) + 1
  const square = (x: number, y: number): ChartCell => ({ x, y, depth: 0, dug: true })
  const mouths = veins.map(({ number }) => square(mouthOf(number), number % 2 === 1 ? 1 : -1))
  const passage = [...range(from, to + 1).map((x) => square(x, 0)), ...mouths]
  return {
    scale: { length: 5, unit: 'ft' },
    passage,
    veins: veins.map((vein) => chartVeinOf(state, vein)),
  }
}

export const mine: PlaceKind = {
  kind: 'knave/mine',
  label: 'Mine',
  fields: {},
  supposedSecret: ({ data }) => ({ size: Number(data.dug) + squaresPerDirection, ahead: [] }),
  chart(place, state) {
    const veins = place.features.map(veinOf)
    const hauled = haulOf(state, place).sort((a, b) => b.slots - a.slots)
    const struck = veinsStruck(place)
    const open = place.features.filter(({ data }) => !data.spent).length
    return {
      facts: [
        { label: 'Veins struck', value: formatNumber(struck) },
        { label: 'Still open', value: formatNumber(open) },
        { label: 'Slots hauled', value: formatNumber(sumBy(hauled, ({ slots }) => slots)) },
        ...(struck > veins.length ? [{ label: 'Drawn', value: `The latest ${veins.length}` }] : []),
      ],
      list: {
        title: 'Yield',
        columns: ['Mineral', 'Slots'],
        rows: hauled.map(({ mineral, slots }) => [mineral, formatNumber(slots)]),
        empty: 'Nothing is hauled yet. Give someone the order “Dig a mine”.',
      },
      drawing: drawingOf(state, veins),
    }
  },
}
