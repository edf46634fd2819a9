import { pick } from 'es-toolkit'
import type { Hour } from '../../calendar'
import { goalTitle, ordersOfGoal, type Budget } from '../../campaign/goal'
import type { Id } from '../../campaign/id'
import type { Money } from '../../campaign/money'
import { isRunning } from '../../campaign/order'
import { scenarioOf } from '../../engine/forecast/scenario'
import { whyStopped } from '../../engine/goals/budget'
import { figuresOf, type GoalFigures } from '../../engine/planning/figures'
import { rounds } from '../../engine/planning/planner'
import { GoalTrials } from '../../engine/planning/trials'
import type { Stages } from '../../finish'
import { foregroundDone } from '../foreground'
import type { GmReader } from '../reader'
import { staged, type Stage, type StageRequest } from '../staged'

export interface GoalRow {
  id: Id
  title: string
  quantity: number
  made: number
  spent: Money
  setbacks: number
  budget: Budget
  due?: Hour
  /** Why it waits for the GM, if it does. */
  stopped?: string
  /** Its budget, raised as far as it needs to go on. */
  leastBudget: Budget
  /** Its orders that are in a queue now, in the order in which they are done. */
  orders: { id: Id; character: Id; title: string; isRunning: boolean }[]
  /** How many of its steps have had an order and have none now. */
  stepsDone: number
  figures?: GoalFigures
}

interface Goals {
  goals: GoalRow[]
  isFinal: boolean
}

function* goalStages(reader: GmReader): Stages<Goals> {
  const { state } = reader
  const rows = [...state.goals.values()].map((goal): GoalRow => {
    const { setbacks, budget, steps } = goal
    const orders = ordersOfGoal(state, goal)
    return {
      ...pick(goal, ['id', 'quantity', 'made', 'spent', 'setbacks', 'budget', 'due']),
      title: goalTitle(state, goal),
      stopped: goal.stopped ? whyStopped(state, goal) : undefined,
      leastBudget: {
        money: goal.needed ?? budget.money,
        setbacks: Math.max(setbacks, budget.setbacks),
      },
      orders: orders.map((order) => ({
        id: order.id,
        character: order.character,
        title: order.title,
        isRunning: isRunning(order),
      })),
      stepsDone: steps.filter(({ given }) => given > 0).length - orders.length,
    }
  })
  const going = rows.filter(({ stopped }) => !stopped)
  yield { goals: rows, isFinal: going.length === 0 }
  const scenario = yield* scenarioOf(reader)
  const trials = new Map(going.map(({ id }) => [id, new GoalTrials(scenario, id)]))
  for (const round of [rounds.shortlist, rounds.figures]) {
    for (const one of trials.values()) yield* one.run(round)
    const goals = rows.map((row) => {
      const played = trials.get(row.id)
      return { ...row, figures: played && figuresOf(played) }
    })
    yield { goals, isFinal: round === rounds.figures }
  }
}

/** The goals under way, and then how each is likely to end. */
export function goals(reader: GmReader, args: StageRequest): Promise<Stage<Goals>> {
  return staged(reader, args, () => goalStages(reader), {
    giveWay: args.stage ? foregroundDone : undefined,
  })
}
