import {
  calendarDefinitionSchema,
  calendarLimits,
  calendarOf,
  followDate,
  rebase,
  type Calendar,
  type CalendarDefinition,
  type Day,
  type MonthDefinition,
  type MonthPlaces,
} from '@shared/calendar'
import { errorsByPath } from '@shared/campaign/inputs'
import { Refusal } from '@shared/refusal'
import { createInjectionState } from '@vueuse/core'
import { computed, reactive, shallowRef, watchEffect, type Ref } from 'vue'
import { plain } from '../../app/service'
import { moonDatesOf, type MoonDates } from './moon-dates'
import { weekdayNear, withWeekday, type Weekday } from './weekday'

export interface Edit {
  /** Fitted so that today's Day number names today's date. */
  definition: CalendarDefinition
  places: MonthPlaces
  /** The moons whose new moon was typed as a date, by name. */
  datedMoons: readonly string[]
}

interface Editor {
  draft: CalendarDefinition
  today: Day
  /** Messages by field path. Under "today" if the edit takes today's date away. */
  errors: Readonly<Ref<Record<string, string>>>
  /** The latest draft that had no errors, and its calendar. */
  edit: Readonly<Ref<Edit>>
  calendar: Readonly<Ref<Calendar>>
  /** Today's weekday, held while the months change. Without it, the first weekday is held. */
  held: Ref<Weekday | undefined>
  /** The day that the preview shows. */
  shown: Ref<Day>
  moonDates: MoonDates
  /** Reorders, adds or removes months. Leap days, eras and moons' restarts stay with theirs. */
  setMonths(months: MonthDefinition[]): void
}

function editorOf(
  definition: CalendarDefinition,
  today: Day,
  isRunning: boolean,
  datedMoons: readonly string[] = [],
): Editor {
  const before = calendarOf(definition)
  const draft = reactive(plain(definition))
  const originals = [...draft.months]
  const errors = shallowRef<Record<string, string>>({})
  const edit = shallowRef<Edit>({
    definition,
    places: originals.map((_, place) => place),
    datedMoons,
  })
  const moonDates = moonDatesOf(draft, before, datedMoons)

  const held = shallowRef(isRunning ? weekdayNear(before, today) : undefined)

  function fit(checked: CalendarDefinition, places: MonthPlaces): CalendarDefinition {
    if (isRunning) return rebase(checked, before, today, places)
    // Before a campaign begins, a date that is gone gives way to the first of its year.
    const after = calendarOf(checked)
    const opening = after.monthsOf(before.dateOf(today).year)[0]?.firstDay
    const day = followDate(today, before, after, { places }) ?? opening ?? today
    return { ...checked, epochOffset: checked.epochOffset + today - day }
  }

  watchEffect(() => {
    const { data, error } = calendarDefinitionSchema.safeParse(plain(draft))
    errors.value = errorsByPath(error)
    if (!data) return
    const places = originals.map((month) =>
      draft.months.includes(month)
        ? draft.months.indexOf(month)
        : draft.months.findIndex((each) => each.name === month.name && !originals.includes(each)),
    )
    try {
      const { faults, ...dated } = moonDates.apply(
        withWeekday(fit(data, places), today, held.value),
      )
      edit.value = { ...dated, places }
      errors.value = faults
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault
      errors.value = { today: fault.message }
    }
  })

  function setMonths(months: MonthDefinition[]): void {
    // What was in a removed month gets a place past the end, so that the GM is asked for another.
    const follow = (place: number): number => {
      const found = months.findIndex((month) => month === draft.months[place])
      return found < 0 ? calendarLimits.months - 1 : found
    }
    for (const leap of draft.leapDays) leap.month = follow(leap.month)
    for (const { from } of draft.eras) if (from) from.month = follow(from.month)
    for (const { restarts } of draft.moons) if (restarts) restarts.month = follow(restarts.month)
    draft.months = months
  }

  const calendar = computed(() => calendarOf(edit.value.definition))
  return {
    draft,
    today,
    errors,
    edit,
    calendar,
    held,
    shown: shallowRef(today),
    moonDates,
    setMonths,
  }
}

const [provideEditor, injectEditor] = createInjectionState(editorOf)
export { provideEditor }

export function useEditor(): Editor {
  const editor = injectEditor()
  if (!editor) throw new Error('A part of the calendar editor was drawn outside it')
  return editor
}

/** A list's names as the options of a select, by place. */
export const byPlace = (names: readonly string[]): { value: number; label: string }[] =>
  names.map((name, value) => ({ value, label: name || `Number ${value + 1}` }))
