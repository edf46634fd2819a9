import { absenceAt } from '../../campaign/character'
import { horizonOf } from '../../campaign/horizon'
import type { Id } from '../../campaign/id'
import { isRunning, type Order } from '../../campaign/order'
import { existing, orderOccupying, queueOf } from '../../campaign/state'
import type { Pausing } from '../../finish'
import { isPermanent } from '../forecast/order-history'
import { play } from '../forecast/play'
import { scenarioOf } from '../forecast/scenario'
import type { Game } from '../rulebook'
import type { FreeIn } from './routes'

/** Roughly how long each worker is busy before a new goal's turn would come, by one short play. */
export function* freeIn(game: Game, workers: Iterable<Id>, isUrgent: boolean): Pausing<FreeIn> {
  const { state } = game
  const characters = [...workers].map((id) => existing(state.characters, id))
  const ahead = characters.map((character): Order[] => {
    const queue = queueOf(state, character).filter(({ paused }) => !paused)
    const endless = queue.findIndex(isPermanent)
    return isUrgent ? [] : endless < 0 ? queue : queue.slice(0, endless)
  })
  const orders = ahead.flat().map(({ id }) => id)
  const future =
    orders.length > 0
      ? yield* play(yield* scenarioOf(game), { seed: 'free', orders, mostEffort: 3000 })
      : undefined
  const hours = characters.map((character, at): [Id, number] => {
    const running = orderOccupying(state, character.id)
    const ends = (ahead[at] ?? []).map(({ id, terms }) => {
      const { finish = Infinity, followedTo, ending } = future?.histories.get(id) ?? {}
      if (finish < Infinity) return finish
      if (ending?.isStuck && terms.ifBlocked === 'meanwhile') return state.now
      return followedTo === undefined || ending?.isStuck
        ? horizonOf(state)
        : 2 * followedTo - state.now
    })
    const due = running && isRunning(running) ? (running.work.due ?? state.now) : state.now
    const free = character.stopped ? horizonOf(state) : Math.max(due, ...ends)
    return [character.id, (absenceAt(character, free)?.to ?? free) - state.now]
  })
  return new Map(hours)
}
