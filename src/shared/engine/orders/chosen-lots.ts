import { namedLot } from '../../campaign/good'
import type { Order } from '../../campaign/order'
import type { Fields, Scope } from '../../forms/fields'
import { read } from '../../forms/read'
import { referencesIn } from '../../forms/references'
import type { JsonObject } from '../../json'
import type { Requirement } from '../api/activity'
import { productOf } from '../api/products'
import type { Game } from '../rulebook'

/** What earlier orders will make, each with the kind that its own form gives it. */
export function productChoices(
  { state, rulebook }: Game,
  orders: readonly Order[],
): Scope['products'] {
  return orders.map((order) => {
    const { fields, makes = [], makesFrom } = rulebook.activity(state, order.activity)
    return {
      value: productOf(order.id),
      label: `The result of “${order.title}”`,
      kinds: makesFrom?.(read(fields, order.input)) ?? makes,
    }
  })
}

/**
 * A lot can change after it was chosen, and an earlier order can make something unforeseen. This
 * lists each that its field would not offer now.
 */
export function unfitLots(fields: Fields, input: JsonObject, scope: Scope): Requirement[] {
  return referencesIn(fields, input).flatMap(({ id, field }) => {
    if (field?.kind !== 'pick' || !field.accepts) return []
    const lot = namedLot(scope.state, id)
    if (!lot || field.accepts(lot, scope)) return []
    const label = `A fitting choice under “${field.label}” (${lot.name} will not do)`
    return {
      id: `choice ${field.label}`,
      label,
      met: false,
      fix: 'Edit the order and choose another.',
    }
  })
}
