import { omit } from 'es-toolkit'
import type { Outcome } from '../../campaign/entry'
import { goodName, type NamedLot } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import type { Effect, StepResult } from '../../campaign/step'
import type { Procedure } from '../../dice/procedure'
import type { StepContext } from '../../engine/api/activity'
import { madeFrom } from '../../engine/api/items'
import { sameJson } from '../../json'
import { formatNumber } from '../../words'
import { itemAfter, type Link } from './chain'
import { itemOf, likePowerIn, magicOf, saveItem, shapeOf, withCharges, type Item } from './item'
import { valueAt, rankName } from './ladder'
import { labelOf, powerClasses } from './powers'
import { rankIn, realms, sheetOf } from './sheet'
import { figuredRank, rollAgainst, skillModifier, workTurn, type Task } from './task'

type ChainContext = StepContext<Link>

/** Holds what one turn came to, and the item after it. */
type Turn = Pick<StepResult, 'next' | 'points' | 'outcome'> & { item: Item }

function* checkTurn(
  link: Extract<Link, { does: 'check' }>,
  item: Item,
  name: string,
  context: ChainContext,
): Procedure<Turn> {
  const { character } = context
  const power = labelOf(link.power)
  const target = figuredRank(
    context,
    `${link.key} check`,
    `Check for ${power}: difficulty`,
    link.difficulty,
  )
  const modifiers = [skillModifier(context, 'Magic', 'check skill')]
  const { passed, detail } = yield* rollAgainst(`Magic check to add ${power}`, modifiers, target)
  if (passed) {
    const title = `Found room in ${name} for ${power}`
    return {
      item,
      next: 'on',
      outcome: { name: 'Passed', tone: 'success', title, detail, routine: true },
    }
  }
  const magic = rankIn(character, 'Magic')
  const others = item.barred.filter(({ id }) => id !== character.id)
  return {
    item: { ...item, barred: [...others, { id: character.id, name: character.name, magic }] },
    next: 'failed',
    outcome: {
      name: 'Barred',
      tone: 'failure',
      title: `Could not add ${power} to ${name}`,
      detail: `${detail} It keeps what it has, but takes no more from ${character.name} until their Magic is above ${rankName(magic)}.`,
    },
  }
}

function outcomeOfTask(
  link: Extract<Link, { task: Task }>,
  item: Item,
  name: string,
  context: ChainContext,
): Outcome {
  const tone = 'success'
  if (link.does === 'bind') {
    const routine = context.index < context.steps.length - 1
    return { name: 'Bound', tone, title: `Bound ${name} to magic at level ${link.level}`, routine }
  }
  const power = likePowerIn(item, link.power) ?? link.power
  if (link.does === 'charge') {
    const detail = `${formatNumber(power.charges ?? 0)} of ${formatNumber(valueAt(power.level))} charges.`
    return { name: 'Charged', tone, title: `Charged ${name} with ${power.subject}`, detail }
  }
  const { done } = realms[sheetOf(context.character).realm]
  const title = `${done} ${name}: ${labelOf(link.power)}`
  return { name: 'Enchanted', tone, title, detail: powerClasses[power.kind].effect(power) }
}

function* turnOf(before: Item, name: string, context: ChainContext): Procedure<Turn> {
  const { data: link, goal = 1 } = context.step
  if (link.does === 'nothing') return { item: before, next: 'on' }
  if (link.does === 'check') return yield* checkTurn(link, before, name, context)
  const { points, isDone } = yield* workTurn(link.task, context)
  let item = before
  if (link.does === 'charge') {
    // FDG-11: Each point gained is a charge, and so is each point of a head start.
    const gained = Math.min(points, goal) - (context.memo.begun ? context.points : 0)
    item = withCharges(item, link.power, (likePowerIn(item, link.power)?.charges ?? 0) + gained)
  } else if (isDone) item = itemAfter(item, link)
  return isDone
    ? { item, next: 'on', outcome: outcomeOfTask(link, item, name, context) }
    : { item, next: 'again', points }
}

/** Notes on the item how far its order has come, once a task is done or a check has failed. */
function withProgress(turn: Turn, { state, step, steps, index }: ChainContext): Turn {
  const order = state.orders.get(steps[0]?.data.order ?? '')
  if (!order || turn.next === 'again' || (step.data.does === 'check' && turn.next === 'on'))
    return turn
  const done = steps.slice(0, turn.next === 'on' ? index + 1 : index).map(({ label }) => label)
  const item = omit(turn.item, ['unfinished'])
  const isFinished = done.length === steps.length
  return {
    ...turn,
    item: isFinished
      ? item
      : { ...item, unfinished: { order: order.id, counted: order.counted, done } },
  }
}

/**
 * Saves a turn's change to the item. The end of a step goes into the item's history and delivers
 * it, while a day's charges only change its counter.
 */
function saveTurn(
  lot: NamedLot | undefined,
  { item, next }: Turn,
  good: string,
  { character }: ChainContext,
): Effect[] {
  const was = itemOf(lot)
  if (sameJson(was, item)) return []
  if (lot && next !== 'on' && sameJson(shapeOf(was), shapeOf(item))) return [saveItem(lot, item)]
  const made = { good, kind: 'item', magic: magicOf(item, lot?.magic?.maker ?? character) } as const
  return [madeFrom(lot, made, 'item')]
}

/** Resolves one turn of a chain, and changes the real item, so that finished steps always last. */
export function* workOn(chosen: Id, newName: string, context: ChainContext): Procedure<StepResult> {
  // Nothing is held if the GM waived the need for the item. A single item is then used as it is,
  // but a stack is not, since it would split anew at each step.
  const waived = context.lot(chosen)
  const lot = context.held('item')[0] ?? (waived?.quantity === 1 ? waived : undefined)
  const good = newName || (lot ?? waived)?.good || 'Item'
  // Work entered as under way begins at a later step, with the earlier ones taken as done.
  const skipped = context.memo.begun ? [] : context.steps.slice(0, context.index)
  const before = skipped.reduce((item, step) => itemAfter(item, step.data), itemOf(lot))
  const turn = withProgress(yield* turnOf(before, goodName(context.state, good), context), context)
  const { next, points, outcome } = turn
  const memo = context.memo.begun ? undefined : { begun: true }
  return { next, points, outcome, memo, effects: saveTurn(lot, turn, good, context) }
}
