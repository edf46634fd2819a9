import type { Context } from '../../engine/api/activity'
import { counted } from '../../words'
import { rulingsOf } from './rulings'

export const timeSteps = [
  'a day',
  'a few days',
  'a week',
  'a few weeks',
  'a month',
  'a few months',
  'a season',
  'half a year',
  'a year',
  'a few years',
  'a decade',
  'a lifetime',
]

const lastStep = timeSteps.length - 1

/** Names a step of the time chart. Past its end, each step is one more lifetime. */
export function timeName(step: number): string {
  return timeSteps[step] ?? counted(step - lastStep + 1, 'lifetime')
}

/** Gives the days of each step from "a day" to `upTo`. No step is shorter than the one before. */
export function timeChart(
  { calendar, state }: Pick<Context, 'calendar' | 'state'>,
  upTo: number,
): number[] {
  const { few, lifetime } = rulingsOf(state)
  const { daysInWeek: week, daysInMonth: month, daysInYear: year } = calendar
  const parts = [1, few, week, few * week, month, few * month, year / 4, year / 2]
  const lengths = [
    ...parts.map((days) => Math.min(Math.round(days), year)),
    ...[1, few, 10].map((years) => years * year),
  ]
  let longest = 1
  return Array.from({ length: upTo + 1 }, (_, step) => {
    longest = Math.max(longest, lengths[step] ?? (step - lastStep + 1) * lifetime * year)
    return longest
  })
}

/** Names a step of the time chart with its length, as "a few weeks (21 days)". */
export function timeInWords(chart: readonly number[], step: number): string {
  return step === 0 ? timeName(0) : `${timeName(step)} (${counted(chart[step] ?? 1, 'day')})`
}
