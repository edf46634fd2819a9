// Calendarium began as a reader of Fantasy-Calendar files, and the two share these shapes.
import type { MonthDefinition, YearRule } from '../../calendar'
import { text, type JsonRecord } from '../loose-json'
import { ownWeek } from './gaps'
import { names, number } from './values'

export function monthOf(span: JsonRecord, index: number): MonthDefinition {
  const name = text(span.name, `Month ${index + 1}`)
  const month: MonthDefinition = { name, days: number(span.length, `the length of ${name}`) }
  if (text(span.short)) month.short = text(span.short)
  if (span.type === 'intercalary') month.festival = true
  const every = number(span.interval, `how often ${name} falls`, 1)
  if (every > 1) month.years = [{ every, offset: number(span.offset, `the offset of ${name}`, 0) }]
  const weekdays = names(span.week, 'Weekday')
  if (weekdays.length > 0 && !month.festival) month.weekdays = weekdays
  return month
}

export const ownWeeks = (months: MonthDefinition[], weekRestarts: boolean): string[] =>
  weekRestarts ? [] : months.filter((month) => month.weekdays).map(({ name }) => ownWeek(name))

/** Of the terms that fit a year, the largest decides. */
export const largestFirst = (terms: YearRule): YearRule =>
  terms.toSorted((a, b) => b.every - a.every)
