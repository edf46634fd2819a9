import { range, sumBy } from 'es-toolkit'
import { calendarLimits } from '../../calendar'
import { list, numberIn, record, text, type JsonRecord } from '../loose-json'
import { datesDiffer, weekdaysDiffer } from './gaps'
import { number, refuseFile } from './values'
import { TO_NEXT_DAY } from './moons'
import type { CalendarFormat, DraftNote, ImportedDraft } from './types'

/** The counts are to be trusted; the lists of names beside them may be short or long. */
function placesOf(count: unknown, what: string, most: number, fallback?: number): number[] {
  const length = number(count, `how many ${what} there are`, fallback)
  if (length > most) refuseFile(`There can be at most ${most} ${what}.`)
  return range(Math.max(0, Math.floor(length)))
}

/** Tables are keyed by name, or by index for something unnamed. */
function lookUp(table: unknown, name: unknown, index: number): unknown {
  const entries = new Map(Object.entries(Array.isArray(table) ? table : record(table)))
  return entries.get(text(name)) ?? entries.get(String(index))
}

function noteOf([key, note]: [string, unknown]): DraftNote {
  const [year = NaN, month = NaN, day = NaN] =
    /^(-?\d+)-(\d+)-(\d+)$/.exec(key)?.slice(1).map(Number) ?? []
  const [title = '', ...lines] = text(note).trim().split(/\r?\n/)
  return { title, html: lines.join('\n'), date: { year, month: month - 1, day } }
}

function gapsOf(file: JsonRecord, yearLength: number, total: number): string[] {
  const gaps: string[] = []
  if (total !== yearLength)
    gaps.push(
      datesDiffer(
        `The year is said to have ${yearLength} days, but its months add up to ${total}. Athanor follows the months.`,
      ),
    )
  // Other tools borrow donjon's format and add rules of their own to it.
  if (Object.entries(file).some(([key, value]) => /leap/i.test(key) && value && value !== '0'))
    gaps.push(
      datesDiffer('A leap rule has been added that is not part of a donjon file, and is left out.'),
    )
  if (file.overflow === false)
    gaps.push(
      weekdaysDiffer('The file asks for weeks that restart each month. As in donjon, they run on.'),
    )
  return gaps
}

function read(file: JsonRecord): ImportedDraft {
  const year = number(file.year, 'the year', 1)
  const month = numberIn(file.month)
  const firstWeekday = number(file.first_day, 'the first weekday', 0)
  const yearLength = number(file.year_len, 'the length of the year')
  const months = placesOf(file.n_months, 'months', calendarLimits.months).map((index) => {
    const written = list(file.months)[index]
    const name = text(written, `Month ${index + 1}`)
    return { name, days: number(lookUp(file.month_len, written, index), `the length of ${name}`) }
  })

  return {
    definition: {
      name: text(file.name),
      hoursPerDay: numberIn(file.n_hours) ?? 24,
      months,
      leapDays: [],
      weekdays: placesOf(file.week_len, 'weekdays', calendarLimits.weekdays).map((index) =>
        text(list(file.weekdays)[index], `Weekday ${index + 1}`),
      ),
      weekRestarts: false,
      anchorYear: year,
      firstWeekday,
      yearZero: true,
      eras: [],
    },
    moons: placesOf(file.n_moons, 'moons', calendarLimits.moons, 0).map((index) => {
      const name = list(file.moons)[index]
      const shift = numberIn(lookUp(file.lunar_shf, name, index)) ?? 0
      return {
        name: text(name, `Moon ${index + 1}`),
        cycle: numberIn(lookUp(file.lunar_cyc, name, index)) ?? 0,
        shift: shift - (year * yearLength + firstWeekday) + TO_NEXT_DAY,
      }
    }),
    // The first Fantasy-Calendar saved donjon files with a day and a day length added.
    current: { year, month: month === undefined ? month : month - 1, day: numberIn(file.day) },
    notes: Object.entries(record(file.notes)).map(noteOf),
    unsupported: gapsOf(
      file,
      yearLength,
      sumBy(months, (month) => month.days),
    ),
  }
}

export const donjon: CalendarFormat = {
  name: 'donjon',
  find: (file) =>
    file.year_len !== undefined && file.n_months !== undefined ? [() => read(file)] : [],
}
