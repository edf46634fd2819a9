import { decodeHTML } from 'entities'
import { range } from 'es-toolkit'
import { nextYearly, type Calendar, type Day } from '../../calendar'
import { textLimits } from '../../campaign/inputs'
import type { NewNote } from '../../campaign/notes'
import { harmless } from './gaps'
import type { DraftNote, ImportedNote } from './types'

const MOST_NOTES = 10_000
const NAMES_SHOWN = 5

function plainText(html: string): string {
  const lines = html.replace(/<(br|\/p|\/div|\/li|\/h\d|\/tr)\b[^<>]*>/gi, '\n')
  return decodeHTML(lines.replace(/<\/?[a-z][a-z0-9]*(?:[\s/][^<>]*)?>/gi, ''))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')
}

/** The first day of a year that has a weekday, or a number in a month that is no festival. */
function firstDayWith(
  calendar: Calendar,
  every: NonNullable<DraftNote['every']>,
  year: number,
): Day | undefined {
  for (const { month, firstDay, length, festival, weekdays } of calendar.monthsOf(year)) {
    let day: Day | undefined
    if ('day' in every) {
      if (!festival) day = calendar.findDay({ year, month, day: every.day })
    } else if (weekdays.includes(every.weekday)) {
      const days = range(firstDay, firstDay + length)
      day = days.find((each) => calendar.dateOf(each).weekday === every.weekday)
    }
    if (day !== undefined) return day
  }
  return undefined
}

function repeatOf({ every, repeats }: DraftNote): ImportedNote['repeats'] {
  return every ? ('day' in every ? 'months' : 'weeks') : repeats
}

function dayOfNote(calendar: Calendar, draft: DraftNote, thisYear: number): Day | undefined {
  const { date, every } = draft
  if (every) return firstDayWith(calendar, every, thisYear)
  if (!date) return undefined
  if (date.year !== undefined) return calendar.findDay({ ...date, year: date.year })
  return nextYearly(calendar, { ...date, year: thisYear })
}

function naming(what: string, titles: string[]): string[] {
  const more = titles.length > NAMES_SHOWN ? ` and ${titles.length - NAMES_SHOWN} more` : ''
  const named = titles.slice(0, NAMES_SHOWN).map((title) => title.slice(0, textLimits.name))
  return titles.length > 0 ? [harmless(`${what}: ${named.join(', ')}${more}.`)] : []
}

/** An imported event as a campaign keeps it, with its title as the first line. */
export function asCampaignNote({ title, text, ...note }: ImportedNote): NewNote {
  return { ...note, text: `${title}\n${text}`.trim().slice(0, textLimits.note) }
}

/** The notes that fall on one plain date, or every week, month or year; the rest are named in `gaps`. */
export function placeNotes(
  calendar: Calendar,
  drafts: DraftNote[],
  today: Day,
  gaps: string[],
): ImportedNote[] {
  const thisYear = calendar.dateOf(today).year
  const notes: ImportedNote[] = []
  const missed: string[] = []
  const long: string[] = []
  const wordy: string[] = []
  for (const draft of drafts.slice(0, MOST_NOTES)) {
    const { html, date, secret = false } = draft
    if (!draft.title && !html) continue
    const title = draft.title.trim() || 'Note'
    const day = dayOfNote(calendar, draft, thisYear)
    if (day === undefined) {
      missed.push(title)
      continue
    }
    const text = plainText(html)
    const repeats = repeatOf(draft)
    const yearly = !repeats && date?.year === undefined
    notes.push({ title, text, day, yearly, secret, ...(repeats && { repeats }) })
    if (draft.isLong) long.push(title)
    if (title.length + text.length >= textLimits.note) wordy.push(title)
  }
  const most = textLimits.note.toLocaleString('en')
  gaps.push(
    ...naming('Events that are not on one plain date are left out', missed),
    ...naming('Events of several days keep only their first day', long),
    ...naming(`Events are cut to ${most} characters`, wordy),
  )
  if (drafts.length > MOST_NOTES)
    gaps.push(harmless(`Only the first ${MOST_NOTES.toLocaleString('en')} events are imported.`))
  return notes.sort((a, b) => a.day - b.day)
}
