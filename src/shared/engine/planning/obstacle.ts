import { idOf } from '../../campaign/catalogue'
import { ordersOfGoal, type Goal, type GoalNeed } from '../../campaign/goal'
import { moneyFor, totalOf } from '../../campaign/holdings'
import type { Id } from '../../campaign/id'
import { exact } from '../../campaign/lot'
import type { Money } from '../../campaign/money'
import type { Order } from '../../campaign/order'
import { existing, type Campaign } from '../../campaign/state'
import { thingName } from '../../campaign/things'
import { hindrancesFor } from '../forecast/hindrances'
import { isMadeByGoal, needBehind } from '../goals/demand'
import { isLasting, type Prerequisite } from '../orders/prerequisites'
import type { Game } from '../rulebook'
import { offersFor } from '../trade/prices'
import { dealsFor, totalCost } from '../trade/purchases'

/** Why a goal was not reached. */
export interface GoalObstacle {
  label: string
  /** The part of the budget that ran out. */
  budget?: Goal['stopped']
  /** Whose order could not go on, and the check that it failed. */
  character?: Id
  check?: Prerequisite
  /** The money that a purchase lacked. */
  purchase?: { name: string; short: Money }
}

function whyNotBought(
  state: Campaign,
  character: Id,
  { thing }: GoalNeed,
  check: Prerequisite,
): GoalObstacle {
  const name = thingName(state, thing)
  const row = { good: idOf(state, 'goods', thing), quantity: check.lacking?.quantity ?? 1 }
  const deals = dealsFor(state, offersFor(state, thing), row)
  if (totalOf(deals) < row.quantity) return { label: `${name} is sold out`, character, check }
  const short = exact(totalCost(deals) - moneyFor(state, character))
  const label = `Cannot afford ${name}`
  return { label, character, ...(short > 0 && { purchase: { name, short } }) }
}

/** What a failed check means for a goal. It means nothing if another step would mend it. */
function obstacleFrom(
  state: Campaign,
  order: Order,
  check: Prerequisite,
): GoalObstacle | undefined {
  const { character } = order
  const need = needBehind(state, order, check)
  if (need?.isBought) return whyNotBought(state, character, need, check)
  if (isMadeByGoal(state, order, check)) return undefined
  const name = need ? thingName(state, need.thing) : check.about?.name
  const label = name ? `Runs out of ${name}` : `Lacks: ${check.label.replace(/ \(.*\)$/, '')}`
  return { label, character, check }
}

/** What holds a goal up, once a trial has been played as far as it goes. */
export function obstacleTo(game: Game, goal: Goal): GoalObstacle {
  const { state } = game
  const { stopped: budget } = goal
  if (budget)
    return { label: budget === 'money' ? 'Runs out of budget' : 'Fails too often', budget }
  const orders = ordersOfGoal(state, goal)
  const paused = orders.find((order) => order.paused)
  if (paused) return { label: `“${paused.title}” is paused` }
  for (const { character } of orders) {
    const who = existing(state.characters, character)
    if (who.stopped) return { label: `${who.name}’s queue stops`, character }
    for (const [id, { checks, cause }] of hindrancesFor(game, who)) {
      if (cause === 'away') return { label: `${who.name} cannot work`, character }
      const check = checks.find(isLasting)
      if (!check) continue
      const order = orders.find((one) => one.id === id)
      if (!order) return { label: `${who.name} is held up by an earlier order`, character }
      const obstacle = obstacleFrom(state, order, check)
      if (obstacle) return obstacle
    }
  }
  return { label: 'Takes too long to follow' }
}
