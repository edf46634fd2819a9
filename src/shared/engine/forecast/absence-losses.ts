import { groupBy, isEqual, maxBy } from 'es-toolkit'
import type { Hour } from '../../calendar'
import type { Id } from '../../campaign/id'
import { isRunning, type Order } from '../../campaign/order'
import { nameOf } from '../../campaign/state'
import type { Pausing } from '../../finish'
import { hoursAtStake } from '../orders/interrupt'
import type { Game } from '../rulebook'
import { forecastSeed, play } from './play'
import { whatIf } from './what-if'

export interface Booking {
  characters: Id[]
  from: Hour
  to: Hour
}

/** Work that is going on at the hour of leaving. */
interface Broken {
  order: Id
  name: string
  title: string
  /** Working hours that go for nothing; 0 if the work only pauses. */
  lost: number
}

export interface AbsenceLosses {
  /** `isSure` is false where it may depend on dice still to be rolled. */
  broken: (Broken & { isSure: boolean })[]
  /** False if the day of leaving is too far off to play up to. */
  isKnown: boolean
}

// Effort is counted in events. One future is worth a wait; further ones only while they are cheap.
const trials = { most: 20, toBeSure: 5, effort: 2000, effortOfOne: 60_000 }

/** What an absence would break off, found by playing up to it with other dice than the real ones. */
export function* absenceLosses(game: Game, booking: Booking): Pausing<AbsenceLosses> {
  const leaving = new Set(booking.characters)
  const isTakenAway = ({ character, terms }: Order): boolean =>
    [character, ...terms.helpers].some((id) => leaving.has(id))
  const orders = [...game.state.orders.values()].filter(isTakenAway).map(({ id }) => id)
  if (orders.length === 0) return { broken: [], isKnown: true }
  const scenario = yield* whatIf(game, [{ type: 'absence/book', input: booking }])
  const futures: Broken[][] = []
  let isCertain = false
  for (let spent = 0; !isCertain && futures.length < trials.most && spent < trials.effort;) {
    const { state, ...future } = yield* play(scenario, {
      seed: forecastSeed(futures.length),
      orders,
      until: booking.from,
      mostEffort: trials.effortOfOne,
    })
    if (state.now < booking.from) break
    const atWork = [...state.orders.values()].filter(isRunning).filter(isTakenAway)
    futures.push(
      atWork.map((order) => ({
        order: order.id,
        name: nameOf(state, order.character),
        title: order.title,
        lost: hoursAtStake(state, order),
      })),
    )
    spent += future.effort
    isCertain = future.isCertain
  }
  const areEnough = isCertain || futures.length >= trials.toBeSure
  const broken = Object.values(groupBy(futures.flat(), ({ order }) => order)).flatMap((seen) => {
    const worst = maxBy(seen, ({ lost }) => lost)
    const isAlways = seen.length === futures.length && seen.every((one) => isEqual(one, worst))
    return worst ? [{ ...worst, isSure: areEnough && isAlways }] : []
  })
  return { broken, isKnown: futures.length > 0 }
}
