import { existing, type Campaign } from '../../campaign/state'
import { read } from '../../forms/read'
import { sameJson, type JsonObject } from '../../json'
import type { Activity } from '../api/activity'
import type { Draft } from '../draft'
import { ordersGiven } from '../orders/given'
import { enterByRule } from '../references/enter'

export function setTraits(draft: Draft, good: string, ruleSet: string, chosen: JsonObject): void {
  const id = enterByRule(draft, 'goods', good)
  const record = existing(draft.state.goods, id)
  const traits = { ...record.traits, [ruleSet]: { ...record.traits?.[ruleSet], ...chosen } }
  draft.saveIfChanged('goods', { ...record, traits })
}

/** Keeps what an order's form says of a good. An edit that says nothing new of it changes nothing. */
export function keepChosenTraits(
  draft: Draft,
  activity: Activity,
  input: JsonObject,
  before?: JsonObject,
): void {
  const [chosen, earlier] = [input, before].map(
    (values) => values && activity.traitsChosen?.(read(activity.fields, values), draft.state),
  )
  if (!chosen || sameJson(chosen, earlier)) return
  setTraits(draft, chosen.good, activity.id.slice(0, activity.id.indexOf('/')), chosen.traits)
}

/** Keeps the chosen traits of each order that a command has given or edited. */
export function keepTraitsOfOrders(draft: Draft, before: Campaign): void {
  for (const { id, activity, input } of ordersGiven(draft, before)) {
    keepChosenTraits(
      draft,
      draft.rulebook.activity(draft.state, activity),
      input,
      before.orders.get(id)?.input,
    )
  }
}
