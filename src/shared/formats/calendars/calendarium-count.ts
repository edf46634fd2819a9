// How Calendarium counts leap years and days, and so where it puts its moons.
import { sum, sumBy } from 'es-toolkit'
import { ruleApplies, type DateParts, type YearRule } from '../../calendar'
import { flag, numberIn, records, text, type JsonRecord } from '../loose-json'
import { number } from './values'
import { equalSteps } from './moons'
import { largestFirst, monthOf } from './timespans'
import type { DraftMoon } from './types'

const STEPS = 24

export function ruleOf(leap: JsonRecord): YearRule {
  const name = text(leap.name, 'Leap day')
  const offset = number(leap.offset, `the offset of ${name}`, 0)
  return largestFirst(
    records(leap.interval).map((term) => ({
      every: number(term.interval, `how often ${name} falls`),
      offset: flag(term.ignore) ? 0 : offset,
      skip: flag(term.exclusive),
    })),
  )
}

/** The leap days that Calendarium counts in so many years. It adds a rule's offset to them. */
function leapDaysIn(years: number, leap: JsonRecord): number {
  let counted = 0
  return sumBy(ruleOf(leap).toReversed(), ({ every, offset = 0, skip }) => {
    // The years of a rarer term are taken to be among those of the terms before it.
    const weight = skip ? -1 : 1 - counted
    counted += skip ? -1 : 1
    return weight * Math.floor((years + offset) / every)
  })
}

/** The count of days that drives Calendarium's moons. It leaves out days outside the week. */
function dayCountOf({ year, month, day }: DateParts, data: JsonRecord): number {
  const years = year >= 1 ? year - 1 : -year
  const lengths = records(data.months)
    .map(monthOf)
    .map(({ days, festival, years: rule }) =>
      festival || (rule && !ruleApplies(rule, year)) ? 0 : days,
    )
  const leaps = records(data.leapDays).filter((leap) => !flag(leap.intercalary))
  const passed = leaps.filter(
    (leap) => (numberIn(leap.timespan) ?? 0) < month && ruleApplies(ruleOf(leap), year),
  )
  const leapDays = years > 0 ? sumBy(leaps, (leap) => leapDaysIn(years, leap)) : 0
  return years * sum(lengths) + leapDays + sum(lengths.slice(0, month)) + passed.length + day - 1
}

/** Moons that agree with Calendarium on the file's current date, whose year we number `year`. */
export function moonsOf(data: JsonRecord, now: JsonRecord, year: number | undefined): DraftMoon[] {
  const [written = 1, month = 0, day = 1] = [now.year, now.month, now.day].map(numberIn)
  const isDated = year !== undefined && year !== 0 && month < records(data.months).length
  const date = isDated ? { year, month, day } : undefined
  const count = date ? dayCountOf({ ...date, year: written }, data) : 0
  return records(data.moons).map((moon) => {
    const cycle = numberIn(moon.cycle) ?? 0
    // The nearest step is drawn, so each begins half a step early.
    const shift = (numberIn(moon.offset) ?? 0) - count - cycle / STEPS / 2
    return { name: text(moon.name, 'Moon'), cycle, date, shift, phases: equalSteps(STEPS, cycle) }
  })
}
