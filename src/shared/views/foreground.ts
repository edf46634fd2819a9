let running: Promise<unknown> = Promise.resolve()

/** Marks work that a screen is waiting for. */
export function inForeground<T>(work: Promise<T>): Promise<T> {
  running = Promise.allSettled([running, work]).then(() => undefined)
  return work
}

/**
 * Resolves once no screen is waiting for anything. Background work awaits this before each step,
 * since a view reads many times, and each read would otherwise queue behind one of its steps.
 */
export function foregroundDone(): Promise<unknown> {
  return running
}
