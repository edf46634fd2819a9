import { certain } from '../../dice/procedure'
import { activity } from '../../engine/api/activity'
import { atOnce } from '../../engine/api/plans'
import { field } from '../../forms/fields'
import { endAll } from './afflictions'
import { minutesPerFatigue } from './health'
import { sheetOf, addToSheet } from './sheet'

export const rest = activity({
  id: 'tft/rest',
  icon: 'rest',
  label: 'Take a breather',
  summary:
    'A rest too short for the calendar. It heals fatigue and ends all that lasts combat turns.',
  atTable: true,
  fields: {
    minutes: field.number({
      label: 'Rest for',
      help: 'One fatigue heals every 15 minutes.',
      unit: 'minutes',
      min: 2,
      max: 1440,
      default: 15,
    }),
  },

  plan: ({ minutes }) => atOnce(`Rest for ${minutes} minutes`),

  resolve({ minutes }, { character }) {
    const healed = Math.min(sheetOf(character).fatigue, Math.floor(minutes / minutesPerFatigue))
    return certain({
      next: 'on',
      outcome: {
        name: 'Rested',
        tone: 'neutral',
        title: `Rested for ${minutes} minutes`,
        routine: true,
      },
      effects: [...addToSheet(character, { fatigue: -healed }), ...endAll(character, 'brief')],
    })
  },
})
