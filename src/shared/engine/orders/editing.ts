import { cloneDeepWith, isEqual, omit } from 'es-toolkit'
import type { ActiveOrder, Order, Work } from '../../campaign/order'
import { find } from '../../campaign/state'
import type { Step, StepResult } from '../../campaign/step'
import { drive } from '../../dice/procedure'
import type { Field, Fields } from '../../forms/fields'
import { namesIn, rewriteValues } from '../../forms/references'
import { applyPatch, patchBetween, sameJson, type JsonObject } from '../../json'
import type { Plan } from '../api/activity'
import type { Draft } from '../draft'
import type { Game } from '../rulebook'
import { nameOfResult } from './asking'
import { planFor } from './assess'
import type { Intent } from './context'
import { abandon, putBack, suspend } from './interrupt'
import { endOrder, hasRunItsCount } from './repeat'
import { procedureOf } from './turn'

/** A form's values in some kinds of field, with those in its rows. */
function valuesIn(
  fields: Fields,
  values: JsonObject,
  isWanted: (field: Field) => boolean,
): unknown[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    const value = values[key]
    if (field.kind !== 'list') return isWanted(field) ? [value] : []
    const rows = Array.isArray(value) ? (value as JsonObject[]) : []
    return rows.flatMap((row) => valuesIn(field.of, row, isWanted))
  })
}

function plansOf({ state, rulebook }: Game, order: Order, edited: Intent): [Plan, Plan] {
  const character = find(state.characters, order.character, 'character')
  return [planFor(state, rulebook, character, order), planFor(state, rulebook, character, edited)]
}

/** What an attempt uses up or sets aside. */
function inputsOf({ needs = [], cost }: Plan): unknown {
  return [needs.map((need) => ({ ...need, name: '' })), cost]
}

/**
 * Whether an edit changes the work itself, so that an attempt under way must begin afresh. Names do
 * not, and nor does anything that only its rolls or its end will read.
 */
function restartsAttempt(game: Game, order: Order, edited: Intent): boolean {
  if (order.activity !== edited.activity) return true
  const { fields } = game.rulebook.activity(game.state, order.activity)
  const differsIn = (isWanted: (field: Field) => boolean): boolean =>
    !sameJson(valuesIn(fields, order.input, isWanted), valuesIn(fields, edited.input, isWanted))
  if (differsIn(({ kind }) => kind === 'pick' || kind === 'picks')) return true
  const isOnlyRenamed = !differsIn(({ kind }) => kind !== 'text')
  // A step that was rolled at its start has already read the form.
  if (order.work?.sealed && !isOnlyRenamed) return true

  const blank = (value: unknown): unknown => (typeof value === 'string' ? '' : undefined)
  const withoutNames = (step: Step): Step => ({
    ...step,
    label: '',
    ...(step.isOpenEnded && { goal: 0, counts: 'day' }),
    data: isOnlyRenamed ? cloneDeepWith(step.data, blank) : step.data,
  })
  const workOf = (plan: Plan, { terms }: Intent): unknown => [
    plan.steps.map(withoutNames),
    inputsOf(plan),
    plan.room,
    terms.helpers,
    terms.headStart,
  ]
  const [before, after] = plansOf(game, order, edited)
  return !sameJson(workOf(before, order), workOf(after, edited))
}

/** Makes the same change to `kept` as turned `before` into `after`. */
function following<T extends object>(kept: T, before?: T, after?: T): T {
  return before && after ? (applyPatch(kept, patchBetween(before, after)) as T) : kept
}

/** The names that an edit changes in what the attempt planned, and in a result that it has sealed. */
function renamedWork(draft: Draft, order: ActiveOrder, edited: Intent): Partial<Work> {
  const { work } = order
  const [before, after] = plansOf(draft, order, edited)
  const steps = work.steps.map((step, at) => following(step, before.steps[at], after.steps[at]))
  const changes: Partial<Work> = sameJson(steps, work.steps) ? {} : { steps }
  if (!work.sealed) return changes

  const { result: sealed, rolls } = work.sealed
  const resultOf = (one: ActiveOrder): StepResult | undefined => {
    const run = drive(procedureOf(draft, one)(), (_, at) => rolls[at]?.answer)
    return run.done && nameOfResult(run.value) === nameOfResult(sealed) ? run.value : undefined
  }
  const renamed = { ...order, input: edited.input, work: { ...work, steps } }
  const result = following(sealed, resultOf(order), resultOf(renamed))
  return sameJson(result, sealed) ? changes : { ...changes, sealed: { result, rolls } }
}

/** Work that was entered with its inputs already spent holds none, and must not be charged on a restart. */
function keepingSpent(game: Game, order: ActiveOrder, edited: Intent): Intent['terms'] {
  const [before, after] = plansOf(game, order, edited)
  const usesSomething = !!before.cost || !!before.needs?.some(({ keep }) => !keep)
  const wasSpent = usesSomething && order.work.held.every(({ use }) => use !== 'task')
  if (!wasSpent || !sameJson(inputsOf(before), inputsOf(after))) return edited.terms
  return {
    ...edited.terms,
    headStart: edited.terms.headStart ?? { step: 0, points: 0, hours: 0, inputsSpent: true },
  }
}

/**
 * Changes a queued order, and keeps as much of its work as still applies. With `afresh`, the work
 * under way is dropped whatever was changed: a migrated edit asks for that where format 1 did it.
 */
export function editOrder(
  draft: Draft,
  order: Order,
  edited: Intent & { title: string },
  afresh = false,
): void {
  const { id, work } = order
  const changes = omit(edited, ['id'])
  if (afresh) abandon(draft, order)
  else if (work && restartsAttempt(draft, order, edited)) {
    changes.terms = keepingSpent(draft, { ...order, work }, edited)
    putBack(draft, order)
  } else if (work) {
    const renamed = renamedWork(draft, { ...order, work }, edited)
    if (Object.keys(renamed).length > 0) draft.emit({ type: 'work', order: id, changes: renamed })
    if (order.terms.room !== edited.terms.room) suspend(draft, order, 'It changed rooms.')
  }
  draft.emit({ type: 'order', id, changes })

  const now = find(draft.state.orders, id, 'order')
  const { kind } = now.terms.repeat
  // A standing order that is changed to "once" still finishes the attempt that it has begun.
  const mayEnd = kind === 'times' || (kind === 'once' && !work)
  if (mayEnd && hasRunItsCount(now)) endOrder(draft, id)
}

/** Whether a form came back as it was opened, with ids or with the names that it showed for them. */
export function isInputKept({ state, rulebook }: Game, order: Order, given: unknown): boolean {
  const { fields } = rulebook.activity(state, order.activity)
  return (
    isEqual(order.input, given) ||
    isEqual(rewriteValues(fields, order.input, namesIn(state)), given)
  )
}
