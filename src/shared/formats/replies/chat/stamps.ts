import { numbersIn } from '../lists'
import { dateWords } from './date-words'

// The times that a chat prints. All are minutes on the GM's wall clock, counted from 1970.

export const minutesInDay = 1440

const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const month = `(?:${months.join('|')})[a-z]*\\.?`
const weekday = '(?:mon|tues|wednes|thurs|fri|satur|sun)day'
const clock = String.raw`\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]\.?m\.?)?`
const spelt = String.raw`(?:${weekday},? )?(?:${month} \d{1,2}(?:st|nd|rd|th)?,? \d{4}|\d{1,2} ${month},? \d{4})`
const figures = String.raw`\d{1,4}[./-]\d{1,2}[./-]\d{2,4}`

/** "Today at 5:26 PM", "14/03/2025 17:26" or "5:26 PM". */
export const stamp = `(?:(?:today|yesterday|(?:last )?${weekday}|${spelt}|${figures}),? (?:at )?)?${clock}|${figures}`

/** The line that a chat draws between two days. */
export const dayDivider = new RegExp(`^[-—– ]*${spelt}[-—– ]*$`, 'i')

const anyClock = /(?<![\d.])(\d{1,2})(?::(\d\d)(?::\d\d)?|\.(\d\d)(?![.\d]))\s?(?:([ap])\.? ?m)?/i
const lowered = (text: string): string => text.toLowerCase().replaceAll('’', "'")

/**
 * Tells a time in any of Discord's languages, as in "heute um 15:47 Uhr". Discord also copies the
 * full date that it keeps for screen readers: "8:44 PMTuesday, April 14, 2026 8:44 PM".
 */
export function isStamp(text: string): boolean {
  if (text.length > 100 || !(anyClock.test(text) || new RegExp(figures).test(text))) return false
  const rest = lowered(text).replace(dateWords().pattern, ' 0 ')
  return /^[\s[]*(?:\d|[^\p{sc=Latin}])/u.test(rest) && !/\p{sc=Latin}{5}/u.test(rest)
}

function dayOf(year: number, monthNumber: number, day: number): number[] {
  const time = Date.UTC(year < 100 ? 2000 + year : year, monthNumber - 1, day)
  return monthNumber <= 12 && day <= 31 ? [time / 60_000 / minutesInDay] : []
}

/** The day that some text names. Of 3/4 and 4/3, it is the later one that is not yet to come. */
export function dayIn(text: string, now: number): number | undefined {
  const today = Math.floor(now / minutesInDay)
  const known = dateWords()
  const words = lowered(text).match(known.pattern) ?? []
  const dated = text.replace(new RegExp(anyClock, 'gi'), ' ')
  const inFigures = new RegExp(figures).exec(dated)?.[0] ?? ''
  const named =
    words.map((word) => known.months.get(word)).find(Boolean) ??
    months.findIndex((name) => new RegExp(`\\b${name}`, 'i').test(text)) + 1
  const [day, year] = numbersIn(dated.replace(inFigures, '')).sort((x, y) => x - y)
  if (named && day && year) return dayOf(year, named, day)[0]
  const ago = words.map((word) => known.daysAgo.get(word)).find((one) => one !== undefined)
  if (ago !== undefined) return today - ago
  if (inFigures) {
    const [a = 0, b = 0, c = 0] = numbersIn(inFigures)
    const isDayFirst = inFigures.includes('.')
    const days =
      a > 31 ? dayOf(a, b, c) : [...(isDayFirst ? [] : dayOf(c, a, b)), ...dayOf(c, b, a)]
    return days.sort((x, y) => y - x).find((one) => one <= today) ?? days.at(-1)
  }
  // The first day of 1970 was a Thursday.
  const place = ['thu', 'fri', 'sat', 'sun', 'mon', 'tue', 'wed'].findIndex((name) =>
    new RegExp(`\\b${name}`, 'i').test(text),
  )
  return place < 0 ? undefined : today - ((today - place) % 7 || 7)
}

export function minuteIn(text: string): number | undefined {
  const [, hours, colon, dotted, letter] = anyClock.exec(text) ?? []
  const [minutes, half] = [colon ?? dotted, /오후|下午|晚上|午後/.test(text) ? 'p' : letter]
  if (hours === undefined) return undefined
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours)
  return hour * 60 + Number(minutes)
}
