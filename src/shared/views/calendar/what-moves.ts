import { sortBy } from 'es-toolkit'
import { calendarOf, type Day, type Hour } from '../../calendar'
import { goodName } from '../../campaign/good'
import { headlineOf } from '../../campaign/notes'
import { nextDay } from '../../campaign/recurring'
import { nameOf, type Campaign } from '../../campaign/state'
import { isSingle } from '../../campaign/terms'
import { nextDueOf } from '../../campaign/upkeep'
import { forecasts, type Forecast } from '../../engine/forecast/forecast'
import { scenarioOf } from '../../engine/forecast/scenario'
import { calendarChange, type CalendarCommand } from '../../engine/quote/calendar-change'
import type { Consequences } from '../../engine/quote/consequences'
import type { Game } from '../../engine/rulebook'
import { earliestStart } from '../../engine/schedule/availability'
import type { Pausing } from '../../finish'
import { counted } from '../../words'
import type { GmReader, Reader } from '../reader'
import { answerInSteps } from '../staged'

interface Move {
  label: string
  was: string
  becomes: string
}

interface WhatMoves {
  /** What gets another date or another day: what is to come, then the past. */
  moves: Move[]
  /** The orders that the change pauses or blocks, as by taking away their moon. */
  heldUp: Consequences['orders']
  /** Some notes or deadlines are about one day, so the GM must say whether they keep their dates. */
  hasDatedNotes: boolean
}

/** What never happens is on the day Infinity. */
interface Dated {
  label: string
  day: Day
  yearly?: boolean
}

/** The forecast's first answer. It is quick, and both calendars get the same dice. */
function* firstForecast(game: Game): Pausing<Forecast['orders']> {
  for (const forecast of forecasts(yield* scenarioOf(game))) {
    if (forecast) return forecast.orders
    yield
  }
  return []
}

/** All that has a date, each under a key that it keeps whatever the calendar. */
function* datedThings(game: Game): Pausing<Map<string, Dated>> {
  const { state } = game
  const calendar = calendarOf(state.settings.calendar)
  const things = new Map<string, Dated>()
  const add = (key: string, label: string, hour: Hour | null | undefined): void => {
    if (typeof hour !== 'number') return
    things.set(key, { label, day: Number.isFinite(hour) ? calendar.dayAt(hour) : Infinity })
  }

  const forecast = new Map((yield* firstForecast(game)).map((one) => [one.order, one]))
  for (const { id, character, title, terms, work, paused } of state.orders.values()) {
    const label = `${nameOf(state, character)}: ${title}`
    const { start, finish } = forecast.get(id) ?? {}
    const waits = !paused && (terms.moon || (terms.notBefore ?? -Infinity) > state.now)
    if (waits && start && !work) add(`${id} begins`, `${label} begins`, start[1] ?? Infinity)
    else if (waits && !(work && isSingle(terms.repeat))) {
      // The first answer leaves out the longest orders, and tells only of an order's first attempt.
      const next = earliestStart(state, { ...terms, notBefore: work?.due ?? terms.notBefore })
      add(`${id} begins`, `${label} may ${work ? 'begin again' : 'begin'}`, next)
    }
    if (finish) add(`${id} ends`, `${label} finishes`, finish[1] ?? Infinity)
    if (terms.repeat.kind === 'until-date')
      add(`${id} stops`, `${label} stops repeating`, terms.repeat.at)
  }

  add('began', 'The journal begins', state.began)
  for (const { id, name, at } of state.sessions.values()) add(`session ${id}`, name, at)
  for (const { id: who, name, absences, conditions } of state.characters.values()) {
    for (const { id, from, to } of absences) {
      add(`${who} ${id} leaves`, `${name} leaves`, from)
      add(`${who} ${id} returns`, `${name} returns`, to)
    }
    for (const { id, label, until } of conditions)
      add(`${who} ${id} ends`, `${name}: ${label} ends`, until)
  }

  const spoiling = new Map<Day, { name: string; others: number }>()
  for (const { good, spoils } of state.lots.values()) {
    if (spoils === null) continue
    const found = spoiling.get(calendar.dayAt(spoils))
    if (found) found.others++
    else spoiling.set(calendar.dayAt(spoils), { name: goodName(state, good), others: 0 })
  }
  for (const [day, { name, others }] of spoiling) {
    const label = others ? `${name} and ${counted(others, 'other lot')} spoil` : `${name} spoils`
    things.set(`spoils ${day}`, { label, day })
  }

  for (const note of state.notes.values()) {
    const { id, day, yearly } = note
    things.set(`note ${id}`, { label: `Note: ${headlineOf(note)}`, day, yearly })
  }
  for (const upkeep of state.upkeep.values()) {
    const day = nextDueOf(state, upkeep)
    if (day !== undefined)
      things.set(`upkeep ${upkeep.id}`, { label: `${upkeep.name} falls due`, day })
  }
  for (const { id, schedule } of state.eventTables.values()) {
    const label = `${nameOf(state, id)}: events are rolled`
    things.set(`events ${id}`, { label, day: nextDay(state, schedule) })
  }
  for (const { id, client, due } of state.commissions.values())
    things.set(`commission ${id}`, { label: `The commission for ${client} is due`, day: due })
  return things
}

function dateOf({ settings }: Campaign, { day, yearly }: Dated): string {
  if (day === Infinity) return 'Never'
  return calendarOf(settings.calendar).formatDay(day, yearly ? 'short' : 'medium')
}

/** The campaign as it stands is dated once, however long the GM goes on typing. */
const datedByState = new WeakMap<Campaign, Map<string, Dated>>()

/** Runs a change of calendar on a copy, and compares every date. */
function* compare(reader: Reader, command: CalendarCommand): Pausing<WhatMoves> {
  const { state: before, rulebook, calendar } = reader
  const { state: after, heldUp } = calendarChange(reader, command)
  const moved = yield* datedThings({ state: after, rulebook })
  const present = datedByState.get(before) ?? (yield* datedThings(reader))
  datedByState.set(before, present)
  const today = calendar.dayAt(before.now)
  const ordered = sortBy(
    [...present],
    [([, { day }]) => Number(day < today), ([, { day }]) => Math.abs(day - today)],
  )
  const moves = ordered.flatMap(([key, old]): Move[] => {
    const next = moved.get(key)
    if (!next) return []
    const { label, day, yearly } = old
    const [was, becomes] = [dateOf(before, old), dateOf(after, next)]
    if (was !== becomes) return [{ label, was, becomes }]
    if (next.day === day || yearly) return []
    const shift = `${counted(Math.abs(next.day - day), 'day')} ${next.day > day ? 'later' : 'earlier'}`
    return [{ label, was, becomes: `the same date, ${shift}` }]
  })
  const hasDatedNotes =
    before.commissions.size > 0 || [...before.notes.values()].some(({ yearly }) => !yearly)
  return { moves, heldUp, hasDatedNotes }
}

export function whatMoves(
  reader: GmReader,
  args: { command: CalendarCommand },
): Promise<WhatMoves> {
  return answerInSteps(reader, 'what moves', compare(reader, args.command))
}
