import type { Id } from './id'

// Writes to the state's indexes. Forks share their lists, so a list is copied before it is changed.

type Index = Map<Id, readonly Id[]>

const longList = 64

/** The long lists that an index has copied for itself since it was last forked. */
const unshared = new WeakMap<object, WeakSet<readonly Id[]>>()

/** From now on another index holds this one's lists too. */
export function share(index: object): void {
  unshared.delete(index)
}

// Copying a long list for each of its changes would make a large import quadratic.
function ownList(index: Index, ids: readonly Id[]): Id[] {
  if (ids.length < longList) return [...ids]
  const own = unshared.get(index) ?? new WeakSet()
  if (own.has(ids)) return ids as Id[]
  const copy = [...ids]
  unshared.set(index, own.add(copy))
  return copy
}

/** Adds an id to one of an index's lists, or takes it off. Copy a list before looping over changes. */
export function link(index: Index, key: Id, id: Id, present: boolean): void {
  const before = index.get(key)
  // Most lists hold one id.
  if (present && !before) return void index.set(key, [id])
  if (!present && before?.length === 1 && before[0] === id) return void index.delete(key)
  const ids = ownList(index, before ?? [])
  const at = present ? -1 : ids.indexOf(id)
  if (present) ids.push(id)
  else if (at >= 0) ids.splice(at, 1)
  if (ids.length > 0) index.set(key, ids)
  else index.delete(key)
}

/** Moves an id to just behind another in its list. */
export function placeBehind(index: Index, key: Id, id: Id, other: Id): void {
  const ids = ownList(index, index.get(key) ?? [])
  ids.splice(ids.lastIndexOf(id), 1)
  ids.splice(ids.lastIndexOf(other) + 1, 0, id)
  index.set(key, ids)
}
