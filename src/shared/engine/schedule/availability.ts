import { calendarOf, dateAt, type Hour } from '../../calendar'
import { absenceAt, type Character } from '../../campaign/character'
import { moonOf, type Campaign } from '../../campaign/state'
import type { Terms } from '../../campaign/terms'
import { helpersIn } from '../orders/context'

/** If this is false, `whyAbsent` gives no reason at any hour. */
export function mayBeAbsent({ retired, conditions, absences }: Character): boolean {
  return retired || absences.length > 0 || conditions.some(({ halts }) => halts)
}

/**
 * Why a character can do no work now, if so: "away until 3 May". The words may go into the
 * journal, so they name a secret condition only when they are for the GM alone.
 */
export function whyAbsent(state: Campaign, character: Character, forGm = false): string | null {
  if (character.retired) return 'retired'
  const halt = character.conditions.find((condition) => condition.halts)
  if (halt) return halt.secret && !forGm ? 'unable to work' : halt.label.toLowerCase()
  const absence = absenceAt(character, state.now)
  if (!absence) return null
  const calendar = calendarOf(state.settings.calendar)
  return `away until ${dateAt(calendar, absence.to)}`
}

/** Why the first of a leader and their helpers who can do no work now cannot: "Ada was retired." */
export function whoIsAbsent(state: Campaign, leader: Character, terms: Terms): string | undefined {
  for (const member of [leader, ...helpersIn(state, terms)]) {
    const why = whyAbsent(state, member)
    if (why !== null) return `${member.name} was ${why}.`
  }
  return undefined
}

/** The first hour from now at which an order's date and moon let an attempt begin. */
export function earliestStart(state: Campaign, { notBefore, moon }: Terms): Hour {
  const from = Math.max(state.now, notBefore ?? state.now)
  if (!moon) return from
  const calendar = calendarOf(state.settings.calendar)
  const day = calendar.nextPhase(
    moonOf(state, moon.id)?.name ?? '',
    moon.phase,
    calendar.dayAt(from),
  )
  return day === undefined ? Infinity : Math.max(from, day * calendar.hoursPerDay)
}

/** Why an order's moon will never let it begin, if so. */
export function moonFault(state: Campaign, terms: Terms): string | undefined {
  if (!terms.moon || Number.isFinite(earliestStart(state, terms))) return undefined
  const moon = moonOf(state, terms.moon.id)
  return moon
    ? `${moon.name} is never ${terms.moon.phase} in this calendar`
    : 'This calendar has no such moon'
}
