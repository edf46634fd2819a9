import { meanBy, uniq } from 'es-toolkit'
import type { Hour } from '../../calendar'
import type { Money } from '../../campaign/money'
import { existing } from '../../campaign/state'
import { quantileOf } from '../forecast/statistics'
import type { GoalObstacle } from './obstacle'
import type { GoalTrials } from './trials'

/** What a goal's trials come to. */
export interface GoalFigures {
  runs: number
  isCertain: boolean
  /** The chance that it is reached, and that it is reached with no secret flaw. */
  reached: number
  sound: number
  /** Of the futures in which it is reached, half end by `usual` and nine in ten by `badLuck`. */
  finish: { usual: Hour; badLuck: Hour } | null
  cost: { usual: Money; badLuck: Money }
  /** The chance that it is reached by its due date, if it has one. */
  onTime?: number
  /** The mean number of attempts at each step, in the futures in which it is reached. */
  tries: number[]
  /** The likeliest comes first. */
  risks: { label: string; chance: number; isSecret: boolean }[]
}

/** A rule's words change with how far it is from being met, but it is one risk. */
function isSameRule({ check }: GoalObstacle, { check: other }: GoalObstacle): boolean {
  return check?.cause === 'rule' && check.id === other?.id
}

export function figuresOf({ trials, isCertain, scenario, goal }: GoalTrials): GoalFigures {
  const { steps, due } = existing(scenario.state.goals, goal)
  const reached = trials.filter(({ finish }) => finish < Infinity)
  const telling = reached.length > 0 ? reached : trials
  const obstacles = trials.flatMap(({ obstacle }) => obstacle ?? [])
  const spread = (values: number[]): GoalFigures['cost'] => ({
    usual: quantileOf(values, 0.5),
    badLuck: quantileOf(values, 0.9),
  })
  const risksOf = (labels: string[], isSecret: boolean): GoalFigures['risks'] =>
    uniq(labels).map((label) => ({
      label,
      chance: labels.filter((one) => one === label).length / trials.length,
      isSecret,
    }))
  return {
    runs: trials.length,
    isCertain,
    reached: reached.length / trials.length,
    sound: reached.filter(({ flaw }) => !flaw).length / trials.length,
    finish: reached.length > 0 ? spread(reached.map(({ finish }) => finish)) : null,
    cost: spread(telling.map(({ spent }) => spent)),
    ...(due !== undefined && { onTime: meanBy(trials, ({ finish }) => Number(finish <= due)) }),
    tries: steps.map((_, at) => meanBy(telling, ({ tries }) => tries[at] ?? 0)),
    risks: [
      ...risksOf(
        reached.flatMap(({ flaw }) => flaw ?? []),
        true,
      ),
      ...risksOf(
        obstacles.map((one) => (obstacles.find((other) => isSameRule(one, other)) ?? one).label),
        false,
      ),
    ].sort((a, b) => b.chance - a.chance),
  }
}
