import type { Hour } from '../calendar'
import type { JsonObject } from '../json'
import { remembered } from '../remembered'
import type { Entry } from './entry'
import type { Id } from './id'
import type { Campaign } from './state'

export interface Haul {
  at: Hour
  character: Id
  good: Id
  quantity: number
}

/** What work at a place brought lately, newest first. Its page reads these, and never the history. */
export interface Hauls {
  id: Id
  latest: readonly Haul[]
}

const mostHauls = 12

const textsIn = remembered((input: JsonObject) =>
  Object.values(input).filter((value) => typeof value === 'string'),
)

/** Notes what a journal line gained, under the place that its order's form names, if it names one. */
export function keepHauls(state: Campaign, { order: id, changes }: Entry, at: Hour): void {
  if (!id || !changes || state.places.size === 0) return
  const order = state.orders.get(id)
  const place = order && textsIn(order.input).find((value) => state.places.has(value))
  if (!order || place === undefined) return
  const hauls: Haul[] = []
  for (const change of changes) {
    if (change.type === 'stock' && change.by > 0)
      hauls.push({ at, character: order.character, good: change.good, quantity: change.by })
  }
  if (hauls.length === 0) return
  const latest = [...hauls, ...(state.hauls.get(place)?.latest ?? [])].slice(0, mostHauls)
  state.hauls.set(place, { id: place, latest })
}
