// Words for what an import cannot carry over. Each says what it means for dates.
import { list, numberIn } from '../loose-json'

export const datesDiffer = (what: string): string => `${what} This affects dates.`
export const weekdaysDiffer = (what: string): string =>
  `${what} This affects weekdays, but not dates.`
export const moonsDiffer = (what: string): string =>
  `${what} This affects moon phases, but not dates.`
export const harmless = (what: string): string => `${what} Dates are not affected.`
export const movesDays = (gap: string): boolean =>
  gap.endsWith(datesDiffer('')) || gap.endsWith(weekdaysDiffer(''))
export const movesMoons = (gap: string): boolean => gap.endsWith(moonsDiffer(''))

export const leftOut = (what: string, items: unknown): string[] =>
  list(items).length > 0 ? [harmless(`${what} are not imported.`)] : []

export function oddMinutes(minutesInHour: unknown): string[] {
  const minutes = numberIn(minutesInHour) ?? 60
  return minutes === 60
    ? []
    : [harmless(`An hour has ${minutes} minutes, and Athanor counts whole hours.`)]
}

export const unnumbered = (leapDay: string, month: string): string =>
  datesDiffer(
    `${leapDay} has no day number of its own. Here it takes one, so the days of ${month} after it are numbered one higher.`,
  )

export const ownWeek = (month: string): string =>
  weekdaysDiffer(
    `${month} has a week of its own while the week runs on across months. Here its week starts afresh, and the common week runs on beneath it.`,
  )
