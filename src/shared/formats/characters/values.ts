// The names and numbers in a character file, which changes shape between versions.
import { deburr } from 'es-toolkit'
import { Refusal } from '../../refusal'
import { formatNumber } from '../../words'
import { isAbsent, isRecord, list, numberIn, record, text } from '../loose-json'

export const characterFileLimits = {
  megabytes: 30,
  /** Entries in any one list, such as a character's items. */
  entries: 5_000,
  /** Rules and effects on one character. */
  rules: 5_000,
  /** Skills, Lores or tools, and other lists that are searched once for each check. */
  checks: 200,
  name: 200,
  quantity: 1_000_000_000,
} as const

export function refuseFile(message: string): never {
  throw new Refusal('character-file/unreadable', message)
}

export function atMost<T>(values: T[], most: number, what: string): T[] {
  if (values.length > most)
    refuseFile(`A character can have at most ${formatNumber(most)} ${what}.`)
  return values
}

/** The value at a dotted path, or undefined if any step is missing. */
export function at(value: unknown, path: string): unknown {
  return path.split('.').reduce((part, key) => record(part)[key], value)
}

/** Older files wrap most values as `{ value }`. */
export function unwrapped(value: unknown): unknown {
  return isRecord(value) ? value.value : value
}

export function nameOf(value: unknown, fallback = ''): string {
  return text(value, fallback).replace(/\s+/g, ' ').trim().slice(0, characterFileLimits.name)
}

export function namesOf(value: unknown): string[] {
  return list(value).flatMap((entry) => nameOf(entry) || [])
}

/** "Smith’s Tools" has the key "smiths-tools". */
export function keyOf(name: string): string {
  const words = deburr(name.toLowerCase()).replace(/['’]/g, '')
  return (words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-')
}

/** A number that the sheet depends on. The fallback covers an absent one, never a broken one. */
function requiredNumber(value: unknown, what: string, fallback?: number): number {
  const number = isAbsent(value) ? fallback : numberIn(value)
  return number ?? refuseFile(`The file gives no number for ${what}.`)
}

export function wholeNumber(
  value: unknown,
  what: string,
  [least, most]: readonly [number, number],
  fallback?: number,
): number {
  const number = requiredNumber(value, what, fallback)
  if (!Number.isInteger(number) || number < least || number > most)
    refuseFile(
      `The file gives ${formatNumber(number)} for ${what}, where a whole number from ${formatNumber(least)} to ${formatNumber(most)} belongs.`,
    )
  return number
}

/** How many there are of a thing or a coin. A sheet that was overspent holds less than none. */
export function countOf(value: unknown, what: string, fallback: number): number {
  const number = requiredNumber(value, what, fallback)
  const most = characterFileLimits.quantity
  if (Math.abs(number) > most)
    refuseFile(`The file gives more than ${formatNumber(most)} for ${what}.`)
  return number
}
