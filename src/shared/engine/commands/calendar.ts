import {
  calendarOf,
  checkDayLength,
  checkDefinition,
  rebase,
  slide,
  type Calendar,
  type CalendarDefinition,
} from '../../calendar'
import { hour } from '../../campaign/inputs'
import { withMoonIds } from '../../campaign/moon-ids'
import { noteDayAfter, noteSchema, type NewNote, type NoteRule } from '../../campaign/notes'
import { todayIn } from '../../campaign/recurring'
import { z } from '../../schema'
import type { Draft } from '../draft'
import { replacing, reviseOrders } from '../references/campaign'
import { redateDues } from '../upkeep/redate'
import { command } from './command'

// `checkDefinition` checks it, with a message for each field.
const definition = z.custom<CalendarDefinition>()

function noteKey(calendar: Calendar, { day, yearly, repeats, text }: NewNote): string {
  const date = calendar.dateOf(day)
  if (repeats) return `${repeats} ${repeats === 'weeks' ? date.weekdayIndex : date.day} ${text}`
  return `${yearly ? '' : date.year} ${date.month} ${date.day} ${text}`
}

function adopt(draft: Draft, definition: CalendarDefinition, rule: NoteRule): void {
  const old = draft.state.settings.calendar.moons
  const calendar = withMoonIds(definition, old)
  const gone = old.filter(({ id }) => calendar.moons.every((moon) => moon.id !== id))
  for (const note of [...draft.state.notes.values()]) {
    const day = noteDayAfter(note, draft.calendar, calendarOf(calendar), rule)
    // The new calendar may put one of its days in the past, which must not stop the clock now.
    const record = { ...note, day, ...(note.stopsAfter !== undefined && { stopsAfter: draft.now }) }
    draft.saveIfChanged('notes', record)
  }
  redateDues(draft, calendarOf(calendar), rule)
  draft.emit({ type: 'settings', changes: { calendar } })
  for (const { id = '', name } of gone)
    reviseOrders(draft, replacing(['moons'], [id]), `${name} is no longer in the sky`)
}

export const calendarCommands = {
  'calendar/edit': command(
    z.object({
      definition,
      keepNoteDates: z.boolean().default(true),
      places: z.array(z.int()).optional(),
    }),
    (draft, input) => {
      adopt(
        draft,
        rebase(input.definition, draft.calendar, todayIn(draft.state), input.places),
        input,
      )
      return 'Edit the calendar'
    },
  ),

  /** Another calendar altogether. `today` and the notes' days are in its own count of days. */
  'calendar/import': command(
    z.object({
      definition,
      today: hour,
      notes: z.array(noteSchema).default([]),
      keepNoteDates: z.boolean().default(false),
    }),
    (draft, input) => {
      const given = checkDefinition(input.definition)
      checkDayLength(given, draft.calendar)
      const calendar = checkDefinition(slide(given, input.today, todayIn(draft.state)))
      const [old, written] = [draft.calendar, [...draft.state.notes.values()]]
      adopt(draft, calendar, input)

      // Importing a file again does not double its notes. Each is known by the date that it had
      // before this import or has after it, and goes back to the file's date if it has slid off it.
      const known = new Map([
        ...written.map((note) => [noteKey(old, note), note.id] as const),
        ...[...draft.state.notes.values()].map((n) => [noteKey(draft.calendar, n), n.id] as const),
      ])
      for (const note of input.notes) {
        const day = note.day + todayIn(draft.state) - input.today
        const same = draft.state.notes.get(
          known.get(noteKey(draft.calendar, { ...note, day })) ?? '',
        )
        if (same?.day === day) continue
        const record = { ...(same ?? { ...note, id: draft.newId() }), day }
        draft.emit({ type: 'saved', shelf: 'notes', record })
      }
      return `Import the calendar ${calendar.name}`
    },
  ),
}
