import type { Calendar } from '../calendar'
import type { Catalogue } from '../campaign/catalogue'
import type { Character } from '../campaign/character'
import type { NamedLot } from '../campaign/good'
import type { StockKind } from '../campaign/lot'
import type { RolledMoney } from '../campaign/money'
import type { Campaign } from '../campaign/state'
import type { TableReading } from '../formats/pasted-table'
import type { Json, JsonObject } from '../json'

/** What a form's choices can depend on. */
export interface Scope {
  state: Campaign
  calendar: Calendar
  character?: Character
  /** The form is only being checked, so nothing is suggested: that would list whole catalogues. */
  isUnseen?: boolean
  /** What earlier orders in the queue will make, as choices. */
  products?: readonly { value: string; label: string; kinds: readonly StockKind[] }[]
}

export interface Option<V extends string | number = string | number> {
  value: V
  label: string
  group?: string
}

/** `values` are the fields beside this one: the form's, or the row's in a list. */
type Dynamic<T> = (scope: Scope, values: JsonObject) => T

/** What an id can refer to. A holder is a character or a store, and a recipient is one that gets deliveries. */
export type Referent =
  Catalogue | 'characters' | 'holders' | 'recipients' | 'rooms' | 'places' | 'lots' | 'moons'

interface Common {
  label: string
  /** In a long form, the name of the part that begins with this field. */
  heading?: string
  /** It begins a row of the form, so that the next field is beside it. */
  startsRow?: boolean
  /** One line that explains the term, or gives a ruling's reason. */
  help?: string
  /** Most leave it at its default, so it is folded away at the end of the form. */
  seldom?: boolean
  /** It is kept with the other values, and never shown. */
  isUnseen?: boolean
  /** What it holds may be a formula, a text with formulas in braces, or a table's cells. */
  syntax?: 'formula' | 'template' | 'grid'
  /** A hidden field is not checked, and reads as its default. */
  when?: Dynamic<boolean>
  /** What it holds until the GM enters something, if the other values tell more than its default. */
  startsAs?: Dynamic<Json | undefined>
  /** Words that depend on the other values, in place of the declared ones. */
  worded?: Dynamic<{ label?: string; help?: string; options?: readonly Option[] }>
}

export interface NumberField extends Common {
  kind: 'number'
  min: number
  max: number
  default: number
  decimals?: boolean
  unit?: string
  /** What is wrong with the number beside the others, if anything. */
  check?: (value: number, values: JsonObject) => string | null
}

export interface TextField extends Common {
  kind: 'text'
  default?: string
  required?: boolean
  long?: boolean
  /** The most characters, where the usual limit is too few. */
  longest?: number
  placeholder?: string
  /** The GM types a name, and what is stored is the id of its record in this catalogue. */
  refers?: Catalogue
  /** What is typed stays text. An id that it already holds still follows its record. */
  staysText?: boolean
  suggest?: Dynamic<readonly string[]>
  /** What is wrong with the text, if anything. */
  check?: (text: string, values: JsonObject) => string | null
  /** For a pasted table: the dice and rows that were read, which show under the text. */
  readsAs?: (text: string, values: JsonObject) => { reading: TableReading; remark?: string }
}

/** An amount, typed as "3 gp 5 sp" and stored in the smallest coin. */
export interface MoneyField extends Common {
  kind: 'money'
  /** In the campaign's main coin. */
  default?: number
}

/** An amount that may also be dice: "2d6x10 gp". */
export interface RolledMoneyField extends Omit<MoneyField, 'kind'> {
  kind: 'rolledMoney'
}

export interface ToggleField extends Common {
  kind: 'toggle'
  default?: boolean
}

export interface ChoiceField<V extends string | number = string | number> extends Common {
  kind: 'choice'
  options: readonly Option<V>[]
  default: V
}

/** One thing from the campaign, by id; '' is none. */
export interface PickField extends Common {
  kind: 'pick'
  /** What its value is the id of. Left out, the choices are not records of the campaign. */
  refers?: Referent
  options: Dynamic<readonly Option<string>[]>
  /** Set when the choices are lots. It is asked again as the work begins, since a lot can change. */
  accepts?: (lot: NamedLot, scope: Scope) => boolean
  /** Set when the choices are lots: the kinds of stock that it takes. */
  kinds?: readonly StockKind[]
  /** Set when the choices are places, so that the form can offer to add the first. */
  placeKind?: string
  /** The label for choosing nothing. Without it, a choice is required. */
  none?: string
  /** What to do when there is nothing to choose from. */
  empty?: string
}

export interface PicksField extends Common {
  kind: 'picks'
  refers?: Referent
  options: Dynamic<readonly Option<string>[]>
  empty?: string
}

export interface TagsField extends Common {
  kind: 'tags'
  /** The GM types names, and what is stored is the ids of their records in this catalogue. */
  refers?: Catalogue
  suggest?: Dynamic<readonly string[]>
}

export interface ListField<F extends Fields = Fields> extends Common {
  kind: 'list'
  of: F
  /** The button's label: "Add ingredient". */
  add: string
  min?: number
  max?: number
  /** The rows that a new form starts with. */
  default?: readonly JsonObject[]
  /** While it is empty it shows a blank row to type in, which counts for nothing until then. */
  opensBlank?: boolean
}

export type Field =
  | NumberField
  | MoneyField
  | RolledMoneyField
  | TextField
  | ToggleField
  | ChoiceField
  | PickField
  | PicksField
  | TagsField
  | ListField

export interface Fields {
  readonly [key: string]: Field
}

type ValueOf<F> = F extends NumberField | MoneyField
  ? number
  : F extends RolledMoneyField
    ? RolledMoney
    : F extends TextField | PickField
      ? string
      : F extends ToggleField
        ? boolean
        : F extends ChoiceField<infer V>
          ? V
          : F extends ListField<infer Row>
            ? readonly ValuesOf<Row>[]
            : readonly string[]

export type ValuesOf<F extends Fields> = {
  readonly [K in keyof F]: ValueOf<F[K]> | (F[K] extends { syntax: 'formula' } ? string : never)
}

type Spec<F> = Omit<F, 'kind'>

/** Declarations from which the screens draw a form, and the engine checks and types its values. */
export const field = {
  number: (spec: Spec<NumberField>): NumberField => ({ kind: 'number', ...spec }),
  money: (spec: Spec<MoneyField>): MoneyField => ({ kind: 'money', ...spec }),
  rolledMoney: (spec: Spec<RolledMoneyField>): RolledMoneyField => ({
    kind: 'rolledMoney',
    ...spec,
  }),
  text: (spec: Spec<TextField>): TextField => ({ kind: 'text', ...spec }),
  toggle: (spec: Spec<ToggleField>): ToggleField => ({ kind: 'toggle', ...spec }),
  choice: <const V extends string | number>(spec: Spec<ChoiceField<V>>): ChoiceField<V> => ({
    kind: 'choice',
    ...spec,
  }),
  pick: (spec: Spec<PickField>): PickField => ({ kind: 'pick', ...spec }),
  picks: (spec: Spec<PicksField>): PicksField => ({ kind: 'picks', ...spec }),
  tags: (spec: Spec<TagsField>): TagsField => ({ kind: 'tags', ...spec }),
  list: <F extends Fields>(spec: Spec<ListField<F>>): ListField<F> => ({ kind: 'list', ...spec }),
}

/** A `when` for a field that belongs to only some choices of the `kind` beside it. */
export function whenKind<Kind extends string>(...wanted: Kind[]): Dynamic<boolean> {
  return (_, values) => wanted.some((kind) => kind === values.kind)
}
