import { mod, type Calendar, type CalendarMonth, type Hour } from '@shared/calendar'
import { watchHours } from '@shared/campaign/working-hours'
import { range } from 'es-toolkit'
import { timeOfDay } from '../app/words'

export const units = ['watches', 'days', 'weeks', 'months', 'years'] as const
export type Unit = (typeof units)[number]

interface Tick {
  from: Hour
  to: Hour
  label: string
  /** The weekday, beside a day's number. */
  note?: string
  /** Its line is drawn stronger: a new day among watches, a new week among days. */
  isStrong?: boolean
}

export interface Axis {
  unit: Unit
  upper: Tick[]
  lower: Tick[]
  festivals: Tick[]
  moons: { at: Hour; position: number; label: string }[]
}

function hoursIn(calendar: Calendar, unit: Unit): number {
  const { hoursPerDay, daysInWeek, daysInMonth, daysInYear } = calendar
  const days = { days: 1, weeks: daysInWeek, months: daysInMonth, years: daysInYear }
  return unit === 'watches' ? watchHours : days[unit] * hoursPerDay
}

/** In pixels: the least that a unit's label needs, and what it gets when the GM picks it. */
const widths: Record<Unit, [number, number]> = {
  watches: [40, 56],
  days: [17, 24],
  weeks: [30, 64],
  months: [30, 72],
  years: [44, 120],
}

export function unitAt(calendar: Calendar, perHour: number): Unit {
  return units.find((unit) => hoursIn(calendar, unit) * perHour >= widths[unit][0]) ?? 'years'
}

/** Pixels per hour that show a unit well. */
export function zoomFor(calendar: Calendar, unit: Unit): number {
  return widths[unit][1] / hoursIn(calendar, unit)
}

export function zoomLimits(calendar: Calendar): [number, number] {
  return [widths.years[0] / hoursIn(calendar, 'years'), 2 * zoomFor(calendar, 'watches')]
}

/** The ticks between two hours, in the calendar's own units. */
export function axisOf(calendar: Calendar, from: Hour, to: Hour, perHour: number): Axis {
  const { hoursPerDay, daysInWeek } = calendar
  const unit = unitAt(calendar, perHour)
  const [first, last] = [Math.floor(from / hoursPerDay), Math.floor(to / hoursPerDay)]
  const tick = (day: number, length: number, label: string): Tick => ({
    from: day * hoursPerDay,
    to: (day + length) * hoursPerDay,
    label,
  })

  const years: Tick[] = []
  const months: CalendarMonth[] = []
  for (let { year } = calendar.dateOf(first); ; year = calendar.yearAfter(year)) {
    const own = calendar.monthsOf(year).filter(({ length }) => length > 0)
    const [opening, closing] = [own[0], own.at(-1)]
    if (!opening || !closing || opening.firstDay > last) break
    const length = closing.firstDay + closing.length - opening.firstDay
    years.push(tick(opening.firstDay, length, calendar.formatYear(opening.firstDay)))
    months.push(...own.filter((m) => m.firstDay <= last && m.firstDay + m.length > first))
  }
  if (unit === 'years') return { unit, upper: years, lower: [], festivals: [], moons: [] }
  if (unit === 'months') {
    const ticksOf = (festival: boolean): Tick[] =>
      months
        .filter((month) => month.festival === festival)
        .map((month) => tick(month.firstDay, month.length, festival ? month.name : month.short))
    return { unit, upper: years, lower: ticksOf(false), festivals: ticksOf(true), moons: [] }
  }

  const days = range(first, last + 1).map((day) => ({ ...calendar.dateOf(day), number: day }))
  const festivals: Tick[] = []
  for (const { number, festival } of days) {
    const before = festivals.at(-1)
    if (before?.label === festival && before.to === number * hoursPerDay) before.to += hoursPerDay
    else if (festival) festivals.push(tick(number, 1, festival))
  }
  const named = months.map(({ firstDay, length, name, festival }) =>
    tick(firstDay, length, festival ? '' : `${name} ${calendar.formatYear(firstDay)}`),
  )
  if (unit === 'weeks') {
    const lower = days
      .filter(({ weekdayIndex }) => weekdayIndex === 0)
      .map(({ number, day }) => tick(number, daysInWeek, String(day)))
    return { unit, upper: named, lower, festivals, moons: [] }
  }

  const moons = days.flatMap(({ number }) =>
    calendar
      .moonsOn(number)
      .filter(({ phase }) => phase === 'full' || phase === 'new')
      .map(({ name, phase, phaseName }, at, all) => ({
        at: (number + (at + 1) / (all.length + 1)) * hoursPerDay,
        position: phase === 'full' ? 0.5 : 0,
        label: `${name}: ${phaseName.toLowerCase()}`,
      })),
  )
  if (unit === 'days') {
    const letters = hoursPerDay * perHour >= 30 ? 3 : 2
    const lower = days.map(({ number, day, weekday, weekdayIndex }) => ({
      ...tick(number, 1, String(day)),
      // A weekday called "3rd" would read as a second date.
      note: /^\p{L}/u.test(weekday ?? '') ? weekday?.slice(0, letters) : '',
      isStrong: weekdayIndex === 0,
    }))
    return { unit, upper: named, lower, festivals, moons }
  }
  const lower = days.flatMap(({ number }) =>
    range(number * hoursPerDay, (number + 1) * hoursPerDay, watchHours).map((hour) => ({
      from: hour,
      to: Math.min(hour + watchHours, (number + 1) * hoursPerDay),
      label: timeOfDay(mod(hour, hoursPerDay)),
      isStrong: mod(hour, hoursPerDay) === 0,
    })),
  )
  const upper = days.map(({ number }) => tick(number, 1, calendar.formatDay(number, 'long')))
  return { unit, upper, lower, festivals, moons }
}
