// Other tools write numbers as strings and leave sections out, so their files are read loosely.
import { isPlainObject } from 'es-toolkit'

export type JsonRecord = Record<string, unknown>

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
