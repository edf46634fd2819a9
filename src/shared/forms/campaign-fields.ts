import { uniq } from 'es-toolkit'
import { recordsIn } from '../campaign/catalogue'
import { withName, type NamedLot } from '../campaign/good'
import { lotsFor } from '../campaign/holdings'
import { mostQuantity, type StockKind } from '../campaign/lot'
import { nameOf } from '../campaign/state'
import type { GoodNeed } from '../campaign/step'
import { byName, formatNumber } from '../words'
import {
  field,
  type ListField,
  type NumberField,
  type Option,
  type PickField,
  type Scope,
  type TextField,
} from './fields'

/** Without `kinds` anything fits, and so does a good that has no kind yet. */
function isOfKinds({ kind }: { kind?: StockKind }, kinds?: readonly StockKind[]): boolean {
  return !kinds || !kind || kinds.includes(kind)
}

function lotsInReach({ state, character }: Scope, kinds?: readonly StockKind[]): NamedLot[] {
  const lots = character ? lotsFor(state, character.id) : [...state.lots.values()]
  return lots.filter((lot) => isOfKinds(lot, kinds)).map((lot) => withName(state, lot))
}

/** Names to suggest while a good is typed: those of the stock at hand, then the rest of the catalogue. */
export function goodNames(scope: Scope, kinds?: readonly StockKind[]): string[] {
  const atHand = lotsInReach(scope, kinds).sort(byName)
  const known = recordsIn(scope.state, 'goods').filter((good) => isOfKinds(good, kinds))
  return uniq([...atHand, ...known].map(({ name }) => name))
}

type Labelled = Pick<PickField, 'label' | 'help' | 'when' | 'seldom'>

/** One good, by name. A name that the catalogue lacks is added to it. */
export function goodField(
  spec: Omit<TextField, 'kind' | 'refers'> & { kinds?: readonly StockKind[] },
): TextField {
  const { kinds, ...text } = spec
  return field.text({ suggest: (scope) => goodNames(scope, kinds), ...text, refers: 'goods' })
}

type StockRow = { good: TextField; quantity: NumberField }

export function stockRow(kinds?: readonly StockKind[]): StockRow {
  return {
    good: goodField({ label: 'Name', required: true, kinds }),
    quantity: field.number({
      label: 'Quantity',
      min: 0.001,
      max: mostQuantity,
      default: 1,
      decimals: true,
    }),
  }
}

/** Rows of a good and a quantity. The stock need not exist yet. */
export function stockField(
  spec: Labelled &
    Pick<ListField, 'add' | 'min' | 'default' | 'opensBlank'> & { kinds?: readonly StockKind[] },
): ListField<StockRow> {
  const { kinds, ...list } = spec
  return field.list({ ...list, of: stockRow(kinds) })
}

export function needsOf(
  key: string,
  rows: readonly { good: string; quantity: number }[],
): GoodNeed[] {
  return rows.filter((row) => row.good).map(({ good, quantity }) => ({ key, good, quantity }))
}

function lotLabel({ name, quantity, secret }: NamedLot): string {
  return `${name}${quantity === 1 ? '' : ` ×${formatNumber(quantity)}`}${secret ? ' (secret)' : ''}`
}

/** One lot that the character can reach, or what an earlier order in the queue will make. */
export function lotField(
  spec: Labelled &
    Pick<PickField, 'none' | 'empty'> & {
      kinds: readonly StockKind[]
      only?: (lot: NamedLot, scope: Scope) => boolean
    },
): PickField {
  const { kinds, only, ...pick } = spec
  const accepts = (lot: NamedLot, scope: Scope): boolean =>
    kinds.includes(lot.kind) && (!only || only(lot, scope))
  const options = (scope: Scope): Option<string>[] => [
    ...(scope.products ?? [])
      .filter((product) => product.kinds.some((kind) => kinds.includes(kind)))
      .map(({ value, label }) => ({ value, label, group: 'From an earlier order' })),
    ...lotsInReach(scope, kinds)
      .filter((lot) => accepts(lot, scope))
      .sort(byName)
      .map((lot) => ({
        value: lot.id,
        label: lotLabel(lot),
        group: nameOf(scope.state, lot.holder),
      })),
  ]
  return field.pick({ ...pick, options, accepts, kinds, refers: 'lots' })
}

export function optionsOf(records: Iterable<{ id: string; name: string }>): Option<string>[] {
  return [...records].sort(byName).map(({ id, name }) => ({ value: id, label: name }))
}

export function placeField(
  spec: Labelled & Pick<PickField, 'none' | 'empty'> & { placeKind: string },
): PickField {
  const options = ({ state }: Scope): Option<string>[] =>
    optionsOf([...state.places.values()].filter(({ kind }) => kind === spec.placeKind))
  return field.pick({ ...spec, options, refers: 'places' })
}
