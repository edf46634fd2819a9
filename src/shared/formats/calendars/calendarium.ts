import type { EraDefinition, LeapDayDefinition, MonthDefinition } from '../../calendar'
import { flag, list, numberIn, record, records, text, type JsonRecord } from '../loose-json'
import { moonsOf, ruleOf } from './calendarium-count'
import { datesDiffer, harmless, leftOut, moonsDiffer, unnumbered, weekdaysDiffer } from './gaps'
import { endsLater, names, number } from './values'
import { monthOf, ownWeeks } from './timespans'
import type { CalendarFormat, DraftNote, ImportedDraft } from './types'

function leapDaysOf(
  leaps: JsonRecord[],
  months: MonthDefinition[],
  gaps: string[],
): LeapDayDefinition[] {
  return leaps.flatMap((leap) => {
    const name = text(leap.name, 'Leap day')
    const index = number(leap.timespan, `the month of ${name}`)
    const month = months[index]
    if (!month) return []
    const offset = number(leap.offset, `the offset of ${name}`, 0)
    const terms = ruleOf(leap)
    if (terms.some((term) => (offset - (term.offset ?? 0)) % term.every !== 0))
      gaps.push(
        datesDiffer(
          `Part of the rule for ${name} is set to ignore its offset. Athanor obeys that; Calendarium does not.`,
        ),
      )
    const leapDay: LeapDayDefinition = { name, month: index, years: terms }
    if (flag(leap.intercalary) && !month.festival) {
      leapDay.after = number(leap.after, `the day before ${name}`, 0)
      if (!flag(leap.numbered) && leapDay.after < month.days)
        gaps.push(unnumbered(name, month.name))
    }
    return [leapDay]
  })
}

function eraOf(era: JsonRecord, index: number): EraDefinition {
  const name = text(era.name, `Era ${index + 1}`)
  const start = record(era.date ?? era.start)
  if (flag(era.isStartingEra) || numberIn(start.year) === undefined) return { name }
  const what = `the start of ${name}`
  return {
    name,
    from: {
      year: number(start.year, what),
      month: number(start.month, what, 0),
      day: number(start.day, what, 1),
    },
    endsYear: flag(era.endsYear) || undefined,
    firstYear: flag(era.restart) ? 1 : undefined,
  }
}

function noteOf(event: JsonRecord, yearShift: number): DraftNote {
  const date = record(event.date)
  const [year, month, day] = [date.year, date.month, date.day].map(numberIn)
  // A list stands for a range of years or months, and a list of nulls for all of them.
  const hasNoRange = (part: unknown): boolean => list(part).every((end) => end === null)
  const plain = month !== undefined && day !== undefined && hasNoRange(date.year)
  const isMonthly =
    year === undefined && month === undefined && [date.year, date.month].every(hasNoRange)
  return {
    title: text(event.name),
    html: text(event.description),
    isLong:
      endsLater(date, event.end) ||
      records(event.formulas).some((repeat) => numberIn(repeat.number)),
    date: plain ? { year: year === undefined ? year : year + yearShift, month, day } : undefined,
    every: isMonthly && day !== undefined ? { day } : undefined,
  }
}

function read(calendar: JsonRecord): ImportedDraft {
  const data = record(calendar.static)
  const now = record(calendar.current)
  const months = records(data.months).map(monthOf)
  const weekRestarts = !flag(data.overflow)
  const unsupported = [
    ...ownWeeks(months, weekRestarts),
    ...leftOut('Seasons and weather', record(calendar.seasonal).seasons ?? data.seasons),
  ]
  const leapDays = leapDaysOf(records(data.leapDays), months, unsupported)
  const namedYears = flag(data.useCustomYears)
  const yearShift = namedYears ? 1 : 0
  const written = numberIn(now.year)
  const year = written === undefined ? written : written + yearShift
  const moons = moonsOf(data, now, year)

  const weekOffset = weekRestarts ? 0 : number(data.offset, 'the weekday offset', 0)
  if (weekOffset !== 0)
    unsupported.push(
      weekdaysDiffer(
        'Calendarium leaves year 1 out of the weekday offset. Here it applies to year 1 too.',
      ),
    )
  if (
    moons.length > 0 &&
    (months.some((month) => month.festival) || leapDays.some((leap) => leap.after !== undefined))
  )
    unsupported.push(
      moonsDiffer(
        "Calendarium stops its moons on days outside the week. Here they match it on the file's current date, and keep moving on such days.",
      ),
    )
  if (namedYears) {
    const words = leapDays.length > 0 ? datesDiffer : harmless
    unsupported.push(
      words(
        'Years have names. Here they are numbered from 1, in the same order, and leap rules use those numbers.',
      ),
    )
  }

  return {
    definition: {
      name: text(calendar.name),
      hoursPerDay: 24,
      months,
      leapDays,
      weekdays: names(data.weekdays, 'Weekday'),
      weekRestarts,
      anchorYear: 1,
      firstWeekday: weekRestarts
        ? 0
        : number(data.firstWeekDay, 'the first weekday', 0) + weekOffset,
      yearZero: false,
      rulesUseWrittenYear: true,
      eras: records(data.eras).map(eraOf),
    },
    moons,
    current: {
      year,
      month: numberIn(now.month),
      day: numberIn(now.day),
    },
    notes: records(calendar.events).map((event) => noteOf(event, yearShift)),
    unsupported,
  }
}

export const calendarium: CalendarFormat = {
  name: 'Calendarium',
  find: (file) =>
    [file, ...records(file.calendars)]
      .filter((calendar) => Array.isArray(record(calendar.static).months))
      .map((calendar) => () => read(calendar)),
}
