// Where each phase lies in the cycle of a moon whose phases have lengths of their own.
import { minBy, partition, sumBy } from 'es-toolkit'
import { remembered } from '../remembered'
import { mod } from './arithmetic'
import type { MoonDefinition, PhaseDefinition } from './definition'

interface Span extends PhaseDefinition {
  /** Its place among the moon's phases. */
  place: number
  /** Days from the start of the cycle. */
  from: number
  days: number
}

/** A phase that is meant to begin on a whole day must not miss it through rounding. */
const tolerance = 1e-6

/** Where two spans overlap, the earlier in this list is shown. */
export const spansOf = remembered(({ cycle, phases = [] }: MoonDefinition): Span[] => {
  const scale = cycle / sumBy(phases, ({ length }) => length)
  let end = -tolerance
  const spans = phases.map((phase, place) => {
    const days = phase.length * scale
    end += days
    return { ...phase, place, from: end - days, days }
  })
  // New and full are stretched to a day, or an order that waits for them could wait for ever.
  const [brief, others] = partition(
    spans,
    ({ stage, days }) => days < 1 && (stage === 'new' || stage === 'full'),
  )
  const stretched = brief.map((span) => ({
    ...span,
    from: span.from + (span.days - 1) / 2,
    days: 1,
  }))
  return [...stretched, ...others]
})

/** The phase so many days after the start of a cycle. */
export function spanAt(moon: MoonDefinition, age: number): Span {
  const spans = spansOf(moon)
  const since = ({ from }: Span): number => mod(age - from, moon.cycle)
  return (spans.find((span) => since(span) < span.days) ?? minBy(spans, since)) as Span
}

/** Whole days from that age until a phase next begins or ends. */
export function daysToNextSpan(moon: MoonDefinition, age: number): number {
  const { from, days } = spanAt(moon, age)
  const edges = [from + days, ...spansOf(moon).map((span) => span.from)]
  return Math.max(1, Math.ceil(Math.min(...edges.map((edge) => mod(edge - age, moon.cycle)))))
}
