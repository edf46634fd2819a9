import { designFields } from '../../activities/design-fields'
import { everyKind, gainsOf, outputsField, productKinds, yieldOf } from '../../activities/outputs'
import type { Effect } from '../../campaign/step'
import { certain } from '../../dice/procedure'
import { activity } from '../../engine/api/activity'
import { needsOf, stockField } from '../../forms/campaign-fields'
import { field } from '../../forms/fields'

export const freeForm = activity({
  id: 'house/free-form',
  label: 'Free-form task',
  summary: 'Anything that takes time, uses stock and makes something. No dice.',
  helpers: { label: 'Helpers' },
  makes: everyKind,
  makesFrom: ({ outputs }) => productKinds(outputs),
  yields: ({ outputs }) => yieldOf(outputs),
  icon: 'quill',
  fields: {
    name: field.text({ label: 'Task', required: true, placeholder: 'Copy the duke’s maps' }),
    length: field.number({ label: 'Takes', startsRow: true, min: 1, max: 10_000, default: 1 }),
    unit: designFields.unit,
    cost: field.money({ label: 'Costs' }),
    income: field.money({ label: 'Earns' }),
    inputs: stockField({ label: 'Uses up', add: 'Add input' }),
    outputs: outputsField,
  },

  plan({ name, length, unit, cost, inputs }, { calendar }) {
    const { hoursPerDay, daysInWeek } = calendar
    const hours = length * { hours: 1, days: hoursPerDay, weeks: daysInWeek * hoursPerDay }[unit]
    const title = name || 'Free-form task'
    return {
      title,
      steps: [{ label: title, hours, data: null }],
      cost,
      needs: needsOf('input', inputs),
    }
  },

  resolve({ name, income, outputs }) {
    const effects: Effect[] = [...gainsOf(outputs), { type: 'earn', amount: income }]
    const outcome = { name: 'Done', tone: 'success', title: `Finished: ${name}` } as const
    return certain({ next: 'on', outcome, effects })
  },
})
