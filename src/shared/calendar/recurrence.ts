import { counted } from '../words'
import type { Day, Reckoning } from './types'

export const intervalUnits = ['days', 'weeks', 'months', 'years'] as const

type IntervalUnit = (typeof intervalUnits)[number]

/** How often something comes round, such as every 2 weeks. */
export interface Interval {
  count: number
  unit: IntervalUnit
}

/** Months may have weeks of their own, so a weekday is looked for this many weeks ahead. */
const weeksSearched = 12

/** A day outside the week counts as the weekday before it. */
function weekdayOf(calendar: Reckoning, day: Day): number | null {
  for (let back = 0; back <= weeksSearched * calendar.daysInWeek; back++) {
    const { weekdayIndex } = calendar.dateOf(day - back)
    if (weekdayIndex !== null) return weekdayIndex
  }
  return null
}

function nextWeekly(calendar: Reckoning, anchor: Day, after: Day): Day {
  const weekday = weekdayOf(calendar, anchor)
  for (let day = after + 1; day <= after + weeksSearched * calendar.daysInWeek; day++) {
    if (calendar.dateOf(day).weekdayIndex === weekday) return day
  }
  return after + calendar.daysInWeek
}

/** A short month has it on its last day. A festival is no month, and counts as the end of one. */
function nextMonthly(calendar: Reckoning, anchor: Day, after: Day): Day {
  const own = calendar.monthsOf(calendar.dateOf(anchor).year).findLast((m) => m.firstDay <= anchor)
  const position = own && !own.festival ? anchor - own.firstDay : Infinity
  const { year } = calendar.dateOf(after)
  for (const searched of [year, calendar.yearAfter(year)]) {
    for (const { firstDay, length, festival } of calendar.monthsOf(searched)) {
      const day = firstDay + Math.min(position, length - 1)
      if (!festival && day > after) return day
    }
  }
  return after + calendar.daysInMonth
}

/** A year without the date, such as a leap day, has it on the day before. */
function nextAnnual(calendar: Reckoning, anchor: Day, after: Day): Day {
  const [first, { year }] = [calendar.dateOf(anchor), calendar.dateOf(after)]
  for (const searched of [year, calendar.yearAfter(year)]) {
    const month = calendar.monthsOf(searched).findLast(({ month }) => month <= first.month)
    const day =
      calendar.findDay({ ...first, year: searched }) ?? (month && month.firstDay + month.length - 1)
    if (day !== undefined && day > after) return day
  }
  return after + calendar.daysInYear
}

const finders = { weeks: nextWeekly, months: nextMonthly, years: nextAnnual }

/**
 * The day on which something comes round next, one interval after the day `after`. It keeps the
 * weekday, the day of the month or the date of `anchor`, however festivals and leap days fall.
 */
export function nextOccurrence(
  calendar: Reckoning,
  { count, unit }: Interval,
  anchor: Day,
  after: Day,
): Day {
  if (unit === 'days') return after + count
  let day = after
  for (let step = 0; step < count; step++) day = finders[unit](calendar, anchor, day)
  return day
}

/** "every week", or "every 3 months". */
export function intervalInWords({ count, unit }: Interval): string {
  const one = unit.slice(0, -1)
  return `every ${count === 1 ? one : counted(count, one)}`
}
