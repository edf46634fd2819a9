import { uniq } from 'es-toolkit'
import {
  calendarDefinitionSchema,
  calendarLimits,
  calendarOf,
  mod,
  type Calendar,
  type CalendarDefinition,
} from '../../calendar'
import { record, text } from '../loose-json'
import { datesDiffer } from './gaps'
import { refuseFile } from './values'
import { placeMoons } from './moons'
import { placeNotes } from './notes'
import type { ImportedCalendar, ImportedDraft } from './types'

function check(definition: CalendarDefinition): CalendarDefinition {
  const result = calendarDefinitionSchema.safeParse(definition)
  if (result.success) return result.data
  const { path = [], message = '' } = result.error.issues[0] ?? {}
  const parts = record(definition)[String(path[0])]
  const name = Array.isArray(parts) ? text(record(parts[Number(path[1])]).name) : ''
  return refuseFile(
    `This calendar cannot be imported. ${name && `${name.slice(0, 40)}: `}${message}`,
  )
}

/** Smooths over what other tools allow and the schema does not, without moving any date. */
function tidy({ definition }: ImportedDraft): CalendarDefinition {
  const weekdays = definition.weekdays.length > 0 ? definition.weekdays : ['Day']
  const lengthened = new Set(definition.leapDays.map((leap) => leap.month))
  return {
    ...definition,
    name: definition.name.slice(0, calendarLimits.nameLength),
    // An empty month stays, as one that never falls, because other parts refer to months by place.
    months: definition.months.map((month, index) =>
      month.days === 0 && !lengthened.has(index)
        ? { ...month, days: 1, years: [{ every: 1, skip: true }] }
        : month,
    ),
    weekdays,
    firstWeekday: mod(definition.firstWeekday, weekdays.length),
    eras: definition.eras.map((era) =>
      era.from?.year === 0 && !definition.yearZero
        ? { ...era, from: { ...era.from, year: 1 } }
        : era,
    ),
    epochOffset: 0,
    moons: [],
  }
}

function currentOf(
  calendar: Calendar,
  { current }: ImportedDraft,
  gaps: string[],
): ImportedCalendar['current'] {
  const { year = NaN, month, day, hour = -1 } = current
  const opening = calendar.monthsOf(year)[0]?.firstDay
  const found =
    month === undefined || day === undefined ? opening : calendar.findDay({ year, month, day })
  if (found !== undefined)
    return hour >= 0 && hour < calendar.hoursPerDay
      ? { day: found, hour: Math.floor(hour) }
      : { day: found }
  const fallback = opening ?? 0
  gaps.push(
    datesDiffer(
      `The file's current date is missing or not in its calendar, so ${calendar.formatDay(fallback)} is offered instead.`,
    ),
  )
  return { day: fallback }
}

/** Checks a draft, and turns its dates into Days. */
export function finishImport(format: string, draft: ImportedDraft): ImportedCalendar {
  const gaps = [...draft.unsupported]
  const calendar = calendarOf(check(tidy(draft)))
  const definition = check({
    ...calendar.definition,
    moons: placeMoons(calendar, draft.moons, gaps),
  })
  const current = currentOf(calendar, draft, gaps)
  const notes = placeNotes(calendar, draft.notes, current.day, gaps)
  return { format, definition, current, notes, unsupported: uniq(gaps) }
}
