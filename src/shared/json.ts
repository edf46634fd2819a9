import { isPlainObject, omitBy } from 'es-toolkit'

export type Json = string | number | boolean | null | readonly Json[] | JsonObject

export interface JsonObject {
  readonly [key: string]: Json
}

/** Whether two values would be stored alike. As in JSON, an undefined field is a missing one. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false
  if (Array.isArray(a) || Array.isArray(b)) {
    const isAsLong = Array.isArray(a) && Array.isArray(b) && a.length === b.length
    return isAsLong && a.every((item, at) => sameJson(item, b[at]))
  }
  const [left, right] = [a as JsonObject, b as JsonObject]
  for (const key in left) if (!sameJson(left[key], right[key])) return false
  for (const key in right) if (left[key] === undefined && right[key] !== undefined) return false
  return true
}

/** The texts that a value holds, at any depth. */
export function textsWithin(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value ? Object.values(value).flatMap(textsWithin) : []
}

/** How one object differs from another, as a JSON merge patch: null removes a key. */
export function patchBetween(before: object, after: object): JsonObject {
  const [old, next] = [before as JsonObject, after as JsonObject]
  const keys = [...new Set([...Object.keys(old), ...Object.keys(next)])]
  const entries = keys.flatMap((key): [string, Json][] => {
    const [was, is] = [old[key], next[key]]
    if (sameJson(was, is)) return []
    return [[key, isPlainObject(was) && isPlainObject(is) ? patchBetween(was, is) : (is ?? null)]]
  })
  return Object.fromEntries(entries)
}

/** The reverse of `patchBetween`. */
export function applyPatch(before: object, patch: JsonObject): object {
  const merged = new Map<string, Json>(Object.entries(before))
  for (const [key, value] of Object.entries(patch)) {
    const was = merged.get(key)
    if (value === null) merged.delete(key)
    else if (isPlainObject(was) && isPlainObject(value))
      merged.set(key, applyPatch(was, value as JsonObject) as JsonObject)
    else merged.set(key, value)
  }
  return Object.fromEntries(merged)
}

/** A record as it is stored, which leaves out what it does not have. */
export function withoutUndefined<T extends object>(record: T): T {
  return omitBy(record, (value) => value === undefined) as T
}
