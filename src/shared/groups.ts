/** Items by their keys. Groups keep the order of their first items, whatever the keys look like. */
export function groupedBy<T, Key>(
  items: Iterable<T>,
  keyOf: (item: T) => Key,
): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** Items in groups that share a key. The type says that no group is empty. */
export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => unknown): [T, ...T[]][] {
  return [...groupedBy(items, keyOf).values()]
}
