import { idOf } from '../../campaign/catalogue'
import {
  orderOfStep,
  ordersOfGoal,
  stepOfOrder,
  type Goal,
  type GoalNeed,
} from '../../campaign/goal'
import { goodOf } from '../../campaign/good'
import { isRunning, type Order } from '../../campaign/order'
import { existing } from '../../campaign/state'
import { kindWanted } from '../../campaign/things'
import { assess } from '../orders/assess'
import { isLasting, type Prerequisite } from '../orders/prerequisites'
import type { Game } from '../rulebook'
import { whyAbsent } from '../schedule/availability'
import { freshUntil } from '../stock/lots'

export function isPerishable({ state, rulebook }: Game, good: string): boolean {
  // What has never been in stock has no kind yet, and may well be a herb.
  const kind = goodOf(state, good)?.kind ?? 'ingredient'
  return !kindWanted(good) && freshUntil(state, rulebook, { good, kind }) !== null
}

/** What spoils is got just in time: for one attempt, or for two if others fetch it meanwhile. */
export function mostAttemptsAhead(game: Game, goal: Goal, order: Order, need: GoalNeed): number {
  if (!isPerishable(game, need.thing)) return Infinity
  return isFetchedByOthers(goal, order, need) ? 2 : 1
}

function isFetchedByOthers({ steps }: Goal, { character }: Order, { makers }: GoalNeed): boolean {
  return makers.some((at) => steps[at]?.character !== character)
}

/** Whether an order waits for anything but the goods that its goal brings. */
function isHeldUp({ state, rulebook }: Game, order: Order): boolean {
  const character = existing(state.characters, order.character)
  if (
    order.paused ||
    character.stopped ||
    state.claims.has(character.id) ||
    whyAbsent(state, character)
  )
    return true
  const needs = stepOfOrder(state, order)?.needs ?? []
  const isBrought = ({ cause, about }: Prerequisite): boolean =>
    needs.some(({ thing, field, isBought }) =>
      about
        ? !field && idOf(state, 'goods', thing) === about.good
        : cause === 'stock' && !!field && !!isBought,
    )
  return assess(state, rulebook, character, order).checks.some(
    (check) => !check.met && isLasting(check) && !isBrought(check),
  )
}

/** While a goal stands still, what spoils is not fetched time after time. */
export function wouldSpoilAgain(game: Game, goal: Goal, order: Order, need: GoalNeed): boolean {
  const { state } = game
  const wasFetched =
    need.makers.some((at) => goal.steps[at]?.given) &&
    !need.makers.some((at) => orderOfStep(state, goal, at))
  if (!wasFetched || order.work || !isFetchedByOthers(goal, order, need)) return false
  const orders = ordersOfGoal(state, goal)
  const next = orders.find(({ character }) => character === order.character) ?? order
  return isPerishable(game, need.thing) && !orders.some(isRunning) && isHeldUp(game, next)
}
