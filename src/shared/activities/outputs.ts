import { stockKinds, type Stock, type StockKind } from '../campaign/lot'
import type { Effect } from '../campaign/step'
import type { Yield } from '../engine/api/recipes'
import { stockRow } from '../forms/campaign-fields'
import { field } from '../forms/fields'
import { labelledOptions } from '../forms/options'

export const everyKind = Object.keys(stockKinds) as StockKind[]

export const outputsField = field.list({
  label: 'Makes',
  add: 'Add output',
  of: {
    ...stockRow(),
    kind: field.choice({
      label: 'Kind',
      default: 'goods',
      options: labelledOptions(stockKinds),
    }),
  },
})

export function gainsOf(outputs: readonly Stock[]): Effect[] {
  return outputs.map((stock) => ({ type: 'gain', stock }))
}

/** The product of some work is the first of its outputs. */
export function productKinds(outputs: readonly Pick<Stock, 'kind'>[]): StockKind[] {
  return outputs.slice(0, 1).map(({ kind }) => kind)
}

export function yieldOf([first]: readonly Stock[]): Yield | undefined {
  return first?.good ? { good: first.good, kind: first.kind, quantity: first.quantity } : undefined
}
