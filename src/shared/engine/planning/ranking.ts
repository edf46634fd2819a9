import { meanBy, uniq } from 'es-toolkit'
import type { GoalInput } from '../commands/goals'
import { quantileOf } from '../forecast/statistics'
import type { Source } from './routes'
import type { GoalTrials } from './trials'

/** A source that is being tried. */
export interface Candidate {
  source: Source
  goal: GoalInput
  /** Its trials in the campaign as the players know it, and in the real one. */
  known: GoalTrials
  real?: GoalTrials
}

/** What a plan can be best at. */
const virtues = ['soonest', 'cheapest', 'surest'] as const
export type Virtue = (typeof virtues)[number]

/** How a goal's trials rank for each virtue. The lowest is best, and later numbers break ties. */
function scoresOf({ trials, scenario }: GoalTrials): Record<Virtue, number[]> {
  const reached = trials.filter(({ finish }) => finish < Infinity)
  const share = reached.length / trials.length
  // A plan that often fails would have to be begun again, so its means count for more.
  const mean = (plain: number): number => (share > 0 ? plain / share : Infinity)
  const hours = mean(meanBy(reached, ({ finish }) => finish - scenario.state.now))
  const cost = mean(meanBy(trials, ({ spent, stockUsed }) => spent + stockUsed))
  const unsound = 1 - reached.filter(({ flaw }) => !flaw).length / trials.length
  const median = quantileOf(
    trials.map(({ finish }) => finish),
    0.5,
  )
  return {
    soonest: [median - scenario.state.now, hours, unsound, cost],
    cheapest: [cost, hours, unsound],
    surest: [unsound, hours, cost],
  }
}

function compare(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((score, index) => score !== b[index])
  return at < 0 ? 0 : (a[at] ?? 0) - (b[at] ?? 0)
}

/** `skip` leaves out the first scores, as an early round does with a median that is still unsteady. */
function rankedBy(candidates: readonly Candidate[], virtue: Virtue, skip = 0): Candidate[] {
  const scores = new Map(candidates.map((one) => [one, scoresOf(one.known)[virtue].slice(skip)]))
  return candidates.toSorted((a, b) => compare(scores.get(a) ?? [], scores.get(b) ?? []))
}

/** Those that go on to the next round: the best few for each virtue, and twice as many for speed. */
export function leadersOf(candidates: readonly Candidate[], few: number): Candidate[] {
  const leaders = uniq([
    ...virtues.flatMap((virtue) => rankedBy(candidates, virtue).slice(0, few)),
    ...rankedBy(candidates, 'soonest', 1).slice(0, 1 + 2 * few),
  ])
  return candidates.filter((candidate) => leaders.includes(candidate))
}

export function canSucceed({ known }: Candidate): boolean {
  return known.trials.some(({ finish }) => finish < Infinity)
}

/** Whether one is so near the best that the difference is not worth a second plan. */
function isAsGood(one: Candidate, best: Candidate, virtue: Virtue): boolean {
  const [own = 0, ownMean = 0] = scoresOf(one.known)[virtue]
  const [least = 0, leastMean = 0] = scoresOf(best.known)[virtue]
  if (virtue === 'surest') return own <= least + 0.02
  return virtue === 'cheapest' ? own <= 1.03 * least : own <= least && ownMean <= 1.03 * leastMean
}

/** The best for each virtue. A winner is left out if the others are as good in all that it won. */
export function winnersOf(candidates: readonly Candidate[]): Map<Candidate, Virtue[]> {
  const able = candidates.filter(canSucceed)
  const bests = virtues.flatMap((virtue) =>
    rankedBy(able, virtue)
      .slice(0, 1)
      .map((best) => ({ virtue, best })),
  )
  const holdAll = (some: readonly Candidate[]): boolean =>
    bests.every(({ virtue, best }) => some.some((one) => isAsGood(one, best, virtue)))
  let kept = uniq(bests.map(({ best }) => best))
  for (const one of kept.toReversed()) {
    const others = kept.filter((other) => other !== one)
    if (holdAll(others)) kept = others
  }
  const winners = new Map<Candidate, Virtue[]>()
  for (const { virtue, best } of bests) {
    const winner = kept.includes(best) ? best : kept.find((one) => isAsGood(one, best, virtue))
    if (winner) winners.set(winner, [...(winners.get(winner) ?? []), virtue])
  }
  return winners
}
