import { uniq } from 'es-toolkit'
import type { Hour } from '../../calendar'
import { deadlineOf, type Commission } from '../../campaign/commission'
import { horizonOf } from '../../campaign/horizon'
import type { Id } from '../../campaign/id'
import type { Campaign } from '../../campaign/state'
import type { Pausing, Stages } from '../../finish'
import { deliveryId } from '../upkeep/commissions'
import { play, type Future } from './play'
import { repeatTrials } from './repeat-trials'
import type { Scenario } from './scenario'
import { medianBy } from './statistics'

/** How a commission fares if the queues stay as they are. */
export interface DeadlineForecast {
  commission: Id
  /** The share of trials in which it was delivered on time. */
  chance: number
  /** The median hour of those deliveries. */
  delivered?: Hour
  /** How many trials reached its delivery or its deadline. One is enough where no die is rolled. */
  runs: number
  isCertain: boolean
}

export interface DeadlineForecasts {
  /** A commission that is late has none, nor has one that is too far off to be followed. */
  deadlines: DeadlineForecast[]
  isFinal: boolean
}

const mostRuns = 500

/** One future. It gives the hour of each delivery that is on time, and null for a missed deadline. */
function* playDeadlines(
  scenario: Scenario,
  commissions: readonly Commission[],
  seed: string,
): Pausing<{ results: Map<Id, Hour | null>; future: Future }> {
  const results = new Map<Id, Hour | null>()
  const byLine = new Map(commissions.map(({ id }) => [deliveryId(id), id]))
  const noteMisses = (state: Campaign): boolean => {
    for (const { id } of commissions) {
      const { stage = 'late' } = state.commissions.get(id) ?? {}
      if (stage === 'late' && !results.has(id)) results.set(id, null)
    }
    return results.size === commissions.length
  }
  const future = yield* play(scenario, {
    seed,
    orders: [],
    holders: uniq(commissions.map(({ holder }) => holder)),
    until: Math.max(...commissions.map((one) => deadlineOf(scenario.state, one))),
    isOver: noteMisses,
    watch(event) {
      const id = event.type === 'entry' ? byLine.get(event.entry.id) : undefined
      if (id && !results.has(id)) results.set(id, event.at)
    },
  })
  noteMisses(future.state)
  return { results, future }
}

/** Plays a scenario many times, and now and then yields each commission's chance of being on time. */
export function* deadlineForecasts(scenario: Scenario): Stages<DeadlineForecasts> {
  const { state } = scenario
  let open = [...state.commissions.values()].filter(
    (one) => one.stage !== 'late' && deadlineOf(state, one) <= horizonOf(state),
  )
  const trials = new Map(open.map(({ id }): [Id, (Hour | null)[]] => [id, []]))
  let isCertain = false
  const report = (isFinal: boolean): DeadlineForecasts => {
    const deadlines = [...trials].map(([commission, all]): DeadlineForecast => {
      const onTime = all.filter((at) => at !== null)
      const runs = all.length
      const delivered = medianBy(onTime, (at) => at)
      return { commission, chance: onTime.length / runs, delivered, runs, isCertain }
    })
    return { deadlines, isFinal }
  }
  yield* repeatTrials({
    isWanted: (run) => run < mostRuns && open.length > 0,
    *play(seed, run) {
      const { results, future } = yield* playDeadlines(scenario, open, seed)
      // To count only the trials that got far enough would favour the early deliveries.
      for (const { id } of open) if (!results.has(id)) trials.delete(id)
      for (const [id, result] of results) trials.get(id)?.push(result)
      open = open.filter(({ id }) => trials.has(id))
      isCertain = run === 0 && future.isCertain
      return { effort: future.effort, isCertain }
    },
    report,
  })
}
