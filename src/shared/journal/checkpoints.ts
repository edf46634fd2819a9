import { minBy } from 'es-toolkit'
import type { Checkpoint } from './archive'

const mostCheckpoints = 24

/** Which checkpoints to keep, of ids in rising order: close together lately, far apart long ago. */
export function keptCheckpoints(ids: readonly number[]): number[] {
  const kept: number[] = []
  for (const newest of ids) {
    kept.push(newest)
    if (kept.length <= mostCheckpoints) continue
    const candidates = kept.slice(0, -1).map((id, at) => {
      const gapLeft = (kept[at + 1] ?? newest) - (kept[at - 1] ?? 0)
      return { at, loss: gapLeft / (newest - id) }
    })
    kept.splice(minBy(candidates, ({ loss }) => loss)?.at ?? 0, 1)
  }
  return kept
}

/** Adds a newer checkpoint to some, and drops any that is then no longer to be kept. */
export function withCheckpoint(taken: readonly Checkpoint[], newest: Checkpoint): Checkpoint[] {
  const all = [...taken, newest]
  const kept = keptCheckpoints(all.map(({ commit }) => commit))
  return all.filter(({ commit }) => kept.includes(commit))
}
