/** How an effect or a rule changes a number, in the order in which Foundry applies them. */
const MODES = new Map<string, [priority: number, apply: (now: number, by: number) => number]>([
  ['multiply', [10, (now, by) => now * by]],
  ['add', [20, (now, by) => now + by]],
  ['subtract', [20, (now, by) => now - by]],
  ['downgrade', [30, Math.min]],
  ['upgrade', [40, Math.max]],
  ['override', [50, (_, by) => by]],
])

export function priorityOf(mode: string): number {
  return MODES.get(mode)?.[0] ?? 0
}

/** The changed number, or undefined if the mode or the amount is not understood. */
export function applyMode(now: number, mode: string, by: number | undefined): number | undefined {
  const result = by === undefined ? undefined : MODES.get(mode)?.[1](now, by)
  return result !== undefined && Math.abs(result) <= 1000 ? result : undefined
}
