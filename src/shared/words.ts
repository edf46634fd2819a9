import { once } from 'es-toolkit'
import { rememberedForText } from './remembered'

// Making these takes several milliseconds, which a short command need not spend.
const numbers = once(() => new Intl.NumberFormat('en', { maximumFractionDigits: 6 }))
const collator = once(() => new Intl.Collator('en', { numeric: true }))

export function formatNumber(value: number): string {
  // Most are small and need no rounding, and Intl is slow.
  const isPlain = Math.abs(value) < 1000 && Math.round(value * 1e6) / 1e6 === value
  const digits = isPlain ? String(Math.abs(value)) : numbers().format(Math.abs(value || 0))
  return value < 0 ? `−${digits}` : digits
}

export function signed(value: number): string {
  return (value < 0 ? '' : '+') + formatNumber(value)
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`
}

export function listed(names: readonly string[]): string {
  const last = names.at(-1) ?? ''
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${last}` : last
}

/** A chance as a percentage that never rounds a possibility to 0% or a risk to 100%. */
export function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.0005) return '<0.1%'
  if (chance < 1 - 1e-12 && chance >= 0.9995) return '>99.9%'
  return `${formatNumber(Math.round(chance * 1000) / 10)}%`
}

/** What two names must share to mean the same thing: case and spacing do not count. */
export const nameKey: (name: string) => string = rememberedForText((name) =>
  name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase(),
)

/** The same, for a name that the rules look up: a book prints ’ where a keyboard types '. */
export function lookupKey(name: string): string {
  const key = nameKey(name)
  return key.includes('’') ? key.replaceAll('’', "'") : key
}

/** The place in the alphabet of the letter that a name begins with, or 0 if it begins otherwise. */
function initialOf(name: string): number {
  const place = (name.charCodeAt(0) | 0x20) - 0x60
  return place >= 1 && place <= 26 ? place : 0
}

export function sameName(a: string, b: string): boolean {
  // Long lists are searched with this, and most names differ in their first letter.
  const first = initialOf(a)
  const second = initialOf(b)
  if (first !== second && first > 0 && second > 0) return false
  return a === b || nameKey(a) === nameKey(b)
}

export function byName(a: { name: string }, b: { name: string }): number {
  return collator().compare(a.name, b.name)
}
