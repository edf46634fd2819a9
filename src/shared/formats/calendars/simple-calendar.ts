import {
  gregorianLeapYears,
  mod,
  type DateParts,
  type LeapDayDefinition,
  type MonthDefinition,
  type YearRule,
} from '../../calendar'
import { flag, isRecord, numberIn, record, records, text, type JsonRecord } from '../loose-json'
import { foundryMoon } from './foundry'
import { datesDiffer, leftOut, oddMinutes } from './gaps'
import { endsLater, names, number, refuseFile } from './values'
import type { CalendarFormat, DraftMoon, DraftNote, ImportedDraft } from './types'

/** By the number that a note has for it. */
const REPEATS = ['never', 'weeks', 'months', 'years'] as const

function ruleOf(leapYear: JsonRecord): YearRule | undefined {
  const rule = text(leapYear.rule, 'none')
  if (rule === 'none') return undefined
  const offset = number(leapYear.startingYear, 'the first leap year', 0)
  if (rule === 'gregorian') return gregorianLeapYears.map((term) => ({ ...term, offset }))
  if (rule !== 'custom') refuseFile(`The leap rule "${rule}" is not one of Simple Calendar's.`)
  const every = number(leapYear.customMod, 'how often leap years fall', 0)
  return every > 0 ? [{ every, offset }] : undefined
}

function monthsOf(
  source: JsonRecord[],
  weekLength: number,
  years?: YearRule,
): [MonthDefinition[], LeapDayDefinition[]] {
  const leapDays: LeapDayDefinition[] = []
  const months = source.map((item, index) => {
    const name = text(item.name, `Month ${index + 1}`)
    const days = number(item.numberOfDays, `the length of ${name}`)
    const month: MonthDefinition = { name, days }
    // Abbreviations are often left over from the months of another calendar.
    const short = text(item.abbreviation)
    if (short && name.startsWith(short)) month.short = short
    if (flag(item.intercalary)) month.festival = true
    if (month.festival && flag(item.intercalaryInclude)) month.advancesWeek = true
    const dayOffset = number(item.numericRepresentationOffset, `the first day of ${name}`, 0)
    if (dayOffset !== 0) month.firstDayNumber = dayOffset + 1
    const pinned = numberIn(item.startingWeekday)
    if (pinned !== undefined) month.startsOnWeekday = mod(pinned - 1, weekLength || 1)

    const leapLength = years
      ? number(item.numberOfLeapYearDays, `the leap length of ${name}`, days)
      : days
    if (days === 0) return { ...month, days: leapLength, years }
    if (years && leapLength !== days)
      leapDays.push({ name: 'Leap day', month: index, years, days: leapLength - days })
    return month
  })
  return [months, leapDays]
}

/** Version 2 counts months and days from 0; version 1 stores the numbers that it shows. */
function dateOf(date: JsonRecord, months: JsonRecord[], version1: boolean): DateParts {
  const [year = NaN, month = NaN, day = NaN] = [date.year, date.month, date.day].map(numberIn)
  if (!version1)
    return {
      year,
      month,
      day: day + 1 + (numberIn(months[month]?.numericRepresentationOffset) ?? 0),
    }
  const index = months.findIndex((each) => numberIn(each.numericRepresentation) === month)
  return { year, month: index < 0 ? month - 1 : index, day }
}

/** Between restarts, Simple Calendar lets a moon gain one day in all, a share at each new year. */
function restartsOf({ yearReset, yearX }: JsonRecord, leapYears?: YearRule): DraftMoon['restarts'] {
  const leapEvery = leapYears?.at(-1)?.every
  if (yearReset === 'leap-year' && leapYears && leapEvery)
    return { years: leapYears, gain: 1 / leapEvery }
  const every = numberIn(yearX) ?? 0
  if (yearReset !== 'x-years' || every < 1) return undefined
  return { years: [{ every }], gain: 1 / every, delayed: true }
}

function noteOf(note: JsonRecord, months: JsonRecord[]): DraftNote {
  const data =
    Object.values(record(note.flags))
      .map((module) => record(module).noteData)
      .find(isRecord) ?? {}
  const date = dateOf(record(data.startDate), months, false)
  const repeats = REPEATS[numberIn(data.repeats) ?? 0]
  const pages = records(note.pages).map((page) => text(record(page.text).content))
  return {
    title: text(note.name),
    html: text(note.content, pages.join('<br>')),
    date: repeats === 'years' ? { ...date, year: undefined } : repeats && date,
    repeats: repeats === 'weeks' || repeats === 'months' ? repeats : undefined,
    isLong: endsLater(record(data.startDate), data.endDate),
    secret: numberIn(record(note.ownership ?? note.permission).default) === 0,
  }
}

function read(calendar: JsonRecord, notes: JsonRecord[], version1 = false): ImportedDraft {
  const year = record(calendar.year)
  const time = record(calendar.time)
  const source = records(calendar.months)
  const weekdays = names(calendar.weekdays, 'Weekday')
  const leapYears = ruleOf(record(calendar.leapYear))
  const [months, leapDays] = monthsOf(source, weekdays.length, leapYears)
  const unsupported = [
    ...oddMinutes(time.minutesInHour),
    ...leftOut('Seasons', calendar.seasons),
    ...leftOut('Names of years', year.yearNames),
  ]
  // The setting is on by default and idle outside Pathfinder, so only Golarion's months suggest it.
  if (flag(record(calendar.general).pf2eSync) && months.some(({ name }) => name === 'Abadius'))
    unsupported.push(
      datesDiffer(
        "In a 2e world the game's own clock may replace this file's leap rule and first weekday. Athanor follows the file.",
      ),
    )

  const now = record(calendar.currentDate)
  const current = isRecord(calendar.currentDate)
    ? dateOf(now, source, version1)
    : { year: numberIn(year.numericRepresentation) }
  const secondsInHour =
    (numberIn(time.minutesInHour) ?? 60) * (numberIn(time.secondsInMinute) ?? 60)
  const seconds = numberIn(now.seconds)
  return {
    definition: {
      name: text(calendar.name),
      hoursPerDay: number(time.hoursInDay, 'the hours in a day', 24),
      months,
      leapDays,
      weekdays,
      weekRestarts: false,
      anchorYear: number(year.yearZero, 'the first year', 0),
      firstWeekday: number(year.firstWeekday, 'the first weekday', 0),
      yearZero: true,
      yearPrefix: text(year.prefix).trim() || undefined,
      yearSuffix: text(year.postfix).trim() || undefined,
      eras: [],
    },
    moons: records(calendar.moons).map((moon) => {
      const first = record(moon.firstNewMoon)
      const date = dateOf(first, source, version1)
      const adjust = numberIn(moon.cycleDayAdjust)
      return { ...foundryMoon(moon, date, 'first', adjust), restarts: restartsOf(first, leapYears) }
    }),
    current: {
      ...current,
      hour: seconds === undefined ? undefined : Math.floor(seconds / secondsInHour),
    },
    notes: notes.map((note) => noteOf(note, source)),
    unsupported,
  }
}

const fromVersion1 = (file: JsonRecord): JsonRecord => ({
  currentDate: file.currentDate,
  general: file.generalSettings,
  leapYear: file.leapYearSettings,
  months: file.monthSettings,
  moons: file.moonSettings,
  seasons: file.seasonSettings,
  time: file.timeSettings,
  weekdays: file.weekdaySettings,
  year: file.yearSettings,
})

export const simpleCalendar: CalendarFormat = {
  name: 'Simple Calendar',
  find(file) {
    if (Array.isArray(file.monthSettings)) return [() => read(fromVersion1(file), [], true)]
    if (Array.isArray(record(file.calendar).months))
      return [() => read(record(file.calendar), records(file.notes))]
    if (file.exportVersion === undefined) return []
    const calendars = records(file.calendars)
    if (calendars.length === 0)
      refuseFile(
        'This Simple Calendar export holds no calendar. Export it again with a calendar ticked.',
      )
    return calendars.map(
      (calendar) => () => read(calendar, records(record(file.notes)[text(calendar.id)])),
    )
  },
}
