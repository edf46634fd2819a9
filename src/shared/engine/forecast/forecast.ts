import { groupBy } from 'es-toolkit'
import type { Id } from '../../campaign/id'
import type { Order } from '../../campaign/order'
import { find, type Campaign } from '../../campaign/state'
import type { Pausing, Stages } from '../../finish'
import { endings, isPermanent } from './order-history'
import { forecastSeed, play } from './play'
import { playSupplied } from './play-supplied'
import type { Scenario } from './scenario'
import { summarise, type OrderForecast, type Trial } from './summary'
import { withThoseAhead } from './supply'

export type { OrderForecast, Spread, Stall, Wait } from './summary'

export interface Forecast {
  /** Paused orders have none, and until the final answer the longest may be missing. */
  orders: OrderForecast[]
  isFinal: boolean
}

// Effort is counted in events, never in time, so one state always gives the same answers.
const glance = { runs: 10, effortEach: 2500, effort: 5000 }
const study = { fewestRuns: 4, mostRuns: 500, effort: 200_000 }
const longDays = 90

/** The trials of one order so far. */
interface Sample {
  trials: Trial[]
  isCertain: boolean
}

/**
 * Plays one future, and if anything stops for lack of something, plays it again with that supplied.
 * It adds a trial to the sample of each order that it followed far enough.
 */
function* addTrial(
  scenario: Scenario,
  orders: readonly Order[],
  samples: Map<Id, Sample>,
  { run, mostEffort }: { run: number; mostEffort?: number },
): Pausing<{ effort: number; isCertain: boolean }> {
  const options = {
    seed: forecastSeed(run),
    orders: withThoseAhead(scenario, orders),
    mostEffort,
  }
  const plain = yield* play(scenario, options)
  const supplied = yield* playSupplied(scenario, options, plain)
  const isCertain = plain.isCertain && supplied.isCertain
  const isCutShort = mostEffort !== undefined && (plain.isCutShort || supplied.isCutShort)
  for (const { id } of orders) {
    const [history, ifSupplied] = [plain.histories.get(id), supplied.histories.get(id)]
    const sample = samples.get(id)
    if (!history || !ifSupplied || !sample) continue
    const isUnanswered = [history, ifSupplied].some(
      ({ followedTo, ending }) => followedTo !== undefined && ending !== endings.forGood,
    )
    if (isCutShort && isUnanswered) samples.delete(id)
    else samples.set(id, { trials: [...sample.trials, { history, ifSupplied }], isCertain })
  }
  return { effort: plain.effort + supplied.effort, isCertain }
}

function emptySamples(orders: readonly Order[]): Map<Id, Sample> {
  return new Map(orders.map(({ id }) => [id, { trials: [], isCertain: false }]))
}

/** A few short runs, for the orders that end soon. */
function* glanceAt(scenario: Scenario, orders: readonly Order[]): Pausing<Map<Id, Sample>> {
  const { state } = scenario
  const samples = emptySamples(orders)
  const mostEffort = glance.effortEach + 9 * state.orders.size + state.lots.size / 20
  for (let run = 0, effort = 0; run < glance.runs && effort < glance.effort; run++) {
    const played = yield* addTrial(scenario, orders, samples, { run, mostEffort })
    if (played.isCertain) break
    effort += played.effort
  }
  return samples
}

/** Long orders that went the same way every time. Playing them again would only crowd out the rest. */
function isForegone({ now, settings }: Campaign, trials: readonly Trial[]): boolean {
  const first = trials[0]?.history
  const isSame = ({ history: { start, finish, ending } }: Trial): boolean =>
    start === first?.start && finish === first.finish && ending.name === first.ending.name
  const isLong = !!first && first.finish > now + longDays * settings.calendar.hoursPerDay
  return isLong && trials.every(isSame)
}

/** Whole runs, until the effort allowed is spent. After each run it yields that run's effort. */
function* studyOf(
  scenario: Scenario,
  cohort: readonly Order[],
  samples: Map<Id, Sample>,
): Stages<number> {
  let orders = cohort
  let effort = 0
  let isPruned = false
  for (let run = 0; run < study.mostRuns && orders.length > 0; run++) {
    const played = yield* addTrial(scenario, orders, samples, { run })
    if (played.isCertain) return
    yield played.effort
    effort += played.effort
    if (run + 1 >= study.fewestRuns && effort >= study.effort / 2 && !isPruned) {
      orders = orders.filter(({ id }) => !isForegone(scenario.state, samples.get(id)?.trials ?? []))
      isPruned = true
      effort = study.effort / 2
    }
    if (isPruned && effort >= study.effort) return
  }
}

/**
 * Plays a scenario many times under other dice, for some of its orders or for all. It yields nothing
 * between steps of work, and now and then a forecast, each better than the last.
 */
export function* forecasts(
  scenario: Scenario,
  wanted: Iterable<Id> = scenario.state.orders.keys(),
): Stages<Forecast> {
  const orders = [...wanted]
    .map((id) => find(scenario.state.orders, id, 'order'))
    .filter(({ paused }) => !paused)
  if (orders.length === 0) return yield { orders: [], isFinal: true }

  const glanced = yield* glanceAt(scenario, orders)
  const studied = emptySamples(orders)
  function* report(isFinal: boolean): Pausing<Forecast> {
    const summaries: OrderForecast[] = []
    for (const order of orders) {
      const [rough, fine] = [glanced.get(order.id), studied.get(order.id)]
      const isRoughBetter = !isFinal && (rough?.trials.length ?? 0) > (fine?.trials.length ?? 0)
      const best = isRoughBetter ? rough : fine
      if (best?.trials.length) summaries.push(summarise(order, best.trials, best.isCertain))
      yield
    }
    return { orders: summaries, isFinal }
  }
  yield yield* report(false)

  // Orders that end soon get their own runs, so that a ten-year wait elsewhere costs them none.
  const endsSoon = ({ id }: Order): boolean =>
    !!glanced
      .get(id)
      ?.trials.every((trial) =>
        [trial.history, trial.ifSupplied].every(({ followedTo }) => followedTo === undefined),
      )
  const cohorts = groupBy(orders, (order) =>
    endsSoon(order) ? 'soon' : isPermanent(order) ? 'endless' : 'long',
  )
  const studies = new Set(Object.values(cohorts).map((one) => studyOf(scenario, one, studied)))
  let effort = 0
  let nextReport = 4 * glance.effort
  while (studies.size > 0) {
    for (const work of studies) {
      const { done, value: spent } = work.next()
      if (done) studies.delete(work)
      effort += spent ?? 0
      const isDue = studies.size > 0 && (done || effort >= nextReport)
      if (isDue) nextReport = Math.min(3 * effort, effort + study.effort / 2)
      yield isDue ? yield* report(false) : undefined
    }
  }
  yield yield* report(true)
}
