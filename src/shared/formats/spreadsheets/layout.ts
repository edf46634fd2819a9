import { groupBy, maxBy, minBy, range, sumBy } from 'es-toolkit'
import { remembered } from '../../remembered'
import { isCoinAbbreviation } from './coins'
import { DATA, OWNER_IS } from './export-columns'
import {
  isFilled,
  SHEET_LIMITS,
  textOf,
  transpose,
  type Cell,
  type Grid,
  type SpreadsheetKind,
} from './grid'
import { isNumber, isQuantityLike, type DecimalMark } from './quantity'
import { guessStock } from './stock-columns'
import { fold } from './fold'
import { isBareName, matchHeader, type Role } from './headers'
import { totalSubject } from './total-words'

export interface Column {
  role: Role
  /** The header's text. It names the owner of a 'character' column and the item of an 'item' one. */
  label: string
  /** For a 'value' column: the key of the sheet field that its label matches. */
  field?: string
}

export interface Layout {
  /** Characters stand a column each: rows and columns are those of `tableOf(grid, layout)`. */
  turned: boolean
  /** The header's index in the rows, or -1. Rows above it are titles. */
  headerRow: number
  columns: Column[]
  /** Set by the GM to settle every number like 1.234 at once. */
  decimalMark?: DecimalMark
  /** Why the guess needs the GM's eye. */
  doubt?: string
}

export interface FieldLabel {
  key: string
  label: string
}

const HEADER_WITHIN = 50

const placesOfRoles = remembered((columns: readonly Column[]) =>
  groupBy(range(columns.length), (column) => columns[column]?.role ?? 'ignore'),
)

/** The places of the columns that have a role. Every row asks, so they are looked for only once. */
export function columnsWith(columns: readonly Column[], role: Role): readonly number[] {
  return placesOfRoles(columns)[role] ?? []
}

export function tableOf(grid: Grid, layout: Pick<Layout, 'turned'>): Grid {
  return layout.turned ? transpose(grid) : grid
}

function fieldOf(cell: Cell | undefined, fields: readonly FieldLabel[]): string | undefined {
  const label = fold(textOf(cell))
  const field =
    fields.find((each) => fold(each.label) === label) ??
    fields.find((each) => fold(each.key) === label)
  return label ? field?.key : undefined
}

function headerScore(cells: Cell[], kind: SpreadsheetKind, fields: readonly FieldLabel[]): number {
  if (kind === 'stock' && cells.some(isNumber)) return 0
  // A band such as "Details, Values" may stand above the header, but it names no item or owner.
  const isSubject = (cell: Cell): boolean =>
    isCoinAbbreviation(textOf(cell)) ||
    ['name', 'owner', 'quantity', 'total'].includes(matchHeader(cell, kind)?.role ?? '')
  if (kind === 'stock' && !cells.some(isSubject)) return 0
  return sumBy(cells, (cell) => {
    const match = matchHeader(cell, kind)
    const isCoins = kind === 'stock' && isCoinAbbreviation(textOf(cell))
    if (isCoins || fieldOf(cell, fields) || match?.exact) return 1
    return match && kind === 'stock' ? 0.5 : 0
  })
}

/** A header in two rows ends at the second: it fills the first one's gaps and has no numbers. */
function lastHeaderRow(grid: Grid, first: number, kind: SpreadsheetKind): number {
  const [upper = [], lower = []] = [grid.rows[first]?.cells, grid.rows[first + 1]?.cells]
  if (
    kind !== 'stock' ||
    grid.format === 'list' ||
    grid.note?.hasHeader ||
    first < 0 ||
    lower.some(isQuantityLike)
  )
    return first
  const fillsGap = lower.some((cell, column) => isFilled(cell) && !isFilled(upper[column]))
  const name = upper.findIndex((cell) => matchHeader(cell, kind)?.role === 'name')
  const continues = headerScore(lower, kind, []) >= 2 || (name >= 0 && !isFilled(lower[name]))
  return fillsGap && continues && lower.filter(isFilled).length > 1 ? first + 1 : first
}

function labelsOf(table: Grid, headerRow: number, kind: SpreadsheetKind): string[] {
  const above = table.rows[headerRow - 1]?.cells ?? []
  const isUpperHalf = table.format !== 'list' && above.filter(isFilled).length > 1
  return range(table.width).map((column) => {
    const upper = isUpperHalf && matchHeader(above[column], kind)?.exact ? above[column] : ''
    return textOf(table.rows[headerRow]?.cells[column]) || textOf(upper)
  })
}

function findHeader(grid: Grid, kind: SpreadsheetKind, fields: readonly FieldLabel[]): number {
  if (grid.format === 'list') return grid.rows.findIndex((row) => row.line === 0)
  const opening = grid.rows[0]?.cells ?? []
  const isRuled = grid.note?.hasHeader && grid.rows[0]?.line === grid.note.line
  const isFull = opening.filter(isFilled).length >= Math.min(2, grid.width)
  if (isRuled && isFull && !opening.some(isNumber)) return 0
  const top = grid.rows.slice(0, HEADER_WITHIN).map(({ cells }, index) => {
    const filled = cells.filter(isFilled).length
    const score = filled < Math.min(2, grid.width) ? 0 : headerScore(cells, kind, fields)
    return { index, cells, filled, score }
  })
  const widest = Math.max(...top.map((row) => row.filled))
  const clear = top.find((row) => row.score >= 2 || (row.score >= 1.5 && row.filled >= widest))
  if (clear) return clear.index
  // With one known word or none, only a row above all the data can be the header.
  const firstData = top.findIndex((row) => row.filled > 1 && row.cells.some(isQuantityLike))
  const above = firstData < 0 ? top.slice(0, 5) : top.slice(0, firstData)
  const named = maxBy(
    above.filter((row) => row.score >= 1),
    (row) => row.filled,
  )
  if (named || kind !== 'stock') return named?.index ?? -1
  const data = top[firstData]?.cells ?? []
  const overNumbers = above.filter(({ cells }) =>
    data.every((cell, column) => !isNumber(cell) || /\p{L}/u.test(textOf(cells[column]))),
  )
  return firstData < 0 ? -1 : (maxBy(overNumbers.toReversed(), (row) => row.filled)?.index ?? -1)
}

/** "Notes" and "Player notes" are for everyone. "My notes" and "Notes (Sam only)" may not be. */
function isPublicNote(label: string, kind: SpreadsheetKind): boolean {
  const isHarmless = (word: string): boolean =>
    /^(?:public|party|players?|shared|general|other|extra|and|in|for)$/.test(word) ||
    matchHeader(word, kind) !== undefined
  return (
    fold(label).split(' ').every(isHarmless) ||
    (matchHeader(label, kind)?.exact === true && !/[([]/.test(label))
  )
}

const exportRoles = new Map<string, Role>([
  [fold(OWNER_IS), 'ownerIs'],
  [fold(DATA), 'data'],
])

/** Gives each role to the column whose header says it best. */
function namedColumns(labels: string[], kind: SpreadsheetKind): (Role | undefined)[] {
  const own = labels.map((label) => (kind === 'stock' ? exportRoles.get(fold(label)) : undefined))
  const matches = labels.map((label, at) => (own[at] ? undefined : matchHeader(label, kind)))
  const roles = matches.map((match, column): Role | undefined => {
    if (!match) return own[column]
    const best = minBy(
      matches.filter((other) => other?.role === match.role),
      (other) => other?.rank ?? 0,
    )
    if (match.role === 'note') return isPublicNote(labels[column] ?? '', kind) ? 'note' : 'secret'
    if (best === match || match.role === 'secret') return match.role
    if (kind === 'stock' && match.role !== 'name' && match.role !== 'ignore') return undefined
    return kind === 'characters' ? undefined : 'ignore'
  })
  labels.forEach((label, column) => {
    if (roles[column] !== 'ignore' || matches[column]?.role !== 'name') return
    // Beside "Item", "Name" is the owner (or French for the count) and "Description" a note.
    const spare =
      fold(label) === 'nombre' && roles.includes('owner')
        ? 'quantity'
        : isBareName(label)
          ? 'owner'
          : 'note'
    if (spare === 'note' || !roles.includes(spare)) roles[column] = spare
  })
  return roles
}

function isTurned(grid: Grid, fields: readonly FieldLabel[]): boolean {
  if (grid.format === 'list' || grid.rows.length > SHEET_LIMITS.columns) return false
  const score = (cells: Cell[]): number => headerScore(cells, 'characters', fields)
  const across = Math.max(...grid.rows.map((row) => score(row.cells)))
  return score(transpose(grid).rows[0]?.cells ?? []) > across
}

/**
 * Guesses the header row and each column's role. `fields` are the character sheet's.
 * What the GM has `chosen` is kept, and the rest is guessed to fit it.
 */
export function guessLayout(
  grid: Grid,
  kind: SpreadsheetKind,
  fields: readonly FieldLabel[] = [],
  chosen: Partial<Pick<Layout, 'turned' | 'headerRow'>> = {},
): Layout {
  const turned = chosen.turned ?? (kind === 'characters' && isTurned(grid, fields))
  const table = tableOf(grid, { turned })
  const headerRow = chosen.headerRow ?? lastHeaderRow(table, findHeader(table, kind, fields), kind)
  const labels = labelsOf(table, headerRow, kind)
  const roles = namedColumns(labels, kind)
  const data = table.rows
    .slice(headerRow + 1)
    .map((row) => row.cells)
    .filter((cells) => !cells.some((cell) => totalSubject(textOf(cell)) === ''))
  // A row of one cell is a title or a section, unless the table has no fuller rows.
  const least = data.some((cells) => cells.filter(isFilled).length > 1) ? 2 : 1
  let doubt: string | undefined
  if (kind === 'stock') {
    doubt = guessStock(
      roles,
      labels,
      data.filter((cells) => cells.filter(isFilled).length >= least),
    )
  } else {
    const main = kind === 'books' ? 'title' : 'name'
    const first = roles.findIndex(
      (role, column) => !role && data.some((cells) => isFilled(cells[column])),
    )
    if (!roles.includes(main) && first >= 0) roles[first] = main
  }
  const twice = labels.find((label, column) => {
    const role = roles[labels.indexOf(label)]
    return (
      label &&
      labels.indexOf(label) < column &&
      role &&
      !['ignore', 'note', 'secret', 'data'].includes(role)
    )
  })
  if (twice) doubt = `Two columns are headed “${twice}”.`
  const columns = labels.map((label, column): Column => {
    // Nothing is dropped for want of a known heading, and nothing is shown to players for it.
    const isUsed = label && data.some((cells) => isFilled(cells[column]))
    const unknown = kind === 'characters' ? label && 'value' : isUsed && 'secret'
    const role = roles[column] ?? (unknown || 'ignore')
    const field = role === 'value' ? fieldOf(label, fields) : undefined
    return field ? { role, label, field } : { role, label }
  })
  return doubt ? { turned, headerRow, columns, doubt } : { turned, headerRow, columns }
}

/** The headings of the columns that hold something and are left out. */
export function unreadColumns(
  table: Grid,
  { columns, headerRow }: Pick<Layout, 'columns' | 'headerRow'>,
): string[] {
  const data = table.rows.slice(headerRow + 1)
  return columns.flatMap(({ role, label }, column) =>
    role === 'ignore' && data.some(({ cells }) => isFilled(cells[column]))
      ? [label || `Column ${column + 1}`]
      : [],
  )
}
