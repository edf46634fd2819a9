import { mapKeys } from 'es-toolkit'
import { atMost, characterFileLimits, list, record, type JsonRecord } from '../values'

/** An export is often copied out of a web page, which can leave spaces inside its keys. */
export function tidyKey(key: string): string {
  return key.replace(/\s/g, '')
}

export function fieldsOf(value: unknown): JsonRecord {
  return mapKeys(record(value), (_, key) => tidyKey(key))
}

export function rowsOf(value: unknown, what: string): unknown[] {
  return atMost(list(value), characterFileLimits.entries, what)
}
