import { range } from 'es-toolkit'
import { goodName } from '../../campaign/good'
import type { Effect } from '../../campaign/step'
import { decide, sumOf, type Modifier, type Procedure } from '../../dice/procedure'
import { activity, type Context } from '../../engine/api/activity'
import { borrow } from '../../engine/api/plans'
import { wantedItem } from '../../engine/api/recipes'
import { goodField, lotField, needsOf, stockField } from '../../forms/campaign-fields'
import { field } from '../../forms/fields'
import { counted, listed, signed } from '../../words'
import { improvementsField, limitsOn, powersOf } from './improvements'
import { invocationsFact, invokeFields, rollAndInvoke } from './invoke'
import { isFateItem, itemOf, magicOf, qualityField, qualityNote } from './items'
import { onLadder } from './ladder'
import { sheetOf } from './sheet'
import { rulingsOf } from './rulings'
import { timeChart, timeInWords, timeName } from './time-chart'

interface Data {
  quality: number
  difficulty: number
  /** FAT-1: The item's quality and the difficulty change the roll by this much. */
  modifier: Modifier
  /** Holds the length in days of each step on the time chart, up to the one declared. */
  chart: number[]
}

const fields = {
  item: lotField({
    label: 'Item',
    kinds: ['goods', 'item'],
    only: (lot) => !lot.magic || isFateItem(lot),
    none: 'One that is not in the stores',
  }),
  base: goodField({
    label: 'What it is',
    required: true,
    placeholder: 'Battle-axe',
    when: (_, { item }) => !item,
  }),
  quality: {
    ...qualityField,
    when: ({ state }, { item }) => itemOf(state, String(item)).quality === undefined,
  } satisfies typeof qualityField,
  improvements: improvementsField,
  name: goodField({ label: 'New name', placeholder: 'Keeps its name' }),
  extra: field.number({
    label: 'Extra time',
    unit: 'steps',
    help: 'Each step further up the time chart gives +1, up to +4.',
    min: 0,
    max: 4,
    default: 0,
  }),
  ...invokeFields,
  hurry: field.toggle({
    label: 'Spend shifts on time',
    seldom: true,
    help: 'Each point over the difficulty buys one step back, down to a day.',
    default: true,
  }),
  materials: stockField({
    label: 'Materials',
    seldom: true,
    help: 'Used up whatever the result.',
    add: 'Add material',
  }),
}

function modifiersOf(context: Context, { modifier }: Data, extra: number): Modifier[] {
  return [
    { label: 'Craft', value: context.figure('craft', 'Craft', sheetOf(context.character).craft) },
    modifier,
    { label: 'extra time', value: extra },
  ]
}

/** FAT-2: Spends shifts to save time, and returns the step of the time chart that results. */
function* spendShifts(
  chart: number[],
  shifts: number,
  { ask, hurry }: { ask: boolean; hurry: boolean },
): Procedure<number> {
  const declared = chart.length - 1
  const most = Math.min(Math.floor(shifts), declared)
  if (most <= 0 || !ask) return declared - (hurry ? Math.max(0, most) : 0)
  const answer = yield* decide({
    question: `The roll has ${counted(shifts, 'shift')}. How many go to finishing sooner?`,
    options: range(most, -1, -1).map((spent) => ({
      value: String(spent),
      label: `${spent === 0 ? 'None' : counted(spent, 'shift')}: ${timeInWords(chart, declared - spent)}`,
    })),
    default: String(hurry ? most : 0),
  })
  return declared - Number(answer)
}

function rollInWords(modifiers: readonly Modifier[]): string {
  const parts = modifiers
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) => `${label} ${signed(value)}`)
  return `4dF ${signed(sumOf(modifiers))}${parts.length > 0 ? ` (${parts.join(', ')})` : ''}`
}

export const artifice = activity<typeof fields, Data>({
  id: 'fate/artifice',
  label: 'Enchant an item',
  summary: 'Artifice: give an item lasting improvements with one Craft roll, made at the start.',
  makes: ['item'],
  fields,
  examples: [
    {
      name: 'Atakan’s axe',
      input: {
        base: 'Battle-axe',
        name: 'Ghostreaver',
        quality: 3,
        improvements: [
          { kind: 'focus', skill: 'Melee' },
          { kind: 'effect', text: 'Its blows land on ghosts' },
          { kind: 'specialty', skill: 'Melee', use: 'against the undead' },
        ],
      },
    },
  ],

  icon: 'magic',

  yields({ item, base, name, improvements }, { lot }) {
    const good = name || lot(item)?.good || base
    const effects = powersOf(improvements).map(({ label }) => label)
    return { good, kind: 'item', quantity: 1, effects }
  },

  ways(wanted, { ask }) {
    const { thing, power } = wantedItem(wanted) ?? {}
    if (!thing || !power) return []
    const quality = ask.number(`Of what quality is ${thing}?`, qualityField.default)
    const improvements = [{ kind: 'effect', text: power }]
    return [{ input: { base: thing, name: wanted.good, quality, improvements } }]
  },

  choices: ({ extra }) =>
    range(fields.extra.max + 1)
      .filter((steps) => steps !== extra)
      .map((steps) => ({
        label: steps ? `${counted(steps, 'step')} of extra time` : 'No extra time',
        changes: { extra: steps },
      })),

  plan(input, context) {
    const { item, improvements, extra } = input
    const { difficultyCounts, earlierCount } = rulingsOf(context.state)
    const before = itemOf(context.state, item)
    const all = [...before.improvements, ...improvements]
    const quality = context.figure('quality', 'Quality', before.quality ?? input.quality)
    const difficulty = context.figure(
      'difficulty',
      'Difficulty',
      2 * (earlierCount ? all : improvements).length,
    )
    const modifier =
      difficultyCounts === 'twice'
        ? { label: 'quality less difficulty', value: quality - difficulty }
        : { label: 'quality', value: quality }
    const step = improvements.length + extra
    const data = { quality, difficulty, modifier, chart: timeChart(context, step) }
    const name = (item ? context.lot(item)?.name : goodName(context.state, input.base)) || 'an item'
    const hours = (data.chart[step] ?? 1) * context.calendar.hoursPerDay
    const modifiers = modifiersOf(context, data, extra)
    const spendable = Math.min(input.spend, sheetOf(context.character).fatePoints)
    const short = difficulty - (4 + sumOf(modifiers) + 2 * spendable)
    return {
      title: `Enchant ${name}`,
      steps: [{ label: 'Artifice', hours, resolvesAtStart: true, data }],
      needs: [
        ...(item ? [borrow('item', item, name)] : []),
        ...needsOf('material', input.materials),
      ],
      requirements: limitsOn(all),
      warnings: () =>
        short > 0
          ? [
              `Even the best dice fall ${short} short. Take extra time, spend more Fate Points, or choose fewer improvements.`,
            ]
          : [],
      facts: () => [
        { label: 'Difficulty', value: onLadder(difficulty) },
        { label: 'Roll', value: rollInWords(modifiers) },
        { label: 'Time before shifts', value: timeInWords(data.chart, step) },
        invocationsFact(context.character, input.spend),
      ],
    }
  },

  *resolve(input, context) {
    const { character, state, step } = context
    const { quality, difficulty, chart } = step.data
    const declared = chart.length - 1
    const { shifts, detail, payment } = yield* rollAndInvoke(character, {
      ...input,
      purpose: 'Artifice',
      modifiers: modifiersOf(context, step.data, input.extra),
      difficulty,
      usefulShifts: declared,
    })
    const [lot] = context.held('item')
    const was = lot?.good ?? (input.base || 'an item')
    if (shifts < 0) {
      const title = `Failed to enchant ${goodName(state, was)}`
      const outcome = {
        name: 'Failure',
        tone: 'failure',
        title,
        detail: `${detail} The item is unharmed.`,
      } as const
      return { next: 'failed', outcome, atOnce: payment }
    }

    const taken = yield* spendShifts(chart, shifts, input)
    const bought = (chart[taken] ?? 1) * context.calendar.hoursPerDay
    const improvements = [...itemOf(state, input.item).improvements, ...input.improvements]
    const magic = magicOf({ quality, improvements }, character)
    const changes = { good: input.name || was, kind: 'item', magic } as const
    const made: Effect = lot
      ? { type: 'alter', lot: lot.id, changes }
      : { type: 'gain', stock: { ...changes, quantity: 1, note: qualityNote(quality) } }
    const powers = listed([...new Set(powersOf(input.improvements).map(({ label }) => label))])
    const sooner = taken < declared ? ` Shifts cut the work to ${timeName(taken)}.` : ''
    return {
      next: 'on',
      hours: taken < declared ? Math.min(step.hours, bought) : step.hours,
      atOnce: payment,
      effects: [made],
      outcome: {
        name: 'Success',
        tone: 'success',
        title: `Enchanted ${goodName(state, changes.good)}${powers && ` with ${powers}`}`,
        detail: detail + sooner,
      },
    }
  },
})
