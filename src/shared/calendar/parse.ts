import { once, sumBy, uniq } from 'es-toolkit'
import { Refusal } from '../refusal'
import { counted } from '../words'
import { withoutMinusZero } from './arithmetic'
import { erasOf } from './eras'
import { isSingleDay } from './format'
import { keyOf, tokensOf } from './names'
import { parseRelative } from './parse-relative'
import { readerOf, weekdaysOf, type Reading } from './readings'
import type { Calendar, CalendarDate, Day, Reckoning } from './types'

const longestText = 400
const mostWords = 60
const yearsSearched = 1000
const daysSearched = 5000
/** Of two years that bear one number, one this near to today is meant before one that is not. */
const nearYears = 100

function refuse(message: string): never {
  throw new Refusal('calendar/unreadable-date', message)
}

/** The one day that the attempts agree on; failing that, the first attempt's refusal. */
function onlyDay(attempts: (() => Day)[], ambiguity: (days: Day[]) => string): Day {
  const days = new Set<Day>()
  let refusal: Refusal | undefined
  for (const attempt of attempts) {
    try {
      days.add(attempt())
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      refusal ??= error
    }
  }
  const [day] = days
  if (day === undefined) throw refusal
  return days.size === 1 ? day : refuse(ambiguity([...days]))
}

export function parserOf(calendar: Reckoning, format: Calendar['formatDay']): Calendar['parseDay'] {
  const { definition, dateOf, dayOf, findDay } = calendar
  const eras = erasOf(definition)
  const reader = once(() => readerOf(definition))
  const ordinary = definition.months.flatMap((month, index) => (month.festival ? [] : [index]))
  function inFull(day: Day): string {
    const [first] = eras.all
    const isUnmarked = eras.renumbers && !eras.eraOf(dateOf(day)) && !definition.yearSuffix?.trim()
    return isUnmarked ? `${format(day)} before ${first?.short || first?.name}` : format(day)
  }
  const either = (text: string) => (days: Day[]) =>
    `"${text}" could be ${days.slice(0, 4).map(inFull).join(' or ')}. Write it out in full.`

  function lastDayNumber(month: number): number {
    const { days = 0, firstDayNumber = 1 } = definition.months[month] ?? {}
    const leaps = definition.leapDays.filter((leap) => leap.month === month)
    return firstDayNumber - 1 + days + sumBy(leaps, (leap) => Math.max(0, leap.days ?? 1))
  }

  /** "Mirtul 31" is a slip, but "Mirtul 1492" is a year. */
  const cannotBeDay = (number: number, month: number): boolean =>
    number < 0 || number > 2 * Math.max(49, lastDayNumber(month))

  function numberedDay(year: number, month: number, day: number): Day {
    const index = ordinary[month - 1]
    if (index === undefined)
      refuse(`There is no month ${month}: the year has ${counted(ordinary.length, 'month')}.`)
    return dayOf({ year, month: index, day })
  }

  /** 1492-5-3; or 3/5/1492 where only one order of day and month makes a date. */
  function parseNumbers(text: string): Day | undefined {
    const match = /^(-?\d+) ?([-/.]) ?(\d+) ?\2 ?(\d+)$/.exec(text)
    if (!match) return undefined
    const [a, b, c] = [match[1], match[3], match[4]].map(Number) as [number, number, number]
    const lastDay = Math.max(...ordinary.map(lastDayNumber))
    if (a < 0 || a > lastDay || (match[2] === '-' && c <= lastDay)) return numberedDay(a, b, c)
    const orders = [() => numberedDay(c, b, a), () => numberedDay(c, a, b)]
    return onlyDay([...orders, () => numberedDay(a, b, c)], either(text))
  }

  function dayAndYear({ month, leapDay, before, after, label }: Reading): (number | undefined)[] {
    const typed = [...before, ...after]
    const [first, second] = typed.map((word) => withoutMinusZero(parseInt(word, 10)))
    const ordinal = typed.map((word) => /\D$/.test(word))
    if (leapDay !== undefined)
      return second === undefined ? [undefined, first] : refuse(`${label} needs no day number.`)
    if (first === undefined) return []
    if (second === undefined) {
      const definitionOf = definition.months[month]
      const needsNoDay = (definitionOf && isSingleDay(definitionOf)) || cannotBeDay(first, month)
      const isYear = needsNoDay && after.length === 1 && !ordinal[0]
      return isYear ? [undefined, first] : [first]
    }
    const yearLeads = before.length === 1 && (ordinal[1] || cannotBeDay(first, month))
    return yearLeads && !ordinal[0] ? [second, first] : [first, second]
  }

  function resolve(reading: Reading, text: string, today: Day, step: number): Day {
    const { month, leapDay, label } = reading
    const firstNumber = definition.months[month]?.firstDayNumber ?? 1
    const [day = firstNumber, written] = dayAndYear(reading)
    const find = (year: number): Day | undefined =>
      leapDay === undefined ? findDay({ year, month, day }) : calendar.leapDayOf(year, leapDay)
    const now = dateOf(today)

    if (written === undefined) {
      if (day < firstNumber || day > lastDayNumber(month))
        refuse(
          `${label} has no day ${day}: its days run from ${firstNumber} to ${lastDayNumber(month)}.`,
        )
      for (let count = 0; count <= yearsSearched; count++) {
        const found = find(calendar.yearAfter(now.year, count * step))
        if (found !== undefined && (found - today) * step >= 0) return found
      }
      refuse(`"${text}" does not fall within ${yearsSearched} years. Add the year.`)
    }

    const inYear = (year: number): Day =>
      leapDay === undefined
        ? dayOf({ year, month, day })
        : (find(year) ?? refuse(`There is no ${label} in year ${written}.`))
    const isEarly = !eras.eraOf({ year: written, month, day })
    if (reading.isBeforeEras)
      return isEarly ? inYear(written) : refuse(`"${text}" is not before ${eras.all[0]?.name}.`)
    if (reading.eras.length === 0) {
      if (isEarly && reading.hasSuffix) return inYear(written)
      // Years before every era are printed with no era's name, and so are read that way too.
      const years = uniq([
        eras.runningYear(eras.eraOf(now), written),
        ...(isEarly ? [written] : []),
      ])
      const near = years.filter((year) => Math.abs(year - now.year) <= nearYears)
      return onlyDay(
        (near.length > 0 ? near : years).map((year) => () => inYear(year)),
        either(text),
      )
    }
    const attempts = reading.eras.map((era) => () => {
      const year = eras.runningYear(era, written)
      // "44 BC": an era that lies before year 1 is counted backwards.
      const years = eras.endsBy(era, 1) ? [year, -year] : [year]
      const within = years.find((each) => eras.eraOf({ year: each, month, day }) === era)
      return inYear(within ?? refuse(`"${text}" does not fall in the era ${era.name}.`))
    })
    return onlyDay(attempts, either(text))
  }

  function search(from: Day, step: number, fits: (date: CalendarDate) => boolean): Day | undefined {
    for (let count = 0; count < daysSearched; count++)
      if (fits(dateOf(from + count * step))) return from + count * step
    return undefined
  }

  function parseWeekday(tokens: string[], today: Day, step: number): Day | undefined {
    const lead = /^(next|last|this|on)$/.exec(tokens[0] ?? '')?.[0]
    const typed = tokens.slice(lead ? 1 : 0).join(' ')
    const name = weekdaysOf(definition).find((each) => keyOf(each) === typed)
    if (name === undefined || /^\d/.test(name)) return undefined
    const direction = lead === 'next' ? 1 : lead === 'last' ? -1 : step
    const from = lead === 'next' || lead === 'last' ? today + direction : today
    return search(from, direction, (date) => date.weekday === name)
  }

  /** "the 12th": that day of the nearest month that has one. */
  function parseDayNumber(tokens: string[], today: Day, step: number): Day | undefined {
    const number = /^(?:on )?(?:the )?(\d+)(?:st|nd|rd|th)$/.exec(tokens.join(' '))?.[1]
    if (number === undefined) return undefined
    return search(
      today,
      step,
      (date) => date.day === Number(number) && ordinary.includes(date.month),
    )
  }

  function parseNamed(text: string, tokens: string[], today: Day, step: number): Day {
    const readings = reader()(tokens)
    if (readings.length === 0)
      refuse(`"${text}" names no day of this calendar. Try "${format(today)}" or "in 3 weeks".`)
    const attempts = readings.map((reading) => () => {
      const day = resolve(reading, text, today, step)
      if (
        reading.weekday === undefined ||
        keyOf(reading.weekday) === keyOf(dateOf(day).weekday ?? '')
      )
        return day
      refuse(
        `${format(day)} falls on ${dateOf(day).weekday ?? 'no weekday'}, not ${reading.weekday}.`,
      )
    })
    return onlyDay(attempts, either(text))
  }

  return (typed, today, { lookBack = false } = {}) => {
    if (typed.length > longestText) refuse('That is too long to be a date.')
    const text = typed
      .replace(/\s+/g, ' ')
      .replace(/−/g, '-')
      .trim()
      .replace(/,? (at )?\d+:\d\d$/, '')
    const tokens = tokensOf(text)
    if (tokens.length === 0) refuse(`Type a date, such as "${format(today)}".`)
    if (tokens.length > mostWords) refuse('That is too long to be a date.')
    const step = lookBack ? -1 : 1
    return (
      parseRelative(calendar, text, today) ??
      parseNumbers(text) ??
      parseWeekday(tokens, today, step) ??
      parseDayNumber(tokens, today, step) ??
      parseNamed(text, tokens, today, step)
    )
  }
}
