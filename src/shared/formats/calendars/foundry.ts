// Simple Calendar and Seasons & Stars both live in Foundry, and describe moons alike.
import {
  calendarLimits,
  moonStages,
  searchKey,
  stageNames,
  type DateParts,
  type MoonStage,
  type PhaseDefinition,
} from '../../calendar'
import { numberIn, records, text, type JsonRecord } from '../loose-json'
import { stageOfStep, TO_NEXT_DAY } from './moons'
import type { DraftMoon } from './types'

/** A phase is known by its picture or, without a usual one, by its name. */
function stageOf({ icon, name }: JsonRecord): MoonStage | undefined {
  const words = ` ${searchKey(text(name))} `
  return (
    moonStages.find((stage) => stage === icon) ??
    moonStages.find((stage) => words.includes(` ${searchKey(stage)} `))
  )
}

function phasesOf(moon: JsonRecord): PhaseDefinition[] {
  return records(moon.phases).map((phase, place, { length: count }) => {
    const stage = stageOf(phase) ?? stageOfStep(place, count)
    const name = text(phase.name).slice(0, calendarLimits.nameLength)
    const isUsual = name === '' || searchKey(name) === searchKey(stageNames[stage])
    return { stage, length: Math.max(0, numberIn(phase.length) ?? 0), ...(!isUsual && { name }) }
  })
}

/**
 * Both tools lay the phases end to end and look up the moon's age in them, plus `adjust` days.
 * Where the lengths fall short of the cycle, `filler` says which phase is shown.
 */
export function foundryMoon(
  moon: JsonRecord,
  date: DateParts,
  filler: 'first' | 'last',
  adjust = 0,
): DraftMoon {
  const name = text(moon.name, 'Moon')
  const cycle = numberIn(moon.cycleLength) ?? 0
  const listed = phasesOf(moon)
  const spare = listed.at(filler === 'first' ? 0 : -1)
  if (!spare) return { name, cycle, date, shift: TO_NEXT_DAY - adjust }

  const lead = Math.max(0, -adjust)
  let end = -lead - adjust
  const phases = [{ ...spare, length: lead }, ...listed, { ...spare, length: Infinity }].map(
    (phase) => {
      const from = Math.max(0, end)
      end += phase.length
      return { ...phase, length: Math.min(end, cycle) - from }
    },
  )
  return { name, cycle, date, shift: 0, phases }
}
