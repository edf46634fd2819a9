import type {
  CalendarDefinition,
  DateParts,
  Day,
  MoonDefinition,
  PhaseDefinition,
} from '../../calendar'
import type { JsonRecord } from '../loose-json'

export interface ImportedNote {
  title: string
  /** Plain text. */
  text: string
  /** For a yearly note, its day in the file's current year, or the next year that has it. */
  day: Day
  yearly: boolean
  /** It comes back from its day on. */
  repeats?: 'weeks' | 'months'
  /** The file hides it from players. */
  secret: boolean
}

export interface ImportedCalendar {
  /** The tool that wrote the file, such as "Simple Calendar". */
  format: string
  definition: CalendarDefinition
  /** The file's current date, and the hour of that day if it has one. */
  current: { day: Day; hour?: number }
  notes: ImportedNote[]
  /** What the import leaves out or changes, each saying whether dates are affected. */
  unsupported: string[]
}

export interface DraftMoon {
  name: string
  cycle: number
  /** The cycle starts `shift` days after this date, or after Day 0 if there is none. */
  date?: DateParts
  shift: number
  /** In days, from the start of the cycle. */
  phases?: PhaseDefinition[]
  /** It restarts on the month and day of `date`. */
  restarts?: Omit<NonNullable<MoonDefinition['restarts']>, 'month' | 'after'>
}

export interface DraftNote {
  title: string
  html: string
  /** Absent if it is not on one plain date; without a year it is yearly. */
  date?: { year?: number; month: number; day: number }
  /** It comes back from its date on. */
  repeats?: ImportedNote['repeats']
  /** In place of a date: a weekday by its name, or a day of each month by its number. */
  every?: { weekday: string } | { day: number }
  secret?: boolean
  /** It goes on past its first day, or comes back every so many days. */
  isLong?: boolean
}

/** A calendar as a format's reader found it, not yet checked. */
export interface ImportedDraft {
  definition: Omit<CalendarDefinition, 'moons' | 'epochOffset'>
  moons: DraftMoon[]
  /** A year alone stands for its first day. */
  current: Partial<DateParts> & { hour?: number }
  notes: DraftNote[]
  unsupported: string[]
}

export interface CalendarFormat {
  name: string
  /** A reader for each calendar in the file; none if the file is not of this format. */
  find(file: JsonRecord): (() => ImportedDraft)[]
}
