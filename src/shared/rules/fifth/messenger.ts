import { certain } from '../../dice/procedure'
import { activity } from '../../engine/api/activity'
import { atOnce } from '../../engine/api/plans'
import { field } from '../../forms/fields'
import { counted } from '../../words'
import { gold } from './economy'

export const messenger = activity({
  id: 'fifth/messenger',
  label: 'Send a messenger',
  summary: 'Pay 2 cp a mile.',
  icon: 'coins',
  atTable: true,
  fields: { miles: field.number({ label: 'Miles', min: 1, max: 100_000, default: 10 }) },
  plan: ({ miles }, { state }) => ({
    ...atOnce(`Send a messenger ${counted(miles, 'mile')}`),
    cost: gold(state, 0.02 * miles),
  }),
  resolve: ({ miles }) =>
    certain({
      next: 'on',
      outcome: {
        name: 'Sent',
        tone: 'neutral',
        title: `Sent a messenger ${counted(miles, 'mile')}`,
      },
    }),
})
