// Other tools write numbers as strings and leave sections out, so their files are read loosely.
import { isPlainObject } from 'es-toolkit'
import { Refusal } from '../../refusal'
import type { JsonRecord } from './types'

export const isRecord = (value: unknown): value is JsonRecord => isPlainObject(value)
export const record = (value: unknown): JsonRecord => (isRecord(value) ? value : {})
export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
export const records = (value: unknown): JsonRecord[] => list(value).map(record)
export const flag = (value: unknown): boolean => [true, 1, 'true', '1'].includes(value as string)

export const isAbsent = (value: unknown): boolean =>
  value === undefined || value === null || value === ''

export function text(value: unknown, fallback = ''): string {
  const written = typeof value === 'string' || typeof value === 'number' ? String(value) : ''
  return written.trim() === '' ? fallback : written
}

export function numberIn(value: unknown): number | undefined {
  const number = Number(text(value, 'none'))
  return Number.isFinite(number) ? number : undefined
}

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
