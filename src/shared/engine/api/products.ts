import type { NamedLot } from '../../campaign/good'
import type { Id } from '../../campaign/id'
import type { Campaign } from '../../campaign/state'

// Until an order ends, later orders name its product by this mark and the order's id.
const mark = '\u0001made by '

export function productOf(order: Id): string {
  return mark + order
}

/** The order whose product a value names, if it names one. */
export function sourceOf(value: string): Id | undefined {
  return value.startsWith(mark) ? value.slice(mark.length) : undefined
}

/** A plain lot to plan with, where the product itself has not been foreseen. */
export function standInFor(state: Campaign, id: Id): NamedLot | undefined {
  const order = state.orders.get(sourceOf(id) ?? '')
  if (!order) return undefined
  return {
    id,
    holder: order.character,
    name: `the result of “${order.title}”`,
    good: '',
    kind: 'goods',
    quantity: 1,
    spoils: null,
    source: order.title,
    acquired: state.now,
  }
}
