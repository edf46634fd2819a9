import { goodName } from '../../../campaign/good'
import type { Id } from '../../../campaign/id'
import type { Feature, Place } from '../../../campaign/records'
import type { Campaign } from '../../../campaign/state'
import type { Effect } from '../../../campaign/step'
import { placeField } from '../../../forms/campaign-fields'
import type { JsonObject } from '../../../json'
import { squaresPerDirection, type Direction, type Mineral } from './deposits'

export const mineField = placeField({
  label: 'Mine',
  placeKind: 'knave/mine',
  empty: 'Add a mine first.',
})

type KnownVein = Mineral & {
  number: number
  dug: number
  /** The share of the next square that is done. */
  begun: number
  spent: boolean
  directions: readonly Direction[]
}

/** Without its secret, a vein is only as long as it is dug. */
export type Vein = KnownVein & {
  size: number
  /** This character leads the crew that is digging the vein. */
  crew: Id | null
}

export function veinOf({ data, secret, character }: Feature): Vein {
  const known = data as KnownVein
  const { size = known.dug, ahead = [] } = (secret ?? {}) as { size?: number; ahead?: Direction[] }
  const { mineral, rarity, number, dug, begun, spent } = known
  const directions = [...known.directions, ...ahead]
  return { number, size, directions, dug, begun, spent, crew: character ?? null, mineral, rarity }
}

/** Gives the effect that saves a vein. `data` is for the mine itself, and goes in the same event. */
export function saveVein(
  mine: Id,
  { mineral, rarity, number, dug, begun, spent, size, directions, crew }: Vein,
  data?: JsonObject,
): Effect {
  const seen = Math.ceil(dug / squaresPerDirection)
  const feature: Feature = {
    id: `vein ${number}`,
    data: { mineral, rarity, number, dug, begun, spent, directions: directions.slice(0, seen) },
  }
  if (crew) feature.character = crew
  if (!spent) feature.secret = { size, ahead: directions.slice(seen) }
  return { type: 'place', place: mine, feature, data }
}

/** Counted apart from the features, of which only the latest are kept. */
export function veinsStruck(mine: Place): number {
  return Number(mine.data.veins ?? 0)
}

export function veinKey(mine: Place, number: number): string {
  return `${mine.id} vein ${number}`
}

// Each mineral's total has a key of its own, so that a day's event carries only what changed.
const yieldMark = 'yield of '

export function yieldKey(mineral: string): string {
  return yieldMark + mineral
}

/** By the present names of the goods, so two that were merged are one row. */
export function haulOf(state: Campaign, mine: Place): { mineral: string; slots: number }[] {
  const totals = new Map<string, number>()
  for (const [key, slots] of Object.entries(mine.data)) {
    if (!key.startsWith(yieldMark)) continue
    const mineral = goodName(state, key.slice(yieldMark.length))
    totals.set(mineral, (totals.get(mineral) ?? 0) + Number(slots))
  }
  return [...totals].map(([mineral, slots]) => ({ mineral, slots }))
}
