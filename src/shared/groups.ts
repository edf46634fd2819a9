import { groupBy } from 'es-toolkit'

/** Items in groups that share a key. The type says that no group is empty. */
export function groupsOf<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  return Object.values(groupBy(items, keyOf)) as [T, ...T[]][]
}
