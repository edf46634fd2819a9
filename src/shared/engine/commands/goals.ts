import { omit } from 'es-toolkit'
import { goalTitle, ordersOfGoal, type Goal, type GoalStep } from '../../campaign/goal'
import { goodOf } from '../../campaign/good'
import { hour, id, invalid, money, positive, values } from '../../campaign/inputs'
import { find } from '../../campaign/state'
import { termsSchema } from '../../campaign/terms'
import { accept } from '../../forms/describe'
import { rewriteValues } from '../../forms/references'
import type { JsonObject } from '../../json'
import { Refusal } from '../../refusal'
import { z } from '../../schema'
import type { Draft } from '../draft'
import { isPermanent } from '../forecast/order-history'
import { withUsage } from '../goals/demand'
import { endGoal, pursue } from '../goals/pursue'
import { checkedFields, lotKeysOf, StandIns } from '../planning/recipe-fields'
import { enteringNames } from '../references/enter'
import { command } from './command'
import { checkTakesOrders, takeOrderId } from './orders'

export const goalLimits = { steps: 60, quantity: 1000, setbacks: 10_000, goals: 200 } as const

const places = z.array(z.int().min(0)).max(goalLimits.steps)
export const goalQuantity = z.int().min(1).max(goalLimits.quantity)
export const budgetSchema = z.object({
  money: money.nullable(),
  setbacks: z.int().min(0).max(goalLimits.setbacks),
})

const stepSchema = z.object({
  character: id,
  activity: id,
  /** A recipe's form: see `engine/api/recipes.ts`. */
  input: values,
  helpers: z.array(id).default([]),
  each: positive,
  counts: id.optional(),
  needs: z.array(
    z.object({ thing: id, field: id.optional(), makers: places, isBought: z.boolean().optional() }),
  ),
})

const goalSchema = z.object({
  thing: id,
  quantity: goalQuantity,
  steps: z.array(stepSchema).min(1).max(goalLimits.steps),
  makers: places.min(1),
  budget: budgetSchema,
  /** Who gets the thing. Without it, its maker keeps it. */
  deliverTo: id.optional(),
  due: hour.optional(),
  /** Its orders go before the others in each queue. Otherwise they pass only work that never ends. */
  isUrgent: z.boolean().default(false),
})

export type GoalInput = z.input<typeof goalSchema>
type CheckedGoal = z.output<typeof goalSchema>

/** Who gets what each step makes. The steps must form a tree, with each after those that supply it. */
function recipientsOf({ steps, makers, deliverTo }: CheckedGoal): (string | undefined)[] {
  const recipients = new Map(makers.map((at) => [at, deliverTo]))
  let links = makers.length
  for (const [at, { needs, character }] of steps.entries()) {
    for (const maker of needs.flatMap((need) => need.makers)) {
      if (maker < at) recipients.set(maker, character)
      links++
    }
  }
  const isTree = links === steps.length && steps.every((_, at) => recipients.has(at))
  if (!isTree) throw new Refusal('goal/steps', 'Each step of a goal must supply one later step.')
  return steps.map((_, at) => recipients.get(at))
}

function acceptStep(
  draft: Draft,
  standIns: StandIns,
  given: CheckedGoal['steps'][number],
  recipient?: string,
): GoalStep {
  const { state, rulebook, calendar } = draft
  const character = draft.character(given.character)
  checkTakesOrders(character)
  const activity = rulebook.activityFor(state, character, given.activity)
  if (activity.atTable) throw new Refusal('order/at-table', 'That is done at once, not queued.')
  const { fields } = activity
  const filled = standIns.inputFor(fields, given.input as JsonObject)
  const form = accept(checkedFields(fields), filled, { state: standIns.state, calendar, character })
  const input = rewriteValues(fields, form, enteringNames(draft))
  const terms = termsSchema.parse({
    onFailure: 'retry',
    helpers: activity.helpers ? given.helpers.filter((one) => state.characters.has(one)) : [],
    ...(recipient && recipient !== character.id && { deliverTo: recipient }),
  })
  const { each, counts, needs } = given
  return {
    character: character.id,
    activity: activity.id,
    input: { ...input, ...Object.fromEntries(lotKeysOf(fields).map((key) => [key, ''])) },
    terms,
    each,
    ...(counts && { counts: idOrName(draft, counts) }),
    needs,
    given: 0,
  }
}

/** A good's id. One that has yet to be made keeps its name, so that its first stock enters it. */
function idOrName({ state }: Draft, thing: string): string {
  return goodOf(state, thing)?.id ?? thing
}

function save(draft: Draft, record: Goal): Goal {
  draft.emit({ type: 'saved', shelf: 'goals', record })
  return record
}

export const goalCommands = {
  'goal/add': command(goalSchema, (draft, given) => {
    if (draft.state.goals.size >= goalLimits.goals)
      throw new Refusal('goal/limit', `A campaign has at most ${goalLimits.goals} goals at once.`)
    const goalId = draft.newId()
    const recipients = recipientsOf(given)
    const standIns = new StandIns(draft.state)
    const steps = given.steps
      .map((step, at) => acceptStep(draft, standIns, step, recipients[at]))
      .map((step) => ({
        ...step,
        needs: step.needs.map((need) => ({ ...need, thing: idOrName(draft, need.thing) })),
      }))
      .map((step) => withUsage(draft, step))
    const goal = save(draft, {
      id: goalId,
      key: takeOrderId(draft, steps[given.makers[0] ?? 0]?.character ?? ''),
      thing: idOrName(draft, given.thing),
      quantity: given.quantity,
      steps,
      makers: given.makers,
      budget: given.budget,
      began: draft.now,
      ...(given.due !== undefined && { due: given.due }),
      made: 0,
      spent: 0,
      setbacks: 0,
      stopped: null,
    })
    pursue(draft, goal, {
      place(queue) {
        const endless = queue.findIndex(isPermanent)
        return given.isUrgent ? 0 : endless < 0 ? queue.length : endless
      },
    })
    return `Work toward ${goalTitle(draft.state, goal)}`
  }),

  /** A goal that had run out of budget goes on. */
  'goal/edit': command(
    z.object({ id, quantity: goalQuantity, budget: budgetSchema }),
    (draft, input) => {
      const before = find(draft.state.goals, input.id, 'goal')
      if (input.budget.setbacks < before.setbacks)
        throw invalid({ 'budget.setbacks': `It has already had ${before.setbacks}.` })
      if ((input.budget.money ?? Infinity) < before.spent)
        throw invalid({ 'budget.money': 'It has already spent more than that.' })
      const goal = save(draft, { ...omit(before, ['needed']), ...input, stopped: null })
      for (const order of before.stopped ? ordersOfGoal(draft.state, goal) : [])
        draft.emit({ type: 'order', id: order.id, changes: { paused: false } })
      return `Edit the goal ${goalTitle(draft.state, goal)}`
    },
  ),

  'goal/cancel': command(z.object({ id }), (draft, input) => {
    const goal = find(draft.state.goals, input.id, 'goal')
    endGoal(draft, goal)
    return `Cancel the goal ${goalTitle(draft.state, goal)}`
  }),
}
