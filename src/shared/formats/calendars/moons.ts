import { sumBy } from 'es-toolkit'
import {
  calendarLimits,
  monthOpening,
  moonStages,
  type Calendar,
  type MoonDefinition,
  type MoonStage,
  type PhaseDefinition,
} from '../../calendar'
import { moonsDiffer } from './gaps'
import { refuseFile } from './values'
import type { DraftMoon } from './types'

/** With this added, the nearest day to a moment is the first day at or after it. */
export const TO_NEXT_DAY = 0.499

/** The stage of one of a cycle's equal steps. New, full and each quarter are a single step. */
export function stageOfStep(step: number, steps: number): MoonStage {
  const quarters = (4 * step) / steps
  return moonStages[(2 * Math.floor(quarters) + (quarters % 1 > 0 ? 1 : 0)) % 8] ?? 'new'
}

/** A cycle that is drawn in so many equal steps. */
export const equalSteps = (steps: number, cycle: number): PhaseDefinition[] =>
  Array.from({ length: steps }, (_, step) => ({
    stage: stageOfStep(step, steps),
    length: cycle / steps,
  }))

/** Less than this is a leftover of rounding, on which no day would fall. */
const SHORTEST_PHASE = 1e-7

/** Turns phases round to begin as the moon becomes new, so many days on, and joins those alike. */
function fromNewMoon(given: PhaseDefinition[]): [phases: PhaseDefinition[], days: number] {
  const all = given.filter(({ length }) => length >= SHORTEST_PHASE)
  const first = Math.max(
    0,
    all.findIndex(({ stage }, place) => stage === 'new' && all.at(place - 1)?.stage !== 'new'),
  )
  const phases: PhaseDefinition[] = []
  for (const phase of [...all.slice(first), ...all.slice(0, first)]) {
    const last = phases.at(-1)
    if (last?.stage === phase.stage && last.name === phase.name) last.length += phase.length
    else phases.push({ ...phase })
  }
  return [phases, sumBy(all.slice(0, first), ({ length }) => length)]
}

/** The moon, or why it cannot be shown. */
function placeMoon(calendar: Calendar, draft: DraftMoon): MoonDefinition | string {
  const { name, cycle, date, restarts } = draft
  const { shortestMoon, longestMoon, phases: most } = calendarLimits
  if (cycle < shortestMoon || cycle > longestMoon)
    return `has a cycle of ${cycle} days, which Athanor cannot show`
  const [phases, turned] = fromNewMoon(draft.phases ?? [])
  if (phases.length > most) return `has more than ${most} phases`
  const moon = { name, cycle, newOn: draft.shift + turned, ...(phases.length > 0 && { phases }) }
  if (!date) return moon

  // A day past the month's end is counted on from its first, as the other tools do.
  const opening = monthOpening(calendar, date.year, date.month)
  if (opening === undefined || Number.isNaN(date.day)) return 'has no date for its first new moon'
  const after = date.day - calendar.dateOf(opening).day + moon.newOn
  return {
    ...moon,
    newOn: opening + after,
    ...(restarts && { restarts: { ...restarts, month: Math.max(0, date.month), after } }),
  }
}

export function placeMoons(
  calendar: Calendar,
  drafts: DraftMoon[],
  gaps: string[],
): MoonDefinition[] {
  if (drafts.length > calendarLimits.moons)
    refuseFile(`There can be at most ${calendarLimits.moons} moons.`)
  const moons: MoonDefinition[] = []
  for (const draft of drafts) {
    const moon = placeMoon(calendar, draft)
    if (typeof moon === 'string') gaps.push(moonsDiffer(`${draft.name} ${moon}, and is left out.`))
    else if (moons.every(({ name }) => name !== moon.name)) moons.push(moon)
    else moons.push({ ...moon, name: `${moon.name} ${moons.length + 1}` })
  }
  return moons
}
