import { goodName } from '../../campaign/good'
import { activity } from '../../engine/api/activity'
import { isMundane } from '../../engine/api/recipes'
import { goodField, needsOf, stockField } from '../../forms/campaign-fields'
import { field } from '../../forms/fields'
import { invocationsFact, invokeFields, rollAndInvoke } from './invoke'
import { qualityField, qualityNote } from './items'
import { onLadder } from './ladder'
import { sheetOf } from './sheet'
import { timeChart, timeInWords, timeSteps } from './time-chart'

/** FAT-5: Makes a mundane item with a Craft roll against its quality. The GM picks the time. */
export const craft = activity({
  id: 'fate/craft',
  label: 'Make a mundane item',
  summary: 'A Craft roll against the quality wanted. A later order can enchant the result.',
  makes: ['goods'],
  fields: {
    name: goodField({ label: 'Item', required: true, placeholder: 'Cloak' }),
    quality: {
      ...qualityField,
      help: 'The difficulty of the roll. Better items are easier to enchant.',
    },
    time: field.choice<number>({
      label: 'Takes',
      help: 'The rules give no time for this, so it is yours to pick.',
      default: 2,
      options: timeSteps.map((label, value) => ({ value, label })),
    }),
    ...invokeFields,
    materials: stockField({
      label: 'Materials',
      help: 'Used up whatever the result.',
      add: 'Add material',
    }),
  },

  icon: 'craft',
  yields: ({ name }) => ({ good: name, kind: 'goods', quantity: 1 }),

  ways(wanted, { state, ask }) {
    // The rules ask no price, so only the catalogue can tell that such a thing exists.
    if (!isMundane(wanted) || (wanted.role === 'wish' && !wanted.kind)) return []
    const quality = ask.number(
      `Of what quality is ${goodName(state, wanted.good)}?`,
      qualityField.default,
    )
    return [{ input: { name: wanted.good, quality } }]
  },

  plan({ name, time, spend, materials }, context) {
    const chart = timeChart(context, time)
    const hours = (chart[time] ?? 1) * context.calendar.hoursPerDay
    return {
      title: `Make ${goodName(context.state, name) || 'an item'}`,
      steps: [{ label: 'Craft', hours, data: null }],
      needs: needsOf('material', materials),
      facts: () => [
        { label: 'Time', value: timeInWords(chart, time) },
        invocationsFact(context.character, spend),
      ],
    }
  },

  *resolve(input, { state, character, figure }) {
    const { name: good, quality } = input
    const name = goodName(state, good)
    const { shifts, detail, payment } = yield* rollAndInvoke(character, {
      ...input,
      purpose: 'Craft',
      modifiers: [{ label: 'Craft', value: figure('craft', 'Craft', sheetOf(character).craft) }],
      difficulty: figure('difficulty', 'Difficulty', quality),
      usefulShifts: 0,
    })
    if (shifts < 0) {
      const outcome = {
        name: 'Failure',
        tone: 'failure',
        title: `Failed to make ${name}`,
        detail,
      } as const
      return { next: 'failed', outcome, effects: payment }
    }
    const stock = { good, kind: 'goods', quantity: 1, note: qualityNote(quality) } as const
    return {
      next: 'on',
      outcome: {
        name: 'Success',
        tone: 'success',
        title: `Made ${name} of ${onLadder(quality)} quality`,
        detail,
      },
      effects: [{ type: 'gain', stock }, ...payment],
    }
  },
})
