import { followDate, type Calendar, type Day } from '../../calendar'
import type { NoteRule } from '../../campaign/notes'
import { nextDay, scheduleAfter, todayIn, type Schedule } from '../../campaign/recurring'
import type { Draft } from '../draft'

/**
 * Fits upkeep, event rolls and deadlines to a calendar that is about to be adopted. A last day keeps
 * its written date if notes do, and nothing is moved to today or into the past.
 */
export function redateDues(
  draft: Draft,
  after: Calendar,
  { keepNoteDates, places }: NoteRule,
): void {
  const { state, calendar: before } = draft
  const today = todayIn(state)
  const refit = (schedule: Schedule): Schedule =>
    scheduleAfter({ ...schedule, next: nextDay(state, schedule) }, { before, after, today, places })
  const redate = (day: Day): Day => {
    const moved = keepNoteDates && day > today ? followDate(day, before, after, { places }) : day
    return moved !== undefined && moved > today ? moved : day
  }
  for (const upkeep of state.upkeep.values()) {
    const record = { ...upkeep, schedule: upkeep.schedule && refit(upkeep.schedule) }
    if (upkeep.last !== undefined) record.last = redate(upkeep.last)
    draft.saveIfChanged('upkeep', record)
  }
  for (const table of state.eventTables.values()) {
    draft.saveIfChanged('eventTables', { ...table, schedule: refit(table.schedule) })
  }
  for (const commission of state.commissions.values()) {
    draft.saveIfChanged('commissions', { ...commission, due: redate(commission.due) })
  }
}
