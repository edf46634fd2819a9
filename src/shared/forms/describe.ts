import { isEqual, mapValues } from 'es-toolkit'
import { nameIn } from '../campaign/catalogue'
import { goodOf } from '../campaign/good'
import { invalid, textLimits } from '../campaign/inputs'
import { exact } from '../campaign/lot'
import { mainCoin, type RolledMoney } from '../campaign/money'
import { coinCalled, moneyFrom, readMoney, readRolledMoney } from '../campaign/money-text'
import { checkAmount } from '../dice/amount'
import type { TableReading } from '../formats/pasted-table'
import { numberIn } from '../formula/evaluate'
import type { Json, JsonObject } from '../json'
import { tooLittle, tooMuch } from '../limit-words'
import type {
  Field,
  Fields,
  ListField,
  MoneyField,
  NumberField,
  Option,
  RolledMoneyField,
  Scope,
  TextField,
} from './fields'
import { checkFormula } from './formula-fields'
import { asObject, coerce } from './read'

/** A field as the screen draws it: plain data, with its choices worked out. */
export interface FieldView {
  key: string
  /** Where its error is filed: "ingredients.0.name". */
  path: string
  kind: Field['kind']
  label: string
  heading?: string
  startsRow?: boolean
  help?: string
  /** A remark on what is typed now, which does not keep the form from being sent. */
  remark?: string
  /** What was made of a pasted table. */
  reading?: TableReading
  seldom?: boolean
  syntax?: Field['syntax']
  /** A seldom field that is not at its default, and so must be seen. */
  isSet?: boolean
  unit?: string
  min?: number
  max?: number
  decimals?: boolean
  long?: boolean
  placeholder?: string
  suggestions?: readonly string[]
  options?: readonly Option[]
  none?: string
  empty?: string
  add?: string
  placeKind?: string
  opensBlank?: boolean
  rows?: FieldView[][]
  /** The values of a new row. */
  blank?: JsonObject
}

export interface FormView {
  fields: FieldView[]
  /** Typed values, with defaults in place of what is missing, hidden or wrong. */
  values: JsonObject
  errors: Record<string, string>
}

const mostRows = 200

function numberError({ min, max, decimals }: NumberField, raw: unknown): string | null {
  if (raw === undefined) return null
  if (typeof raw !== 'number' || Number.isNaN(raw)) return 'Enter a number.'
  if (!decimals && !Number.isInteger(raw)) return 'Enter a whole number.'
  if (raw < min) return tooLittle('number', min)
  return raw > max ? tooMuch('number', max) : null
}

function textError(field: TextField, text: string, values: JsonObject): string | null {
  const most = field.longest ?? (field.long ? 10 * textLimits.note : textLimits.name)
  if (text.length > most) return tooMuch('text', most)
  if (text === '') return field.required ? 'Fill this in.' : null
  return field.check?.(text, values) ?? null
}

function rowsError({ min = 0, max = mostRows }: ListField, count: number): string | null {
  if (count < min) return tooLittle('rows', min)
  return count > max ? tooMuch('rows', max) : null
}

/** An amount as it is stored or typed. What is missing or wrong reads as the field's default. */
function amountIn(
  field: MoneyField | RolledMoneyField,
  raw: unknown,
  { state }: Scope,
): { amount: RolledMoney; fault?: string } {
  const { currency } = state.settings
  const usual = exact((field.default ?? 0) * mainCoin(currency).worth)
  if (raw === undefined) return { amount: usual }
  const { roll, each } = asObject(raw)
  if (field.kind === 'rolledMoney' && typeof roll === 'string') {
    const { amount = usual, fault = checkAmount(roll) ?? undefined } = moneyFrom(currency, each)
    return fault ? { amount: usual, fault } : { amount: { roll, each: amount } }
  }
  const isRolled = field.kind === 'rolledMoney' && typeof raw === 'string'
  const { amount = usual, fault } = isRolled
    ? readRolledMoney(currency, raw)
    : moneyFrom(currency, raw)
  return { amount, fault }
}

/** What was typed where a formula may stand: a plain number or amount, or else a formula. */
function numberOrFormula(field: Field, raw: unknown, { state }: Scope): unknown {
  if (field.syntax !== 'formula' || field.kind === 'text' || typeof raw !== 'string') return raw
  if (field.kind === 'number' && raw.trim() === '') return field.default === 0 ? 0 : null
  if (field.kind === 'number') return numberIn(raw.trim()) ?? raw
  const read = field.kind === 'money' ? readMoney : readRolledMoney
  return read(state.settings.currency, raw).amount ?? raw
}

/** Text that begins like an amount and has no sign in it was meant as one, and is told as one. */
function isFormula(field: Field, typed: unknown): typed is string {
  if (field.syntax !== 'formula' || field.kind === 'text' || typeof typed !== 'string') return false
  return field.kind === 'number' || !/^\s*[-−]?[\d.][^-+*/×÷()]*$/.test(typed)
}

/** The value that a field has in a new form. */
function defaultOf(field: Field, scope: Scope): Json {
  if (field.kind === 'money' || field.kind === 'rolledMoney')
    return amountIn(field, undefined, scope).amount
  // A default is a name from the rules, and the GM may have renamed what it stands for.
  if (field.kind === 'text' && field.refers && field.default)
    return nameIn(scope.state, field.refers, field.default)
  return coerce({ field }, {}).field ?? null
}

/** The money is never stock, so a new good with a coin's name is more likely a slip than meant. */
function remarkOn({ refers }: TextField, text: string, { state }: Scope): string | undefined {
  const isCoin = refers === 'goods' && text !== '' && coinCalled(state.settings.currency, text)
  if (!isCoin || goodOf(state, text)?.kind) return undefined
  return `This is stock called “${text}”, not the money.`
}

function plainParts(field: Field): Partial<FieldView> {
  const isPlain = ([key, value]: [string, unknown]): boolean =>
    typeof value !== 'function' && key !== 'of' && key !== 'default'
  return Object.fromEntries(Object.entries(field).filter(isPlain))
}

/** Works out a form for the values so far: which fields show, their choices, and what is wrong. */
export function describe(fields: Fields, raw: unknown, scope: Scope, prefix = ''): FormView {
  const given = asObject(raw)
  const values: Record<string, Json> = { ...coerce(fields, raw) }
  const form: FormView = { fields: [], values, errors: {} }

  for (const [key, field] of Object.entries(fields)) {
    if (field.when && !field.when(scope, values)) {
      values[key] = field.kind === 'list' ? [] : defaultOf(field, scope)
      continue
    }
    const path = prefix + key
    const view: FieldView = {
      ...plainParts(field),
      key,
      path,
      kind: field.kind,
      label: field.label,
      ...field.worded?.(scope, values),
    }
    if (given[key] === undefined)
      values[key] = field.startsAs?.(scope, values) ?? defaultOf(field, scope)
    const value = values[key]
    let error: string | null = null
    if ('suggest' in field && !scope.isUnseen) view.suggestions = field.suggest?.(scope, values)

    const typed = numberOrFormula(field, given[key], scope)
    if (isFormula(field, typed)) {
      error = checkFormula(typed.trim())
    } else if (field.kind === 'number') {
      if (typed !== given[key]) values[key] = coerce({ field }, { field: typed }).field ?? null
      error = numberError(field, typed) ?? field.check?.(Number(values[key]), values) ?? null
    } else if (field.kind === 'money' || field.kind === 'rolledMoney') {
      const { amount, fault = null } = amountIn(field, given[key], scope)
      values[key] = amount
      error = fault
    } else if (field.kind === 'text') {
      const text = String(value)
      const isId = !!field.refers && scope.state[field.refers].has(text)
      error = isId ? null : textError(field, text, values)
      view.remark = remarkOn(field, text, scope)
      if (text !== '') Object.assign(view, field.readsAs?.(text, values))
    } else if (field.kind === 'choice') {
      if (given[key] !== undefined && given[key] !== value) error = 'Choose one of these.'
    } else if (field.kind === 'tags') {
      const long = (value as string[]).some(
        (tag) =>
          tag.length > textLimits.name && !(field.refers && scope.state[field.refers].has(tag)),
      )
      if (long) error = `Use at most ${textLimits.name} characters for each.`
    } else if (field.kind === 'pick') {
      const options = (view.options = field.options(scope, values))
      const isRequired = field.none === undefined
      // With one thing to choose from, the GM need not choose.
      if (!value && isRequired && options.length === 1) values[key] = options[0]?.value ?? ''
      else if (!options.some((option) => option.value === value) && (value || isRequired)) {
        error = options.length > 0 ? 'Choose one.' : (field.empty ?? 'There is none to choose.')
      }
    } else if (field.kind === 'picks') {
      view.options = field.options(scope, values)
      const offered = new Set(view.options.map((option) => option.value))
      values[key] = (value as string[]).filter((id) => offered.has(id))
    } else if (field.kind === 'list') {
      const rawRows: readonly unknown[] = Array.isArray(given[key]) ? given[key] : (value as Json[])
      const rows = rawRows
        .slice(0, field.max ?? mostRows)
        .map((row, at) => describe(field.of, row, scope, `${path}.${at}.`))
      error = rowsError(field, rawRows.length)
      view.rows = rows.map((row) => row.fields)
      if (field.opensBlank && rows.length === 0) {
        view.rows = [describe(field.of, {}, scope, `${path}.0.`).fields]
      }
      view.blank = mapValues(field.of, (part) => defaultOf(part, scope))
      values[key] = rows.map((row) => row.values)
      Object.assign(form.errors, ...rows.map((row) => row.errors))
    }
    if (field.seldom) view.isSet = !isEqual(values[key], defaultOf(field, scope))
    if (error) form.errors[path] = error
    if (!field.isUnseen) form.fields.push(view)
  }
  return form
}

/** A form's values, or a refusal that says what is wrong beside each field. */
export function accept(fields: Fields, raw: unknown, scope: Scope, prefix = ''): JsonObject {
  const { values, errors } = describe(fields, raw, { ...scope, isUnseen: true }, prefix)
  if (Object.keys(errors).length > 0) throw invalid(errors)
  return values
}
