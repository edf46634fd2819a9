import { mod, withoutMinusZero } from './arithmetic'
import { moonStages, type MoonDefinition, type MoonStage } from './definition'
import { cycleStartOf } from './moon-restarts'
import { daysToNextSpan, spanAt, spansOf } from './moon-spans'
import type { Day, MoonPhase, MoonState, Reckoning } from './types'

export const stageNames: Record<MoonStage, string> = {
  new: 'New moon',
  'waxing-crescent': 'Waxing crescent',
  'first-quarter': 'First quarter',
  'waxing-gibbous': 'Waxing gibbous',
  full: 'Full moon',
  'waning-gibbous': 'Waning gibbous',
  'last-quarter': 'Last quarter',
  'waning-crescent': 'Waning crescent',
}

function phaseOf(stage: MoonStage): MoonPhase {
  if (stage === 'new' || stage === 'full') return stage
  return moonStages.indexOf(stage) < moonStages.indexOf('full') ? 'waxing' : 'waning'
}

/** Each quarter of the cycle falls on one day, the nearest, so none is missed or shown twice. */
const dayOfQuarter = (start: number, cycle: number, quarter: number): Day =>
  withoutMinusZero(Math.round(start + (quarter * cycle) / 4))

function quarterReached(start: number, cycle: number, day: Day): number {
  let quarter = Math.floor(((day - start) * 4) / cycle) + 1
  while (dayOfQuarter(start, cycle, quarter) > day) quarter--
  return quarter
}

/** The moon on a day, given a moment at which its cycle starts. */
function stateOf(moon: MoonDefinition, start: number, day: Day): MoonState {
  const { name, cycle, phases } = moon
  if (phases) {
    const { stage, from, days, name: phaseName = stageNames[stage] } = spanAt(moon, day - start)
    // A crescent or gibbous moon grows or shrinks day by day, and the others hold their shape.
    const eighth = moonStages.indexOf(stage)
    const growth = eighth % 2 === 0 ? 0 : mod(day - start - from, cycle) / days - 0.5
    return { name, position: (eighth + growth) / 8, phase: phaseOf(stage), phaseName }
  }
  const quarter = quarterReached(start, cycle, day)
  const eighth = mod(quarter, 4) * 2 + (dayOfQuarter(start, cycle, quarter) === day ? 0 : 1)
  const stage = moonStages[eighth] ?? 'new'
  const position = mod((day - start) / cycle, 1)
  return { name, position, phase: phaseOf(stage), phaseName: stageNames[stage] }
}

/** The first day after this one on which the moon may be in another phase. */
function nextChange(moon: MoonDefinition, start: number, day: Day): Day {
  if (moon.phases) return day + daysToNextSpan(moon, day - start)
  const quarter = quarterReached(start, moon.cycle, day)
  const isOnQuarter = dayOfQuarter(start, moon.cycle, quarter) === day
  return isOnQuarter ? day + 1 : dayOfQuarter(start, moon.cycle, quarter + 1)
}

export const moonOn = (calendar: Reckoning, moon: MoonDefinition, day: Day): MoonState =>
  stateOf(moon, cycleStartOf(calendar, moon, day).start, day)

/** A moon that keeps restarting may never come to a phase, so the search has an end. */
const changesSearched = 5000

export function nextPhaseOf(
  calendar: Reckoning,
  moon: MoonDefinition,
  phase: MoonPhase,
  fromDay: Day,
): Day | undefined {
  if (moon.phases?.every(({ stage }) => phaseOf(stage) !== phase)) return undefined
  for (let day = fromDay, count = 0; count < changesSearched; count++) {
    const { start, until } = cycleStartOf(calendar, moon, day)
    if (stateOf(moon, start, day).phase === phase) return day
    day = Math.min(until, nextChange(moon, start, day))
  }
  return undefined
}

/** The moment nearest to a day at which the moon's cycle starts. */
export function cycleStartNear(calendar: Reckoning, moon: MoonDefinition, day: Day): number {
  const { start } = cycleStartOf(calendar, moon, day)
  return start + (Math.round((day - start) / moon.cycle) * moon.cycle || 0)
}

/** The first day of the cycle that starts at a moment, on which the moon is new. */
export function firstDayOfCycle(moon: MoonDefinition, start: number): Day {
  if (!moon.phases) return Math.round(start)
  const from = spansOf(moon).find(({ place }) => place === 0)?.from ?? 0
  return withoutMinusZero(Math.ceil(start + from))
}
