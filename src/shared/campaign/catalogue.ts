import { mapValues } from 'es-toolkit'
import { rememberedForText } from '../remembered'
import { byName, lookupKey } from '../words'
import type { Id } from './id'
import type { Former } from './records'
import type { Campaign, Shelves } from './state'

/** A record that the GM makes just by typing its name, and may later rename, merge or remove. */
export interface Catalogued {
  id: Id
  name: string
  /** The name that it first had, once that has changed. The rules go on knowing it by this one. */
  firstName?: string
  /** The record that took it over. It stays behind so that the history can be read. */
  mergedInto?: Id
  /** It is left out of every list, until something brings it back. */
  removed?: boolean
}

/** Each catalogue, with the first letter of its ids and what one of its records is called. */
export const catalogues = {
  goods: { prefix: 'g', noun: 'good' },
  scores: { prefix: 's', noun: 'score' },
  roomKinds: { prefix: 'r', noun: 'kind of room' },
  players: { prefix: 'p', noun: 'player' },
} as const

export type Catalogue = keyof typeof catalogues

export function isCatalogue(shelf: string | undefined): shelf is Catalogue {
  return shelf !== undefined && Object.hasOwn(catalogues, shelf)
}

const firstIds = mapValues(catalogues, ({ prefix }) =>
  rememberedForText((name) => `${prefix}:${lookupKey(name)}`),
)

/**
 * The id that a record gets from its first name. It does not depend on which command meets the
 * name first, so a replay in another order gives the same id.
 */
export function firstId(catalogue: Catalogue, name: string): Id {
  return firstIds[catalogue](name)
}

function survivor<C extends Catalogue>(
  state: Campaign,
  catalogue: C,
  id: Id | undefined,
): Shelves[C] | undefined {
  const shelf = state[catalogue] as Map<Id, Shelves[C]>
  let record = id === undefined ? undefined : shelf.get(id)
  while (record?.mergedInto) record = shelf.get(record.mergedInto)
  return record
}

/** The record that goes by a name today. This is what a name means when the GM types it. */
export function recordCalled<C extends Catalogue>(
  state: Campaign,
  catalogue: C,
  name: string,
): Shelves[C] | undefined {
  return survivor(state, catalogue, state.names.get(firstId(catalogue, name)))
}

/**
 * The record for an id, or for a name that the rules give, such as the "Iron" of a mineral table.
 * Such a name stays with the record that first had it, so renaming changes nothing in play.
 */
export function recordOf<C extends Catalogue>(
  state: Campaign,
  catalogue: C,
  idOrName: string,
): Shelves[C] | undefined {
  return (
    survivor(state, catalogue, idOrName) ??
    survivor(state, catalogue, firstId(catalogue, idOrName)) ??
    recordCalled(state, catalogue, idOrName)
  )
}

/** The id of `recordOf`, or the id that it will get once it is entered. */
export function idOf(state: Campaign, catalogue: Catalogue, idOrName: string): Id {
  return recordOf(state, catalogue, idOrName)?.id ?? firstId(catalogue, idOrName)
}

export function nameIn(state: Campaign, catalogue: Catalogue, idOrName: string): string {
  return recordOf(state, catalogue, idOrName)?.name ?? idOrName
}

/**
 * The name that the rules know a record by, which always leads back to it. It is the record's first
 * name, with the ending of its id if an earlier record had that name too. It is not for showing.
 */
export function ruleNameIn(state: Campaign, catalogue: Catalogue, idOrName: string): string {
  const record = recordOf(state, catalogue, idOrName)
  if (!record) return idOrName
  const name = record.firstName ?? record.name
  return name + record.id.slice(firstId(catalogue, name).length)
}

/** A record's id, and the ids of all that were merged into it. */
export function idsInHistory(state: Campaign, catalogue: Catalogue, id: Id): Set<Id> {
  const present = idOf(state, catalogue, id)
  const merged = [...state[catalogue].values()].filter(
    (record) => record.mergedInto && idOf(state, catalogue, record.id) === present,
  )
  return new Set([present, ...merged.map((record) => record.id)])
}

/** Lists the records that are neither merged nor removed, sorted by name. */
export function recordsIn<C extends Catalogue>(state: Campaign, catalogue: C): Shelves[C][] {
  return [...(state[catalogue] as Map<Id, Shelves[C]>).values()]
    .filter(({ mergedInto, removed }) => !mergedInto && !removed)
    .sort(byName)
}

/** The part of a state that gives names to ids, for a scratch state that must know the same names. */
export function cataloguesOf({
  goods,
  scores,
  roomKinds,
  players,
  names,
}: Campaign): Pick<Campaign, Catalogue | 'names'> {
  return { goods, scores, roomKinds, players, names }
}

/** A state that can also name what only another history of the campaign knew. */
export function withNamesOf(state: Campaign, other: Campaign): Campaign {
  const both = <T>(own: Map<Id, T>, theirs: Map<Id, T>): Map<Id, T> => new Map([...theirs, ...own])
  const holders = new Map<Id, Former>()
  for (const { id, name } of other.stores.values()) holders.set(id, { name })
  for (const { id, name, player } of other.characters.values())
    holders.set(id, { name, player, isCharacter: true })
  return {
    ...state,
    goods: both(state.goods, other.goods),
    scores: both(state.scores, other.scores),
    players: both(state.players, other.players),
    former: both(state.former, both(other.former, holders)),
  }
}
