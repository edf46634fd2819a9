/** The least of the values that this share of them does not exceed. It is Infinity if there are none. */
export function quantileOf(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort()
  return sorted[Math.max(0, Math.ceil(share * sorted.length - 1e-9) - 1)] ?? Infinity
}

/** The middle item by some measure, or the lower of the two in the middle. */
export function medianBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  return items.toSorted((a, b) => measure(a) - measure(b))[Math.floor((items.length - 1) / 2)]
}
