import { sortBy } from 'es-toolkit'
import type { Hour } from '../../calendar'
import {
  consignmentFor,
  deadlineOf,
  type Commission,
  type OrderedGood,
} from '../../campaign/commission'
import { totalOf } from '../../campaign/holdings'
import { firstWeeksOf } from '../../campaign/horizon'
import type { Id } from '../../campaign/id'
import type { Campaign } from '../../campaign/state'
import type { Pausing } from '../../finish'
import { Draft } from '../draft'
import { handOver } from '../upkeep/commissions'
import { forecastSeed, play } from './play'
import type { Scenario } from './scenario'
import { medianBy } from './statistics'

/** What a commission will be short of when it is due. */
export interface CommissionLack {
  commission: Commission
  lacking: OrderedGood[]
}

// Effort is counted in events, never in time, so one state always gives the same answers.
const study = { mostRuns: 9, effortEach: 15_000, effort: 15_000 }

/** A client who is already waiting is given the same first weeks as work with no end. */
function wantedBy(state: Campaign, commission: Commission): Hour {
  return commission.stage === 'late'
    ? state.now + firstWeeksOf(state)
    : deadlineOf(state, commission)
}

/**
 * One future, in which every order gets what it lacks, and each commission is made up to the full on
 * its last day. One that is too far off to be followed has no result.
 */
function* playLacks(
  scenario: Scenario,
  commissions: readonly Commission[],
  seed: string,
): Pausing<{ lacks: Map<Id, OrderedGood[]>; effort: number; isCertain: boolean }> {
  const { state: start, rulebook } = scenario
  // A commission that lapsed would be gone before its lack could be counted.
  const waiting = commissions.map((one): [Id, Commission] => [
    one.id,
    { ...one, ifLate: 'waits', penalty: 0 },
  ])
  let state: Campaign = { ...start, commissions: new Map(waiting) }
  const trial = { lacks: new Map<Id, OrderedGood[]>(), effort: 0, isCertain: true }
  for (const commission of commissions) {
    const { id } = commission
    const until = wantedBy(start, commission)
    if (state.commissions.has(id) && state.now < until) {
      const future = yield* play(
        { ...scenario, state },
        {
          seed,
          until,
          suppliedFrom: new Map([...state.orders.keys()].map((order) => [order, -Infinity])),
          isOver: ({ commissions: open }) => !open.has(id),
          mostEffort: study.effortEach - trial.effort,
        },
      )
      state = future.state
      trial.effort += future.effort
      trial.isCertain &&= future.isCertain
    }
    if (!state.commissions.has(id)) trial.lacks.set(id, [])
    else if (state.now < until) break
    else {
      const { parts, lacking } = consignmentFor(state, commission)
      trial.lacks.set(id, lacking)
      const draft = new Draft(state, rulebook)
      handOver(draft, commission, parts)
      state = draft.state
    }
  }
  return trial
}

/** What neither the stock nor the queued work brings each commission in time, in the median trial. */
export function* commissionLacks(scenario: Scenario): Pausing<CommissionLack[]> {
  const { state } = scenario
  if (state.commissions.size === 0) return []
  const commissions = sortBy([...state.commissions.values()], [(one) => wantedBy(state, one)])
  const trials: Map<Id, OrderedGood[]>[] = []
  for (let effort = 0; trials.length < study.mostRuns && effort < study.effort;) {
    const trial = yield* playLacks(scenario, commissions, forecastSeed(trials.length))
    trials.push(trial.lacks)
    effort += trial.effort
    if (trial.isCertain) break
  }
  return commissions.map((commission) => {
    const all = trials.map((lacks) => lacks.get(commission.id) ?? [])
    return { commission, lacking: medianBy(all, totalOf) ?? [] }
  })
}
