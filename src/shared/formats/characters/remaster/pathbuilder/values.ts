import { mapKeys } from 'es-toolkit'
import { list, record, type JsonRecord } from '../../../loose-json'
import { atMost, characterFileLimits } from '../../values'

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
