import { uniq } from 'es-toolkit'
import { isCatalogue, nameIn } from '../campaign/catalogue'
import { exact } from '../campaign/lot'
import type { Money } from '../campaign/money'
import type { Campaign } from '../campaign/state'
import { sameJson, type Json, type JsonObject } from '../json'
import { remembered } from '../remembered'
import type { Field, Fields, Referent } from './fields'
import { isTemplate } from './formula-fields'
import { asObject } from './read'

/** What becomes of each id and amount that a walk over declared fields meets. */
export interface Rewriter {
  /** The id to keep in its place, or null to let go of it. `field` is where a form holds it. */
  id?(referent: Referent, id: string, field?: Field): string | null
  money?(amount: Money): Money
}

/** A row that has lost a name which it cannot do without would make its whole form invalid. */
function hasLostItsSubject(fields: Fields, before: JsonObject, after: JsonObject): boolean {
  return Object.entries(fields).some(
    ([key, field]) => field.kind === 'text' && field.required && before[key] && !after[key],
  )
}

function rewriteValue(field: Field, value: Json, rewriter: Rewriter): Json {
  if (field.kind === 'list') {
    if (!Array.isArray(value)) return value
    return value.flatMap((row: JsonObject) => {
      const next = rewriteValues(field.of, row, rewriter)
      return next !== row && hasLostItsSubject(field.of, row, next) ? [] : [next]
    })
  }
  if (field.kind === 'money' || field.kind === 'rolledMoney') {
    const { money = (amount) => amount } = rewriter
    if (typeof value === 'number') return money(value)
    const { roll, each } = asObject(value)
    return typeof roll === 'string' && typeof each === 'number'
      ? { roll, each: money(each) }
      : value
  }
  const referent = 'refers' in field ? field.refers : undefined
  const { id: rewriteId } = rewriter
  if (!referent || !rewriteId) return value
  if (field.syntax === 'template' && isTemplate(String(value))) return value
  const rewrite = (id: Json): Json | null =>
    typeof id === 'string' && id ? rewriteId(referent, id, field) : id
  return Array.isArray(value)
    ? uniq(value.flatMap((id: Json) => rewrite(id) ?? []))
    : (rewrite(value) ?? '')
}

/** A form's values with each reference and amount rewritten. If none changes, it is the same object. */
export function rewriteValues(fields: Fields, values: JsonObject, rewriter: Rewriter): JsonObject {
  let rewritten = values
  for (const [key, field] of Object.entries(fields)) {
    const value = asObject(values)[key] as Json | undefined
    if (value === undefined) continue
    const next = rewriteValue(field, value, rewriter)
    if (!sameJson(next, value)) rewritten = { ...rewritten, [key]: next }
  }
  return rewritten
}

export interface Reference {
  referent: Referent
  id: string
  field?: Field
}

const known = remembered<Fields, WeakMap<JsonObject, readonly Reference[]>>(() => new WeakMap())

/** All that a form's values refer to. */
export function referencesIn(fields: Fields, values: JsonObject): readonly Reference[] {
  let references = known(fields).get(values)
  if (references) return references
  const found: Reference[] = []
  rewriteValues(fields, values, {
    id(referent, id, field) {
      found.push({ referent, id, field })
      return id
    },
  })
  known(fields).set(values, (references = found))
  return references
}

/** Puts names in place of catalogued ids, which is how a form shows and takes them. */
export function namesIn(state: Campaign): Rewriter {
  return {
    id: (referent, id) =>
      isCatalogue(referent) && state[referent].has(id) ? nameIn(state, referent, id) : id,
  }
}

/** Multiplies every amount, as when it is counted in another coin. */
export function scalingMoney(factor: number): Rewriter {
  return { money: (amount) => exact(amount * factor) }
}

export function staysText(field: Field | undefined): boolean {
  return field?.kind === 'text' && !!field.staysText
}
