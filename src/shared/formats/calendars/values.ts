// The values that several calendar formats share, read from their loose JSON.
import { Refusal } from '../../refusal'
import { isAbsent, isRecord, list, numberIn, record, text, type JsonRecord } from '../loose-json'

export function refuseFile(message: string): never {
  throw new Refusal('calendar-file/unreadable', message)
}

/** A number that dates depend on: the fallback covers an absent one, never an unreadable one. */
export function number(value: unknown, what: string, fallback?: number): number {
  return (
    numberIn(value) ??
    (isAbsent(value) ? fallback : undefined) ??
    refuseFile(`The file gives no number for ${what}.`)
  )
}

/** Names from a list of texts or of objects with a name; blanks are numbered. */
export const names = (value: unknown, kind: string): string[] =>
  list(value).map((item, index) => text(isRecord(item) ? item.name : item, `${kind} ${index + 1}`))

/** Whether an event's end, if it has one, is another day than its start. */
export const endsLater = (start: JsonRecord, end: unknown): boolean =>
  ['year', 'month', 'day'].some((part) => {
    const value = numberIn(record(end)[part])
    return value !== undefined && value !== numberIn(start[part])
  })
