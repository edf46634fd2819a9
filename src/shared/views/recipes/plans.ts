import { idOf } from '../../campaign/catalogue'
import { totalOf } from '../../campaign/holdings'
import { parseInput } from '../../campaign/inputs'
import { thingName } from '../../campaign/things'
import type { GoalInput } from '../../engine/commands/goals'
import { checkedDesign } from '../../engine/planning/design'
import type { GoalFigures } from '../../engine/planning/figures'
import { planning } from '../../engine/planning/planner'
import type { PlannerQuestion } from '../../engine/planning/questions'
import type { Virtue } from '../../engine/planning/ranking'
import { wishSchema, type Wish } from '../../engine/planning/wish'
import type { Game } from '../../engine/rulebook'
import type { Stages } from '../../finish'
import { playableForPlayers } from '../players/playable'
import type { GmReader } from '../reader'
import { staged, type Stage, type StageRequest } from '../staged'
import { answerFor } from './answer'
import { missingOf, similarName, type Missing } from './missing'
import { treeOf, type StepNode } from './plan-tree'
import { sellersOf, type Seller } from './sellers'

export interface PlanView {
  virtues: Virtue[]
  /** The game by whose rules the thing is made. */
  rules: string
  tree: StepNode[]
  figures: GoalFigures
  goal: GoalInput
  /** Lines to paste to the player. */
  answer: string[]
}

export interface Plans {
  /** What the wish was taken to mean, and how much of it the table already holds. */
  name: string
  quantity: number
  held: number
  plans: PlanView[]
  /** Where it could simply be bought. */
  sellers: Seller[]
  questions: PlannerQuestion[]
  missing: Missing[]
  /** A known name that an unknown one may be a slip for. */
  similar?: string
  /** Where there is no plan, the steps of the nearest to one. */
  nearest: StepNode[]
  isFinal: boolean
}

export function* plansFor(game: Game, given: Wish): Stages<Plans> {
  const { rulebook } = game
  const wish = parseInput(wishSchema, given)
  const known = playableForPlayers(game)
  const design = wish.design && checkedDesign(known, wish.design)
  for (const planned of planning({ real: game, known }, { ...wish, design })) {
    if (!planned) {
      yield
      continue
    }
    const { state } = known
    const good = idOf(state, 'goods', planned.thing)
    yield {
      name: thingName(state, planned.thing),
      quantity: planned.quantity,
      held: totalOf([...state.lots.values()].filter((lot) => lot.good === good)),
      plans: planned.plans.map((plan) => ({
        virtues: plan.virtues,
        rules: rulebook.ruleSetOf(plan.source.makers[0]?.task.recipe.activity.id ?? '').name,
        tree: treeOf(known, plan.source, plan.figures.tries),
        figures: plan.figures,
        goal: plan.goal,
        answer: answerFor(known, plan),
      })),
      sellers: sellersOf(state, planned.thing),
      questions: planned.questions,
      missing: missingOf(state, planned),
      similar: similarName(state, planned.thing),
      nearest: planned.nearest ? treeOf(known, planned.nearest.source) : [],
      isFinal: planned.isFinal,
    }
  }
}

/** The plans for a wish, with ever surer figures. */
export function plans(
  reader: GmReader,
  args: { wish: Wish } & StageRequest,
): Promise<Stage<Plans>> {
  return staged(reader, args, () => plansFor(reader, args.wish))
}
