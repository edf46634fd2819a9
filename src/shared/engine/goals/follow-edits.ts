import { orderOfStep, type Goal, type GoalStep } from '../../campaign/goal'
import type { Campaign } from '../../campaign/state'
import type { Draft } from '../draft'
import { endOrder, recordGivingUp } from '../orders/repeat'
import { withUsage } from './demand'
import { pursue } from './pursue'
import { makesSomethingElse } from './step-products'

function followed(draft: Draft, before: Campaign, goal: Goal): Goal {
  const { state, rulebook } = draft
  const steps = goal.steps.map((step, at): GoalStep => {
    const [was, is] = [orderOfStep(before, goal, at), orderOfStep(state, goal, at)]
    if (!rulebook.findActivity(state, step.activity))
      return { ...step, activity: '', input: {}, isDropped: true }
    if (was && !is) return { ...step, isDropped: true }
    if (!was || !is || was === is) return step
    // The goal finds the lots afresh each time.
    const lots = step.needs.flatMap(({ field }) => (field ? [[field, '']] : []))
    const input = { ...is.input, ...Object.fromEntries(lots) }
    return { ...step, input, terms: { ...is.terms, repeat: step.terms.repeat } }
  })
  return { ...goal, steps: steps.map((step) => withUsage(draft, step)) }
}

/** A step whose activity was rewritten to make something else would be done for ever, so it is dropped. */
function dropStrayedSteps(draft: Draft, before: Campaign, goal: Goal): void {
  const { state, rulebook } = draft
  const steps = goal.steps.map((step, at): GoalStep => {
    const [was, is] = [before, state].map((one) => rulebook.findActivity(one, step.activity))
    if (step.isDropped || was === is || !makesSomethingElse(draft, goal, at)) return step
    const order = orderOfStep(state, goal, at)
    if (order) {
      recordGivingUp(draft, order, 'It no longer makes what its goal needs.')
      endOrder(draft, order.id)
    }
    return { ...step, isDropped: true }
  })
  if (steps.some((step, at) => step !== goal.steps[at]))
    draft.emit({ type: 'saved', shelf: 'goals', record: { ...goal, steps } })
}

/**
 * Runs after each command that leaves the clock alone. An edit to a goal's order holds for its
 * later orders too, and a cancelled one is not given again.
 */
export function followEdits(draft: Draft, before: Campaign): void {
  for (const goal of [...draft.state.goals.values()]) {
    const record = followed(draft, before, goal)
    draft.saveIfChanged('goals', record)
    if (before.goals.has(goal.id)) dropStrayedSteps(draft, before, record)
  }
  for (const goal of [...draft.state.goals.values()]) pursue(draft, goal)
}
