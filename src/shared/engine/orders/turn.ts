import { omit } from 'es-toolkit'
import type { Answered, Entry, Outcome } from '../../campaign/entry'
import type { Id } from '../../campaign/id'
import { isRunning, stepOf, type ActiveOrder, type Order, type Work } from '../../campaign/order'
import { isPaidByTurn, type StepResult } from '../../campaign/step'
import { read } from '../../forms/read'
import type { Draft } from '../draft'
import { tellCosts } from '../stock/bookkeeping'
import { useUp } from '../stock/holds'
import { spoilReleased } from '../stock/spoilage'
import { madeIn, makePurchases, sellSurplus } from '../trade/order-trade'
import { withPurchases } from '../trade/purchases'
import { ask, type Asked, type Turn } from './asking'
import { assessUpkeep } from './assess'
import { dueFor, firstDue } from './begin'
import { contextOf, stepContextOf } from './context'
import { applyEffects, type Origin } from './effects'
import { closeSpan, suspend } from './interrupt'
import { overrideNote } from './overrides'
import { isClear } from './prerequisites'
import { concludeAttempt, endAttempt } from './repeat'

function activeOrder(draft: Draft, id: Id): ActiveOrder | undefined {
  const order = draft.state.orders.get(id)
  return order?.work ? (order as ActiveOrder) : undefined
}

function stepKey({ id, attempts, work }: ActiveOrder): string {
  return `${id}#${attempts}.${work.step}`
}

/** Whether a roll's key belongs to a turn of this order that has yet to be rolled. */
export function isAhead({ id, attempts, work }: Order, key: string): boolean {
  if (!key.startsWith(`${id}#`)) return false
  const [attempt = 0, step = 0, turn = 0] = key
    .slice(id.length + 1)
    .split('.')
    .map(Number)
  if (!work) return attempt > attempts
  const lead = attempt - attempts || step - work.step || turn - work.turn
  if (lead !== 0) return lead > 0
  return !work.sealed && !work.asking?.answers.some((answer) => answer.key === key)
}

function originOf({ character, title, id, terms }: Order): Origin {
  return { character, title, order: id, deliverTo: terms.deliverTo }
}

/** Sets the next turn's wages aside, or suspends the work until they can be paid. */
function payNextTurn(draft: Draft, id: Id): void {
  const order = activeOrder(draft, id)
  if (!order || !isRunning(order) || !isPaidByTurn(stepOf(order.work))) return
  const { character, terms, work } = order
  let upkeep = assessUpkeep(draft.state, character, terms, stepOf(work), 'unmet')
  const { purchases } = withPurchases(draft.state, character, terms, upkeep)
  if (purchases) {
    makePurchases(draft, order, purchases)
    upkeep = assessUpkeep(draft.state, character, terms, stepOf(work), 'unmet')
  }
  if (!isClear(upkeep)) return suspend(draft, order, 'It could not be paid for.')
  draft.emit({ type: 'work', order: id, changes: { held: [...order.work.held, ...upkeep.holds] } })
}

/** Moves the work on to its next turn or step. */
function carryOn(draft: Draft, order: ActiveOrder, result: StepResult, rolls: Answered[]): void {
  const { work, id } = order
  const isActive = work.since !== null
  const changes: Partial<Work> = {}
  if (work.asking) changes.asking = null
  if (work.sealed) changes.sealed = null
  if (work.left !== null) changes.left = null
  if (result.memo) changes.memo = { ...work.memo, ...result.memo }
  if (isPaidByTurn(stepOf(work))) changes.held = work.held.filter((hold) => hold.use !== 'turn')
  if (result.next === 'again') {
    const due = isActive ? firstDue(draft.state, stepOf(work)) : null
    draft.emit({ type: 'turn', order: id, points: result.points ?? work.points, due, rolls })
  } else {
    closeSpan(draft, order)
    const step = work.step + 1
    const due = isActive ? firstDue(draft.state, stepOf({ ...work, step })) : null
    const since = isActive ? draft.now : null
    Object.assign(changes, { step, turn: 0, points: 0, stepBegan: draft.now, since, due })
  }
  if (Object.keys(changes).length > 0) draft.emit({ type: 'work', order: id, changes })
}

/** The journal line of a turn's outcome, without what it changed. */
function entryFor(
  { state, options }: Draft,
  id: Id,
  order: ActiveOrder,
  outcome: Outcome,
  result: StepResult,
  rolls: Answered[],
): Entry {
  const { work } = order
  const entry: Entry = Object.assign({ id, character: order.character, order: order.id }, outcome)
  if (options.skipsJournal) return entry
  const override = overrideNote(state, order.terms, rolls)
  if (rolls.length > 0) entry.rolls = rolls
  if (override) entry.override = override
  if (work.turn > 0 && result.next !== 'again') {
    entry.turns = { count: work.turn + 1, since: work.stepBegan, key: stepKey(order) }
  }
  return entry
}

function applyResult(
  draft: Draft,
  order: ActiveOrder,
  result: StepResult,
  rolls: Answered[],
): void {
  const { work, id, title } = order
  const isLast = result.next === 'on' && work.step === work.steps.length - 1
  const ends = isLast || result.next === 'done' || result.next === 'failed'
  const succeeded = ends && result.next !== 'failed'
  const key = `${stepKey(order)}.${work.turn}`
  draft.within(key)
  if (ends) endAttempt(draft, order, succeeded)
  else carryOn(draft, order, result, rolls)

  const letGo = ends ? work.held : work.held.filter((hold) => hold.use === 'turn')
  let made: Id | undefined
  let forSale: Map<Id, number> | undefined
  const changes = draft.changesOf(() => {
    useUp(draft, letGo, title)
    made = applyEffects(draft, originOf(order), result.effects ?? [])
    if (order.terms.sell) forSale = madeIn(draft.untold, succeeded)
  })
  // An order that works on a lot, and makes none, has that lot as its product.
  const product = succeeded
    ? (made ?? work.held.find((hold) => hold.use === 'keep')?.lot)
    : undefined
  const isNewProduct = product !== undefined && product !== order.product
  if (result.outcome) {
    const entry = entryFor(draft, `${key} outcome`, order, result.outcome, result, rolls)
    if (changes.length > 0) entry.changes = changes
    if (isNewProduct) entry.product = product
    if (!ends) entry.interim = true
    draft.emit({ type: 'entry', entry })
  } else {
    if (result.next !== 'again' && rolls.length > 0) draft.emit({ type: 'rolls', order: id, rolls })
    if (isNewProduct) draft.emit({ type: 'order', id, changes: { product } })
    tellCosts(draft, order, `${key} costs`, changes)
  }
  if (forSale) sellSurplus(draft, order, forSale, key)
  spoilReleased(draft, letGo)
  if (ends) concludeAttempt(draft, id, succeeded)
  else payNextTurn(draft, id)
}

/** Pays what a result owes. If it cannot be paid, the result is kept, and the work waits for it as for a wage. */
function applyOnceAffordable(
  draft: Draft,
  order: ActiveOrder,
  { balance: wage = 0, ...result }: StepResult,
  rolls: Answered[],
): void {
  const { work, id, title, character, terms } = order
  const owing = { ...omit(stepOf(work), ['upkeep']), wage, isOwing: true as const }
  if (isClear(assessUpkeep(draft.state, character, terms, owing, 'unmet'))) {
    const effects = [
      { type: 'pay', amount: wage, reason: title } as const,
      ...(result.effects ?? []),
    ]
    return applyResult(draft, order, { ...result, effects }, rolls)
  }
  const steps = work.steps.with(work.step, owing)
  draft.emit({ type: 'work', order: id, changes: { steps } })
  applyResult(draft, { ...order, work: { ...work, steps } }, { next: 'again' }, [])
  draft.emit({ type: 'work', order: id, changes: { sealed: { result, rolls }, left: 0 } })
}

/** Keeps the result of a step that is rolled at its start, which then runs for as long as that says. */
function seal(draft: Draft, order: ActiveOrder, result: StepResult, rolls: Answered[]): void {
  const { work, id } = order
  const step = stepOf(work)
  const hours = Math.max(1, (result.hours ?? step.hours) + Math.min(0, work.left ?? 0))
  const timing = work.since === null ? { left: hours } : { due: dueFor(draft.state, step, hours) }
  const changes = { sealed: { result, rolls }, asking: null, left: null, ...timing }
  draft.emit({ type: 'work', order: id, changes })
  const key = `${stepKey(order)}.${work.turn} start`
  draft.within(key)
  const paid = draft.changesOf(() => applyEffects(draft, originOf(order), result.atOnce ?? []))
  tellCosts(draft, order, `${key} costs`, paid)
}

/** Gives the procedure that resolves an order's present turn, afresh on each call. */
export function procedureOf(draft: Draft, order: ActiveOrder): Turn['start'] {
  const { work, terms } = order
  const character = draft.character(order.character)
  const activity = draft.rulebook.activity(draft.state, order.activity, work.revision)
  const input = read(activity.fields, order.input)
  const context = stepContextOf(contextOf(draft.state, character, terms), work)
  return () => activity.resolve(input, context)
}

/** Rolls the present turn, and does nothing about the result. */
function rollTurn(draft: Draft, order: ActiveOrder): Asked {
  const { work, terms } = order
  return ask(draft, {
    character: draft.character(order.character),
    key: `${stepKey(order)}.${work.turn}`,
    start: procedureOf(draft, order),
    earlier: work.asking?.answers,
    forced: terms.overrides?.results[work.step],
  })
}

/** Rolls the present turn and acts on the result, or leaves it waiting for an answer. */
export function resolveTurn(draft: Draft, id: Id): void {
  const order = activeOrder(draft, id)
  if (!order) return
  const { work } = order
  if (work.sealed) return applyResult(draft, order, work.sealed.result, [...work.sealed.rolls])

  const { result, open, rolls } = rollTurn(draft, order)
  if (result?.balance) return applyOnceAffordable(draft, order, result, rolls)
  if (result && stepOf(work).resolvesAtStart) return seal(draft, order, result, rolls)
  if (result) return applyResult(draft, order, result, rolls)

  const asked = work.asking?.open
  const isSame = asked?.key === open.key
  if (isSame && (asked.deferred || !open.deferred)) return
  // Suspended work cannot hold the clock, so whatever it goes on to ask is put off too.
  const deferred = open.deferred || !isRunning(order)
  const asking = { open: { ...open, deferred, at: isSame ? asked.at : open.at }, answers: rolls }
  draft.emit({ type: 'work', order: id, changes: { asking } })
  if (open.deferred) suspend(draft, order, 'Its roll was put off.')
}
