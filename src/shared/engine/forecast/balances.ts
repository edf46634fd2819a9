import { range } from 'es-toolkit'
import type { Day, Hour } from '../../calendar'
import type { CampaignEvent } from '../../campaign/events'
import { maySpend, moneyIn, withEmployer } from '../../campaign/holdings'
import { horizonOf } from '../../campaign/horizon'
import type { Id } from '../../campaign/id'
import type { Money } from '../../campaign/money'
import { todayIn } from '../../campaign/recurring'
import { nameOf, type Campaign } from '../../campaign/state'
import type { Upkeep } from '../../campaign/upkeep'
import type { Pausing, Stages } from '../../finish'
import type { Choice } from '../schedule/choose'
import { play } from './play'
import { repeatTrials } from './repeat-trials'
import type { Scenario } from './scenario'
import { medianBy, quantileOf } from './statistics'

/** The first time that the money is not enough. */
interface Shortfall {
  at: Hour
  /** What cannot be paid for, in words. There is nothing if the purse just empties. */
  unpaid?: string
}

export interface BalanceForecast {
  /** The balance at the end of each day from today on: it is no higher in 10, 50 and 90% of the trials. */
  days: { day: Day; low: Money; middle: Money; high: Money }[]
  /** `at` is the median among the trials in which it happens. */
  runsOut?: Shortfall & { chance: number; isAtFixedHour: boolean }
  runs: number
  isCertain: boolean
  /** The table is so busy that the trials stopped before the day that was asked for. */
  isCutShort: boolean
  isFinal: boolean
}

interface Trial {
  balances: Money[]
  shortfall?: Shortfall
  effort: number
  isCertain: boolean
}

// Effort is counted in events, never in time, so one state always gives the same answers.
const study = { mostRuns: 200, effortEach: 60_000 }

function paysFrom(state: Campaign, payer: Id, purse: Id | undefined): boolean {
  if (!purse || withEmployer(state, payer).includes(purse)) return true
  const store = state.stores.get(purse)
  return !!store && state.characters.has(payer) && maySpend(state, store, payer)
}

/** The order that a choice passes over or ends for lack of money, if there is one. */
function unpaidIn(choice: Choice): Choice['blocked'][number]['order'] | undefined {
  if (choice.kind === 'end' && choice.why !== 'fulfilled' && choice.why.lacking?.isMoney)
    return choice.order
  return choice.blocked.find(({ checks }) => checks.some(({ lacking }) => lacking?.isMoney))?.order
}

/** The upkeep that has just fallen due, or the debt that a missed commission has just left. */
function upkeepIn(event: CampaignEvent, state: Campaign): Upkeep | undefined {
  if (event.type === 'upkeep') return state.upkeep.get(event.id)
  return event.type === 'saved' && event.shelf === 'upkeep' ? event.record : undefined
}

function* playTrial(
  scenario: Scenario,
  purse: Id | undefined,
  last: Day,
  seed: string,
): Pausing<Trial> {
  const { state: start } = scenario
  const { hoursPerDay } = start.settings.calendar
  const dayAt = (hour: Hour): Day => Math.floor(hour / hoursPerDay)
  const until = Math.min((last + 1) * hoursPerDay - 1, horizonOf(start))
  const balances: Money[] = []
  let balance = moneyIn(start, purse)
  const fillUpTo = (day: Day): void => {
    while (dayAt(start.now) + balances.length < day) balances.push(balance)
  }
  let shortfall: Shortfall | undefined
  const runOut = (at: Hour, unpaid?: string): void => {
    if (!shortfall || (shortfall.at === at && !shortfall.unpaid)) shortfall = { at, unpaid }
  }
  const future = yield* play(scenario, {
    seed,
    until,
    // Anyone's work may fill or drain a purse, so all are played, and no order is reported on.
    orders: [],
    holders: [...start.characters.keys()],
    mostEffort: study.effortEach,
    watch(event, state) {
      if (event.type === 'money') {
        fillUpTo(dayAt(event.at))
        const was = balance
        balance = moneyIn(state, purse)
        if (balance === 0 && was > 0) runOut(event.at)
        // What is spent and earned back within the hour has not run out.
        else if (balance > 0 && shortfall?.at === event.at && !shortfall.unpaid)
          shortfall = undefined
      }
      const upkeep = upkeepIn(event, state)
      if (upkeep?.arrears && paysFrom(state, upkeep.holder, purse))
        runOut(event.at, `${nameOf(state, upkeep.holder)} cannot pay “${upkeep.name}”`)
    },
    onChoice(choice, state) {
      const order = shortfall?.unpaid ? undefined : unpaidIn(choice)
      if (order && paysFrom(state, order.character, purse))
        runOut(state.now, `${nameOf(state, order.character)} cannot pay for “${order.title}”`)
      return false
    },
  })
  fillUpTo(future.isCutShort ? dayAt(future.state.now) : dayAt(until) + 1)
  return { balances, shortfall, effort: future.effort, isCertain: future.isCertain }
}

function summarise(
  today: Day,
  wanted: number,
  trials: readonly Trial[],
  isFinal: boolean,
): BalanceForecast {
  const length = Math.min(...trials.map(({ balances }) => balances.length))
  const days = range(length).map((at) => {
    const all = trials.map(({ balances }) => balances[at] ?? 0)
    return {
      day: today + at,
      low: quantileOf(all, 0.1),
      middle: quantileOf(all, 0.5),
      high: quantileOf(all, 0.9),
    }
  })
  const short = trials.flatMap(({ shortfall }) => shortfall ?? [])
  const typical = medianBy(short, ({ at }) => at)
  const runsOut = typical && {
    ...typical,
    chance: short.length / trials.length,
    isAtFixedHour: short.every(({ at }) => at === typical.at),
  }
  const isCertain = trials.every((trial) => trial.isCertain)
  return { days, runsOut, runs: trials.length, isCertain, isCutShort: length < wanted, isFinal }
}

/** Plays the table forward to the end of a day many times, and now and then yields how one purse fares, or all of them. */
export function* balanceForecasts(
  scenario: Scenario,
  purse: Id | undefined,
  last: Day,
): Stages<BalanceForecast> {
  const today = todayIn(scenario.state)
  const trials: Trial[] = []
  yield* repeatTrials({
    isWanted: (run) => run < study.mostRuns,
    *play(seed) {
      const trial = yield* playTrial(scenario, purse, last, seed)
      trials.push(trial)
      return trial
    },
    report: (isFinal) => summarise(today, last - today + 1, trials, isFinal),
  })
}
