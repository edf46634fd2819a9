import { goodOf } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import { formatMoney } from '../../campaign/money-text'
import type { Campaign } from '../../campaign/state'
import { thingName } from '../../campaign/things'
import type { ActivityIcon } from '../../engine/api/activity'
import type { Source } from '../../engine/planning/routes'
import { inOrder } from '../../engine/planning/steps'
import type { Game } from '../../engine/rulebook'
import { atMarket } from '../../engine/trade/deals'
import type { Offer } from '../../engine/trade/prices'

export interface StepNode {
  title: string
  activity: string
  icon?: ActivityIcon
  character: Id
  /** The rule set's choice that was made: "A second watch". */
  choice?: string
  /** The mean number of attempts. There is none where there is no plan to play. */
  tries?: number
  needs: NeedNode[]
}

export interface NeedNode {
  name: string
  unit?: string
  /** For one attempt. */
  quantity: number
  isKept: boolean
  atHand: number
  makers: StepNode[]
  /** Where it is bought: "at Saltmarket for 3 gp each". */
  bought?: string
}

export function offerInWords(state: Campaign, { market, price }: Offer): string {
  return `${atMarket(state, market)} for ${formatMoney(state.settings.currency, price)} each`.trim()
}

/** A source as a tree. `tries` has a figure for each step, in the order of the goal's steps. */
export function treeOf(game: Game, source: Source, tries: readonly number[] = []): StepNode[] {
  const { state } = game
  let at = 0
  const nodesOf = ({ makers }: Source): StepNode[] =>
    makers.map((route) => {
      const { plan, recipe, character, choice } = route.task
      const needs = inOrder(game, route).map(
        ({ need: { thing, quantity, isKept, atHand }, source: from }) => ({
          name: thingName(state, thing),
          unit: goodOf(state, thing)?.unit,
          quantity,
          isKept,
          atHand,
          makers: nodesOf(from),
          bought: from.offers?.[0] && offerInWords(state, from.offers[0]),
        }),
      )
      const { id: activity, icon } = recipe.activity
      return {
        title: plan.title,
        activity,
        icon,
        character: character.id,
        choice,
        tries: tries[at++],
        needs,
      }
    })
  return nodesOf(source)
}

/** The steps in the order in which they are done. */
export function stepsIn(nodes: readonly StepNode[]): StepNode[] {
  return nodes.flatMap((node) => [...node.needs.flatMap(({ makers }) => stepsIn(makers)), node])
}
