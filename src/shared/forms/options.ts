import type { Option } from './fields'

/** Options that are each shown as their own value. */
export function plainOptions(values: readonly string[]): Option<string>[] {
  return values.map((value) => ({ value, label: value }))
}

/** An option for each key of a record, shown as the label under that key. */
export function labelledOptions<Key extends string>(
  labels: Readonly<Record<Key, string>>,
): Option<Key>[] {
  return (Object.keys(labels) as Key[]).map((value) => ({ value, label: labels[value] }))
}
