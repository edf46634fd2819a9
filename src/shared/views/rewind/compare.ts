import { isPlainObject, lowerCase, union, upperFirst } from 'es-toolkit'
import { calendarOf, dateAt } from '../../calendar'
import { goodName } from '../../campaign/good'
import type { Campaign } from '../../campaign/state'
import type { Game } from '../../engine/rulebook'
import { sameJson } from '../../json'
import { formatNumber } from '../../words'

// Compares any two stored values, and puts what differs into words. A shape only improves the words:
// whatever it does not mention is still compared, and is shown under its own name.

/** How to show some kind of value. */
export interface Shape<T = never> {
  /** Without it, the value's key is used. An empty one adds nothing to the labels of its parts. */
  label?: string
  /** It is the app's own bookkeeping, or is told elsewhere, so it is named only if nothing else differs. */
  isMinor?: boolean | ((before: T | undefined, after: T | undefined) => boolean)
  /** The whole value in words. Its parts are then not compared one by one. */
  words?(value: T, game: Game): string
  /** The value in brief, for when only one history has it. */
  summary?(value: T, game: Game): string
  /** Finer words, for two values that `words` would put alike. */
  exactly?(value: T, game: Game): string
  /** A value that says nothing, so a list of the parts leaves it out. */
  usual?: unknown
  /** What to say in the history that lacks it. */
  absent?: string
  parts?: Readonly<Record<string, Shape>>
  /** The shape of a list's items, and of any part that `parts` leaves out. */
  each?: Shape
}

/** One value that differs. It is bookkeeping if it has no words. */
interface ValueDifference {
  labels: readonly string[]
  words?: { before: string; after: string }
}

export type Pair<T> = readonly [before: T, after: T]

type Values = Readonly<Record<string, unknown>>

export const minor: Shape = { isMinor: true }

export const date: Shape<number> = {
  words: (hour, { state }) => dateAt(calendarOf(state.settings.calendar), hour),
  exactly: (hour, { state }) => calendarOf(state.settings.calendar).formatHour(hour),
}

/** The keys that mean the same in every record. */
const usualParts: Readonly<Record<string, Shape>> = {
  id: minor,
  at: { ...date, label: 'Date' },
  until: date,
  data: { label: '' },
}

export function labelOf(key: string): string {
  return upperFirst(lowerCase(key))
}

/** A record's own name, if it has one. */
export function titleOf(record: unknown): string | undefined {
  const { name, title, label } = (isPlainObject(record) ? record : {}) as Values
  return [name, title, label].find(
    (text): text is string => typeof text === 'string' && text !== '',
  )
}

/** The name of whatever has this id, on any shelf. */
export function nameOfAny(state: Campaign, id: string): string | undefined {
  const lot = state.lots.get(id)
  if (lot) return goodName(state, lot.good)
  for (const shelf of Object.values(state)) {
    const name = shelf instanceof Map ? titleOf(shelf.get(id)) : undefined
    if (name) return name
  }
  return state.settings.calendar.moons.find((moon) => moon.id === id)?.name
}

function partOf({ parts = {}, each }: Shape, key: string): Shape {
  const known = [parts, usualParts].find((table) => Object.hasOwn(table, key))
  return known?.[key] ?? each ?? {}
}

function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || value === '' || sameJson(value, [])
}

export function inWords(value: unknown, shape: Shape, game: Game): string {
  if (isEmpty(value)) return shape.absent ?? 'None'
  const own = shape.words ?? shape.summary
  if (own) return own(value as never, game)
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (typeof value === 'number') return formatNumber(value)
  if (typeof value === 'string') return nameOfAny(game.state, value) ?? value
  if (Array.isArray(value)) {
    const items = value.map((item) => inWords(item, shape.each ?? {}, game))
    return items.join(value.some(isPlainObject) ? '; ' : ', ')
  }
  const told = Object.entries(value as Values).flatMap(([key, part]) => {
    const partShape = partOf(shape, key)
    if (isEmpty(part) || part === false || part === partShape.usual || partShape.isMinor === true)
      return []
    const label = partShape.label ?? labelOf(key)
    return (label && `${label}: `) + inWords(part, partShape, game)
  })
  return told.join(', ') || 'Yes'
}

function hasIds(list: unknown): list is { id: string }[] {
  return Array.isArray(list) && list.every((item: Values | null) => typeof item?.id === 'string')
}

/** The parts that two values can be compared by, each with its label and shape. */
function partsOf(
  [a, b]: Pair<unknown>,
  games: Pair<Game>,
  shape: Shape,
): [Pair<unknown>, string, Shape][] | undefined {
  const { each = {} } = shape
  if (isPlainObject(a) && isPlainObject(b)) {
    return union(Object.keys(a), Object.keys(b)).map((key) => {
      const part = partOf(shape, key)
      return [[a[key], b[key]], part.label ?? labelOf(key), part]
    })
  }
  if (hasIds(a) && hasIds(b)) {
    const [was, is] = [a, b].map((list) => new Map(list.map((item) => [item.id, item])))
    return union(
      a.map(({ id }) => id),
      b.map(({ id }) => id),
    ).map((id) => {
      const pair = [was?.get(id), is?.get(id)] as const
      const name = titleOf(pair[1] ?? pair[0]) ?? nameOfAny(games[1].state, id) ?? labelOf(id)
      return [pair, each.label ?? name, each]
    })
  }
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return undefined
  if (!a.every(isPlainObject)) return undefined
  return a.map((row, at) => [[row, b[at]], titleOf(b[at]) ?? `Row ${at + 1}`, each])
}

/** How two values differ. The list is empty only if they would be stored alike. */
export function compare(
  values: Pair<unknown>,
  games: Pair<Game>,
  shape: Shape,
  labels: readonly string[] = [],
): ValueDifference[] {
  const [a, b] = values
  if (sameJson(a, b)) return []
  const { isMinor } = shape
  if (typeof isMinor === 'function' ? isMinor(a as never, b as never) : isMinor) return [{ labels }]
  const parts = shape.words ? undefined : partsOf(values, games, shape)
  if (!parts) {
    const [words] = [shape, { ...shape, words: shape.exactly ?? shape.words }]
      .map((one) => ({ before: inWords(a, one, games[0]), after: inWords(b, one, games[1]) }))
      .filter(({ before, after }) => before !== after)
    return [{ labels, words }]
  }
  const found = parts.flatMap(([pair, label, part]) =>
    compare(pair, games, part, label ? [...labels, label] : labels),
  )
  // The same items can stand in another order.
  return found.length > 0 ? found : [{ labels }]
}
