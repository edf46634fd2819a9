import { rulingsReader } from '../../engine/api/rule-set'
import { field } from '../../forms/fields'

export const rulings = {
  difficultyCounts: field.choice({
    label: 'The difficulty counts',
    help: 'The worked example takes it off the roll and then has the roll reach it too.',
    default: 'twice',
    options: [
      { value: 'twice', label: 'Twice: as a penalty and as the target' },
      { value: 'once', label: 'Once: as the target only' },
    ],
  }),
  earlierCount: field.toggle({
    label: 'Improvements already on an item add to the difficulty',
    help: 'The difficulty goes by the total, or adding them one at a time would always be easy.',
    default: true,
  }),
  few: field.number({
    label: '“A few” on the time chart',
    help: 'The chart gives no numbers. Its weeks, months and years are this calendar’s.',
    min: 2,
    max: 6,
    default: 3,
  }),
  lifetime: field.number({
    label: '“A lifetime” on the time chart',
    help: 'The chart gives no number; this is a human one.',
    unit: 'years',
    min: 10,
    max: 1000,
    default: 70,
  }),
}

export const rulingsOf = rulingsReader('fate', rulings)
