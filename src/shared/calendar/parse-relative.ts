import { countWords } from '../count-words'
import { Refusal } from '../refusal'
import { calendarLimits } from './definition'
import type { Day, Reckoning } from './types'

const nearDays = new Map([
  ['today', 0],
  ['now', 0],
  ['tonight', 0],
  ['tomorrow', 1],
  ['yesterday', -1],
])
const numberWords = countWords.slice(0, 12)
const unitPattern = 'days?|d|weeks?|wks?|w|tendays?|fortnights?|months?|mo|years?|yrs?|y'
const termPattern = `(\\d[\\d,]*|\\b(?:an?|next|last|${numberWords.join('|')})\\b) ?(${unitPattern})\\b`
const spanPattern = new RegExp(
  `^(in |\\+ ?|- ?)?((?:${termPattern}(?:,? and |,? )?)+?)( ago| later| from now)?$`,
)

function countOf(word: string): number {
  if (/^\d/.test(word)) return /^\d+(,\d{3})*$/.test(word) ? Number(word.replaceAll(',', '')) : NaN
  return word === 'last' ? -1 : Math.max(1, numberWords.indexOf(word) + 1)
}

/** "tomorrow", "+10", "in 3 weeks", "2 months ago"; undefined for any other text. */
export function parseRelative(calendar: Reckoning, text: string, today: Day): Day | undefined {
  const plain = text.toLowerCase().replace(/^([+-] ?\d+)$/, '$1 days')
  const near = nearDays.get(plain)
  if (near !== undefined) return today + near
  const span = spanPattern.exec(plain)
  if (!span) return undefined

  const sign = span[1]?.startsWith('-') || span[5] === ' ago' ? -1 : 1
  const { daysInWeek, daysInMonth } = calendar
  const lengths = { d: 1, w: daysInWeek, t: 10, f: 2 * daysInWeek, m: daysInMonth }
  let day = today
  for (const [, word = '', unit = ''] of plain.matchAll(new RegExp(termPattern, 'g'))) {
    const count = sign * countOf(word)
    if (!(Math.abs(count) <= calendarLimits.year))
      throw new Refusal(
        'calendar/unreadable-date',
        `"${word}" must be a whole number up to 10,000,000.`,
      )
    const letter = unit[0] as keyof typeof lengths | 'y'
    day = letter === 'y' ? calendar.addYears(day, count) : day + count * lengths[letter]
  }
  return day
}
