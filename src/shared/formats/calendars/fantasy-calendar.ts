import { decodeHTMLStrict } from 'entities'
import { cloneDeepWith, minBy } from 'es-toolkit'
import {
  calendarLimits,
  mod,
  type EraDefinition,
  type LeapDayDefinition,
  type MonthDefinition,
  type YearRule,
} from '../../calendar'
import {
  flag,
  isRecord,
  list,
  numberIn,
  record,
  records,
  text,
  type JsonRecord,
} from '../loose-json'
import { datesDiffer, harmless, leftOut, oddMinutes, unnumbered, weekdaysDiffer } from './gaps'
import { names, number } from './values'
import { equalSteps, stageOfStep } from './moons'
import { largestFirst, monthOf, ownWeeks } from './timespans'
import type { CalendarFormat, DraftMoon, DraftNote, ImportedDraft } from './types'

function ruleOf(leap: JsonRecord, name: string): YearRule {
  const offset = number(leap.offset, `the offset of ${name}`, 0)
  const terms = text(leap.interval, '1')
    .split(',')
    .filter((term) => term.trim() !== '')
  const valueOf = (term: string): number =>
    number(term.replace(/[!+]/g, ''), `how often ${name} falls`)
  if (flag(leap.cyclic_interval)) {
    const positions = terms.map(valueOf)
    const every = Math.max(offset, minBy(positions, Number) ?? 1)
    return positions.map((position) => ({ every, offset: position }))
  }
  return largestFirst(
    terms.map((term) => ({
      every: valueOf(term),
      offset: term.includes('+') ? 0 : offset,
      skip: term.includes('!'),
    })),
  )
}

/** On a month that skips years, a rule counts the month's appearances, as years are counted. */
function inYears(rule: YearRule, month: MonthDefinition, yearZero: boolean): YearRule {
  const [skipping] = month.years ?? []
  if (!skipping) return rule
  const { every, offset = 0 } = skipping
  const first = yearZero ? mod(offset, every) + every : mod(offset - 1, every) + 1
  return rule.map((term) => ({
    ...term,
    every: term.every * every,
    offset: first + ((term.offset ?? 0) - 1) * every,
  }))
}

function leapDaysOf(
  leaps: JsonRecord[],
  months: MonthDefinition[],
  yearZero: boolean,
  gaps: string[],
): LeapDayDefinition[] {
  return leaps.flatMap((leap) => {
    const name = text(leap.name, 'Leap day')
    const index = number(leap.timespan, `the month of ${name}`)
    const month = months[index]
    // Fantasy-Calendar, too, never shows a leap day whose month is gone.
    if (!month) return []
    const leapDay: LeapDayDefinition = {
      name,
      month: index,
      years: inYears(ruleOf(leap, name), month, yearZero),
    }
    if (flag(leap.intercalary) && !month.festival) {
      leapDay.after = number(leap.day, `the day before ${name}`, 0)
      if (flag(leap.not_numbered) && leapDay.after < month.days)
        gaps.push(unnumbered(name, month.name))
    } else if (flag(leap.adds_week_day) && !month.festival) {
      gaps.push(
        weekdaysDiffer(`${name} adds a weekday to ${month.name}. Here the week keeps its length.`),
      )
    }
    if (flag(leap.removes_day))
      gaps.push(datesDiffer(`${name} is set to remove a day. Here it adds one.`))
    return [leapDay]
  })
}

function eraOf(era: JsonRecord, index: number, firstYear: number): EraDefinition {
  const name = text(era.name, `Era ${index + 1}`)
  const settings = record(era.settings)
  const short = text(era.abbreviation) || undefined
  if (flag(settings.starting_era)) return { name, short }
  const { year, timespan, day } = record(era.date)
  const what = `the start of ${name}`
  return {
    name,
    short,
    from: { year: number(year, what), month: number(timespan, what, 0), day: number(day, what, 1) },
    endsYear: flag(settings.ends_year) || undefined,
    firstYear: flag(settings.restart) ? firstYear : undefined,
    // An era that ends its year starts counting with the next.
    beginsNextYear: (flag(settings.restart) && flag(settings.ends_year)) || undefined,
  }
}

/** How many steps early each step is shown. Rounding up takes in a step's end but not its start. */
const STEPS_EARLY = new Map([
  ['floor', 0],
  ['round', 0.5],
  ['ceil', 1 - 1e-5],
])

/** The number of pictures in a moon's cycle; without one, what Fantasy-Calendar would suggest. */
function stepsOf(granularity: unknown, cycle: number): number {
  const given = [4, 8, 16, 24, 40].find((steps) => steps === numberIn(granularity))
  return given ?? [40, 24, 8].find((steps) => cycle >= steps) ?? 4
}

function moonOf(moon: JsonRecord, gaps: string[]): DraftMoon {
  const name = text(moon.name, 'Moon')
  if (flag(moon.hidden))
    gaps.push(harmless(`${name} is hidden from the players. Here they can see it.`))
  if (flag(moon.custom_phase)) {
    // One day past the longest cycle is enough to have the moon left out.
    const days = text(moon.custom_cycle)
      .split(',', calendarLimits.longestMoon + 1)
      .map((step) => Math.abs(Math.trunc(numberIn(step) ?? 0)))
    const steps = stepsOf(moon.granularity, days.length)
    const phases = days.map((step) => ({ stage: stageOfStep(step, steps), length: 1 }))
    return { name, cycle: days.length, shift: 0, phases }
  }
  const cycle = numberIn(moon.cycle) ?? 0
  const steps = stepsOf(moon.granularity, cycle)
  const early = STEPS_EARLY.get(text(moon.cycle_rounding)) ?? 0.5
  const shift = (numberIn(moon.shift) ?? 0) - (early * cycle) / steps
  return { name, cycle, shift, phases: equalSteps(steps, cycle) }
}

/** The date of an event whose conditions are just "is this date" or "is this month and day". */
function eventDate({ date, conditions }: JsonRecord): DraftNote['date'] {
  const [year, month, day] = list(date).map(numberIn)
  if (year !== undefined && month !== undefined && day !== undefined) return { year, month, day }

  const found = new Map<unknown, number | undefined>()
  for (const [kind, test, values] of list(conditions).map(list)) {
    if (kind === '&&') continue
    if (text(test) !== '0' || found.has(kind)) return undefined
    if (kind === 'Date' && list(conditions).length === 1) return eventDate({ date: values })
    if (kind !== 'Year' && kind !== 'Month' && kind !== 'Day') return undefined
    found.set(kind, numberIn(list(values)[0]))
  }
  const [inMonth, onDay] = [found.get('Month'), found.get('Day')]
  if (inMonth === undefined || onDay === undefined) return undefined
  return { year: found.get('Year'), month: inMonth, day: onDay }
}

/** For an event whose only condition is "is this weekday" or "is this day of the month". */
function eventRepeat({ conditions, limited_repeat }: JsonRecord): DraftNote['every'] {
  const [only, ...others] = list(conditions)
  const [kind, test, values] = list(only)
  if (others.length > 0 || text(test) !== '0' || flag(limited_repeat)) return undefined
  const [value] = list(values)
  if (kind === 'Weekday') return { weekday: text(value) }
  const day = numberIn(value)
  return kind === 'Day' && day !== undefined ? { day } : undefined
}

function notesOf(file: JsonRecord, allHidden: boolean): DraftNote[] {
  const hiddenKinds = records(file.categories)
    .filter((category) => flag(record(category.category_settings).hide))
    .map((category) => text(category.id))
  return records(file.events).map((event) => {
    const { hide, hide_full } = record(event.settings)
    const date = eventDate(record(event.data))
    return {
      title: text(event.name),
      html: text(event.description),
      date,
      every: date ? undefined : eventRepeat(record(event.data)),
      isLong:
        flag(record(event.data).has_duration) && (numberIn(record(event.data).duration) ?? 0) > 1,
      secret:
        allHidden ||
        flag(hide) ||
        flag(hide_full) ||
        hiddenKinds.includes(text(event.event_category_id)),
    }
  })
}

function read(file: JsonRecord): ImportedDraft {
  const data = record(file.static_data)
  const year = record(data.year_data)
  const clock = record(data.clock)
  const settings = record(data.settings)
  const now = record(file.dynamic_data)

  const yearZero = flag(settings.year_zero_exists)
  const anchorYear = yearZero ? 0 : 1
  const weekRestarts = !flag(year.overflow)
  const months = records(year.timespans).map(monthOf)
  const unsupported = [
    ...ownWeeks(months, weekRestarts),
    ...oddMinutes(clock.minutes),
    ...leftOut('Seasons and weather', record(data.seasons).data),
    ...leftOut('Cycles, such as named years,', record(data.cycles).data),
  ]
  return {
    definition: {
      name: text(file.name),
      hoursPerDay: number(clock.hours, 'the hours in a day', 24),
      months,
      leapDays: leapDaysOf(records(year.leap_days), months, yearZero, unsupported),
      weekdays: names(year.global_week, 'Weekday'),
      weekRestarts,
      anchorYear,
      firstWeekday: weekRestarts ? 0 : number(year.first_day, 'the first weekday', 1) - 1,
      yearZero,
      eras: records(data.eras).map((era, index) => eraOf(era, index, anchorYear)),
    },
    moons: records(data.moons).map((moon) => moonOf(moon, unsupported)),
    current: {
      year: numberIn(now.year),
      month: numberIn(now.timespan),
      day: numberIn(now.day),
      hour: numberIn(now.hour),
    },
    notes: notesOf(file, flag(settings.hide_events)),
    unsupported,
  }
}

/** Early files keep their events with the calendar, and escape every text as HTML. */
function modernised(file: JsonRecord): JsonRecord {
  const { event_data: early } = record(file.static_data)
  if (!isRecord(early)) return file
  const { events = early.events, categories = early.categories } = file
  return cloneDeepWith({ ...file, events, categories }, (value) =>
    typeof value === 'string' ? decodeHTMLStrict(value) : undefined,
  )
}

export const fantasyCalendar: CalendarFormat = {
  name: 'Fantasy-Calendar',
  find: (file) =>
    isRecord(record(file.static_data).year_data) ? [() => read(modernised(file))] : [],
}
