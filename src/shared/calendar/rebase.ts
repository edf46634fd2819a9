import { Refusal } from '../refusal'
import { calendarOf } from './calendar'
import { checkDefinition } from './check'
import type { CalendarDefinition } from './definition'
import type { Calendar, DateParts, Day } from './types'

/** Follows a month through an edit by its name or, if it was renamed, by its neighbours. */
function followMonth(index: number, before: string[], after: string[]): number | undefined {
  const placesOf = (names: string[]): number[] =>
    names.flatMap((name, place) => (name === before[index] ? [place] : []))
  const named = placesOf(after)[placesOf(before).indexOf(index)]
  if (named !== undefined) return named

  const kept = before.findLastIndex((name, place) => place < index && after.includes(name))
  const place = (kept < 0 ? -1 : after.indexOf(before[kept] ?? '')) + index - kept
  const name = after[place]
  return name === undefined || before.includes(name) ? undefined : place
}

/** Where each month went in an edit; -1 if it is gone. Without it, months are followed by name. */
export type MonthPlaces = readonly number[]

/** The day that bears the same date after an edit. A yearly date may be found in a later year. */
export function followDate(
  day: Day,
  before: Calendar,
  after: Calendar,
  { yearly, places }: { yearly?: boolean; places?: MonthPlaces } = {},
): Day | undefined {
  const date = before.dateOf(day)
  const namesOf = ({ definition }: Calendar): string[] => definition.months.map(({ name }) => name)
  const month = places?.[date.month] ?? followMonth(date.month, namesOf(before), namesOf(after))
  if (month === undefined) return undefined
  return yearly ? nextYearly(after, { ...date, month }) : after.findDay({ ...date, month })
}

const yearsSearched = 8

/** A month and day in this year, or in the next year that has it, as a leap day needs. */
export function nextYearly(calendar: Calendar, date: DateParts): Day | undefined {
  for (let count = 0; count <= yearsSearched; count++) {
    const day = calendar.findDay({ ...date, year: calendar.yearAfter(date.year, count) })
    if (day !== undefined) return day
  }
  return undefined
}

/** Slides a calendar and its moons along, so that the date of one Day becomes that of another. */
export function slide(definition: CalendarDefinition, from: Day, to: Day): CalendarDefinition {
  const moons = definition.moons.map((moon) => ({ ...moon, newOn: moon.newOn + to - from }))
  return { ...definition, moons, epochOffset: definition.epochOffset + to - from }
}

export function checkDayLength(definition: CalendarDefinition, { hoursPerDay }: Calendar): void {
  if (definition.hoursPerDay === hoursPerDay) return
  const message = `A campaign keeps the day length it began with: ${hoursPerDay} hours.`
  throw new Refusal('calendar/day-length', message, { hoursPerDay: message })
}

/**
 * Fits an edited calendar to a running campaign: today's Day number goes on naming today's date.
 * Moons are fixed to Day numbers, so they stay where they are.
 */
export function rebase(
  edited: CalendarDefinition,
  current: Calendar,
  today: Day,
  places?: MonthPlaces,
): CalendarDefinition {
  const definition = checkDefinition(edited)
  checkDayLength(definition, current)
  const day = followDate(today, current, calendarOf(definition), { places })
  if (day === undefined)
    throw new Refusal(
      'calendar/today-missing',
      `Today is ${current.formatDay(today)}, and the edited calendar has no such date. Keep that day, or make this change on another date.`,
    )
  return { ...definition, epochOffset: definition.epochOffset + today - day }
}
