import { sumBy } from 'es-toolkit'
import type { StepResult } from '../../campaign/step'
import type { Branch } from '../../dice/branches'
import type { Weighted } from '../../dice/dice'
import type { Pausing } from '../../finish'
import type { JsonObject } from '../../json'

/** All that a turn depends on, in a step whose turns differ. */
interface TurnState {
  points: number
  memo: JsonObject
}

interface Followed {
  /** Each way in which the step can end, with its whole chance. */
  endings: Branch<StepResult>[]
  /** The chance of ending on each turn. */
  turns: Weighted<number>[]
  /** The chance that it had not ended when the following stopped. */
  unfinished: number
  meanGain: number
  /** There were too many states to follow them all. */
  isEstimate: boolean
}

interface Node extends TurnState {
  moves?: { to: Node | Branch<StepResult>; chance: number; gain: number }[]
}

const negligible = 1e-12
// Past the first bounds only a sample is followed. The second are for work that never ends.
const exactUpTo = { branches: 40_000, moves: 1_000_000 }
const most = { branches: 400_000, moves: 3_000_000 }
const sampleSize = 48
const goldenRatio = (1 + Math.sqrt(5)) / 2

/** Picks a few states at even steps through the running total of their chances, so their spread is kept. */
function sampleOf(chances: Map<Node, number>, turn: number): Map<Node, number> {
  const sorted = [...chances].sort(([a], [b]) => a.points - b.points)
  const share = sumBy(sorted, ([, chance]) => chance) / sampleSize
  const sample = new Map<Node, number>()
  let reached = (turn * goldenRatio) % 1
  for (const [node, chance] of sorted) {
    const before = reached
    reached += chance / share
    const picks = Math.floor(reached) - Math.floor(before)
    if (picks > 0) sample.set(node, picks * share)
  }
  return sample
}

/** Follows a step through every state that it can reach, resolving each only once. */
export function* followTurns(
  start: TurnState,
  branchesFrom: (state: TurnState) => Pausing<Branch<StepResult>[]>,
): Pausing<Followed> {
  const nodes = new Map<string, Node>()
  const endings: Branch<StepResult>[] = []
  const done = { branches: 0, moves: 0, turns: 0, gain: 0 }

  const movesFrom = (node: Node, branches: Branch<StepResult>[]): NonNullable<Node['moves']> =>
    branches.map((branch) => {
      const { next, points = node.points, memo } = branch.value
      const move = { chance: branch.chance, gain: points - node.points }
      done.branches++
      if (next !== 'again') {
        const ending = { ...branch, chance: 0 }
        endings.push(ending)
        return { ...move, to: ending }
      }
      const state = { points, memo: { ...node.memo, ...memo } }
      const key = JSON.stringify(state)
      const to = nodes.get(key) ?? state
      nodes.set(key, to)
      return { ...move, to }
    })

  const turns: Weighted<number>[] = []
  let chances = new Map<Node, number>([[{ ...start }, 1]])
  let unfinished = 1
  let isEstimate = false
  for (
    let turn = 1;
    chances.size > 0 && done.branches < most.branches && done.moves < most.moves;
    turn++
  ) {
    const next = new Map<Node, number>()
    let ended = 0
    for (const [node, here] of chances) {
      if (here < negligible) continue
      done.turns += here
      node.moves ??= movesFrom(node, yield* branchesFrom(node))
      for (const { to, chance, gain } of node.moves) {
        done.moves++
        done.gain += here * chance * gain
        if ('value' in to) {
          to.chance += here * chance
          ended += here * chance
        } else next.set(to, (next.get(to) ?? 0) + here * chance)
      }
    }
    yield
    if (ended > 0) turns.push({ value: turn, chance: ended })
    unfinished -= ended
    const isCostly = done.branches > exactUpTo.branches || done.moves > exactUpTo.moves
    const isTooMany = isCostly && next.size > sampleSize
    isEstimate ||= isTooMany
    chances = isTooMany ? sampleOf(next, turn) : next
  }
  return {
    endings,
    turns,
    unfinished: unfinished < 1e-7 ? 0 : unfinished,
    isEstimate,
    meanGain: done.gain / done.turns,
  }
}
