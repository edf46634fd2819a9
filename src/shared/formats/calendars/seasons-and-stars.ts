import {
  gregorian,
  gregorianLeapYears,
  type LeapDayDefinition,
  type MonthDefinition,
  type YearRule,
} from '../../calendar'
import { flag, isRecord, numberIn, record, records, text, type JsonRecord } from '../loose-json'
import { foundryMoon } from './foundry'
import { datesDiffer, leftOut, oddMinutes, weekdaysDiffer } from './gaps'
import { names, number, refuseFile } from './values'
import type { CalendarFormat, DraftNote, ImportedDraft } from './types'

/** What Seasons & Stars takes from its Gregorian calendar when a file leaves it out. */
const DEFAULTS = {
  months: gregorian.months,
  weekdays: ['Sunday', ...gregorian.weekdays.slice(0, 6)],
  year: { epoch: 0, startDay: 6 },
  leapYear: { rule: 'gregorian', month: 'February', extraDays: 1 },
}

function ruleOf({ rule, interval, offset }: JsonRecord): YearRule | undefined {
  if (rule === 'none') return undefined
  if (rule === 'gregorian') return gregorianLeapYears
  if (rule !== 'custom') refuseFile(`The leap rule "${text(rule)}" is not one of Seasons & Stars'.`)
  const every = number(interval, 'how often leap years fall', 0)
  return every > 0 ? [{ every, offset: number(offset, 'the leap year offset', 0) }] : undefined
}

function festivalOf(item: JsonRecord, leapYears?: YearRule): MonthDefinition {
  const name = text(item.name, 'Festival')
  const days = number(item.days, `the length of ${name}`, 1)
  const festival = {
    name,
    days,
    festival: true,
    advancesWeek: flag(item.countsForWeekdays ?? true),
  }
  if (!flag(item.leapYearOnly)) return festival
  return leapYears ? { ...festival, years: leapYears } : { ...festival, days: 0 }
}

/** All months with the festivals between them, and where each of the file's months ended up. */
function monthsOf(
  file: JsonRecord,
  leapYears: YearRule | undefined,
  gaps: string[],
): [MonthDefinition[], number[]] {
  const unplaced = new Set(records(file.intercalary))
  const months: MonthDefinition[] = []
  const addFestivals = (side: 'before' | 'after', name: string): void => {
    for (const item of unplaced)
      if (item[side] === name && unplaced.delete(item)) months.push(festivalOf(item, leapYears))
  }
  const places = records(file.months ?? DEFAULTS.months).map((item, index) => {
    const name = text(item.name, `Month ${index + 1}`)
    const short = text(item.abbreviation) || undefined
    addFestivals('before', name)
    const place = months.push({ name, short, days: number(item.days, `the length of ${name}`) }) - 1
    addFestivals('after', name)
    return place
  })
  for (const item of unplaced)
    gaps.push(
      datesDiffer(
        `${text(item.name, 'A festival')} is set beside a month that the calendar lacks, and is left out.`,
      ),
    )
  return [months, places]
}

function leapDaysOf(
  leapYear: JsonRecord,
  months: MonthDefinition[],
  years?: YearRule,
): LeapDayDefinition[] {
  const month = months.findIndex(({ name, festival }) => !festival && name === leapYear.month)
  const length = months[month]?.days
  if (!years || length === undefined) return []
  const days = Math.max(1 - length, number(leapYear.extraDays, 'the days a leap year adds', 1))
  return days === 0 ? [] : [{ name: 'Leap day', month, years, days }]
}

/** A duration is written as "3d", "2w" or "36h". */
function lastsDays(duration: unknown): boolean {
  const [, count = '0', unit = ''] = /^(\d+)([hdw])$/.exec(text(duration)) ?? []
  return Number(count) > (unit === 'w' ? 0 : unit === 'd' ? 1 : 24)
}

function noteOf(event: JsonRecord, places: number[]): DraftNote {
  const { type, month, day } = record(event.recurrence)
  const plain =
    type === 'fixed' && [event.startYear, event.endYear, event.exceptions].every((each) => !each)
  return {
    title: text(event.name),
    html: text(event.description),
    date: plain
      ? { month: places[(numberIn(month) ?? 0) - 1] ?? NaN, day: numberIn(day) ?? NaN }
      : undefined,
    isLong: lastsDays(event.duration),
    secret: event.visibility === 'gm-only',
  }
}

function read(file: JsonRecord, name: string): ImportedDraft {
  const year = record(file.year ?? DEFAULTS.year)
  const time = record(file.time)
  const leapYear = { ...DEFAULTS.leapYear, ...record(file.leapYear) }
  const leapYears = ruleOf(leapYear)
  const extras = record(record(file.extensions)['seasons-and-stars'])
  const unsupported = [
    ...oddMinutes(time.minutesInHour),
    ...leftOut('Seasons', file.seasons ?? extras.seasons),
    ...leftOut('Names of years', record(extras.namedYears).names),
    ...leftOut('Names of weeks', record(file.weeks).names),
    ...leftOut('Names of hours', file.canonicalHours),
  ]
  for (const [system, change] of Object.entries(record(file.compatibility)))
    if (numberIn(record(change).weekdayOffset))
      unsupported.push(
        weekdaysDiffer(`The week is shifted in the game system "${system}". Here it is not.`),
      )
  const [months, places] = monthsOf(file, leapYears, unsupported)
  const anchorYear = number(year.epoch, 'the first year', DEFAULTS.year.epoch)

  return {
    definition: {
      name,
      hoursPerDay: number(time.hoursInDay, 'the hours in a day', 24),
      months,
      leapDays: leapDaysOf(leapYear, months, leapYears),
      weekdays: names(file.weekdays ?? DEFAULTS.weekdays, 'Weekday'),
      weekRestarts: false,
      anchorYear,
      firstWeekday: number(year.startDay, 'the first weekday', DEFAULTS.year.startDay),
      yearZero: true,
      yearPrefix: text(year.prefix).trim() || undefined,
      yearSuffix: text(year.suffix).trim() || undefined,
      eras: [],
    },
    moons: records(file.moons).map((moon) => {
      const first = record(moon.firstNewMoon)
      const [year = NaN, month = NaN, day = NaN] = [first.year, first.month, first.day].map(
        numberIn,
      )
      return foundryMoon(moon, { year, month: places[month - 1] ?? NaN, day }, 'last')
    }),
    current: { year: numberIn(year.currentYear), month: places[0], day: 1 },
    notes: records(file.events).map((event) => noteOf(event, places)),
    unsupported,
  }
}

/** A variant changes months and weekdays by their old names, and may move the count of years. */
function withVariant(file: JsonRecord, variant: JsonRecord): JsonRecord {
  const overrides = record(variant.overrides)
  const patched = (key: string): JsonRecord[] | undefined =>
    Array.isArray(file[key])
      ? records(file[key]).map((item) => ({
          ...item,
          ...record(record(overrides[key])[text(item.name)]),
        }))
      : undefined
  const renamed = (name: unknown): unknown =>
    record(record(overrides.months)[text(name)]).name ?? name

  const year = { ...record(file.year ?? DEFAULTS.year) }
  const epoch = numberIn(record(variant.config).yearOffset)
  const base = record(file.year)
  if (epoch !== undefined)
    Object.assign(year, {
      epoch,
      currentYear: (numberIn(base.currentYear) ?? 0) + epoch - (numberIn(base.epoch) ?? 0),
    })
  const leapYear = { ...DEFAULTS.leapYear, ...record(file.leapYear) }
  return {
    ...file,
    year: { ...year, ...record(overrides.year) },
    months: patched('months'),
    weekdays: patched('weekdays'),
    moons: overrides.moons ?? file.moons,
    leapYear: { ...leapYear, month: renamed(leapYear.month) },
    intercalary: records(file.intercalary).map((item) => ({
      ...item,
      before: renamed(item.before),
      after: renamed(item.after),
    })),
  }
}

export const seasonsAndStars: CalendarFormat = {
  name: 'Seasons & Stars',
  find(file) {
    if (file.baseCalendar !== undefined && file.months === undefined)
      refuseFile(
        `This Seasons & Stars file only changes the calendar "${text(file.baseCalendar)}". Import that calendar's own file.`,
      )
    if (file.id === undefined || !isRecord(file.translations)) return []
    const { label } = record(file.translations.en ?? Object.values(file.translations)[0])
    // Without either, any translated JSON file would pass for the Gregorian calendar.
    if (label === undefined && file.months === undefined) return []
    const name = text(label, text(file.id))
    const variants = Object.entries(record(file.variants)).map(
      ([id, variant]) =>
        () =>
          read(withVariant(file, record(variant)), `${name} (${text(record(variant).name, id)})`),
    )
    return [() => read(file, name), ...variants]
  },
}
