import { Refusal } from '../../refusal'
import { readJsonFile } from '../json-file'
import { record } from '../loose-json'
import { calendarium } from './calendarium'
import { donjon } from './donjon'
import { fantasyCalendar } from './fantasy-calendar'
import { finishImport } from './finish'
import { harmless } from './gaps'
import { refuseFile } from './values'
import { seasonsAndStars } from './seasons-and-stars'
import { simpleCalendar } from './simple-calendar'
import type { ImportedCalendar } from './types'

export const calendarFileLimits = {
  megabytes: 20,
  nesting: 64,
  items: 50_000,
  calendars: 50,
} as const

const FORMATS = [fantasyCalendar, calendarium, simpleCalendar, seasonsAndStars, donjon]
const KNOWN = 'Fantasy-Calendar, Simple Calendar, Calendarium, Seasons & Stars or donjon'

function checkShape(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return
  const { nesting, items } = calendarFileLimits
  if (depth > nesting) refuseFile(`This file is nested more than ${nesting} levels deep.`)
  const parts = Object.values(value)
  if (parts.length > items)
    refuseFile(`This file has a list of more than ${items.toLocaleString('en')} entries.`)
  for (const part of parts) checkShape(part, depth + 1)
}

/**
 * Every calendar in a file from another tool, recognised by content. Never an empty list.
 * `unnamed` is the name for a calendar that has none.
 */
export function readCalendarFile(bytes: Uint8Array, unnamed = ''): ImportedCalendar[] {
  const json = readJsonFile(bytes, {
    name: 'A calendar file',
    megabytes: calendarFileLimits.megabytes,
    isMeant: (text) => /^[[{]/.test(text),
    refuse: refuseFile,
  })
  if (json === undefined) refuseFile(`This is not a JSON file. Export one from ${KNOWN}.`)
  checkShape(json, 1)
  const found = [json].flat().flatMap((file) => {
    for (const format of FORMATS) {
      const readers = format.find(record(file))
      if (readers.length > 0) return readers.map((read) => ({ format: format.name, read }))
    }
    return []
  })
  if (found.length === 0) refuseFile(`This file holds no calendar from ${KNOWN}.`)
  if (found.length > calendarFileLimits.calendars)
    refuseFile(`A file can hold at most ${calendarFileLimits.calendars} calendars.`)

  // One half-made calendar does not keep the GM from the others in the file.
  const calendars: ImportedCalendar[] = []
  const failures: [place: number, refusal: Refusal][] = []
  for (const [index, { format, read }] of found.entries()) {
    try {
      const draft = read()
      draft.definition.name ||= unnamed.trim() || 'Imported calendar'
      calendars.push(finishImport(format, draft))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      failures.push([index + 1, error])
    }
  }
  if (calendars.length === 0) throw failures[0]?.[1]
  for (const { unsupported } of calendars)
    for (const [place, { message }] of failures)
      unsupported.push(harmless(`Calendar ${place} of this file is left out. ${message}`))
  return calendars
}
