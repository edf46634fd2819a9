import type { Hour } from '../../calendar'
import type { CampaignEvent } from '../../campaign/events'
import type { Id } from '../../campaign/id'
import type { Campaign } from '../../campaign/state'
import type { Pausing } from '../../finish'
import type { Choice } from '../schedule/choose'
import type { Amounts } from './accounts'
import type { OrderHistory } from './order-history'
import { Run } from './run'
import type { Scenario } from './scenario'

export interface PlayOptions {
  /** Each seed is one future. The same seed in two scenarios gives the same orders the same dice. */
  seed: string
  /**
   * The orders to report on. Characters who cannot affect them are not played. Without it, every
   * order that is not paused is reported on.
   */
  orders?: readonly Id[]
  /** With `until` and `orders`: holders whose fortunes matter too, so all who affect them are played. */
  holders?: readonly Id[]
  /** Is asked as each hour's work ends and begins. True stops the play. */
  isOver?(state: Campaign): boolean
  /** A goal to play until it is reached or stopped, whatever orders it gives on the way. */
  goal?: Id
  /** The hour to play to. Without it, play stops once each order has its ending. */
  until?: Hour
  /** Sees each event, without rolls or spans, and the state just after it. That state goes on changing. */
  watch?(event: CampaignEvent, state: Campaign): void
  /** Sees what each free character is about to do, and the state just before. True stops the play. */
  onChoice?(choice: Choice, state: Campaign): boolean
  /** From these hours on, each of these orders is given what it lacks: see `supplyHours`. */
  suppliedFrom?: ReadonlyMap<Id, Hour>
  /** What each of these orders is given before play begins. It counts as supplied too. */
  stocked?: ReadonlyMap<Id, Amounts>
  /** This character's turns are rolled again until they go well. */
  lucky?: Id
  /** Play is cut short after about this many events. */
  mostEffort?: number
}

export interface Future {
  /** The campaign where play stopped. */
  state: Campaign
  histories: ReadonlyMap<Id, OrderHistory>
  /** No die was rolled, so every seed gives this same future. */
  isCertain: boolean
  /** It ran out of `mostEffort`, so a history with a `followedTo` may have more to come. */
  isCutShort: boolean
  /** Work done, counted in events and not in time, so that limits on it give the same answer. */
  effort: number
}

/**
 * Plays one possible future with the real scheduler. The app rolls every die and takes every
 * default. Every preview of what orders will do is read from here.
 */
export function play(scenario: Scenario, options: PlayOptions): Pausing<Future> {
  return new Run(scenario, options).play()
}

/** The seed of the run with this number, so that all forecasts of a campaign play the same futures. */
export function forecastSeed(run: number): string {
  return `forecast ${run}`
}
